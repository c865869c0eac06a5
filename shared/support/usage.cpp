#include "shared/support/usage.hpp"

#ifdef _WIN32
#include <windows.h>
// It needs the one above.
#include <psapi.h>

#include <bit>
#else
#include <sys/resource.h>

#include <ctime>
#endif

namespace lanekeep {

Usage Usage::now() {
#ifdef _WIN32
    // There, std::clock tells the time on the wall.
    FILETIME ignored{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &ignored, &ignored, &kernel, &user);
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return {static_cast<double>(std::bit_cast<std::uint64_t>(kernel) +
                                std::bit_cast<std::uint64_t>(user)) /
                1e7,
            static_cast<std::int64_t>(memory.PeakWorkingSetSize)};
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return {static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
            std::int64_t{usage.ru_maxrss} * 1024};
#endif
}

}  // namespace lanekeep

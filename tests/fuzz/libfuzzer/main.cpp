// Usage: FUZZ_TARGET=NAME lanekeep-fuzz CORPUS [OPTION...]. It adds the target's seeds to CORPUS.
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <cstdlib>

#include "shared/support/files.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace {
const lanekeep::FuzzTarget* chosen = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own.

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    using namespace lanekeep;
    spdlog::set_level(spdlog::level::off);
    const char* name = std::getenv("FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe)
    for (const FuzzTarget* target : fuzz_targets) {
        if (name != nullptr && target->name == name) chosen = target;
    }
    if (chosen == nullptr || *count < 2)
        throw std::invalid_argument("usage: FUZZ_TARGET=NAME lanekeep-fuzz CORPUS");
    const FilePath corpus = (*arguments)[1];
    for (const Bytes& seed :
         std::filesystem::is_directory(corpus) ? chosen->seeds() : std::vector<Bytes>{})
        write_file(corpus / fmt::format("seed-{:016x}", hash_bytes(seed)), as_text(seed));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run({data, size});
    return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)

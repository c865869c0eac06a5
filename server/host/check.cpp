#include "server/host/check.hpp"

#include <fmt/core.h>

#include "shared/content/pack.hpp"

namespace lanekeep {

int check_pack(const FilePath& folder) {
    try {
        const Pack pack = load_pack(folder);
        fmt::print("No faults. With the built-in data: {} defenders, {} goblins, {} levels.\n",
                   pack.catalog->names(Kind::defender).size(),
                   pack.catalog->names(Kind::goblin).size(), pack.levels.size());
        return 0;
    } catch (const PackError& error) {
        fmt::print("{}\n", error.listing());
        return 1;
    }
}

}  // namespace lanekeep

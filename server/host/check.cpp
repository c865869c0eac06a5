#include "server/host/check.hpp"

#include <fmt/core.h>

#include "shared/content/pack.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

/// So that its author can see whether each file was found.
void describe(const Pack& pack) {
    const PackFiles& own = pack.sources.back();
    fmt::print("No faults. With the built-in data: {} defenders, {} goblins, {} levels.\n",
               pack.catalog->names(Kind::defender).size(), pack.catalog->names(Kind::goblin).size(),
               pack.levels.size());
    const auto list = [](const char* what, const FilePath& file) {
        fmt::print("  {:8} {}\n", what, printable(file.string(), 1000));
    };
    for (const auto& [kind, file] : own.types) list("checked", file.path);
    for (const auto& [id, file] : own.levels) list("checked", file.path);
    for (const auto& [name, file] : own.sprites) list("found", file);
    for (const FilePath& file : own.ignored) list("ignored", file);
    if (!own.sprites.empty())
        fmt::print("Only the game opens sprites. Its log names any that it cannot draw.\n");
}

}  // namespace

int check_pack(const FilePath& folder) {
    try {
        const Pack pack = load_pack(folder);
        describe(pack);
        return 0;
    } catch (const PackError& error) {
        fmt::print("{}\n", error.listing());
        return 1;
    }
}

}  // namespace lanekeep

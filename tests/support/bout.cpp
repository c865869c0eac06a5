#include "tests/support/bout.hpp"

#include <fmt/format.h>

namespace lanekeep {
namespace {

std::string with_cast(const std::string& types, const Cast& cast, std::string_view parent) {
    std::string own;
    for (const auto& [name, keys] : cast)
        own += fmt::format(R"({{"name": "{}", "extends": "{}", {}}},)", name, parent, keys);
    return '[' + own + types + ']';
}

}  // namespace

Scenario bout(const Cast& defenders, const Cast& goblins, const std::string& level) {
    return Scenario(
        {.defenders = with_cast(R"({"name": "wall", "cost": 0, "recharge": 0, "health": 100},
                         {"name": "bow", "extends": "wall", "shooter": {"interval": 900, "speed": 4000}})",
                                defenders, "wall"),
         .goblins = with_cast(R"({"name": "g", "health": 100, "speed": 1})", goblins, "g"),
         .level = R"({"columns": 9, "castle": 3, "spawns": [{"time": 9000, "goblin": "g"}], )" +
                  level + "}"});
}

}  // namespace lanekeep

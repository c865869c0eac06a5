#pragma once

#include <string>

#include "shared/content/pack.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

/// A pack's files, as text. Tests state their own numbers, so rebalancing data/ cannot break them.
struct PackText {
    std::string defenders = "[]";
    std::string goblins = "[]";
    std::string level = R"({"spawns": []})";  ///< Its id is "test".
    std::string castles = R"([{"name": "Castle"}])";
};

/// With the built-in sprites and nothing else. Throws PackError.
[[nodiscard]] std::shared_ptr<const Pack> pack_from(const PackText& text);

[[nodiscard]] std::shared_ptr<const Pack> built_in_pack();

/// Types that mix abilities at random on either team, and a short level that uses them.
[[nodiscard]] PackText random_pack(Random& random);
/// The same with every ability and kind of level. It may well be refused, and need not end by
/// itself.
[[nodiscard]] PackText wild_pack(Random& random);

}  // namespace lanekeep

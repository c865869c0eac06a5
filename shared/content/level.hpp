#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/content/field.hpp"
#include "shared/content/fields.hpp"

namespace lanekeep {

constexpr std::size_t max_hand_size = 8;
constexpr std::size_t max_spawns = 10'000;

struct Spawn {
    Duration time = 0;
    TypeId goblin = 0;
    std::optional<std::int32_t> row;
    bool for_two = false;
};

struct Placed {
    TypeId defender = 0;
    Cell cell;
};

struct Level {
    std::string id;
    std::string title;
    Field field;
    std::int32_t hearts = 1;
    TypeId castle = 0;
    Gold starting_gold = 150;
    Duration sky_gold_interval = 0;
    std::vector<TypeId> cards;      ///< The hand that each seat starts with.
    std::vector<TypeId> draftable;  ///< Its `cards` if it lists them, else every defender.
    std::vector<Placed> placed;
    std::vector<Spawn> spawns;  ///< By time, once loaded.

    void describe(Fields& fields);
};

}  // namespace lanekeep

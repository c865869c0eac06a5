#pragma once

#include <deque>

#include "client/bot/table/chair.hpp"

namespace lanekeep {

struct PartyPlan {
    Join join;
    bool fills_room = false;  ///< It takes every seat of the room that it makes.
    FilePath record;          ///< For the first chair's matches.
    Elapsed patience = empty_room_kept_for;
};

/// The chairs that one bot has at a table.
struct Party {
    /// Returns once they are all seated.
    Party(std::unique_ptr<Table> at, PartyPlan with);

    std::unique_ptr<Table> table;
    PartyPlan plan;
    std::deque<Chair> chairs;

    void leave();
};

}  // namespace lanekeep

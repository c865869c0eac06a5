#include "client/bot/table/party.hpp"

namespace lanekeep {

Party::Party(std::unique_ptr<Table> at, PartyPlan with)
    : table(std::move(at)), plan(std::move(with)) {
    Join join = plan.join;
    join.room = chairs.emplace_back(*table, join, plan.record).room();
    while (plan.fills_room && chairs.size() < join.seats) chairs.emplace_back(*table, join);
    chairs.front().catch_up_with(chairs.back().look().step);
}

/// The first goes first, so that its recording does not end with the others walking out.
void Party::leave() {
    for (Chair& chair : chairs) chair.leave();
}

}  // namespace lanekeep

#include "client/bot/table/party.hpp"

namespace lanekeep {

Party::Party(std::unique_ptr<Table> at, PartyPlan with)
    : table(std::move(at)), plan(std::move(with)) {
    Join join = plan.join;
    join.room = chairs.emplace_back(*table, join, plan.record).room();
    const std::size_t seats = join.seats + (chairs.front().look().setup->versus ? 1 : 0);
    while (plan.fills_room && chairs.size() < seats) chairs.emplace_back(*table, join);
    chairs.front().catch_up_with(chairs.back().look().step);
}

/// The first goes first, so that its recording does not end with the others walking out.
void Party::leave() {
    for (Chair& chair : chairs) chair.leave();
}

}  // namespace lanekeep

#include "client/bot/stand_in.hpp"

#include "client/bot/strategy.hpp"

namespace lanekeep {

bool StandIn::play(Instant now) {
    constexpr Elapsed between_moves = 700ms;  // Slow enough to leave its partner some coins.
    return online_.with([&](Player& player) {
        const Replica& replica = player.replica();
        if (player.contact() == Contact::seated && replica.in_step() && now >= next_move_ &&
            last_.answer.ticket == awaited_) {
            next_move_ = now + between_moves / std::max(replica.view().standing.pace(), 1);
            const auto command =
                strategies.front().decide(*replica.setup(), replica.view(), player.seat());
            if (command) awaited_ = player.send(*command);
        }
        return player.contact() != Contact::ended;
    });
}

void StandIn::leave() {
    online_.with([](Player& player) { player.leave(); });
}

}  // namespace lanekeep

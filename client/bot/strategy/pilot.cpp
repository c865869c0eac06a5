#include "client/bot/strategy/pilot.hpp"

#include <utility>

namespace lanekeep {

bool Pilot::fly(Player& player) {
    if (awaiting_answer_ || player.contact() != Contact::seated || !player.replica().in_step())
        return false;
    const auto move = autoplayer_.next(player.replica().state(), player.seat());
    if (!move) return false;
    if (const auto* chat = std::get_if<Chat>(&*move)) {
        player.tell(*chat);
        return false;
    }
    return order(player, std::get<Command>(*move));
}

bool Pilot::order(Player& player, const Command& command) {
    if (std::exchange(awaiting_answer_, true)) return false;
    player.send(command);
    return true;
}

void Pilot::on_notice(const Notice& notice) {
    if (const auto* ping = std::get_if<Ping>(&notice)) autoplayer_.hear(*ping);
}

}  // namespace lanekeep

#include "client/screens/session.hpp"

namespace lanekeep {

Session::Status Session::Status::of(const Player& player, Instant now) {
    return {.now = now,
            .contact = player.contact(),
            .goodbye = player.goodbye(),
            .seat = player.seat(),
            .room = player.room(),
            .token = player.token(),
            .server_key = player.server_key(),
            .round_trip = player.round_trip(),
            .traffic = player.traffic(),
            .mismatches = player.replica().mismatches(),
            .art_received = player.art().size()};
}

}  // namespace lanekeep

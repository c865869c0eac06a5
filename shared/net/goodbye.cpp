#include "shared/net/goodbye.hpp"

#include <array>

namespace lanekeep {
namespace {

struct Wording {
    std::string_view name;
    std::string_view explanation;
};

constexpr auto wordings = std::to_array<Wording>({
    {"timed_out", "The connection was lost and did not come back. Check your network."},
    {"wrong_version", "The server runs another version of Lanekeep. Update the older of the two."},
    {"left", "You left the room."},
    {"unreachable",
     "The server did not answer. Check the address, and that its port is open for UDP (not TCP)."},
    {"unknown_host", "That server name could not be found. Check its spelling and your network."},
    {"key_changed",
     "The server's key is not the one expected. It may have been reinstalled, or someone may be "
     "posing as it. Ask its host for a new invite."},
    {"bad_message", "The connection was closed over a message that made no sense. Try again."},
    {"too_slow", "The connection could not keep up with the match. Check your network."},
    {"wrong_password", "The server's password is missing or wrong. Ask its host."},
    {"no_such_room", "The server has no room with that code. Check the code; rooms also expire."},
    {"no_such_level", "The server has no such level. Check its name."},
    {"room_full", "That room has no seat free for you. You may still be able to watch."},
    {"server_full", "The server has no space for another room. Try again later."},
    {"too_many_connections", "The server already has too many connections from your address."},
    {"too_many_attempts", "Too many wrong codes or passwords. Wait a moment and try again."},
    {"replaced", "The seat has been taken back from somewhere else."},
    {"kicked", "You were sent away from the room. You can ask to come back in a minute."},
    {"room_closed", "The server closed the room."},
    {"server_stopped", "The server has stopped. If a player was hosting, they have left."},
    {"restarting", "The server has saved the match and stopped, and has not come back yet."},
    {"draining", "The server is about to close, and opens no new rooms. Try again later."},
    {"banned", "The server's host has barred your address."},
    {"too_many_messages", "The connection was closed for sending too much."},
    {"needs_room_code", "That is a player's own game. Ask them for its room code, or an invite."},
});
static_assert(wordings.size() == static_cast<std::size_t>(Goodbye::count));

}  // namespace

std::string_view name_of(Goodbye why) { return wordings.at(static_cast<std::size_t>(why)).name; }

std::string_view explanation_of(Goodbye why) {
    return wordings.at(static_cast<std::size_t>(why)).explanation;
}

}  // namespace lanekeep

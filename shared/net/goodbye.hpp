#pragma once

#include <cstdint>
#include <string_view>

namespace lanekeep {

/// Why a connection ended. The number travels with the disconnect, where a time-out gives 0.
/// `wrong_version` must stay 1, since it is all that two versions have in common.
enum class Goodbye : std::uint8_t {
    timed_out,
    wrong_version,
    left,
    unreachable,
    unknown_host,
    key_changed,
    bad_message,
    too_slow,
    wrong_password,
    no_such_room,
    no_such_level,
    room_full,
    server_full,
    too_many_connections,
    too_many_attempts,
    replaced,
    kicked,
    room_closed,
    server_stopped,
    restarting,
    draining,
    banned,
    too_many_messages,
    needs_room_code,
    count
};

/// As bots see it, such as "wrong_password".
[[nodiscard]] std::string_view name_of(Goodbye why);

/// What happened and what to try, for a person.
[[nodiscard]] std::string_view explanation_of(Goodbye why);

}  // namespace lanekeep

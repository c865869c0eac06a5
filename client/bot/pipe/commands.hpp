#pragma once

// What each request means, in the terms of the protocol.

#include "client/bot/pipe/request.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/staging.hpp"

namespace lanekeep {

/// The verb of each command, in the order of `Command`. A new command is here by itself, and does
/// not compile until commands.cpp can read it.
inline constexpr auto command_verbs = []<class... Each>(std::type_identity<std::variant<Each...>>) {
    return std::array{Each::verb...};
}(std::type_identity<Command>{});

/// The command whose verb is at `index`, as `seat` means it.
[[nodiscard]] Command read_command(std::size_t index, const Request& request, const Keyframe& state,
                                   SeatId seat);

[[nodiscard]] Ping read_ping(const Request& request, const Keyframe& state, SeatId seat);
[[nodiscard]] Chat read_chat(const Request& request);
[[nodiscard]] Configure read_configure(const Request& request);
[[nodiscard]] Conjure read_conjure(const Request& request, const Keyframe& state);
/// `usual`, with whatever the request changes.
[[nodiscard]] Join read_join(const Request& request, Join usual);

}  // namespace lanekeep

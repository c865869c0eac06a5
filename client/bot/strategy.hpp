#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "shared/protocol/commands.hpp"

namespace lanekeep {

/// A way to play: given the state, the one thing to do next, if anything.
struct Strategy {
    std::string_view name;
    std::optional<Command> (*decide)(const Setup& setup, const View& view, SeatId seat);
};

/// Collects coins, answers the most pressing lane, and otherwise builds income and firepower.
/// It judges cards by their abilities, so it plays any pack.
[[nodiscard]] std::optional<Command> decide_as_builder(const Setup& setup, const View& view,
                                                       SeatId seat);

/// The first is the default.
inline constexpr std::array strategies{
    Strategy{"builder", decide_as_builder},
    Strategy{"idle", [](const Setup&, const View&, SeatId) { return std::optional<Command>(); }},
};

}  // namespace lanekeep

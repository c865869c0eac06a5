#pragma once

#include <CLI/CLI.hpp>

#include <functional>
#include <string>

namespace lanekeep {

/// Runs a subcommand whose options have been parsed, and returns the exit status.
using Action = std::function<int()>;

// Each adds its options to `app`, which is the subcommand itself.
[[nodiscard]] Action declare_pipe(CLI::App& app);
[[nodiscard]] Action declare_play(CLI::App& app);
[[nodiscard]] Action declare_swarm(CLI::App& app);
[[nodiscard]] Action declare_balance(CLI::App& app);
[[nodiscard]] Action declare_verify(CLI::App& app);

/// A line of standard output, flushed.
void say(const std::string& line);

}  // namespace lanekeep

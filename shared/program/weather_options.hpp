#pragma once

#include <CLI/CLI.hpp>

#include "shared/net/weather.hpp"

namespace lanekeep {

/// --loss, --delay and --jitter.
void declare_weather(CLI::App& app, Weather& weather);

}  // namespace lanekeep

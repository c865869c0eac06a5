#pragma once

#include <CLI/CLI.hpp>

namespace lanekeep {

/// Makes --help, and the message for wrong usage, speak of the program rather than of its parser.
void word_help_plainly(CLI::App& app);

}  // namespace lanekeep

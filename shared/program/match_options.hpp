#pragma once

#include <CLI/CLI.hpp>

#include "shared/protocol/invite.hpp"

namespace lanekeep {

// Options that the window and the bot both have.

CLI::Option* add_pack(CLI::App& app, std::string& folder);
void add_password(CLI::App& app, std::string& password);
CLI::Option* add_invite(CLI::App& app, const char* flag, std::optional<Invite>& invite,
                        const char* help);

}  // namespace lanekeep

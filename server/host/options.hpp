#pragma once

#include "server/rooms/settings.hpp"
#include "shared/net/link.hpp"
#include "shared/program/program.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

struct HostOptions {
    std::string bind = "0.0.0.0";
    int port = default_port;
    std::string public_address;
    std::string pack;
    std::string state;
    std::string key_file;
    std::string password_file;
    std::string http;
    std::string lan;
    std::string log_format = "text";
    std::string log_level = "info";
    ServerSettings settings;
    bool until_eof = false;

    [[nodiscard]] FilePath state_folder() const {
        return state.empty() ? user_folder("server") : FilePath(state);
    }
    /// From the setting, or from its file. Throws if that cannot be used.
    [[nodiscard]] std::string password() const;
};

/// Each but --until-eof is a flag, a LANEKEEP_ variable and a line of the --config file, in that
/// order of strength.
void declare_settings(CLI::App& app, HostOptions& options);

}  // namespace lanekeep

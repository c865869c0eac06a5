#include "server/host/options.hpp"

#include <fmt/core.h>

#include "server/host/settings_file.hpp"
#include "shared/protocol/invite.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

std::string fault_in_address(const std::string& text) try {
    if (text.empty()) return "";
    const Invite invite = Invite::parse(text);
    return invite.room.empty() && !invite.key ? "" : "expected only HOST or HOST:PORT";
} catch (const std::invalid_argument&) {
    return "expected a name or an IPv4 address, such as games.example.org or 203.0.113.5:7777";
}

void refuse_unknown_variables(const CLI::App& app) {
    std::vector<std::string> known{"LANEKEEP_BIN"};  // The Python module's.
    for (const CLI::Option* option : app.get_options()) known.push_back(option->get_envname());
    for (const std::string& name : variables_set()) {
        if (std::ranges::count(known, name) == 0)
            throw CLI::ValidationError(printable(name, 64),
                                       "no such setting" + suggestion(name, known));
    }
}

}  // namespace

std::string HostOptions::password() const {
    if (password_file.empty()) return settings.password;
    std::string line(without_bom(read_file(password_file, 1024)));
    line.erase(line.find_last_not_of("\r\n") + 1);
    if (line.empty() || line.size() > max_password_bytes || line.find('\n') != std::string::npos)
        throw CLI::ValidationError(
            "--password-file", fmt::format("{} must hold one line of 1 to {} bytes", password_file,
                                           max_password_bytes));
    return line;
}

void declare_settings(CLI::App& app, HostOptions& options) {
    std::vector<std::string> names{"until-eof"};
    const auto add = [&](const std::string& name, auto& value, const char* help) {
        names.push_back(name);
        return app.add_option("--" + name, value, help)->envname(variable_for(name));
    };
    const auto add_path = [&](const std::string& name, std::string& value, const char* kind,
                              const char* help) {
        // No shell has seen a path from a file or a variable.
        return add(name, value, help)->type_name(kind)->transform(with_home_expanded);
    };
    ServerSettings& settings = options.settings;
    add("bind", options.bind, "The IPv4 address to listen on")->capture_default_str();
    add("port", options.port, "The UDP port; 0 takes any free one")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    add("public", options.public_address, "Where players reach it, for the invite in the log")
        ->type_name("HOST[:PORT]")
        ->check(fault_in_address);
    add_path("pack", options.pack, "DIR", "A pack to lay over the built-in data");
    add_path("state", options.state, "DIR",
             "Holds the database and the key; by default, a per-user folder");
    add_path("key-file", options.key_file, "FILE",
             "The server's key, in place of the one in --state");
    auto* password =
        add("password", settings.password, "What players must give to make or join a room")
            ->check(at_most_bytes(max_password_bytes));
    add_path("password-file", options.password_file, "FILE", "The same, from a file")
        ->excludes(password);
    add("http", options.http, "Serve health, metrics and a status page here")
        ->type_name("ADDR:PORT");
    add("max-rooms", settings.max_rooms, "Rooms at once")
        ->check(CLI::Range(1, ServerSettings::most_rooms))
        ->capture_default_str();
    add("max-per-address", settings.max_per_address, "Players from one address")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    add("lan", options.lan, "Appear under this name in the LAN list, on UDP port 7778")
        ->type_name("NAME");
    add("log-format", options.log_format, "How the log is written")
        ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case))
        ->capture_default_str();
    add("log-level", options.log_level, "The least that is logged")
        ->transform(CLI::IsMember({"debug", "info", "warning", "error"}, CLI::ignore_case))
        ->capture_default_str();
    app.add_flag("--until-eof", options.until_eof,
                 "Stop when standard input ends, so as never to outlive a test that started it");

    // CLI11 reads the file before the variables, so this one is looked up by hand.
    const std::string config = variable_for("config");
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here changes the environment.
    const char* named = variables_set().contains(config) ? std::getenv(config.c_str()) : nullptr;
    app.set_config("--config", named != nullptr ? named : "", "Settings, one `name = value` a line",
                   named != nullptr)
        ->envname(config);
    app.footer(
        "A setting is also a variable: --max-rooms is LANEKEEP_MAX_ROOMS. health and admin find "
        "the server by the same --state and --port.");
    app.config_formatter(std::make_shared<SettingsFile>(std::move(names)));
    app.parse_complete_callback([&app] { refuse_unknown_variables(app); });
}

}  // namespace lanekeep

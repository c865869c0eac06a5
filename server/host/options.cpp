#include "server/host/options.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <set>

#include "shared/protocol/messages.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr std::string_view variable_prefix = "LANEKEEP_";

/// `--max-rooms` is also LANEKEEP_MAX_ROOMS.
std::string variable_for(const std::string& name) {
    std::string variable = std::string(variable_prefix) + name;
    for (char& letter : variable)
        letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    return variable;
}

/// Those with the prefix, and a value.
std::set<std::string> variables_set() {
    std::set<std::string> names;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        const std::size_t sign = text.find('=');
        if (text.starts_with(variable_prefix) && sign + 1 < text.size())
            names.emplace(text.substr(0, sign));
    }
    return names;
}

/// Refuses what CLI11 would misread in silence, or quote in its error though it may be a secret.
void check_line(std::string_view line, int number) {
    const auto refuse = [&](const char* why) {
        throw CLI::ValidationError("--config", fmt::format("line {}: {}", number, why));
    };
    if (line.empty() || line.starts_with('#') || line.starts_with(';')) return;
    const std::string_view meant = line.substr(0, line.find('#'));
    if (meant.find('=') == std::string_view::npos) refuse("expected `name = value`");
    if (meant != line && (!meant.ends_with(' ') || std::ranges::count(meant, '"') % 2 == 1))
        refuse("a # begins a comment, even in quotes; give this one as a variable");
    if (meant.find("\u00a0") != std::string_view::npos) refuse("it has a no-break space");
}

/// CLI11's own format, as editors save it and people type it, and weaker than the variables.
class SettingsFile final : public CLI::ConfigBase {
public:
    std::vector<CLI::ConfigItem> from_config(std::istream& input) const override {
        std::string text = without_bom({std::istreambuf_iterator<char>(input), {}});
        if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
        int number = 0;
        for (const std::string& line : CLI::detail::split(text, '\n'))
            check_line(trimmed(line), ++number);
        std::istringstream lines(text);
        std::vector<CLI::ConfigItem> entries = ConfigBase::from_config(lines);
        for (CLI::ConfigItem& item : entries) {
            item.name = folded(item.name);
            std::ranges::replace(item.name, '_', '-');
        }
        std::erase_if(entries, [set = variables_set()](const CLI::ConfigItem& item) {
            return set.contains(variable_for(item.name));
        });
        return entries;
    }

    static std::string without_bom(const std::string& text) {
        return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
    }
};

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
    std::string line = SettingsFile::without_bom(read_file(password_file, 1024));
    line.erase(line.find_last_not_of("\r\n") + 1);
    if (line.empty() || line.size() > max_password_bytes || line.find('\n') != std::string::npos)
        throw CLI::ValidationError(
            "--password-file", fmt::format("{} must hold one line of 1 to {} bytes", password_file,
                                           max_password_bytes));
    return line;
}

void declare_settings(CLI::App& app, HostOptions& options) {
    const auto add = [&](const std::string& name, auto& value, const char* help) {
        return app.add_option("--" + name, value, help)->envname(variable_for(name));
    };
    ServerSettings& settings = options.settings;
    add("bind", options.bind, "The IPv4 address to listen on")->capture_default_str();
    add("port", options.port, "The UDP port; 0 takes any free one")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    add("public", options.public_address, "Where players reach it, for the invite in the log")
        ->type_name("HOST[:PORT]");
    add("pack", options.pack, "A pack to lay over the built-in data")->type_name("DIR");
    add("state", options.state, "Holds the database and the key; by default, a per-user folder")
        ->type_name("DIR");
    add("key-file", options.key_file, "The server's key, in place of the one in --state")
        ->type_name("FILE");
    auto* password =
        add("password", settings.password, "What players must give to make or join a room")
            ->check(at_most_bytes(max_password_bytes));
    add("password-file", options.password_file, "The same, from a file")
        ->type_name("FILE")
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
    app.config_formatter(std::make_shared<SettingsFile>());
    app.allow_config_extras(CLI::config_extras_mode::error);
    app.parse_complete_callback([&app] { refuse_unknown_variables(app); });
}

}  // namespace lanekeep

#include "shared/program/match_options.hpp"

#include "shared/program/program.hpp"
#include "shared/protocol/messages.hpp"

namespace lanekeep {

CLI::Option* add_pack(CLI::App& app, std::string& folder) {
    return app.add_option("--pack", folder, "A pack to lay over the built-in data")
        ->type_name("DIR");
}

void add_password(CLI::App& app, std::string& password) {
    app.add_option("--password", password, "The server's password")
        ->check(at_most_bytes(max_password_bytes));
}

CLI::Option* add_invite(CLI::App& app, const char* flag, std::optional<Invite>& invite,
                        const char* help) {
    const auto read = [flag, &invite](const std::string& text) {
        try {
            invite = Invite::parse(text);
        } catch (const std::invalid_argument& error) {
            throw CLI::ValidationError(flag, error.what());
        }
    };
    return app.add_option_function<std::string>(flag, read, help);
}

}  // namespace lanekeep

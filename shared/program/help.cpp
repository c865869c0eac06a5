#include "shared/program/help.hpp"

#include <algorithm>

namespace lanekeep {
namespace {

/// CLI11 writes a type and its checks as `INT:INT in [1 - 2]` or `TEXT:{a,b}`.
std::string plain_type(const CLI::Option& option) {
    std::string type = option.get_type_name();
    if (const std::size_t choices = type.find('{'); choices != std::string::npos) {
        type = type.substr(choices + 1, type.find('}') - choices - 1);
        std::ranges::replace(type, ',', '|');
        return type;
    }
    if (const std::size_t checks = std::min(type.find(":INT"), type.find(":FLOAT"));
        checks != std::string::npos)
        type.resize(checks);
    return type == "INT" || type == "UINT" || type == "FLOAT" ? "N" : type;
}

struct PlainHelp final : CLI::Formatter {
    std::string make_option_opts(const CLI::Option* option) const override {
        if (option->get_type_size() == 0 || option->get_positional()) return "";
        return ' ' + plain_type(*option) + (option->get_expected_max() > 1 ? "..." : "");
    }

    std::string make_option_desc(const CLI::Option* option) const override {
        std::string text = option->get_description();
        if (option->get_required() && !option->get_positional()) text += " (required)";
        if (!option->get_default_str().empty())
            text += " (default " + option->get_default_str() + ')';
        return text;
    }
};

std::string explain_usage(const CLI::App* app, const CLI::Error& error) {
    const CLI::App* deepest = app;
    while (!deepest->get_subcommands().empty()) deepest = deepest->get_subcommands().front();
    std::string text = error.what();
    if (deepest->get_require_subcommand_min() > 0) {
        const auto name_of = [](const CLI::App* command) { return command->get_name(); };
        text = deepest->get_name() +
               " needs one of: " + CLI::detail::join(deepest->get_subcommands({}), name_of, ", ");
    }
    return text + "\nRun with --help for more information.\n";
}

}  // namespace

void word_help_plainly(CLI::App& app) {
    app.formatter(std::make_shared<PlainHelp>());
    app.get_formatter()->column_width(34);
    app.failure_message(explain_usage);
}

}  // namespace lanekeep

#include "server/host/settings_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {
constexpr std::string_view variable_prefix = "LANEKEEP_";
}

std::string variable_for(const std::string& name) {
    std::string variable = std::string(variable_prefix) + name;
    for (char& letter : variable)
        letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    return variable;
}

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

std::vector<CLI::ConfigItem> SettingsFile::from_config(std::istream& input) const {
    const std::string saved(std::istreambuf_iterator<char>(input), {});
    std::string text(without_bom(saved));
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    std::vector<CLI::ConfigItem> entries;
    int number = 0;
    try {
        for (const std::string& line : CLI::detail::split(text, '\n')) {
            ++number;
            auto item = read_line(trimmed(line));
            if (!item) continue;
            if (std::ranges::count(entries, item->name, &CLI::ConfigItem::name) != 0)
                throw std::invalid_argument(item->name + " is given twice");
            entries.push_back(std::move(*item));
        }
    } catch (const std::invalid_argument& error) {
        throw CLI::ValidationError("--config", fmt::format("line {}: {}", number, error.what()));
    }
    std::erase_if(entries, [set = variables_set()](const CLI::ConfigItem& item) {
        return set.contains(variable_for(item.name));
    });
    return entries;
}

std::optional<CLI::ConfigItem> SettingsFile::read_line(std::string_view line) const {
    if (line.empty() || line.starts_with('#') || line.starts_with(';')) return std::nullopt;
    const auto require = [](bool holds, const std::string& otherwise) {
        if (!holds) throw std::invalid_argument(otherwise);
    };
    // CLI11 would misread each of these in silence.
    const std::string_view meant = line.substr(0, line.find('#'));
    require(meant.find('=') != std::string_view::npos, "expected `name = value`");
    require(meant == line || (meant.ends_with(' ') && !trimmed(meant).ends_with('=') &&
                              std::ranges::count(meant, '"') % 2 == 0),
            "a # begins a comment, even in quotes; give this one as a variable");
    require(meant.find("\u00a0") == std::string_view::npos, "it has a no-break space");

    std::istringstream alone{std::string(meant)};
    const std::vector<CLI::ConfigItem> items = ConfigBase::from_config(alone);
    require(items.size() == 1 && items.front().parents.empty(), "expected `name = value`");
    CLI::ConfigItem item = items.front();
    item.name = folded(item.name);
    std::ranges::replace(item.name, '_', '-');
    // In `password: aGk=`, what comes before the sign is the secret.
    require(item.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos,
            "expected `name = value`");
    require(std::ranges::count(names_, item.name) != 0,
            fmt::format("no such setting as \"{}\"{}", printable(item.name, 64),
                        suggestion(item.name, names_)));
    require(item.inputs.size() <= 1, "a value with spaces or commas goes in quotes");
    require(!item.name.starts_with("password") ||
                (!item.inputs.empty() && !item.inputs.front().empty()),
            item.name + " has no value; to do without it, leave the line out");
    return item;
}

}  // namespace lanekeep

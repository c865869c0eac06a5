#pragma once

#include <optional>
#include <set>

#include "shared/program/program.hpp"

namespace lanekeep {

/// `max-rooms` is also LANEKEEP_MAX_ROOMS.
[[nodiscard]] std::string variable_for(const std::string& name);

/// Those that begin with LANEKEEP_, and have a value.
[[nodiscard]] std::set<std::string> variables_set();

/// CLI11's own format, as editors save it and people type it, and weaker than the variables.
class SettingsFile final : public CLI::ConfigBase {
public:
    explicit SettingsFile(std::vector<std::string> names) : names_(std::move(names)) {}

    std::vector<CLI::ConfigItem> from_config(std::istream& input) const override;

private:
    /// Throws std::invalid_argument, which never quotes a value, as that may be a secret.
    [[nodiscard]] std::optional<CLI::ConfigItem> read_line(std::string_view line) const;

    std::vector<std::string> names_;
};

}  // namespace lanekeep

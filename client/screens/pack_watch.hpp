#pragma once

#include <map>

#include "client/ui/ui.hpp"

namespace lanekeep {

/// Loads a pack again whenever its author saves, and shows what is wrong with it.
class PackWatch {
public:
    /// As `--pack` and `--level` gave them. Either may be empty.
    PackWatch(FilePath folder, std::string level);

    /// The newest faultless pack, once for each save.
    [[nodiscard]] std::optional<PackAndLevel> poll(double time);
    void draw(Ui& ui) const;

private:
    using Stamps = std::map<FilePath, std::filesystem::file_time_type>;

    [[nodiscard]] Stamps stamps() const;
    void check_art(const Pack& pack);

    FilePath folder_;
    std::string level_;
    Stamps loaded_;
    Stamps seen_;
    double polled_at_ = long_ago;
    double reloaded_at_ = long_ago;
    std::vector<std::string> faults_;
};

}  // namespace lanekeep

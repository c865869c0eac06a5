#include "client/screens/pack_watch.hpp"

#include <spdlog/spdlog.h>

#include <sstream>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

namespace fs = std::filesystem;

constexpr double between_polls = 0.25;
constexpr std::size_t faults_shown = 4;

}  // namespace

PackWatch::PackWatch(FilePath folder, std::string level)
    : folder_(std::move(folder)), level_(std::move(level)), loaded_(stamps()), seen_(loaded_) {}

/// Files come and go while an editor saves, so none of that is an error.
PackWatch::Stamps PackWatch::stamps() const {
    Stamps found;
    std::error_code gone;
    const auto note = [&](const FilePath& file) {
        const std::string kind = folded(file.extension().string());
        if (kind == ".json" || kind == ".svg") found[file] = fs::last_write_time(file, gone);
    };
    note(level_);
    for (fs::recursive_directory_iterator entry(
             folder_, fs::directory_options::follow_directory_symlink, gone);
         entry != fs::end(entry); entry.increment(gone)) {
        const std::string name = folded(entry->path().filename().string());
        if (entry.depth() > 0 || (name != "levels" && name != "art"))
            entry.disable_recursion_pending();
        note(entry->path());
    }
    return found;
}

std::optional<PackAndLevel> PackWatch::poll(double time) {
    if (time - polled_at_ < between_polls) return std::nullopt;
    polled_at_ = time;
    // Two polls must agree, so that no half-written file is read.
    const Stamps before = std::exchange(seen_, stamps());
    if (seen_ != before || seen_ == loaded_) return std::nullopt;
    loaded_ = seen_;
    faults_.clear();
    try {
        PackAndLevel content = load_pack_and_level(folder_, level_);
        check_art(*content.pack);
        reloaded_at_ = time;
        return content;
    } catch (const PackError& error) {
        spdlog::warn("{}", error.what());
        std::istringstream lines(error.listing());
        for (std::string line; std::getline(lines, line);) faults_.push_back(line);
    } catch (const std::runtime_error& error) {
        faults_.emplace_back(error.what());
    }
    return std::nullopt;
}

void PackWatch::check_art(const Pack& pack) {
    for (const auto& [name, svg] : pack.own_art) {
        try {
            std::ignore = Sprite::parse(svg, 0);
        } catch (const std::runtime_error& error) {
            faults_.push_back(fmt::format("{}: {}", pack.sprites.at(name).string(), error.what()));
        }
    }
}

void PackWatch::draw(Ui& ui) const {
    if (faults_.empty()) {
        if (ui.painter.since(reloaded_at_) > 1.5f) return;
        constexpr Box note{540, 128, 280, 44};
        ui.panel(note, colours::green);
        ui.painter.text.draw("The pack has loaded", note.centre() - Vec{0, 3}, {.size = 22});
        return;
    }
    const std::size_t shown = std::min(faults_.size(), faults_shown);
    constexpr float pitch = 66;
    const Box paper =
        ui.board({200, 140, 960, 64 + pitch * static_cast<float>(shown)},
                 Label("{} fault{} in the pack", faults_.size(), faults_.size() == 1 ? "" : "s"));
    const std::string folder = (folder_ / "").string();
    for (std::size_t index = 0; index < shown; ++index) {
        std::string_view fault = faults_[index];
        if (fault.starts_with(folder)) fault.remove_prefix(folder.size());
        std::string text = printable(fault, 170);
        if (text.size() < fault.size()) text += "...";
        ui.prose(paper, paper.y + 30 + pitch * static_cast<float>(index), text);
    }
}

}  // namespace lanekeep

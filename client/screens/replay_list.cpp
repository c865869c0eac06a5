#include "client/screens/replay_list.hpp"

#include <fmt/format.h>

#include "client/screens/menu.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr std::size_t rows_per_page = 7;

std::string detail_of(const Replay& replay, const FilePath& file) {
    const View& end = replay.last_view();
    std::vector<std::string_view> names;
    for (const Seat& seat : end.seats) {
        if (!seat.name.empty()) names.emplace_back(seat.name);
    }
    std::string name = printable(file.stem().string(), 24);
    if (Shelf::has_our_name(file))
        name =
            fmt::format("{} at {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(14, 2));
    return fmt::format("{}  -  {} after {}  -  {}", name,
                       is_over(end.phase()) ? name_of(end.phase()) : "stopped",
                       clock_time(replay.end() / thousand), fmt::join(names, " and "));
}

}  // namespace

void ReplayList::run() {
    constexpr Box box{260, 70, 800, 560};
    Ui& ui = game_.ui;
    draw_menu_backdrop(ui.painter);
    const Box paper = ui.board(box, "Replays");
    if (files_.empty())
        ui.prose(paper, paper.centre().y, "Every match that you play will be listed here.");
    const auto [first, shown] = ui.pager(box, page_, files_.size(), rows_per_page);
    Box row{paper.x, paper.y + 16, paper.w, 62};
    for (std::size_t index = first; index < std::min(first + shown, files_.size());
         ++index, row.y += 66) {
        run_row(index, row);
    }
    ui.prose(paper, paper.bottom() - 14,
             Label("The last {} are here, and any that you keep.", Shelf::most_recent));
    if (ui.button({560, 640, 200, 58}, "Back", colours::grey) || ui.input.hit(SDLK_ESCAPE))
        game_.show_title();
}

const ReplayList::Summary& ReplayList::summary_of(std::size_t index) {
    if (const auto known = summaries_.find(index); known != summaries_.end()) return known->second;
    try {
        const Replay replay = Replay::open(files_[index]);
        return summaries_[index] = {replay.setup()->title, detail_of(replay, files_[index]), true};
    } catch (const BadReplay& error) {
        const std::string_view message = error.what();
        return summaries_[index] = {printable(files_[index].filename().string(), 60),
                                    std::string(message.substr(message.rfind(": ") + 2))};
    }
}

void ReplayList::run_row(std::size_t index, Box row) {
    Ui& ui = game_.ui;
    const Summary& summary = summary_of(index);
    const float width = row.w - 260;
    ui.painter.canvas.rounded(row, 10, colours::brown.faded(0.12f));
    ui.painter.text.draw(summary.title, {row.x + 14, row.y + 20},
                         {.size = 22,
                          .colour = colours::ink,
                          .align = Align::left,
                          .outlined = false,
                          .max_width = width});
    ui.painter.text.draw(summary.detail, {row.x + 14, row.y + 45},
                         {.size = 15,
                          .colour = colours::brown,
                          .align = Align::left,
                          .face = Face::plain,
                          .outlined = false,
                          .max_width = width});
    if (!summary.playable) return;
    run_keep_button(game_, {row.right() - 232, row.y + 9, 110, 44}, files_[index], "Keep");
    if (!ui.button({row.right() - 116, row.y + 9, 110, 44}, "Watch", colours::blue)) return;
    try {
        game_.watch(Replay::open(files_[index]));
    } catch (const BadReplay&) {
        summaries_.erase(index);
    }
}

void run_keep_button(Game& game, Box box, FilePath& file, std::string_view label) {
    const bool kept = game.shelf.is_kept(file);
    if (game.ui.button(box, kept ? "Kept" : label, kept ? colours::green : colours::wood)) {
        try_to_remember([&] { file = game.shelf.set_kept(file, !kept); });
    }
    if (kept) game.ui.painter.piece("ui/check", {box.right() - 8, box.y + 6}, 0.5f);
}

}  // namespace lanekeep

#include "client/screens/records_screen.hpp"

#include "client/screens/menu.hpp"
#include "client/ui/difficulty_choice.hpp"

namespace lanekeep {
namespace {

constexpr std::size_t records_per_page = 4;

float column_of(std::size_t difficulty) { return 620 + 120 * static_cast<float>(difficulty); }

}  // namespace

void RecordsScreen::run() {
    constexpr Box box{190, 100, 900, 560};
    draw_menu_backdrop(ui_.painter);
    if (back_button(ui_)) game_.show_title();
    const Box paper = ui_.board(box, "Waves survived");
    std::vector<const Level*> endless;
    for (const auto& level : game_.pack->levels) {
        if (level->goal() == Goal::endure) endless.push_back(level.get());
    }
    for (std::size_t index = 0; index < difficulty_labels.size(); ++index)
        ui_.painter.text.draw(difficulty_labels.at(index), {column_of(index), paper.y + 36},
                              {.size = 22, .colour = colours::ink, .outlined = false});
    const auto [first, shown] = ui_.pager(box, page_, endless.size(), records_per_page);
    Box row{paper.x, paper.y + 60, paper.w, 102};
    for (std::size_t index = first; index < first + shown; ++index, row.y += 110)
        run_level(*endless[index], row);
}

void RecordsScreen::run_level(const Level& level, Box row) {
    Painter& painter = ui_.painter;
    painter.canvas.rounded(row, 12, colours::brown.faded(0.12f));
    painter.piece("ui/trophy", {row.x + 38, row.centre().y}, 0.8f);
    TextStyle style{.size = 24,
                    .colour = colours::ink,
                    .align = Align::left,
                    .outlined = false,
                    .max_width = 180};
    painter.text.draw(level.title, {row.x + 74, row.centre().y}, style);
    float y = row.y + 30;
    for (const auto& [company, table] : {std::pair{"Alone", &game_.progress.waves_alone},
                                         {"Together", &game_.progress.waves_together}}) {
        painter.text.draw(
            company, {570, y},
            {.size = 18, .colour = colours::brown, .align = Align::right, .outlined = false});
        const auto found = table->find(level.id);
        style.align = Align::centre;
        for (std::size_t index = 0; index < difficulty_labels.size(); ++index) {
            const int waves = found != table->end() ? found->second.at(index) : 0;
            painter.text.draw(waves > 0 ? Label("{}", waves) : Label("-"), {column_of(index), y},
                              style);
        }
        y += 42;
    }
    if (!ui_.button({row.right() - 126, row.y + 26, 112, 50}, "Play", colours::green)) return;
    game_.level = level.id;
    game_.play();
}

}  // namespace lanekeep

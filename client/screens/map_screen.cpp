#include "client/screens/map_screen.hpp"

#include "client/screens/menu.hpp"
#include "client/ui/cards.hpp"
#include "client/ui/difficulty_choice.hpp"
#include "client/view/lands.hpp"

namespace lanekeep {
namespace {

constexpr float land_width = screen_box.w / land_names.size();

float middle_of(Land land) { return land_width * (static_cast<float>(land) + 0.5f); }

std::string_view icon_of(const Level& level, const Catalog& catalog) {
    if (std::ranges::any_of(level.goblins(), [&](TypeId goblin) { return catalog[goblin].boss; }))
        return "ui/goblin-head";
    if (level.goal() == Goal::escort) return "ui/footsteps";
    if (level.goal() == Goal::raze) return "ui/swords";
    return level.roads.empty() ? "" : "ui/road";
}

}  // namespace

/// The way zigzags down one land and up the next.
MapScreen::MapScreen(Game& game) : game_(game), ui_(game.ui) {
    const std::vector<const Level*>& levels = game.pack->campaign;
    std::size_t place = 0;
    for (const Level* level : levels) {
        const Land land = level->scenery.land;
        place = !markers_.empty() && markers_.back().first->scenery.land == land ? place + 1 : 0;
        const auto count =
            std::ranges::count(levels, land, [](const Level* one) { return one->scenery.land; });
        const float share =
            static_cast<float>(place) / std::max(static_cast<float>(count) - 1, 1.0f);
        const bool downwards = static_cast<int>(land) % 2 == 0;
        markers_.emplace_back(level, Vec{middle_of(land) + (place % 2 == 0 ? -52 : 52),
                                         176 + 356 * (downwards ? share : 1 - share)});
    }
    const auto chosen = game.pack->find_level(game.level);
    const Level* next = game.progress.next_level(*game.pack);
    if (next != nullptr && (!chosen->in_campaign || game.progress.has_won(chosen->id)))
        game.level = next->id;
}

void MapScreen::run() {
    ui_.painter.piece("backdrops/map", screen_box.centre());
    draw_path();
    for (std::size_t index = 0; index < land_names.size(); ++index) {
        const auto land = static_cast<Land>(index);
        ui_.panel(Box::around({middle_of(land), 112}, 212, 42), colours::wood);
        ui_.painter.text.draw(look_of(land).title, {middle_of(land), 109},
                              {.size = 23, .max_width = 196});
    }
    if (back_button(ui_)) game_.show_title();
    draw_totals();
    for (std::size_t index = 0; index < markers_.size(); ++index)
        run_marker(*markers_[index].first, index + 1, markers_[index].second);
    run_details(*game_.pack->find_level(game_.level));
}

void MapScreen::draw_path() {
    for (std::size_t index = 1; index < markers_.size(); ++index) {
        const Vec from = markers_[index - 1].second;
        const Vec step = markers_[index].second - from;
        const bool trodden = game_.progress.has_won(markers_[index - 1].first->id);
        const int dots = static_cast<int>(step.length() / 15);
        for (int dot = 1; dot < dots; ++dot) {
            const Box box = Box::around(
                from + step * (static_cast<float>(dot) / static_cast<float>(dots)), 10, 10);
            ui_.painter.canvas.rounded(box, 5, colours::ink.faded(trodden ? 1 : 0.35f));
            if (trodden) ui_.painter.canvas.rounded(box.inset(2), 3, colours::cream);
        }
    }
}

void MapScreen::draw_totals() {
    int stars = 0;
    for (const auto& [level, at] : markers_)
        stars += game_.progress.stars_in(level->id, game_.difficulty);
    ui_.panel({1086, 24, 170, 50}, colours::wood);
    ui_.painter.piece("ui/award", {1114, 46}, 0.55f);
    ui_.painter.text.draw(Label("{} / {}", stars, most_stars * markers_.size()), {1190, 46},
                          {.size = 24, .max_width = 110});
}

void MapScreen::run_marker(const Level& level, std::size_t number, Vec at) {
    Painter& painter = ui_.painter;
    const Box box = Box::around(at, 46, 46);
    const bool open = game_.progress.can_play(*game_.pack, level);
    const bool won = game_.progress.has_won(level.id);
    if (level.id == game_.level) {
        painter.canvas.rounded(box.inset(-8), 31, colours::ink);
        painter.canvas.rounded(box.inset(-5), 28, colours::white);
    }
    const Colour colour = won ? colours::blue : colours::red;
    ui_.panel(box, open ? colour : colours::grey, 23);
    if (open) {
        painter.text.draw(Label("{}", number), at - Vec{0, 3}, {.size = 22});
    } else {
        painter.piece("ui/lock", at - Vec{0, 3}, 0.4f);
    }
    if (const std::string_view icon = icon_of(level, *game_.pack->catalog); !icon.empty())
        painter.piece(icon, at + Vec{24, -20}, 0.48f);
    if (won)
        draw_stars(painter, at + Vec{0, 27}, game_.progress.stars_in(level.id, game_.difficulty),
                   0.3f);
    if (open && ui_.clicked(box)) game_.level = level.id;
}

void MapScreen::run_details(const Level& level) {
    Painter& painter = ui_.painter;
    ui_.panel({24, 594, 1232, 116}, colours::paper, 18);
    painter.text.draw(level.title, {48, 622},
                      {.size = 30,
                       .colour = colours::ink,
                       .align = Align::left,
                       .outlined = false,
                       .max_width = 420});
    painter.text.paragraph(
        level.scenery.tip.empty() ? look_of(level.scenery.land).twist : level.scenery.tip,
        {48, 656},
        {.size = 17,
         .colour = colours::brown,
         .align = Align::left,
         .face = Face::plain,
         .outlined = false,
         .max_width = 420},
        2);
    Box reward{484, 606, 64, 86};
    for (const TypeId card :
         std::span(level.unlocks).first(std::min<std::size_t>(level.unlocks.size(), 2))) {
        draw_card(painter, (*game_.pack->catalog)[card], reward);
        painter.piece(game_.progress.has_won(level.id) ? "ui/check" : "ui/trophy",
                      {reward.right() - 4, reward.y + 6}, 0.42f);
        reward.x += 74;
    }
    game_.difficulty =
        choose_difficulty(ui_, {640, 628, 282, 44}, game_.difficulty).value_or(game_.difficulty);
    if (ui_.button({930, 618, 140, 62}, "Host", colours::orange))
        game_.enter_room(game_.plan_for(Venue::here_for_friends));
    if (ui_.button({1080, 618, 160, 62}, "Play", colours::green) || ui_.input.entered())
        game_.play();
}

}  // namespace lanekeep

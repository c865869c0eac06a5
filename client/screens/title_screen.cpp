#include "client/screens/title_screen.hpp"

#include "client/player/seat_marker.hpp"
#include "client/screens/menu.hpp"
#include "client/view/puppet.hpp"

namespace lanekeep {

void TitleScreen::run() {
    Ui& ui = game_.ui;
    draw_menu_backdrop(ui.painter);
    if (!problem_.empty()) {
        const Box paper = ui.dialog("Oh dear");
        ui.prose(paper, paper.y + 50, problem_);
        if (ui.button({540, 490, 200, 58}, "Back") || ui.input.hit(SDLK_ESCAPE)) problem_.clear();
        return;
    }
    ui.ribbon({676, 120}, 1.15f, "Lanekeep");
    ui.painter.text.draw("Two friends, one castle, far too many goblins", {676, 212},
                         {.size = 22, .colour = colours::cream});
    if (ui.button({1144, 24, 112, 50}, "Quit", colours::grey)) game_.quitting = true;
    choose_level();
    edit_name();
    run_shelf();
    if (unfinished_) {
        constexpr Box box{830, 352, 190, 68};
        if (ui.button(box, "", colours::gold)) game_.go_on_with(*unfinished_);
        ui.painter.text.draw("Continue", box.centre() - Vec{0, 13}, {.size = 26});
        ui.painter.text.draw(
            unfinished_->title, box.centre() + Vec{0, 13},
            {.size = 16, .colour = colours::ink, .outlined = false, .max_width = box.w - 20});
    }
    if (ui.button({536, 346, 280, 80}, "Play", colours::green) || ui.input.entered()) game_.play();
    if (ui.button({536, 442, 280, 68}, "Host", colours::blue)) {
        game_.enter_room(game_.plan_for(Venue::here_for_friends));
    }
    if (ui.button({536, 526, 280, 68}, "Join", colours::orange)) game_.show_join();

    return_after_a_crash();
}

void TitleScreen::run_shelf() {
    struct Door {
        std::string_view label;
        std::string_view icon;
        void (Game::*open)();
    };
    constexpr std::array<Door, 5> doors{{{"Map", "ui/road", &Game::show_map},
                                         {"Almanac", "ui/book", &Game::show_almanac},
                                         {"Records", "ui/trophy", &Game::show_records},
                                         {"Replays", "ui/play", &Game::show_replays},
                                         {"Settings", "ui/gear", &Game::show_settings}}};
    Ui& ui = game_.ui;
    Box box{206, 662, 180, 52};
    for (const auto& [label, icon, open] : doors) {
        if (ui.button(box, "", colours::wood)) (game_.*open)();
        ui.painter.piece(icon, {box.x + 30, box.centre().y - 3}, 0.5f);
        ui.painter.text.draw(label, box.centre() + Vec{20, -3}, {.size = 24, .max_width = 116});
        box.x += 190;
    }
}

void TitleScreen::return_after_a_crash() {
    if (game_.ui.painter.since(looked_back_at_) < 0.25f) return;
    looked_back_at_ = game_.ui.painter.time;
    unfinished_ = Unfinished::latest(game_.profile);
    if (const auto seat = SeatMarker::take_abandoned(game_.profile.folder())) {
        SessionPlan plan = game_.plan_for(Venue::elsewhere, seat->room);
        plan.online.lasting_address = false;
        plan.online.player.join.stored_token = seat->token;
        plan.online.player.join.returning = true;
        game_.enter_room(std::move(plan));
    }
}

void TitleScreen::edit_name() {
    Ui& ui = game_.ui;
    const std::string before = game_.name.text;
    const bool clicked = ui.text_box({556, 606, 240, 42}, game_.name, naming_, "Your name");
    if (ui.input.released) naming_ = clicked;
    ui.claims.enter = naming_;
    if (naming_ && ui.input.entered()) {
        naming_ = false;
        ui.input.key = SDLK_UNKNOWN;
    }
    if (game_.name.text != before)
        try_to_remember([&] { game_.profile.set_name(game_.name.text); });
}

void TitleScreen::choose_level() {
    Ui& ui = game_.ui;
    const auto& levels = game_.pack->levels;
    std::size_t index =
        std::ranges::find(levels, game_.pack->find_level(game_.level)) - levels.begin();
    ui.panel({546, 264, 260, 58}, colours::paper);
    std::size_t step = 0;
    if (ui.button({490, 267, 52, 52}, "<", colours::wood)) step = levels.size() - 1;
    if (ui.button({810, 267, 52, 52}, ">", colours::wood)) step = 1;
    if (ui.clicked({546, 264, 260, 58})) game_.show_map();
    do {
        index = (index + step) % levels.size();
    } while (step != 0 && !game_.progress.can_play(*game_.pack, *levels[index]));
    const Level& level = *levels[index];
    game_.level = level.id;
    ui.painter.text.draw(level.title, {676, 290},
                         {.size = 24, .colour = colours::ink, .outlined = false, .max_width = 236});
}

}  // namespace lanekeep

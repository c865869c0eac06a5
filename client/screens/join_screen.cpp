#include "client/screens/join_screen.hpp"

#include "client/screens/title_screen.hpp"

namespace lanekeep {

void JoinScreen::run() {
    constexpr std::array<std::array<std::string_view, 2>, 2> labels{{
        {"Invite, or server address", "example.org:7777"},
        {"Room code", "FROG-7K42, or empty for a new room"},
    }};
    Ui& ui = game_.ui;
    draw_menu_backdrop(ui.painter);
    const Box paper = ui.dialog("Join");
    if (ui.input.key == SDLK_TAB) focus_ = (focus_ + 1) % boxes_.size();
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        const float y = paper.y + 14 + 92 * static_cast<float>(index);
        ui.painter.text.draw(
            labels[index][0], {paper.x + 4, y},
            {.size = 20, .colour = colours::ink, .align = Align::left, .outlined = false});
        if (ui.text_box({paper.x, y + 18, paper.w, 48}, boxes_[index], focus_ == index,
                        labels[index][1])) {
            focus_ = index;
        }
    }
    ui.prose(paper, 454, problem_, colours::red);
    if (ui.button({430, 494, 200, 58}, "Back", colours::grey) || ui.input.hit(SDLK_ESCAPE))
        game_.show_title();
    if (ui.button({650, 494, 200, 58}, "Join", colours::green) || ui.input.entered()) join();
}

void JoinScreen::join() {
    try {
        const Invite invite = Invite::parse(boxes_[0].text + ' ' + boxes_[1].text);
        game_.enter_room(game_.plan_for(Venue::elsewhere, invite));
    } catch (const std::invalid_argument& error) {
        problem_ = error.what();
    }
}

}  // namespace lanekeep

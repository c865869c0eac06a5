#include "client/screens/replay_screen.hpp"

#include <utility>

#include "client/screens/outcome.hpp"
#include "client/view/easing.hpp"
#include "client/view/guides.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr Box bar{190, 666, 1084, 50};
constexpr Box track{462, 681, 792, 16};

}  // namespace

void ReplayScreen::run() {
    // A stalled frame, such as the first, must not skip part of the match.
    const double elapsed =
        std::min(ui_.painter.time - std::exchange(ran_at_, ui_.painter.time), 0.25);
    read_keys();
    if (!paused_ && !dragging_) {
        moment_ = std::min(moment_ + elapsed * thousand * speeds.at(speed_),
                           static_cast<double>(replay_.end()));
        view_.play_to(static_cast<Moment>(moment_));
    }
    view_.picture().draw(view_.sight());
    if (game_.debugging) draw_debug_guides(ui_.painter, view_.sight());
    if (view_.sight().moment == replay_.end()) draw_ending();
    ui_.panel(bar, colours::wood, 18);
    run_buttons();
    run_timeline();
}

void ReplayScreen::seek(double moment) {
    view_.seek(static_cast<Moment>(moment));
    moment_ = static_cast<double>(view_.sight().moment);
}

void ReplayScreen::toggle_pause() {
    const bool ended = view_.sight().moment == replay_.end();
    if (ended) seek(0);
    paused_ = !paused_ && !ended;
}

void ReplayScreen::read_keys() {
    const Input& input = ui_.input;
    ui_.claims.directions = true;
    if (input.did(Control::confirm) || input.did(Control::pause)) toggle_pause();
    if (input.control == Control::left) seek(moment_ - 5_s);
    if (input.control == Control::right) seek(moment_ + 5_s);
    if (input.key == SDLK_COMMA || input.key == SDLK_PERIOD) {
        paused_ = true;
        seek(moment_ + (input.key == SDLK_COMMA ? -tick_length : tick_length));
    }
    if (input.hit(SDLK_HOME)) seek(0);
    if (input.hit(SDLK_END)) seek(static_cast<double>(replay_.end()));
    if (input.did(Control::up)) speed_ = std::min(speed_ + 1, speeds.size() - 1);
    if (input.did(Control::down) && speed_ > 0) --speed_;
}

void ReplayScreen::run_buttons() {
    constexpr Box pause_box{198, 669, 48, 40};
    const bool running = !paused_ && view_.sight().moment < replay_.end();
    if (ui_.button(pause_box, "", colours::green)) toggle_pause();
    ui_.painter.piece(running ? "ui/pause" : "ui/play", pause_box.centre() - Vec{0, 3}, 0.42f);
    if (ui_.button({250, 669, 76, 40}, Label("x{:g}", speeds.at(speed_))))
        speed_ = (speed_ + 1) % speeds.size();
    ui_.painter.text.draw(Label("{} / {}", clock_time(view_.sight().moment / thousand),
                                clock_time(replay_.end() / thousand)),
                          {392, 688}, {.size = 19, .max_width = 118});

    if (ui_.button({10, 10, 132, 50}, "Back", colours::grey) || ui_.input.hit(SDLK_ESCAPE))
        game_.show_replays();
    const std::size_t seats = view_.sight().view.seats.size();
    if (seats > 1 && (ui_.button({10, 64, 132, 40}, "Other seat", colours::wood) ||
                      ui_.input.hit(SDLK_TAB) || ui_.input.did(Control::next_card))) {
        view_.seat = static_cast<SeatId>((view_.sight().seat + 1) % seats);
        if (view_.seat == 1 && view_.sight().own().presence == Presence::unused)
            view_.seat = warlord_seat;
    }
}

void ReplayScreen::run_timeline() {
    const Input& input = ui_.input;
    const auto start = static_cast<float>(replay_.start());
    const float length = std::max(static_cast<float>(replay_.end()) - start, 1.0f);
    const auto x_of = [&](Moment moment) {
        return track.x + track.w * (static_cast<float>(moment) - start) / length;
    };
    const bool hovered = input.over(track.inset(-14));
    ui_.wants_hand_cursor = ui_.wants_hand_cursor || hovered;
    dragging_ = (dragging_ && !input.released) || (hovered && input.pressed);
    if (dragging_ && input.pointer) {
        const auto wanted =
            std::lerp(static_cast<double>(replay_.start()), static_cast<double>(replay_.end()),
                      progress(input.pointer->x, track.x, track.right()));
        if (static_cast<Moment>(wanted) != view_.sight().moment) seek(wanted);
    }

    Painter& painter = ui_.painter;
    const float knob = x_of(view_.sight().moment);
    painter.canvas.rounded(track.inset(-2), 10, colours::ink);
    painter.canvas.rounded(track, 8, colours::well);
    painter.canvas.rounded({track.x, track.y, std::max(knob - track.x, track.h), track.h}, 8,
                           colours::lime);
    float last_mark = 0;
    for (const Moment breach : replay_.breaches()) {
        if (x_of(breach) - last_mark >= 8)
            painter.piece("ui/heart", {last_mark = x_of(breach), track.y - 8}, 0.36f);
    }
    ui_.panel(Box::around({knob, track.centre().y + 1}, 20, 34),
              hovered || dragging_ ? colours::white : colours::cream, 8);
}

void ReplayScreen::draw_ending() {
    const std::string_view title = is_over(replay_.last_view().phase()) ? headline_of(view_.sight())
                                                                        : "The recording ends here";
    ui_.ribbon({686, 196}, 0.6f, title);
}

}  // namespace lanekeep

#include "client/ui/status_bar.hpp"

namespace lanekeep {

void draw_hearts(Ui& ui, const Sight& sight) {
    constexpr Box box{10, 662, 170, 50};
    constexpr int most_drawn = 3;
    Painter& painter = ui.painter;
    ui.panel(box, colours::wood, 18);
    painter.canvas.rounded({box.x + 9, box.y + 7, box.w - 18, box.h - 17}, 14, {0x4d2c20});
    const int hearts = sight.setup.hearts;
    const int left = hearts_left(sight.setup, sight.view);
    const Vec centre = box.centre() - Vec{0, 2};
    if (hearts > most_drawn) {
        painter.piece(left > 0 ? "ui/heart" : "ui/heart-lost", centre - Vec{48, 0}, 0.72f);
        painter.text.draw(Label("{}", left), centre + Vec{22, 0}, {.size = 26, .max_width = 90});
        return;
    }
    for (int heart = 0; heart < hearts; ++heart) {
        const float offset = 48 * (static_cast<float>(heart) - static_cast<float>(hearts - 1) / 2);
        painter.piece(heart < left ? "ui/heart" : "ui/heart-lost", centre + Vec{offset, 0}, 0.72f);
    }
}

void draw_progress_bar(Ui& ui, const Setup& setup, float share) {
    constexpr Box box{700, 674, 464, 40};
    constexpr Box track{892, 683, 256, 17};
    Painter& painter = ui.painter;
    ui.panel(box, colours::wood, 18);
    painter.text.draw(setup.title, {797, 691}, {.size = 19, .max_width = 166});
    painter.canvas.rounded(track, 8, colours::ink);
    painter.canvas.rounded(track.inset(2), 6, colours::well);
    const Box done{track.x + 2, track.y + 2, 13 + (track.w - 30) * share, track.h - 4};
    painter.canvas.rounded(done, 6, colours::lime);
    painter.canvas.rounded({done.x + 4, done.y + 2, done.w - 8, 3}, 1.5f,
                           colours::white.faded(0.5f));
    painter.piece("ui/flag", {track.right() + 8, track.y - 4}, 0.7f);
    for (const int wave : setup.big_waves) {
        const float along = static_cast<float>(wave) / static_cast<float>(std::max(setup.waves, 1));
        if (along < 1)
            painter.piece("ui/flag", {track.x + 25 + (track.w - 30) * along, track.y - 2}, 0.5f);
    }
    painter.piece("ui/goblin-head", {done.right(), track.centre().y - 2}, 0.7f);
}

void draw_connection(Ui& ui, Box box, std::optional<Elapsed> round_trip) {
    Painter& painter = ui.painter;
    painter.canvas.rounded(box, box.h / 2, colours::ink.faded(0.9f));
    const std::array limits{Elapsed::max(), Elapsed(350ms), Elapsed(180ms), Elapsed(90ms)};
    const auto bars = std::ranges::count_if(
        limits, [&](Elapsed limit) { return round_trip && *round_trip < limit; });
    const Colour lit = bars > 2 ? Colour{0x8fe05a} : colours::gold;
    for (int bar = 0; bar < 4; ++bar) {
        const float height = 6 + 4 * static_cast<float>(bar);
        painter.canvas.rounded(
            {box.x + 11 + 7.5f * static_cast<float>(bar), box.centre().y + 9 - height, 5, height},
            1.5f, bar < bars ? lit : colours::grey.faded(0.4f));
    }
    const Label label = round_trip ? Label("{} ms", *round_trip / 1ms) : Label("lost");
    painter.text.draw(
        label, {box.right() - 9, box.centre().y},
        {.size = 15, .align = Align::right, .outlined = false, .max_width = box.w - 52});
}

}  // namespace lanekeep

#include "client/screens/outcome.hpp"

#include "client/screens/replay_list.hpp"
#include "client/ui/cards.hpp"
#include "client/ui/course_panel.hpp"
#include "client/view/easing.hpp"
#include "client/view/seat_style.hpp"

namespace lanekeep {
namespace {

constexpr Box keep_button{962, 520, 170, 50};
constexpr TextStyle figures{
    .size = 19, .colour = colours::ink, .face = Face::plain, .outlined = false, .max_width = 150};

void draw_tallies(Painter& painter, const Report& report, const std::vector<Seat>& seats,
                  Box paper) {
    constexpr std::array<std::string_view, 5> rows{"Defenders placed", "Goblins felled",
                                                   "Damage dealt", "Gold collected", "Gold given"};
    const auto row_y = [&](std::size_t row) { return paper.y + 58 + 27 * static_cast<float>(row); };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (row % 2 == 0)
            painter.canvas.rounded(Box::around({paper.centre().x, row_y(row)}, paper.w, 27), 8,
                                   colours::brown.faded(0.12f));
        painter.text.draw(rows[row], {paper.x + 14, row_y(row)},
                          {.size = 18,
                           .colour = colours::brown,
                           .align = Align::left,
                           .face = Face::plain,
                           .outlined = false});
    }
    const std::size_t columns = seats.size() > 1 && !seats[1].name.empty() ? 2 : 1;
    for (std::size_t seat = 0; seat < columns; ++seat) {
        const Report::Tally& tally = report.tallies.at(seat);
        const float x = paper.right() - 90 - 170 * static_cast<float>(columns - 1 - seat);
        const SeatStyle style = style_of(static_cast<SeatId>(seat));
        const float width =
            painter.text.draw(seats[seat].name, {x + 10, paper.y + 25},
                              {.size = 22, .colour = style.colour, .max_width = 130});
        painter.piece(style.badge, {x - 6 - width / 2, paper.y + 25}, 0.34f);
        const std::array<std::int64_t, 5> values{
            tally.sum_of(&Report::CardTally::placed), tally.felled,
            tally.sum_of(&Report::CardTally::damage) / thousand, tally.gold_collected,
            tally.gold_given};
        for (std::size_t row = 0; row < values.size(); ++row)
            painter.text.draw(Label("{}", values[row]), {x, row_y(row)}, figures);
    }
}

void draw_breaches(Painter& painter, const Report& report, const Catalog& catalog, Box strip) {
    const std::string_view heading =
        report.breaches.empty() ? "Nothing broke through!" : "Broke through";
    painter.text.draw(
        heading, {strip.x + 14, strip.centre().y},
        {.size = 20, .colour = colours::ink, .align = Align::left, .outlined = false});
    Vec feet{strip.x + 190, strip.bottom() - 4};
    for (const auto& [type, count] : report.breaches) {
        if (type >= catalog.size()) continue;
        draw_still(painter.canvas, Figure::of(painter.art, catalog[type], feet, 0.46f), {});
        painter.text.draw(Label("x{}", count), feet + Vec{24, -6}, {.size = 18});
        feet.x += 64;
    }
}

void draw_new_cards(RoomState& room, const std::vector<TypeId>& cards) {
    constexpr std::size_t most_shown = 2;
    if (cards.empty()) return;
    const auto shown = std::span(cards).first(std::min(cards.size(), most_shown));
    Box row =
        room.ui.board({20, 272, 298, 62 + 122 * static_cast<float>(shown.size())}, "Unlocked");
    for (const TypeId card : shown) {
        const UnitType& type = (*room.game.pack->catalog)[card];
        draw_card(room.ui.painter, type, {row.x, row.y + 16, 70, 94});
        TextStyle style{.size = 20,
                        .colour = colours::ink,
                        .align = Align::left,
                        .outlined = false,
                        .max_width = row.w - 80};
        room.ui.painter.text.draw(type.name, {row.x + 80, row.y + 26}, style);
        style.size = 14;
        style.colour = colours::brown;
        room.ui.painter.text.paragraph(type.description, {row.x + 80, row.y + 50}, style, 4);
        row.y += 122;
    }
}

void draw_outcome(RoomState& room, const Sight& sight, const Report* report,
                  const RoomState::Haul& haul, float age) {
    Ui& ui = room.ui;
    Painter& painter = ui.painter;
    const bool won = sight.wins_by(sight.view.phase());
    const float shown = painter.reduced_motion ? 1 : ease_out(progress(age, 0, 0.4f));
    ui.cover();
    painter.canvas.fill(screen_box, colours::shade.faded(0.5f * shown));
    painter.canvas.shift({0, -640 * (1 - shown)});
    if (won && !painter.reduced_motion) {
        const auto angle = static_cast<float>(std::fmod(painter.time * 12, 360));
        painter.posed_piece("ui/rays", Transform::at({640, 120}).turned(angle).scaled(1.4f), 1.6f,
                            {colours::bright_gold});
    }
    if (haul.stars > 0) {
        draw_stars(painter, {640, 84}, haul.stars, 1.7f);
    } else {
        painter.piece(won ? "ui/crown" : "ui/broken-tower", {640, 84}, 1.05f);
    }
    draw_new_cards(room, haul.new_cards);
    ui.ribbon({640, 192}, 0.95f, haul.record ? "A new record!" : headline_of(sight));
    const int waves = sight.view.standing.course.waves_survived();
    const Label title =
        sight.setup.goal == Goal::endure ? score_label(waves) : Label("{}", sight.setup.title);
    const Box paper = ui.board({330, 272, 620, 306}, title);
    if (report != nullptr) {
        draw_tallies(painter, *report, sight.view.seats, paper);
        draw_breaches(painter, *report, *sight.setup.catalog,
                      {paper.x, paper.bottom() - 62, paper.w, 60});
    }
    painter.canvas.shift({});
}

}  // namespace

std::string_view headline_of(const Sight& sight) {
    if (sight.wins_by(sight.view.phase())) return "Victory!";
    if (sight.view.phase() == Phase::won) return "The castle stands";
    return sight.view.standing.course.ending == Ending::ward_caught ? "Caught!" : "The castle fell";
}

void show_aftermath(RoomState& room, RoomState::Aftermath& last) {
    draw_outcome(room, {*last.setup, last.view, last.view.now(), last.seat}, &last.report,
                 last.haul, 1);
    if (!last.replay_file.empty())
        run_keep_button(room.game, keep_button, last.replay_file, "Keep replay");
    if (room.ui.button({490, 592, 300, 58}, "On to the lobby", colours::green) ||
        room.ui.input.did(Control::confirm))
        room.aftermath.reset();
}

void show_outcome(RoomState& room, const Sight& sight, float age) {
    Ui& ui = room.ui;
    const bool won = sight.wins_by(sight.view.phase());
    draw_outcome(room, sight, room.report ? &*room.report : nullptr, room.haul, age);
    if (ui.button({330, 592, 150, 58}, "Leave", colours::grey)) room.leave();
    if (!room.replay_file.empty())
        run_keep_button(room.game, keep_button, room.replay_file, "Keep replay");
    if (room.watching()) return;
    if (ui.button({492, 592, 254, 58}, "Again", won ? colours::gold : colours::green) ||
        (ui.input.did(Control::confirm) && age > 1))
        room.play_again({});
    // Losing opens nothing new, but other cards may help.
    const bool onwards = won || sight.setup.suggested.empty();
    const auto level = room.game.pack->find_level(room.info.level);
    if (!won && onwards && level && level->in_campaign) return;
    if (ui.button({758, 592, 192, 58}, onwards ? "Next level" : "Other cards",
                  won ? colours::green : colours::gold))
        room.play_again({.next_level = onwards, .redraft = true});
}

}  // namespace lanekeep

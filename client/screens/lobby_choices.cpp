// The lobby's two boards: the level with its difficulty, and the draft.
#include "client/screens/lobby.hpp"
#include "client/screens/rewards.hpp"
#include "client/ui/difficulty_choice.hpp"
#include "client/view/lands.hpp"
#include "client/view/seat_style.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

bool holds(const Seat& seat, TypeId type) {
    return seat.is_taken() && std::ranges::count(seat.cards, type, &Card::type) != 0;
}

}  // namespace

void Lobby::draw_levels(const Setup& setup) {
    constexpr std::size_t per_page = 3;
    constexpr Box board{340, 114, 600, 226};
    const Box paper = ui_.board(board, "Level");
    if (!room_.menu) return;
    const std::vector<Menu::Entry>& levels = room_.menu->levels;
    if (paged_to_level_ != room_.info.level) {
        paged_to_level_ = room_.info.level;
        level_page_ =
            (std::ranges::find(levels, paged_to_level_, &Menu::Entry::id) - levels.begin()) /
            per_page;
    }
    const auto [first, shown] =
        ui_.pager({board.x + 4, board.y, board.w - 8, 190}, level_page_, levels.size(), per_page);
    for (std::size_t place = 0; place < shown; ++place) {
        draw_level(*setup.catalog, levels[first + place],
                   {paper.x + 4 + 184 * static_cast<float>(place), paper.y + 4, 174, 124});
    }

    if (const auto difficulty = choose_difficulty(ui_, {paper.x + 4, paper.bottom() - 34, 270, 38},
                                                  room_.info.difficulty))
        room_.tell(Configure{.difficulty = difficulty});
    draw_goblins(setup, {paper.x + 286, paper.bottom() - 38, paper.w - 286, 42});
}

void Lobby::draw_goblins(const Setup& setup, Box strip) {
    constexpr std::size_t most_shown = 14;
    const auto goblins = std::span(setup.goblins).first(std::min(setup.goblins.size(), most_shown));
    Box box{strip.x, strip.y, std::min(38.0f, strip.w / static_cast<float>(goblins.size())),
            strip.h};
    for (const TypeId goblin : goblins) {
        const UnitType& type = (*setup.catalog)[goblin];
        draw_still(ui_.painter.canvas,
                   Figure::of(ui_.painter.art, type, {box.centre().x, box.bottom()}, 0.34f), {});
        ui_.offer(box);
        if (ui_.input.over(box)) detailed_ = goblin;
        box.x += box.w;
    }
}

void Lobby::draw_level(const Catalog& catalog, const Menu::Entry& level, Box box) {
    Painter& painter = ui_.painter;
    const bool chosen = level.id == room_.info.level;
    if (chosen) {
        painter.canvas.rounded(box.inset(-6), 16, colours::ink);
        painter.canvas.rounded(box.inset(-4), 14, colours::gold);
    }
    painter.canvas.rounded(box, 11, colours::ink);
    painter.canvas.rounded(box.inset(2.5f), 9, colours::cream);
    const Box picture{box.x + 8, box.y + 8, box.w - 16, 84};
    painter.canvas.rounded(picture.inset(-2), 3, colours::ink);
    painter.canvas.cropped(painter.art.piece(look_of(level.land).backdrop),
                           picture.corner() + Vec{640, 360} * 0.28f, 0.28f, picture);
    if (level.toughest && *level.toughest < catalog.size()) {
        const UnitType& goblin = catalog[*level.toughest];
        draw_still(
            painter.canvas,
            Figure::of(painter.art, goblin, {picture.right() - 48, picture.bottom() - 5}, 0.58f),
            {});
    }
    painter.text.draw(
        level.title, {box.centre().x, box.bottom() - 17},
        {.size = 18, .colour = colours::ink, .outlined = false, .max_width = box.w - 14});
    if (chosen) painter.piece("ui/check", {box.right() - 6, box.y + 6}, 0.5f);
    const auto ours = room_.game.pack->find_level(level.id);
    if (room_.owns_room() && !chosen && ours &&
        !room_.game.progress.can_play(*room_.game.pack, *ours)) {
        painter.canvas.rounded(picture, 2, colours::shade.faded(0.6f));
        painter.piece("ui/lock", picture.centre(), 0.8f);
    } else if (room_.owns_room() && ui_.clicked(box)) {
        room_.tell(Configure{.level = level.id});
    } else if (!room_.owns_room() && !chosen) {
        painter.canvas.rounded(box, 11, colours::shade.faded(0.45f));
    }
}

void Lobby::draw_draft(MatchView& match) {
    constexpr std::size_t per_page = 10;
    constexpr Box board{340, 364, 600, 290};
    Painter& painter = ui_.painter;
    const Box paper = ui_.board(board, "Draft your cards");
    const Sight sight = match.sight();
    const std::vector<TypeId> types = cards_to_draft(sight.setup, room_.game.progress);
    if (types.empty()) return;
    const auto [first, shown] = ui_.pager({board.x + 4, board.y, board.w - 8, board.h}, draft_page_,
                                          types.size(), per_page);

    for (std::size_t place = 0; place < per_page; ++place) {
        const std::size_t row = place / 5;
        const Box box{paper.x + 4 + 77 * static_cast<float>(place % 5),
                      paper.y + 4 + 118 * static_cast<float>(row), 70, 94};
        painter.canvas.rounded(box, 10, colours::brown.faded(0.22f));
        if (place >= shown) continue;
        const TypeId type = types[first + place];
        draw_card(painter, (*sight.setup.catalog)[type], box);
        for (std::size_t seat = 0; seat < sight.view.seats.size(); ++seat) {
            const Vec under{box.centre().x - 11 + 22 * static_cast<float>(seat), box.bottom() + 10};
            if (holds(sight.view.seats[seat], type))
                painter.piece(style_of(static_cast<SeatId>(seat)).badge, under, 0.3f);
        }
        if (ui_.input.over(box)) detailed_ = type;
        if (room_.status.seat < max_partners && ui_.clicked(box)) toggle_card(match, type);
    }
    // The level may have changed.
    if (std::ranges::count(types, detailed_) + std::ranges::count(sight.setup.goblins, detailed_) ==
        0)
        detailed_.reset();
    draw_details((*sight.setup.catalog)[detailed_.value_or(types.front())],
                 {paper.right() - 156, paper.y + 4, 152, paper.h - 6});
}

void Lobby::toggle_card(MatchView& match, TypeId type) {
    const Sight sight = match.sight();
    const Draft command{.type = type, .take = !holds(sight.own(), type)};
    if (const Verdict refusal = check(sight.setup, sight.view, sight.seat, command)) {
        room_.chat.add(no_seat, "", std::string(explanation_of(*refusal)));
    } else {
        match.issue(command);
    }
}

void Lobby::draw_details(const UnitType& type, Box box) {
    Painter& painter = ui_.painter;
    painter.canvas.rounded(box, 11, colours::ink);
    painter.canvas.rounded(box.inset(2.5f), 9, colours::cream);
    const Sprite& sprite = painter.art.of(type);
    const Vec feet{box.centre().x, box.y + 84};
    painter.canvas.rounded(Box::around(feet - Vec{0, 38}, 80, 80), 40, sprite.card_colour);
    draw_puppet(painter.canvas, Figure::of(painter.art, type, feet, 0.64f), {.time = painter.time});
    TextStyle style{.size = 20, .colour = colours::ink, .outlined = false, .max_width = box.w - 14};
    painter.text.draw(type.name, {feet.x, box.y + 101}, style);
    style.size = 18;
    style.max_width = 60;
    if (type.kind == Kind::defender) {
        draw_price(painter, {box.x + 44, box.bottom() - 16}, type.cost, style);
        painter.text.draw(Label("{} s", plain(type.recharge)),
                          {box.right() - 38, box.bottom() - 16}, style);
    }
    painter.text.paragraph(
        type.description, {feet.x, box.y + 123},
        {.size = 13, .colour = colours::brown, .outlined = false, .max_width = box.w - 12}, 5);
}

}  // namespace lanekeep

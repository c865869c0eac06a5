// The lobby's two boards: the level with its difficulty, and the draft.
#include "client/screens/lobby.hpp"
#include "client/view/seat_style.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

std::size_t pages_of(std::size_t items, std::size_t per_page) {
    return (items + per_page - 1) / per_page;
}

bool holds(const Seat& seat, TypeId type) {
    return seat.is_taken() && std::ranges::count(seat.cards, type, &Card::type) != 0;
}

}  // namespace

void Lobby::draw_levels(const Catalog& catalog) {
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
    level_page_ = ui_.pager({board.x + 4, board.y, board.w - 8, 190}, level_page_,
                            pages_of(levels.size(), per_page));
    for (std::size_t place = 0; place < per_page && level_page_ * per_page + place < levels.size();
         ++place) {
        draw_level(catalog, levels[level_page_ * per_page + place],
                   {paper.x + 4 + 184 * static_cast<float>(place), paper.y + 4, 174, 124});
    }

    constexpr std::array<std::string_view, 3> names{"Easy", "Normal", "Hard"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto difficulty = static_cast<Difficulty>(index);
        const Box box{paper.centre().x - 176 + 120 * static_cast<float>(index), paper.bottom() - 34,
                      112, 38};
        const bool chosen = difficulty == room_.info.difficulty;
        if (ui_.button(box, names[index], chosen ? colours::green : colours::grey))
            room_.tell(Configure{.difficulty = difficulty});
        if (chosen) ui_.painter.piece("ui/check", {box.right() - 6, box.y + 6}, 0.36f);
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
    painter.canvas.cropped(painter.art.piece("backdrops/meadow"),
                           picture.corner() + Vec{640, 360} * 0.28f, 0.28f, picture);
    if (level.toughest && *level.toughest < catalog.size()) {
        const UnitType& goblin = catalog[*level.toughest];
        draw_still(painter.canvas,
                   {&painter.art.of(goblin),
                    painter.art.armour_of(goblin),
                    {picture.right() - 48, picture.bottom() - 5},
                    0.58f,
                    true},
                   {});
    }
    painter.text.draw(
        level.title, {box.centre().x, box.bottom() - 17},
        {.size = 18, .colour = colours::ink, .outlined = false, .max_width = box.w - 14});
    if (chosen) painter.piece("ui/check", {box.right() - 6, box.y + 6}, 0.5f);
    if (room_.owns_room() && ui_.clicked(box)) room_.tell(Configure{.level = level.id});
}

void Lobby::draw_draft(MatchView& match) {
    constexpr std::size_t per_page = 10;
    constexpr Box board{340, 364, 600, 290};
    Painter& painter = ui_.painter;
    const Box paper = ui_.board(board, "Draft your cards");
    const Sight sight = match.sight();
    const std::vector<TypeId>& types = sight.setup.draftable;
    if (types.empty()) return;
    draft_page_ = ui_.pager({board.x + 4, board.y, board.w - 8, board.h}, draft_page_,
                            pages_of(types.size(), per_page));

    for (std::size_t place = 0; place < per_page; ++place) {
        const std::size_t index = draft_page_ * per_page + place;
        const std::size_t row = place / 5;
        const Box box{paper.x + 4 + 77 * static_cast<float>(place % 5),
                      paper.y + 4 + 118 * static_cast<float>(row), 70, 94};
        painter.canvas.rounded(box, 10, colours::brown.faded(0.22f));
        if (index >= types.size()) continue;
        const TypeId type = types[index];
        draw_card(painter, (*sight.setup.catalog)[type], box);
        for (std::size_t seat = 0; seat < sight.view.seats.size(); ++seat) {
            const Vec under{box.centre().x - 11 + 22 * static_cast<float>(seat), box.bottom() + 10};
            if (holds(sight.view.seats[seat], type))
                painter.piece(style_of(static_cast<SeatId>(seat)).badge, under, 0.3f);
        }
        if (ui_.input.over(box)) detailed_ = index;
        if (room_.status.seat < max_partners && ui_.clicked(box)) toggle_card(match, type);
    }
    draw_details((*sight.setup.catalog)[types[std::min(detailed_, types.size() - 1)]],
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
    const Vec feet{box.centre().x, box.y + 100};
    painter.canvas.rounded(Box::around(feet - Vec{0, 44}, 96, 96), 48, sprite.card_colour);
    draw_puppet(painter.canvas, {&sprite, painter.art.armour_of(type), feet, 0.76f},
                {.time = painter.time});
    TextStyle style{.size = 20, .colour = colours::ink, .outlined = false, .max_width = box.w - 14};
    painter.text.draw(type.name, {feet.x, box.y + 119}, style);
    style.size = 18;
    style.max_width = 60;
    draw_price(painter, {box.x + 44, box.bottom() - 18}, type.cost, style);
    painter.text.draw(Label("{} s", plain(type.recharge)), {box.right() - 38, box.bottom() - 18},
                      style);
    painter.text.paragraph(
        type.description, {feet.x, box.y + 143},
        {.size = 14, .colour = colours::brown, .outlined = false, .max_width = box.w - 16}, 3);
}

}  // namespace lanekeep

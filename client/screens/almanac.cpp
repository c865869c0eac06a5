#include "client/screens/almanac.hpp"

#include <fmt/ranges.h>

#include "client/screens/menu.hpp"
#include "client/ui/cards.hpp"
#include "client/view/puppet.hpp"

namespace lanekeep {
namespace {

using Facts = std::vector<std::pair<std::string_view, std::string>>;

void add_figure(Facts& facts, std::string_view name, double value, std::string_view unit = "") {
    if (value > 0)
        facts.emplace_back(name, fmt::format("{:g}{}", std::round(value * 10) / 10, unit));
}

void add_weapons(Facts& facts, const UnitType& type) {
    const auto add_blow = [&](const BlowSpec& blow, int count, Duration interval) {
        if (blow.damage > 0)
            facts.emplace_back("Damage", fmt::format("{:g} every {:g} s",
                                                     count * plain(blow.damage), plain(interval)));
    };
    if (const auto* shooter = type.ability<ShooterSpec>()) {
        add_blow(shooter->shot, shooter->shots, shooter->interval);
        add_figure(facts, "Range", plain(shooter->range.value_or(0)) / plain(cell_size), " cells");
    }
    if (const auto* aura = type.ability<AuraSpec>()) {
        add_blow(aura->blow, 1, aura->interval);
        add_figure(facts, "Range", plain(aura->range) / plain(cell_size), " cells");
    }
    if (const auto* engine = type.ability<ArtillerySpec>())
        add_blow(engine->shot, 1, engine->reload);
    if (const auto* melee = type.ability<MeleeSpec>()) {
        if (melee->spent) {
            add_figure(facts, "Damage, once", plain(melee->blow.damage));
        } else {
            add_blow(melee->blow, 1, melee->interval);
        }
    }
    if (const auto* explode = type.ability<ExplodeSpec>())
        add_figure(facts, "Blast", plain(explode->damage));
}

Facts facts_of(const Catalog& catalog, const UnitType& type, const Traits& traits) {
    Facts facts;
    if (type.kind == Kind::defender) {
        add_figure(facts, "Cost", type.cost);
        add_figure(facts, "Recharge", plain(type.recharge), " s");
    }
    if (!traits.obstructs) add_figure(facts, "Health", plain(type.health));
    if (const auto* armour = type.ability<ArmourSpec>())
        add_figure(facts, armour->shield ? "Shield" : "Armour", plain(armour->health));
    if (type.speed > 0)
        add_figure(facts, "Crosses a cell in", plain(cell_size) / plain(type.speed), " s");
    if (!traits.obstructs && type.ability<BurrowSpec>() == nullptr)
        add_figure(facts, "Attack", plain(type.attack), " a second");
    add_weapons(facts, type);
    add_figure(facts, "Gold", std::round(60 * traits.income), " a minute");
    if (traits.plane != Plane::ground)
        facts.emplace_back("Travels", plane_names.at(static_cast<std::size_t>(traits.plane)));
    std::vector<std::string_view> planes;
    for (const Plane plane : type.hits) {
        if (plane != Plane::ground)
            planes.push_back(plane_names.at(static_cast<std::size_t>(plane)));
    }
    if (!planes.empty())
        facts.emplace_back("Also hits", fmt::format("{}", fmt::join(planes, ", ")));
    for (const auto& [ability, kin] : type.kin()) {
        const std::string_view verb = ability == NextPhaseSpec::key.name ? "Becomes" : "Brings";
        if (const auto& named = kin->type)
            facts.emplace_back(ability == UpgradeSpec::key.name ? "Goes on" : verb,
                               catalog[*named].name);
    }
    return facts;
}

}  // namespace

void Almanac::run() {
    draw_menu_backdrop(ui_.painter);
    ui_.painter.canvas.fill(screen_box, colours::shade.faded(0.55f));
    if (back_button(ui_)) game_.show_title();
    float x = 170;
    for (const auto& [kind, label] :
         {std::pair{Kind::defender, "Defenders"}, {Kind::goblin, "Goblins"}}) {
        if (ui_.button({x, 24, 190, 50}, label, kind == kind_ ? colours::blue : colours::grey)) {
            kind_ = kind;
            chosen_.reset();
            page_ = 0;
        }
        if (kind == kind_) ui_.painter.piece("ui/check", {x + 184, 28}, 0.45f);
        x += 204;
    }
    run_shelf({24, 106, 806, 594});
    if (chosen_)
        draw_entry(*chosen_, ui_.board({850, 40, 406, 660}, (*game_.pack->catalog)[*chosen_].name));
}

const Level* Almanac::lock_on(TypeId type) const {
    if (game_.progress.cards.contains((*game_.pack->catalog)[type].name)) return nullptr;
    const std::vector<const Level*>& levels = game_.pack->campaign;
    const auto giver = std::ranges::find_if(
        levels, [&](const Level* level) { return std::ranges::count(level->unlocks, type) != 0; });
    return giver != levels.end() ? *giver : nullptr;
}

void Almanac::run_shelf(Box board) {
    constexpr std::size_t across = 9;
    constexpr std::size_t per_page = 5 * across;
    const Catalog& catalog = *game_.pack->catalog;
    const Box paper = ui_.board(board, "Almanac");
    std::vector<TypeId> types;
    for (TypeId id = 0; id < catalog.coin(); ++id) {
        if (catalog[id].kind == kind_) types.push_back(id);
    }
    const auto [first, shown] = ui_.pager(board, page_, types.size(), per_page);
    for (std::size_t place = 0; place < shown; ++place) {
        const TypeId id = types[first + place];
        const std::size_t row = place / across;
        const Box box{paper.x + 4 + 84 * static_cast<float>(place % across),
                      paper.y + 16 + 104 * static_cast<float>(row), 76, 96};
        ui_.offer(box);
        if (!chosen_ || ui_.input.over(box)) chosen_ = id;
        ui_.painter.canvas.rounded(box.inset(chosen_ == id ? -3 : 0), 10, colours::ink);
        const bool locked = lock_on(id) != nullptr;
        draw_portrait(ui_.painter, catalog[id], box.inset(3), {.unaffordable = locked});
        if (locked) ui_.painter.piece("ui/lock", {box.right() - 16, box.bottom() - 18}, 0.4f);
    }
}

void Almanac::draw_entry(TypeId id, Box paper) {
    Painter& painter = ui_.painter;
    const UnitType& type = (*game_.pack->catalog)[id];
    const Sprite& sprite = painter.art.of(type);
    const Vec feet{paper.centre().x, paper.y + 214};
    painter.canvas.rounded(Box::around(feet - Vec{0, 88}, 204, 204), 102, sprite.card_colour);
    const Sprite* armour = painter.art.armour_of(type);
    const float scale = 190 / std::max(sprite.size.y, armour != nullptr ? armour->size.y : 0);
    draw_puppet(painter.canvas, Figure::of(painter.art, type, feet, scale),
                {.time = painter.time,
                 .since_strike = static_cast<float>(std::fmod(painter.time, 2.5)) - 1});
    float y = paper.y + 254;
    y += ui_.prose(paper, y, type.description, colours::ink) + 14;
    Facts facts = facts_of(*game_.pack->catalog, type, traits_[id]);
    if (const Level* giver = lock_on(id)) facts.emplace(facts.begin(), "Won in", giver->title);
    for (const auto& [name, value] : facts) {
        if (y > paper.bottom() - 10) break;
        TextStyle style{.size = 17,
                        .colour = colours::brown,
                        .align = Align::left,
                        .face = Face::plain,
                        .outlined = false,
                        .max_width = 250};
        painter.canvas.fill({paper.x, y + 14, paper.w, 1.5f}, colours::brown.faded(0.2f));
        painter.text.draw(name, {paper.x + 4, y}, style);
        style.align = Align::right;
        style.colour = colours::ink;
        painter.text.draw(value, {paper.right() - 4, y}, style);
        y += 29;
    }
}

}  // namespace lanekeep

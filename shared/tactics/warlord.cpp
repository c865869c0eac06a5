#include "shared/tactics/warlord.hpp"

#include <algorithm>

#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

constexpr Distance camp_alarm = 300_units;
constexpr int probes = 2;

/// Damage a second, by any means.
std::int64_t menace_of(const UnitType& type) {
    std::int64_t menace = type.attack;
    if (const auto* melee = type.ability<MeleeSpec>())
        menace += std::int64_t{melee->blow.damage} * thousand / melee->interval;
    if (const auto* shooter = type.ability<ShooterSpec>())
        menace +=
            std::int64_t{shooter->shot.damage} * shooter->shots * thousand / shooter->interval;
    return menace;
}

}  // namespace

/// What the Warlord can make out of the defence.
class Warlord::Scout {
public:
    Scout(const Setup& rules, const View& now)
        : setup(rules), view(now), ways(rules.field.open_ways()), strengths_(ways.size()) {
        for (const Seen& entity : view.entities) {
            const UnitType& type = setup.type_of(entity);
            if (type.kind == Kind::defender)
                note(type, entity.motion.position_at(view.now(), setup.field));
        }
    }

    const Setup& setup;
    const View& view;
    std::vector<Way> ways;
    std::optional<Way> raiders;  ///< The lane of the soldier nearest to the camp, if one is near.

    [[nodiscard]] const Seat& own() const { return view.seats[warlord_seat]; }
    [[nodiscard]] const UnitType& type_of(const Card& card) const {
        return (*setup.catalog)[card.type];
    }
    [[nodiscard]] bool is_broke() const {
        return std::ranges::none_of(
            own().cards, [&](const Card& card) { return type_of(card).cost <= own().gold; });
    }

    /// Of equals, one at random.
    [[nodiscard]] Way weakest(Random& random) const {
        const std::size_t first = random.below(static_cast<int>(ways.size()));
        std::size_t best = first;
        for (std::size_t count = 1; count < ways.size(); ++count) {
            const std::size_t index = (first + count) % ways.size();
            if (strengths_[index] < strengths_[best]) best = index;
        }
        return ways[best];
    }

    /// Speed beats frost, force beats walls, and armour beats arrows.
    [[nodiscard]] std::int64_t worth_as_counter(const UnitType& goblin) const {
        if (slowers_ > std::max(walls_, shooters_ / 2)) return goblin.speed;
        return walls_ > shooters_ / 2 ? menace_of(goblin) : goblin.toughness();
    }

    /// The playable card that `worth` rates highest, sent by `way`.
    [[nodiscard]] std::optional<Place> best_card(Way way, auto worth) const {
        std::optional<Place> best;
        for (std::size_t card = 0; card < own().cards.size(); ++card) {
            const Place place{static_cast<std::uint8_t>(card), cell_on(way)};
            const bool better = !best || worth(type_of(own().cards[card])) >
                                             worth(type_of(own().cards[best->card]));
            if (better && !check(setup, view, warlord_seat, place)) best = place;
        }
        return best;
    }

private:
    void note(const UnitType& type, Point at) {
        const auto* shooter = type.ability<ShooterSpec>();
        const bool slows = shooter != nullptr && shooter->shot.on_hit && shooter->shot.on_hit->slow;
        shooters_ += shooter != nullptr ? 1 : 0;
        slowers_ += slows ? 1 : 0;
        walls_ += menace_of(type) == 0 && type.toughness() >= 20_hp ? 1 : 0;
        for (std::size_t index = 0; index < ways.size(); ++index) {
            if (bears_on(ways[index], shooter, at))
                strengths_[index] += 20 * menace_of(type) + type.toughness() / 4;
        }
        const bool raiding = setup.goal == Goal::raze && type.speed > 0 && !type.lurks() &&
                             at.x > std::max(foremost_, setup.field.edge() - camp_alarm);
        if (!raiding || !setup.field.is_open(cell_at(at).row)) return;
        foremost_ = at.x;
        raiders = cell_at(at).row;
    }

    [[nodiscard]] bool bears_on(Way way, const ShooterSpec* shooter, Point at) const {
        const Distance range = shooter != nullptr && shooter->all_round
                                   ? shooter->range.value_or(Motion::farthest)
                                   : 0;
        if (way < setup.field.rows) return std::abs(centre_of({.row = way}).y - at.y) <= range;
        return std::ranges::any_of(setup.field.roads[way - setup.field.rows], [&](Point waypoint) {
            return within(range + cell_size, waypoint, at);
        });
    }

    /// A cell that stands for that way, and for no other that crosses it.
    [[nodiscard]] Cell cell_on(Way way) const {
        const Field& field = setup.field;
        if (way < field.rows) {
            Cell cell{way, field.columns - 1};
            while (cell.col > 0 && field.way_through(cell) != way) --cell.col;
            return cell;
        }
        Cell cell;
        for (const Point waypoint : field.roads[way - field.rows]) {
            cell = cell_at(waypoint);
            if (field.contains(cell) && field.way_through(cell) == way) break;
        }
        return cell;
    }

    std::vector<std::int64_t> strengths_;
    Distance foremost_ = 0;
    int shooters_ = 0;
    int slowers_ = 0;
    int walls_ = 0;
};

std::optional<Command> Warlord::decide(const Setup& setup, const View& view) {
    for (const Seen& entity : view.entities) {
        const Collect collect{entity.id};
        if (entity.team == Team::goblins && entity.type == setup.catalog->coin() &&
            !check(setup, view, warlord_seat, collect))
            return collect;
    }
    const Scout scout(setup, view);
    if (scout.ways.empty()) return std::nullopt;
    change_mood(scout);
    const std::optional<Place> purchase = buy(scout);
    purchases_ += purchase ? 1 : 0;
    return purchase;
}

void Warlord::enter(Mood mood, Tick until) {
    mood_ = mood;
    until_ = until;
    purchases_ = 0;
}

void Warlord::change_mood(const Scout& scout) {
    const Tick now = scout.view.tick;
    if (scout.view.standing.course.truce) {
        enter(Mood::saving, now);
    } else if (scout.raiders) {
        enter(Mood::defending, now + tick_of(2_s));
        way_ = *scout.raiders;
    } else if (mood_ != Mood::saving) {
        const bool done = scout.is_broke() || (mood_ == Mood::probing && purchases_ == probes);
        if (now >= until_ || (done && mood_ != Mood::defending))
            enter(Mood::saving,
                  now + tick_of(mood_ == Mood::probing ? 12_s : 5_s) + random_.below(tick_of(4_s)));
    } else if (now >= until_ && !scout.is_broke()) {
        constexpr std::array attacks{Mood::probing, Mood::rushing, Mood::countering};
        last_attack_ = attacks.at((std::ranges::find(attacks, last_attack_) - attacks.begin() + 1) %
                                  attacks.size());
        enter(last_attack_, now + tick_of(15_s));
        way_ = scout.weakest(random_);
    }
}

std::optional<Place> Warlord::buy(const Scout& scout) {
    const auto any_way = [&] {
        return scout.ways[random_.below(static_cast<int>(scout.ways.size()))];
    };
    switch (mood_) {
        case Mood::probing:
            return scout.best_card(any_way(), [](const UnitType& goblin) { return -goblin.cost; });
        case Mood::rushing:
            return scout.best_card(way_, [](const UnitType& goblin) { return goblin.cost; });
        case Mood::countering:
            return scout.best_card(
                any_way(), [&](const UnitType& goblin) { return scout.worth_as_counter(goblin); });
        case Mood::defending:
            return scout.best_card(way_, [](const UnitType& goblin) {
                return goblin.toughness() / thousand * menace_of(goblin);
            });
        default: return std::nullopt;
    }
}

}  // namespace lanekeep

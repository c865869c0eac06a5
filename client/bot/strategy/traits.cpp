#include "client/bot/strategy/traits.hpp"

#include <algorithm>
#include <utility>

#include "shared/content/field.hpp"

namespace lanekeep {
namespace {

float real(std::int64_t thousandths) { return static_cast<float>(plain(thousandths)); }

void add(Traits& traits, const ArmourSpec& armour) { traits.toughness += real(armour.health); }

void add(Traits& traits, const ExplodeSpec& explode) {
    traits.blast_damage = real(explode.damage);
    traits.blast_radius = real(explode.radius);
    traits.fuse = real(explode.fuse);
}

void add(Traits& traits, const GoldProducerSpec& producer) {
    traits.income = static_cast<float>(producer.amount) / real(producer.interval);
}

enum SetUp : std::uint8_t { frost = 1, oil = 2, crack = 4 };

/// Returns the damage a second of `count` such blows each `cycle`.
float add_blows(Traits& traits, const BlowSpec& blow, float count, float cycle) {
    traits.pays_off |=
        crack | (blow.force == Force::fire ? oil : 0) | (blow.force == Force::heavy ? frost : 0);
    const OnHitSpec on_hit = blow.on_hit.value_or(OnHitSpec{});
    const auto set_up = [&](const auto& spec, SetUp kind) {
        if (!spec) return;
        traits.sets_up |= kind;
        traits.teamwork += real(spec->pay_off.partner_bonus) / std::max(cycle, 2.0f);
    };
    set_up(on_hit.slow, frost);
    set_up(on_hit.oil, oil);
    set_up(on_hit.crack, crack);
    if (on_hit.slow) {
        // A slow that wears off between shots counts for its share of the time.
        traits.slow_seconds = real(on_hit.slow->duration);
        traits.slow_factor =
            1 - (1 - real(on_hit.slow->factor)) * std::min(traits.slow_seconds / cycle, 1.0f);
    }
    const float victims = 1 + std::min(real(blow.splash) / 200, 1.0f);
    return count * victims * real(blow.damage) / cycle;
}

void add(Traits& traits, const ShooterSpec& shooter) {
    const auto shots = static_cast<float>(shooter.shots);
    traits.range = real(shooter.range.value_or((max_columns + 1) * cell_size));
    if (shooter.all_round) traits.reach = Traits::Reach::circle;
    const float flight = std::min(traits.range, 400.0f) / real(shooter.shot.speed);
    const float between_arrows = std::max(0.2f, shooter.one_at_a_time ? flight : 0);
    const float cycle = std::max(real(shooter.interval),
                                 (shots - (shooter.one_at_a_time ? 0 : 1)) * between_arrows);
    traits.firepower = add_blows(traits, shooter.shot, shots, cycle);
}

void add(Traits& traits, const ArtillerySpec& artillery) {
    constexpr float handling = 3;  // Seconds.
    traits.reach = Traits::Reach::circle;
    traits.range = real((max_columns + max_rows) * std::int64_t{cell_size});
    // It serves every lane, and so each of them only now and then.
    traits.firepower = add_blows(traits, artillery.shot, 0.15f, real(artillery.reload) + handling);
}

void add(Traits& traits, const MeleeSpec& melee) {
    (melee.spent ? traits.impact : traits.bite) +=
        add_blows(traits, melee.blow, 1, melee.spent ? 1 : real(melee.interval));
}

/// It counts as a weak shooter over its beat, as it is in any one place only in passing.
void add(Traits& traits, const PatrolSpec& patrol) {
    const bool vertical = patrol.axis == PatrolSpec::Axis::vertical;
    traits.reach = vertical ? Traits::Reach::column : Traits::Reach::row;
    traits.range = real(vertical ? box_size : max_columns * cell_size);
    traits.firepower += std::exchange(traits.bite, 0) * (vertical ? 0.35f : 0.15f);
    traits.speed = 0;
    traits.solid = false;
}

void add(Traits& traits, const BurrowSpec& burrow) {
    traits.solid = false;
    traits.range = real(burrow.radius);
    traits.impact = 10.0f * static_cast<float>(burrow.count);
}

void add(Traits& traits, const ThiefSpec& /*thief*/) { traits.solid = false; }

void add(Traits& traits, const WardSpec& /*ward*/) {
    traits.is_ward = true;
    traits.solid = false;
}

/// A new ability does not compile until there is an `add` for it.
Traits traits_of(const UnitType& type) {
    Traits traits{.cost = static_cast<float>(type.cost),
                  .toughness = real(type.health),
                  .solid = type.layer != Layer::ground,
                  .speed = real(type.speed),
                  .bite = real(type.attack),
                  .lurks = type.lurks()};
    std::apply([&](const auto&... slot) { ((slot ? add(traits, *slot) : void()), ...); },
               type.abilities);
    // Whatever blows itself up is not there for long enough to do anything else.
    if (type.ability<ExplodeSpec>() != nullptr && traits.fuse < 20)
        traits.income = traits.firepower = 0;
    return traits;
}

}  // namespace

std::vector<Traits> traits_of(const Catalog& catalog) {
    std::vector<Traits> all;
    all.reserve(catalog.size());
    while (all.size() < catalog.size())
        all.push_back(traits_of(catalog[static_cast<TypeId>(all.size())]));
    return all;
}

}  // namespace lanekeep

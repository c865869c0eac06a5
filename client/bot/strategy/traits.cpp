#include "client/bot/strategy/traits.hpp"

#include <algorithm>
#include <utility>

#include "shared/content/field.hpp"

namespace lanekeep {
namespace {

float real(std::int64_t thousandths) { return static_cast<float>(plain(thousandths)); }

void add(Traits& traits, const ArmourSpec& armour) {
    traits.toughness += real(armour.health);
    traits.shield = armour.shield ? real(armour.health) : 0;
}

void add(Traits& traits, const ExplodeSpec& explode) {
    if (explode.trigger) {
        traits.impact = real(explode.damage);
        traits.arming = real(explode.fuse);
        return;
    }
    traits.blasts_lane = explode.lane;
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
    if (on_hit.stun) {
        const float share = static_cast<float>(on_hit.stun->percent) / 100;
        traits.slow_seconds = std::max(traits.slow_seconds, cycle);
        traits.slow_factor *= 1 - std::min(share * real(on_hit.stun->duration) / cycle, 0.9f);
    }
    traits.strips = on_hit.strip;
    // Each trick counts as about the damage that it saves.
    const float tricks =
        (on_hit.charm ? 60 : 0) + (on_hit.divert ? 4 : 0) + (on_hit.strip ? 16 : 0);
    const float burning =
        on_hit.burn ? real(on_hit.burn->damage) * std::min(real(on_hit.burn->duration), cycle) : 0;
    const float victims = 1 + std::min(real(blow.splash) / 200, 1.0f);
    return victims * (count * real(blow.damage) + tricks + burning) / cycle;
}

void add(Traits& traits, const ShooterSpec& shooter) {
    const auto shots = static_cast<float>(shooter.shots);
    traits.range = real(shooter.range.value_or((max_columns + 1) * cell_size));
    if (shooter.all_round) traits.reach = Traits::Reach::circle;
    traits.spread = shooter.all_round ? 0 : shooter.spread;
    traits.backwards = shooter.backwards;
    traits.overhead = traits.raids = shooter.shot.arc;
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

void add(Traits& traits, const AuraSpec& aura) {
    traits.range = real(aura.range);
    if (aura.shape == AuraSpec::Shape::ring) traits.reach = Traits::Reach::circle;
    traits.sweeps = traits.overhead = true;
    traits.firepower = add_blows(traits, aura.blow, 1, real(aura.interval));
}

void add(Traits& traits, const ObstacleSpec& /*obstacle*/) {
    traits.obstructs = true;
    traits.solid = false;
}

void add(Traits& traits, const SnatcherSpec& /*snatcher*/) {
    traits.raids = true;
    traits.solid = false;
}

void add(Traits& traits, const SummonerSpec& summoner) {
    traits.breeds = true;
    traits.raids = traits.raids || summoner.thrown > 0;
}

void add(Traits& traits, const CanopySpec& canopy) { traits.shelter = real(canopy.radius); }
void add(Traits& traits, const ClearerSpec& /*clearer*/) { traits.clears = true; }
void add(Traits& traits, const CollectorSpec& /*collector*/) { traits.collects = true; }
void add(Traits& traits, const KindlerSpec& kindler) { traits.kindling = real(kindler.power); }
void add(Traits& traits, const LanternSpec& lantern) { traits.light = real(lantern.radius); }
void add(Traits& traits, const LeaperSpec& leaper) { traits.leaps = leaper.leaps; }
void add(Traits& traits, const TravelSpec& travel) { traits.plane = travel.plane; }
void add(Traits& traits, const UpgradeSpec& upgrade) { traits.base = upgrade.kin.type; }
void add(Traits& /*traits*/, const TrailSpec& /*trail*/) {}      // Its obstacles are seen.
void add(Traits& /*traits*/, const NextPhaseSpec& /*phase*/) {}  // It needs the catalog.

/// A new ability does not compile until there is an `add` for it.
Traits traits_of(const UnitType& type) {
    Traits traits{.cost = static_cast<float>(type.cost),
                  .toughness = real(type.health),
                  .solid = type.layer != Layer::ground,
                  .speed = real(type.speed),
                  .bite = real(type.attack),
                  .hits = type.planes_hit(),
                  .tall = type.tall,
                  .boss = type.boss,
                  .floats = type.layer == Layer::platform,
                  .lurks = type.lurks()};
    std::apply([&](const auto&... slot) { ((slot ? add(traits, *slot) : void()), ...); },
               type.abilities);
    // Whatever blows itself up is not there for long enough to do anything else.
    if (traits.explodes() && traits.fuse < 20) traits.income = traits.firepower = 0;
    return traits;
}

/// A server's catalog could hold a circle of phases, so only the first few are followed.
float toughness_to_come(const Catalog& catalog, const UnitType& type, int phases) {
    const auto* phase = type.ability<NextPhaseSpec>();
    const std::optional<TypeId> next =
        phase != nullptr && phases > 0 ? phase->kin.type : std::nullopt;
    return next ? real(catalog[*next].health) +
                      toughness_to_come(catalog, catalog[*next], phases - 1)
                : 0;
}

}  // namespace

std::vector<Traits> traits_of(const Catalog& catalog) {
    std::vector<Traits> all;
    all.reserve(catalog.size());
    while (all.size() < catalog.size()) {
        const UnitType& type = catalog[static_cast<TypeId>(all.size())];
        Traits& traits = all.emplace_back(traits_of(type));
        traits.later_toughness = toughness_to_come(catalog, type, 8);
        traits.toughness += traits.later_toughness;
    }
    return all;
}

}  // namespace lanekeep

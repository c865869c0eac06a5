#include "client/bot/strategy/traits.hpp"

#include <algorithm>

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

void add(Traits& traits, const ShooterSpec& shooter) {
    const auto shots = static_cast<float>(shooter.shots);
    traits.range = real(shooter.range.value_or((max_columns + 1) * cell_size));
    const float flight = std::min(traits.range, 400.0f) / real(shooter.shot.speed);
    const float between_arrows = std::max(0.2f, shooter.one_at_a_time ? flight : 0);
    const float cycle = std::max(real(shooter.interval),
                                 (shots - (shooter.one_at_a_time ? 0 : 1)) * between_arrows);
    traits.firepower = shots * real(shooter.shot.damage) / cycle;
    if (const auto& on_hit = shooter.shot.on_hit; on_hit && on_hit->slow) {
        // A slow that wears off between shots counts for its share of the time.
        traits.slow_seconds = real(on_hit->slow->duration);
        traits.slow_factor =
            1 - (1 - real(on_hit->slow->factor)) * std::min(traits.slow_seconds / cycle, 1.0f);
    }
}

/// A new ability does not compile until there is an `add` for it.
Traits traits_of(const UnitType& type) {
    Traits traits{.cost = static_cast<float>(type.cost),
                  .toughness = real(type.health),
                  .solid = type.layer != Layer::ground,
                  .speed = real(type.speed),
                  .bite = real(type.attack)};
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
    for (TypeId type = 0; type < catalog.size(); ++type) all.push_back(traits_of(catalog[type]));
    return all;
}

}  // namespace lanekeep

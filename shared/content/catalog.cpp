#include "shared/content/catalog.hpp"

#include <algorithm>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

void for_each_ability(UnitType& type, auto visit) {
    std::apply([&](auto&... slot) { ((slot ? visit(*slot) : void()), ...); }, type.abilities);
}

UnitType projectile_type(const UnitType& shooter, const ShotSpec& shot) {
    return {.kind = Kind::projectile,
            .name = shot.sprite,
            .sprite = shot.sprite,
            .speed = shot.speed,
            .hits = shooter.hits,
            .flight = shot};
}

}  // namespace

Catalog::Catalog(std::vector<UnitType> authored)
    : types_(std::move(authored)), coin_(static_cast<TypeId>(types_.size())) {
    std::vector<UnitType> derived{{.kind = Kind::coin, .name = "Coin", .sprite = "coin"}};
    for (TypeId id = 0; id < coin_; ++id) {
        UnitType& type = types_[id];
        by_name_.emplace(std::pair{type.kind, folded(type.name)}, id);
        for_each_ability(type, [&](auto& spec) {
            if constexpr (requires { spec.shot; }) {
                type.fires = spec.shot.projectile = static_cast<TypeId>(coin_ + derived.size());
                derived.push_back(projectile_type(type, spec.shot));
            }
            if constexpr (requires { spec.cue; }) cues_.push_back(spec.cue);
        });
    }
    for (UnitType& type : types_) {
        for_each_ability(type, [&](auto& spec) {
            if constexpr (requires { spec.kin; }) {
                // A pack can replace a type with one that no longer suits the built-in ones that
                // name it.
                const std::optional<TypeId> found = find(type.kind, spec.kin.name);
                spec.kin.type =
                    found && types_[*found].can_be(spec.kin.role) ? found : std::nullopt;
            }
        });
    }
    types_.insert(types_.end(), derived.begin(), derived.end());
    cues_.insert(cues_.end(), cues::stock.begin(), cues::stock.end());
    std::ranges::sort(cues_);
    cues_.erase(std::unique(cues_.begin(), cues_.end()), cues_.end());
}

std::optional<TypeId> Catalog::find(Kind kind, std::string_view name) const {
    const auto found = by_name_.find({kind, folded(name)});
    if (found == by_name_.end()) return std::nullopt;
    return found->second;
}

std::vector<std::string> Catalog::names(Kind kind) const {
    std::vector<std::string> result;
    for (const UnitType& type : authored()) {
        if (type.kind == kind) result.push_back(type.name);
    }
    return result;
}

CueId Catalog::cue(std::string_view name) const {
    return static_cast<CueId>(std::ranges::lower_bound(cues_, name, std::less{}) - cues_.begin());
}

}  // namespace lanekeep

#include "shared/protocol/uses.hpp"

namespace lanekeep {

Verdict check_use(const Setup& setup, const Seen& unit, const Use& use, const User& user) {
    const UnitType& type = setup.type_of(unit);
    const bool able = use.action == Use::Action::walk ? type.can_be_sent()
                                                      : type.ability<ArtillerySpec>() != nullptr;
    if (!able || unit.is(Status::stunned)) return Refusal::cannot_do_that;
    if (use.action == Use::Action::load) {
        if (unit.is(Status::loaded) || unit.is(Status::reloading)) return Refusal::recharging;
        return std::nullopt;
    }
    if (!setup.field.contains(use.cell)) return Refusal::off_field;
    if (use.action == Use::Action::walk) {
        const Cell here = cell_at(unit.motion.position_at(user.now, setup.field));
        if (StepsTo(setup.field, user.area, use.cell).from(here) == StepsTo::unreachable)
            return Refusal::no_way;
        return std::nullopt;
    }
    if (!unit.is(Status::loaded)) return Refusal::not_loaded;
    if (user.has_partner && unit.value == user.seat) return Refusal::needs_partner;
    return std::nullopt;
}

}  // namespace lanekeep

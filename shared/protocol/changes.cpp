#include "shared/protocol/changes.hpp"

#include "shared/support/memory.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {
namespace {

void remove(const Setup& setup, View& view, const Removal& removal) {
    const auto gone = view.entities.begin() + static_cast<std::ptrdiff_t>(view.slot_of(removal.id));
    const auto& flight = setup.type_of(*gone).flight;
    if (flight && removal.target != nobody) {
        view.find(removal.target)->vitals.hit(flight->damage, view.tick);
    }
    view.entities.erase(gone);
}

}  // namespace

EntityId subject_of(const Change& change) {
    return std::visit(Overloaded{
                          [](const Appearance& appearance) { return appearance.source; },
                          [](const Update& update) { return update.entity.id; },
                          [](const Removal& removal) { return removal.id; },
                          [](const Cue& cue) { return cue.source; },
                          [](const auto&) { return nobody; },
                      },
                      change);
}

void apply(const Setup& setup, View& view, const Change& change) {
    std::visit(Overloaded{
                   [&](const Advance& advance) { view.tick += advance.ticks; },
                   [&](const Appearance& appearance) {
                       push_gently(view.entities, appearance.entity);
                       view.last_id = appearance.entity.id;
                   },
                   [&](const Update& update) { *view.find(update.entity.id) = update.entity; },
                   [&](const Removal& removal) { remove(setup, view, removal); },
                   [&](const SeatChange& seat) {
                       if (seat.id == view.seats.size()) view.seats.emplace_back();
                       view.seats[seat.id] = seat.seat;
                   },
                   [&](const Standing& standing) { view.standing = standing; },
                   [](const Cue&) {},
               },
               change);
}

}  // namespace lanekeep

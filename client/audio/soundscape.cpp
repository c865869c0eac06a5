#include "client/audio/soundscape.hpp"

#include <algorithm>

#include "shared/support/variants.hpp"

namespace lanekeep {

void Soundscape::add(Sound sound) {
    const auto is_alike = [&](const Sound& other) {
        return other.event == sound.event && other.detail == sound.detail;
    };
    if (std::ranges::any_of(wanted_, is_alike)) return;
    if (wanted_.size() < most_in_a_frame) {
        wanted_.push_back(std::move(sound));
    } else if (!sound.pan) {
        wanted_.back() = std::move(sound);
    }
}

void Soundscape::add(const Sight& sight, Point at, std::string_view event,
                     std::string_view detail) {
    const float share = static_cast<float>(at.x) / static_cast<float>(sight.setup.field.edge());
    add({std::string(event), std::string(detail), std::clamp(2 * share - 1, -1.0f, 1.0f)});
}

void Soundscape::hear(const Sight& sight, const Change& change) {
    const Overloaded listen{
        [&](const Cue& cue) {
            if (const Seen* source = sight.view.find(cue.source))
                add(sight, sight.position(*source), sight.setup.catalog->cues()[cue.name]);
        },
        [](const Advance&) {},
        [](const SeatChange&) {},
        [&](const auto& other) { hear(sight, other); },
    };
    std::visit(listen, change);
}

void Soundscape::hear(const Sight& sight, const Command& own_command) {
    const Overloaded listen{
        [&](const Place& place) { add(sight, centre_of(place.cell), "placed"); },
        [&](const Pitchfork& fork) { add(sight, centre_of(fork.cell), "dismissed"); },
        [&](const Collect& collect) {
            const Seen* coin = sight.view.find(collect.coin);
            if (coin == nullptr) return;
            add(sight, sight.position(*coin), coin->is(Status::royal) ? "chosen" : "collected");
        },
        [&](const Give&) { announce("given"); },
        [&](const Use&) { announce("chosen"); },
        [&](const Draft&) { announce("chosen"); },
        [](const auto&) {},
    };
    std::visit(listen, own_command);
}

void Soundscape::hear(const Sight& sight, const Appearance& appearance) {
    const Seen& entity = appearance.entity;
    const UnitType& type = sight.setup.type_of(entity);
    const Point at = sight.position(entity);
    if (type.kind == Kind::projectile) add(sight, at, "fired", type.sprite);
    if (type.kind == Kind::coin) add(sight, at, "dropped");
    if (type.kind == Kind::defender) add(sight, at, "placed");
}

void Soundscape::hear(const Sight& sight, const Update& update) {
    const Seen& before = *sight.view.find(update.entity.id);
    const Seen& after = update.entity;
    const auto becomes = [&](Status status) { return after.is(status) && !before.is(status); };
    if (after.vitals.drain > before.vitals.drain) add(sight, sight.position(after), "bitten");
    if (becomes(Status::loaded)) add(sight, sight.position(after), "loaded");
    if (becomes(Status::stunned)) add(sight, sight.position(after), "stunned");
    if (becomes(Status::fleeing)) announce("stolen");
}

void Soundscape::hear(const Sight& sight, const Removal& removal) {
    const Seen& entity = *sight.view.find(removal.id);
    const Point at = sight.position(entity);
    switch (removal.fate) {
        case Fate::struck: {
            const Seen* target = sight.view.find(removal.target);
            const bool clad = target != nullptr && target->vitals.at(sight.view.now()).armour > 0;
            add(sight, at, "struck", clad ? "armour" : "");
            break;
        }
        case Fate::died:
            add(sight, at, "died", entity.team == Team::goblins ? "goblin" : "defender");
            break;
        case Fate::collected: add(sight, at, "collected"); break;
        case Fate::dismissed: add(sight, at, "dismissed"); break;
        case Fate::breached: announce("breached"); break;
        default: break;
    }
}

void Soundscape::hear(const Sight& sight, const Standing& standing) {
    if (standing.course.wave > sight.view.standing.course.wave) announce("wave");
    if (!is_over(standing.phase) || is_over(sight.view.phase())) return;
    announce(sight.wins_by(standing.phase) ? "won" : "lost");
}

std::string Soundscape::music() const {
    if (tune == Tune::none || tune == Tune::menu) return tune == Tune::menu ? "menu" : "";
    return std::string(name_of(land)) + (tune == Tune::lively ? "-lively" : "");
}

void Soundscape::follow(const Sight& sight) {
    land = sight.setup.scenery.land;
    const Course& course = sight.view.standing.course;
    const bool looms = course.next_wave_at && sight.setup.is_big(course.wave + 1) &&
                       moment_of(*course.next_wave_at) - sight.moment <= Course::big_wave_warning;
    if (!std::exchange(warned_, looms) && looms) announce("warning");
    tune = looms || sight.setup.is_big(course.wave) ? Tune::lively : Tune::calm;
    if (is_over(sight.view.phase())) tune = Tune::none;
}

}  // namespace lanekeep

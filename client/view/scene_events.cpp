// How the scene answers what happens: the effects that it starts and what it remembers.
#include "client/view/scene.hpp"
#include "shared/protocol/rules.hpp"
#include "shared/support/overloaded.hpp"

namespace lanekeep {

Scene::Memory& Scene::memory_of(EntityId id) {
    Memory& memory = memories_[id % memories_.size()];
    if (memory.id != id) memory = {.id = id};
    return memory;
}

void Scene::foresee(const Step& step, Tick tick, Moment shown) {
    for (const Change& change : step.changes) {
        if (const auto* advance = std::get_if<Advance>(&change)) tick += advance->ticks;
        const auto* appearance = std::get_if<Appearance>(&change);
        if (appearance == nullptr || appearance->source == nobody) continue;
        Memory& source = memory_of(appearance->source);
        if (source.strikes > shown) continue;
        source.winds_up = shown;
        source.strikes = moment_of(tick);
    }
}

void Scene::land(Cell cell) {
    placed_at_[cell.row * max_columns + cell.col] = painter_.time;
    effects_.dust(layout_.feet(centre_of(cell)), layout_.sprite_scale(), 0.11f);
}

float Scene::since_placed(const Sight& sight, const Seen& entity) const {
    const Cell cell = cell_at(entity.motion.path.from);
    const bool placed = entity.owner != no_seat && sight.setup.field.contains(cell);
    return painter_.since(placed ? placed_at_[cell.row * max_columns + cell.col] : long_ago);
}

/// At most three a second, or a unit under fire would flicker.
void Scene::flinch(const Sight& sight, EntityId id) {
    Memory& memory = memory_of(id);
    if (sight.moment - memory.hit >= 333_ms) memory.hit = sight.moment;
}

void Scene::show(const Sight& sight, const Change& change) {
    const Overloaded react{
        [&](const Appearance& appearance) {
            const Cell cell = cell_at(appearance.entity.motion.path.from);
            if (appearance.source != nobody) memory_of(appearance.source).struck = sight.view.now();
            if (appearance.entity.owner != no_seat && sight.setup.field.contains(cell)) land(cell);
        },
        [&](const Update& update) {
            const Vitals before = sight.view.find(update.entity.id)->vitals.at(sight.view.now());
            const Vitals after = update.entity.vitals.at(sight.view.now());
            if (after.health >= before.health && after.armour >= before.armour) return;
            flinch(sight, update.entity.id);
            if (sight.setup.type_of(update.entity).kind == Kind::castle) effects_.shake(10, 0.45f);
        },
        [&](const Removal& removal) { show_removal(sight, *sight.view.find(removal.id), removal); },
        [&](const Cue& cue) {
            const Seen* source = sight.view.find(cue.source);
            if (source == nullptr || sight.setup.catalog->cues()[cue.name] != "explosion") return;
            const float radius = layout_.to_screen({0, cue.amount}).y - layout_.box().y;
            effects_.blast(layout_.to_screen(sight.position(*source)),
                           std::clamp(radius, 60.0f, 400.0f));
        },
        [](const auto&) {},
    };
    std::visit(react, change);
}

void Scene::show(const Sight& sight, const Command& own_command) {
    const auto remove = [&](const Seen* entity, Fate fate) {
        if (entity != nullptr) show_removal(sight, *entity, {.fate = fate});
    };
    const Overloaded react{
        [&](const Place& place) { land(place.cell); },
        [&](const Collect& collect) { remove(sight.view.find(collect.coin), Fate::collected); },
        [&](const Pitchfork& fork) {
            remove(defender_in(sight.setup, sight.view, fork.cell), Fate::dismissed);
        },
        [](const auto&) {},
    };
    std::visit(react, own_command);
}

void Scene::show_removal(const Sight& sight, const Seen& entity, const Removal& removal) {
    const Figure figure = figure_of(sight, entity);
    const Vec centre = layout_.to_screen(sight.position(entity));
    switch (removal.fate) {
        case Fate::struck:
            effects_.spark(centre + Vec{facing(entity.team) * 14.0f, 0}, figure.scale);
            flinch(sight, removal.target);
            break;
        case Fate::died:
            effects_.scatter(figure, *figure.sprite);
            effects_.dust(figure.feet, figure.scale);
            break;
        case Fate::collected: effects_.fly_to_purse(centre, entity.value); break;
        case Fate::dismissed:
        case Fate::breached: effects_.run_home(figure); break;
        default: break;
    }
}

}  // namespace lanekeep

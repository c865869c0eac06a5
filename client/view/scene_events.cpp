// How the scene answers what happens: the effects that it starts and what it remembers.
#include "client/view/scene.hpp"
#include "shared/protocol/rules.hpp"
#include "shared/support/variants.hpp"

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
    const bool placed = entity.owner != no_seat && entity.team == Team::defenders &&
                        sight.setup.field.contains(cell);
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
            if (appearance.source != nobody) {
                const Path& path = appearance.entity.motion.path;
                Memory& source = memory_of(appearance.source);
                source.struck = sight.view.now();
                source.lunged = false;
                if (path.to.x != path.from.x) source.shot_leftwards = path.to.x < path.from.x;
            }
            const Kind kind = sight.setup.type_of(appearance.entity).kind;
            if (kind == Kind::goblin &&
                sight.setup.field.contains(cell_at(sight.position(appearance.entity)))) {
                effects_.dust(layout_.feet(sight.position(appearance.entity)),
                              layout_.sprite_scale());
            } else if (appearance.entity.owner != no_seat && sight.setup.field.contains(cell)) {
                land(cell);
            }
        },
        [&](const Update& update) {
            const Vitals before = sight.view.find(update.entity.id)->vitals.at(sight.view.now());
            const Vitals after = update.entity.vitals.at(sight.view.now());
            if (after.health >= before.health && after.armour >= before.armour) return;
            flinch(sight, update.entity.id);
            if (update.entity.id == castle_id) effects_.shake(10, 0.45f);
        },
        [&](const Removal& removal) { show_removal(sight, *sight.view.find(removal.id), removal); },
        [&](const Cue& cue) {
            if (const Seen* source = sight.view.find(cue.source)) show_cue(sight, *source, cue);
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
        [&](const Place& place) {
            if (sight.own().team == Team::defenders) land(place.cell);
        },
        [&](const Collect& collect) {
            const Seen* coin = sight.view.find(collect.coin);
            if (coin != nullptr && !coin->is(Status::royal)) remove(coin, Fate::collected);
        },
        [&](const Use& use) {
            effects_.dust(layout_.feet(centre_of(use.cell)), 0.6f * layout_.sprite_scale());
        },
        [&](const Pitchfork& fork) {
            remove(defender_in(sight.setup, sight.view, fork.cell), Fate::dismissed);
        },
        [](const auto&) {},
    };
    std::visit(react, own_command);
}

void Scene::show_cue(const Sight& sight, const Seen& source, const Cue& cue) {
    const std::string_view name = sight.setup.catalog->cues()[cue.name];
    const Vec at = layout_.to_screen(sight.position(source));
    const float radius =
        std::clamp(layout_.to_screen({0, cue.amount}).y - layout_.box().y, 60.0f, 400.0f);
    const float scale = layout_.sprite_scale();
    if (name == "explosion") effects_.blast(at, radius);
    if (name == "snap") effects_.blast(at, 40);
    if (name == cues::splash || name == "peal" || name == cues::roar)
        effects_.shock_wave(at, radius);
    if (name == "prickle") effects_.spark(at + Vec{0, 30 * scale}, scale);
    if (name == "flames") {
        const Point end{sight.position(source).x +
                            source.ahead() * std::clamp(cue.amount, 0, sight.setup.field.edge()),
                        sight.position(source).y};
        effects_.fire(at + Vec{source.ahead() * 50 * scale, 0}, layout_.to_screen(end),
                      0.7f * scale);
    }
    if (name == "wildfire") effects_.fire({layout_.box().x, at.y}, {screen_box.w, at.y}, 2 * scale);
    if (name == "wildfire" || name == cues::roar) effects_.shake(6, 0.3f);
    if (name == "flames" || name == "peal" || name == cues::summon || name == cues::parry)
        memory_of(source.id).struck = sight.view.now();
    if (name == cues::divert) {
        memory_of(source.id).diverted = sight.view.now();
        memory_of(source.id).diverted_by = std::clamp(cue.amount, -1, 1);
    }
    constexpr auto signs =
        std::to_array<std::pair<std::string_view, std::string_view>>({{cues::charm, "ui/charm"},
                                                                      {cues::parry, "ui/star"},
                                                                      {cues::snatch, "ui/loot"},
                                                                      {cues::strip, "ui/crack"}});
    for (const auto& [cue_name, icon] : signs) {
        if (name == cue_name) effects_.sign(at - Vec{0, 50 * scale}, icon);
    }
    if (name == cues::blow) {
        Memory& memory = memory_of(source.id);
        memory.struck = sight.view.now();
        memory.lunged = true;
        effects_.spark(at + Vec{facing(source.team) * 60 * layout_.sprite_scale(), 0},
                       1.4f * layout_.sprite_scale());
    }
    constexpr std::array<std::string_view, 3> icons{"ui/snowflake", "ui/flame", "ui/crack"};
    const std::size_t pay_off = std::ranges::find(cues::pay_offs, name) - cues::pay_offs.begin();
    if (pay_off < icons.size()) effects_.pay_off(at, icons.at(pay_off), cue.amount != 0);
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
        case Fate::spent: effects_.dust(figure.feet, figure.scale); break;
        case Fate::collected: effects_.fly_to_purse(centre, entity.value); break;
        case Fate::dismissed:
        case Fate::breached: effects_.run_home(figure); break;
        default: break;
    }
}

}  // namespace lanekeep

#include "tests/support/soak.hpp"

#include "server/embedded/embedded.hpp"
#include "shared/protocol/validity.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/rig.hpp"

namespace lanekeep {
namespace {

std::shared_ptr<const Pack> playable_pack(Random& random) {
    while (true) {
        try {
            return pack_from(wild_pack(random));
        } catch (const PackError&) {
            continue;  // Such as a road through a wall.
        }
    }
}

std::string_view broken_by(const World& world, const Entity& entity) {
    const UnitType& type = world.type_of(entity);
    const bool unit = type.kind == Kind::defender || type.kind == Kind::goblin;
    if (!entity.alive || (unit && entity.vitals.at(world.now()).health == 0))
        return "the dead are still there";
    if (!unit || entity.is(Status::asleep)) return "";
    if (entity.at != entity.motion.position_at(world.now(), world.field()))
        return "a unit is not where its motion says";
    if (!world.field().contains({.row = cell_at(entity.at).row})) return "a unit has left the rows";
    const bool inside = world.field().contains(cell_at(entity.at));
    if (inside && world.field().tile(world.area(), cell_at(entity.at)).terrain == Terrain::wall &&
        type.ability<SnatcherSpec>() == nullptr && !entity.is(Status::sneaking) &&
        !entity.is(Status::fleeing))
        return "a unit is in a wall";
    return "";
}

std::string_view broken_invariant(const World& world) {
    if (!is_valid(world.setup(), world.view())) return "the view is not valid";
    for (const Entity& entity : world.entities) {
        if (const std::string_view broken = broken_by(world, entity); !broken.empty())
            return broken;
    }
    for (const Seat& seat : world.seats) {
        const auto lost = [&](const Card& card) {
            return card.stolen_by != nobody && world.find(card.stolen_by) == nullptr;
        };
        if (std::ranges::any_of(seat.cards, lost)) return "a card is with a thief who has gone";
    }
    return "";
}

/// Some goblins never take a heart, so an endless level need only keep going. Its rounds slow down
/// as they toughen.
bool is_done(const World& world) {
    return is_over(world.phase()) || world.standing.course.wave > 20;
}

bool goes_on_alike(Match original) {
    Match restored(original.plan(), original.state(), original.journal());
    for (int tick = 0; tick < 40; ++tick) {
        original.advance();
        restored.advance();
    }
    return original.state() == restored.state();
}

Command wild_command(Random& random, const Setup& setup, const View& view) {
    if (random.percent(2)) return Call{};
    if (random.percent(60)) return random_command(random, setup, view);
    Use use{view.entities[random.below(static_cast<int>(view.entities.size()))].id,
            static_cast<Use::Action>(random.below(3))};
    use.cell.row = random.below(setup.field.rows + 1);
    use.cell.col = random.below(setup.field.columns + 1);
    if (random.percent(30))
        use.cell =
            setup.field.find(view.area(), {Terrain::door, static_cast<AreaId>(1 - view.area())})
                .value_or(use.cell);
    return use;
}

/// What brings any level to its end: no defence, and a ward who makes for the goal.
void wind_down(Rig::Client& client, Random& random) {
    const Setup& setup = *client.player.replica().setup();
    const View& view = client.view();
    const Seen& unit = view.entities[random.below(static_cast<int>(view.entities.size()))];
    const Cell cell = cell_at(unit.motion.position_at(view.now(), setup.field));
    if (setup.type_of(unit).ability<WardSpec>() == nullptr) {
        client.player.send(Pitchfork{cell});
    } else if (const auto stop = next_stop_to_goal(setup.field, view.area(), cell)) {
        client.player.send(Use{unit.id, Use::Action::walk, *stop});
    }
}

}  // namespace

SoakReport soak(std::uint64_t seed) {
    Random random{seed};
    const auto pack = playable_pack(random);
    const Level& level = *pack->levels.front();
    Rig rig(pack, {}, seed);
    rig.period = 50ms;
    SoakReport report{.goal = level.goal()};
    rig.on_sealed = [&](const World& world) {
        if (report.failure.empty()) report.failure = broken_invariant(world);
    };
    const auto seats = static_cast<SeatId>(1 + random.below(2));
    std::vector clients{&rig.join({{.seats = seats, .seed = seed}})};
    while (clients.size() < seats + (level.is_versus() ? 1U : 0U))
        clients.push_back(&rig.join({{.room = clients[0]->player.room()}}));
    rig.network.set_weather({.loss_percent = 10, .delay = 30ms, .jitter = 30ms});

    for (int turn = 0; turn < 9000 && report.failure.empty() && !rig.server().rooms().empty() &&
                       !is_done(rig.world());
         ++turn) {
        Rig::Client& client = *clients[random.below(static_cast<int>(clients.size()))];
        if (turn < 300) {
            client.player.send(
                wild_command(random, *client.player.replica().setup(), client.view()));
        } else {
            wind_down(client, random);
        }
        rig.run(200ms);
        if (turn % 100 == 50 && !rig.server().rooms().empty() &&
            !goes_on_alike(rig.server().rooms().at(0)->match()))
            report.failure = "a restored match went another way";
    }
    if (!is_over(rig.world().phase())) clients[0]->player.send(Pause{});
    rig.run(2s);
    report.steps_checked = rig.steps_checked;
    const auto expect = [&](bool holds, const char* otherwise) {
        if (!holds && report.failure.empty()) report.failure = otherwise;
        return report.failure.empty();
    };
    std::ignore =
        expect(!rig.server().rooms().empty(), "the match threw") &&
        expect(is_done(rig.world()), "the match did not end") &&
        expect(rig.steps_differing == 0 && clients[0]->view() == rig.world().view(),
               "a replica differed from the server's view") &&
        expect(Rerun(*pack, rig.server().rooms().at(0)->match().transcript()).view_at(last_tick) ==
                   rig.world().view(),
               "its journal gave another match");
    return report;
}

}  // namespace lanekeep

#pragma once

#include <bitset>
#include <memory>
#include <span>
#include <vector>

#include "server/world/lanes.hpp"
#include "shared/protocol/changes.hpp"
#include "shared/protocol/report.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

[[nodiscard]] Hitpoints toughened(Hitpoints points, Factor toughness);
void toughen(Entity& newborn, Factor toughness);

/// The entities and what can happen to any of them, whatever its components.
class Battlefield : public Board<Entity> {
public:
    Battlefield(std::shared_ptr<const Setup> setup, std::uint64_t seed)
        : random{seed}, setup_(std::move(setup)) {}

    Random random;
    Report report;
    /// It can be ahead of `last_id`: whoever dies in the tick of their birth is never seen.
    EntityId ids_issued = nobody;
    /// Of goblins in this round of an endless level. It is set before each tick, so it is not
    /// stored.
    Factor toughness = thousand;

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const std::shared_ptr<const Setup>& shared_setup() const { return setup_; }
    [[nodiscard]] const Field& field() const { return setup_->field; }
    [[nodiscard]] const UnitType& type_of(const Seen& entity) const {
        return setup_->type_of(entity);
    }
    [[nodiscard]] View view() const;

    /// The entity joins the others once the running system is done, so references to them stay
    /// good. The one returned is good until the next spawn.
    Entity& spawn(TypeId type, Team team, Point origin, EntityId source = nobody);
    /// A goblin, at the start of a lane or road.
    Entity& send_in(TypeId goblin, Way way);
    /// In a cell. A goblin that is set down on a road follows it from there.
    Entity& set_down(TypeId type, Team team, Cell cell, EntityId source = nobody);
    /// On behalf of `parent`, `ahead` of it along its road, or else along `row`.
    Entity& bring_forth(const Entity& parent, TypeId type, Team team, Distance ahead, int row);
    void remove(Entity& entity, Fate fate, EntityId target = nobody, SeatId by = no_seat);
    /// What comes from `overhead` passes a shield.
    void damage(Entity& entity, Hitpoints amount, Credit credit, bool overhead = false);
    void strip_armour(Entity& entity) const;
    /// Adds damage that has been dealt to the tallies of both sides.
    void tally_damage(const Entity& victim, Credit credit, std::int64_t amount, bool fatal);
    /// For a unit from one of the seat's cards.
    [[nodiscard]] Credit credit_for(SeatId seat, TypeId type);
    /// Null if no seat's card is behind it.
    [[nodiscard]] Report::CardTally* tally_of(Credit credit) {
        return credit.seat != no_seat ? &report.tallies[credit.seat].cards[credit.card] : nullptr;
    }
    void cue(std::string_view name, const Entity& source, std::int32_t amount);
    /// For a system that has changed an entity's motion other than from where it stands.
    void relocate(Entity& entity);
    /// For one that has changed who can be met.
    void forget_lanes() { stale_sides_.set(); }
    void set_solid(Entity& entity, bool solid);

    /// The time by which an entity's own timers run. It stands still while the entity is asleep.
    [[nodiscard]] Moment clock_of(const Entity& entity) const {
        return moment_of(tick - entity.slept);
    }
    [[nodiscard]] Speed speed_of(const Entity& entity) const {
        if (entity.is(Status::stunned)) return 0;
        return static_cast<Speed>(std::int64_t{type_of(entity).speed} * entity.pace / thousand);
    }
    [[nodiscard]] bool is_crowded() const;
    /// Whether any goblin is still on its way. Those that only lurk keep nobody waiting.
    [[nodiscard]] bool has_marching_goblins() const;

    /// The castle is the first entity of a match.
    [[nodiscard]] Entity& castle() { return entities.front(); }

    /// See Lanes::first_ahead.
    [[nodiscard]] Entity* first_ahead(const Entity& seeker, Distance from_x, Distance to_x) {
        return lanes_.first_ahead(entities, seeker, from_x, to_x);
    }

    /// See Lanes::nearest_ahead.
    [[nodiscard]] Entity* nearest_ahead(const Entity& seeker, Distance range) {
        return lanes_.nearest_ahead(entities, seeker, range);
    }

    /// See Lanes::foremost_within.
    [[nodiscard]] Entity* foremost_within(const Entity& seeker, Distance radius) {
        return lanes_.foremost_within(entities, seeker, radius, field(), now());
    }

    /// Those that `attacker` can hit, about `centre`.
    void each_enemy_within(Distance radius, Point centre, const Entity& attacker, auto visit) {
        for (Entity& other : entities) {
            if (other.team != attacker.team && other.solid && other.active() &&
                other.can_be_hurt_by(attacker) && in_reach(other, field()) &&
                within(radius, centre, other.nearest_to(centre))) {
                visit(other);
            }
        }
    }

    /// Every defender or goblin of the other side, even those that cannot be hit.
    void each_foe(const Entity& of, auto visit) {
        for (Entity& other : entities) {
            if (other.team == of.team || !other.active()) continue;
            if (const Kind kind = type_of(other).kind;
                kind == Kind::defender || kind == Kind::goblin)
                visit(other);
        }
    }

    /// What the last tick or command did that its resulting state does not tell.
    [[nodiscard]] std::span<const Removal> removals() const { return removals_; }
    [[nodiscard]] std::span<const Cue> cues() const { return cues_; }
    /// Changes whenever those two begin afresh.
    [[nodiscard]] std::uint32_t turn() const { return turn_; }

    /// All but the components. What can be derived is left to `rederive`.
    void serialize(auto& archive) {
        Board::serialize(archive);
        archive(random, report, ids_issued);
    }
    void rederive();

protected:
    /// Evaluates every motion for the current tick, and forgets what happened before.
    void move_entities();
    [[nodiscard]] bool is_settled() const { return arrivals_.empty() && stale_sides_.none(); }
    /// Returns those spawned since the last call.
    std::span<Entity> admit_arrivals();
    /// Returns each old slot's new one, or nothing if nobody was removed.
    std::span<const Slot> sweep_dead();

private:
    /// Defenders mostly stand still, so their side of the index mostly holds.
    void forget_lane_of(const Entity& entity) {
        if (entity.solid) stale_sides_[static_cast<std::size_t>(entity.team)] = true;
    }

    std::shared_ptr<const Setup> setup_;
    std::vector<Entity> arrivals_;
    std::vector<Removal> removals_;
    std::vector<Cue> cues_;
    std::uint32_t turn_ = 0;
    std::vector<Slot> new_slots_;
    Lanes lanes_;
    std::bitset<static_cast<std::size_t>(Team::count)> stale_sides_;
};

}  // namespace lanekeep

#pragma once

#include <vector>

#include "client/controls/layout.hpp"
#include "client/controls/picking.hpp"
#include "client/view/effects.hpp"
#include "shared/protocol/changes.hpp"
#include "shared/protocol/commands.hpp"

namespace lanekeep {

/// Where a seat is about to use a tool or, with none, what it is pointing at.
struct Aim {
    SeatId seat = 0;
    std::optional<Tool> tool;
    Cell cell;
    EntityId engine = nobody;  ///< The one that it is aiming, if that is known.
};

/// The field and everything on it. It knows types, poses, statuses, fates and cues.
/// scene_events.cpp has what it does when something happens, and scene_marks.cpp what it draws over
/// the units.
class Scene {
public:
    Scene(Painter& painter, const Field& field)
        : painter_(painter), layout_(field), effects_(painter) {}

    [[nodiscard]] Effects& effects() { return effects_; }
    [[nodiscard]] const FieldLayout& layout() const { return layout_; }

    /// A step has arrived that begins at `tick` and is not yet shown: shooters can wind up for it.
    void foresee(const Step& step, Tick tick, Moment shown);
    /// `sight` is from just before the change, or the command, takes effect.
    void show(const Sight& sight, const Change& change);
    void show(const Sight& sight, const Command& own_command);

    void draw(const Sight& sight, std::span<const Aim> aims);

private:
    /// What has lately happened to an entity, in game time.
    struct Memory {
        EntityId id = nobody;
        Moment hit = -10_s;
        Moment struck = -10_s;
        Moment winds_up = 0;
        Moment strikes = -10_s;
        Moment diverted = -10_s;
        int diverted_by = 0;  ///< Rows.
        bool armoured = false;
        bool lunged = false;  ///< Its last strike was a blow.
        std::optional<bool> shot_leftwards;
    };

    Memory& memory_of(EntityId id);
    [[nodiscard]] static float melee_beat(const Sight& sight, const Seen& entity);
    [[nodiscard]] Figure figure_of(const Sight& sight, const Seen& entity);
    /// How far above its shadow it is drawn.
    [[nodiscard]] float lift_of(const Sight& sight, const Seen& entity);
    [[nodiscard]] Acting acting_of(const Sight& sight, const Seen& entity);
    [[nodiscard]] float since_placed(const Sight& sight, const Seen& entity) const;
    void land(Cell cell);
    void flinch(const Sight& sight, EntityId id);
    void show_cue(const Sight& sight, const Seen& source, const Cue& cue);
    void show_removal(const Sight& sight, const Seen& entity, const Removal& removal);

    void draw_gate(const Sight& sight);
    void draw_aim_on_ground(const Sight& sight, const Aim& aim);
    void draw_aim(const Sight& sight, const Aim& aim);
    /// In drawing order, with their shadows already down.
    void line_up_units(const Sight& sight);
    void draw_unit(const Sight& sight, const Seen& entity, bool highlighted);
    void draw_markers(const Sight& sight, const Seen& entity);
    void draw_statuses(const Sight& sight, const Seen& entity);
    void draw_health(const Sight& sight, const Seen& entity);
    void draw_projectile(const Sight& sight, const Seen& entity);
    void draw_coin(const Sight& sight, const Seen& entity);

    Painter& painter_;
    FieldLayout layout_;
    Effects effects_;
    /// By id, wrapping round: an entity that loses its place has only missed a twitch.
    std::vector<Memory> memories_{4096};
    std::vector<double> placed_at_ = std::vector(std::size_t{max_rows} * max_columns, long_ago);
    std::vector<std::pair<std::int64_t, const Seen*>> units_;
};

}  // namespace lanekeep

#pragma once

#include "shared/protocol/view.hpp"

namespace lanekeep {

/// All that the codec needs to know of what an entity is.
enum class Role : std::uint8_t { defender, goblin, shot, other, count };

[[nodiscard]] Role role_of(const UnitType& type, Team team);
[[nodiscard]] constexpr bool is_body(Role role) { return role < Role::shot; }

/// Who stands where in each row at one tick, to guess what shots will hit. The rules have the last
/// word, and may change; these guesses are part of the step format, and may not.
class Targets {
public:
    void clear();
    void add(const Seen& body, Moment now, const Field& field);

    /// Whether an enemy is on the field in the row where `body` started.
    [[nodiscard]] bool threaten(const Seen& body) const {
        return fronts_[lane_facing(body)].id != nobody;
    }

    /// Whom a shot along a row has just come to, if anybody.
    [[nodiscard]] EntityId met_by(const Setup& setup, const View& view, const Seen& shot) {
        const int lane = lane_facing(shot);
        if (fronts_[lane].id == nobody || shot.motion.path.from.y != shot.motion.path.to.y)
            return nobody;
        const Distance depth =
            shot.motion.position_at(view.now(), setup.field).x * facing(shot.team);
        return depth + touch < fronts_[lane].depth ? nobody
                                                   : search(setup, view, shot, {lane, depth});
    }

private:
    static constexpr Distance touch = 20_units;

    struct Place {
        int lane = 0;
        Distance depth = 0;  ///< x as its enemies advance.
        EntityId id = nobody;

        auto operator<=>(const Place&) const = default;
    };

    static int lane_of(Team team, Distance y) {
        return static_cast<int>(team) * max_rows + std::clamp(y / cell_size, 0, max_rows - 1);
    }
    static int lane_facing(const Seen& entity) {
        return lane_of(enemy_of(entity.team), entity.motion.path.from.y);
    }

    EntityId search(const Setup& setup, const View& view, const Seen& shot, Place at);

    std::vector<Place> places_;
    bool sorted_ = false;
    std::array<Place, std::size_t{2} * max_rows> fronts_;
};

}  // namespace lanekeep

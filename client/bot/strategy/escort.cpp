#include "client/bot/strategy/escort.hpp"

#include <bitset>

namespace lanekeep {
namespace {

constexpr Duration slot_length = 300_ms;
constexpr int horizon = 128;  // In slots.
constexpr Distance berth = box_size + 10_units;

/// A patrol turns round at each end of its path.
Point foreseen(const Setup& setup, const Seen& goblin, Moment moment) {
    const Motion& motion = goblin.motion;
    const Distance length = motion.path.length(setup.field);
    if (!setup.type_of(goblin).lurks() || length == 0)
        return motion.position_at(moment, setup.field);
    const Distance walked = motion.distance_at(moment) % (2 * length);
    return motion.path.point_at(walked <= length ? walked : 2 * length - walked, setup.field);
}

/// For each cell, the slots of time in which it is not safe to be there.
class Dangers {
public:
    explicit Dangers(const Situation& situation) {
        for (const Seen& goblin : situation.view.entities) {
            const UnitType& type = situation.setup.type_of(goblin);
            const bool harmless =
                (type.ability<BurrowSpec>() != nullptr && !goblin.is(Status::primed)) ||
                type.ability<ObstacleSpec>() != nullptr || goblin.team == Team::defenders;
            if (type.kind != Kind::goblin || !goblin.in_sight() || harmless) continue;
            for (int slot = 0; slot < horizon; ++slot)
                mark(foreseen(situation.setup, goblin,
                              situation.view.now() + Moment{slot} * slot_length),
                     slot);
        }
    }

    [[nodiscard]] bool is_safe(Cell cell, int from_slot, int to_slot) const {
        for (int slot = from_slot; slot <= to_slot && slot < horizon; ++slot) {
            if (slots_.at(cell.row).at(cell.col).test(slot)) return false;
        }
        return true;
    }

    /// Whether a move between these slots is safe.
    [[nodiscard]] bool spare(Cell from, Cell to, int slot, int until) const {
        return is_safe(from, slot + 1, to == from ? until : until - 1) &&
               is_safe(to, slot + 1, until + 1);
    }

private:
    void mark(Point at, int slot) {
        const Cell middle = cell_at(at);
        for (int index = 0; index < 9; ++index) {
            const Cell cell = middle + Cell{index / 3 - 1, index % 3 - 1};
            const bool near = std::abs(centre_of(cell).x - at.x) < berth &&
                              std::abs(centre_of(cell).y - at.y) < berth;
            if (near && Field{max_rows, max_columns}.contains(cell))
                slots_.at(cell.row).at(cell.col).set(slot);
        }
    }

    std::array<std::array<std::bitset<horizon>, max_columns>, max_rows> slots_;
};

/// Stopping on any door but `stop` would take her through it.
bool can_stop_on(const Situation& situation, Cell cell, Cell stop) {
    const Tile tile = situation.setup.field.tile(situation.view.area(), cell);
    return tile.walkable() && (cell == stop || tile.terrain != Terrain::door);
}

/// Searches through time as well as space. If the stop is out of reach, it takes the lasting way
/// that ends nearest.
Cell first_move(const Situation& situation, Cell start, Cell stop, Speed speed) {
    struct Node {
        Cell cell;
        int slot;
        std::optional<Cell> first;
    };
    const int stride =
        static_cast<int>(std::int64_t{cell_size} * thousand / speed / slot_length) + 2;
    const Dangers dangers(situation);
    std::array<std::array<std::bitset<horizon>, max_columns>, max_rows> reached;
    std::array<std::vector<Node>, horizon> by_slot;
    by_slot[0].push_back({start, 0, std::nullopt});
    const StepsTo steps(situation.setup.field, situation.view.area(), stop);
    Cell fallback = start;
    for (const std::vector<Node>& nodes : by_slot) {
        if (!nodes.empty())
            fallback = std::ranges::min(nodes, {}, [&](const Node& node) {
                           return steps.from(node.cell);
                       }).first.value_or(start);
        for (const auto& [cell, slot, first] : nodes) {
            if (cell == stop && first) return *first;
            const auto try_move = [&](Cell to, int until) {
                if (until >= horizon || !(to == cell || can_stop_on(situation, to, stop)) ||
                    reached.at(to.row).at(to.col).test(until) ||
                    !dangers.spare(cell, to, slot, until))
                    return;
                reached.at(to.row).at(to.col).set(until);
                by_slot.at(until).push_back({to, until, first.value_or(to)});
            };
            for (const Cell step : four_steps) try_move(cell + step, slot + stride);
            try_move(cell, slot + 1);
        }
    }
    return fallback;
}

}  // namespace

std::optional<Command> steer_ward(const Situation& situation) {
    const View& view = situation.view;
    for (const Seen& ward : view.entities) {
        const auto* spec = situation.setup.type_of(ward).ability<WardSpec>();
        if (spec == nullptr || spec->speed == 0 || !ward.in_sight() || ward.motion.moving())
            continue;
        const Cell here = cell_at(ward.motion.path.from);
        const auto stop = situation.setup.field.contains(here)
                              ? next_stop_to_goal(situation.setup.field, view.area(), here)
                              : std::nullopt;
        if (!stop) continue;
        const Cell next = first_move(situation, here, *stop, spec->speed);
        if (next != here || here == *stop) return Use{ward.id, Use::Action::walk, next};
    }
    return std::nullopt;
}

}  // namespace lanekeep

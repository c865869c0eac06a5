#include "shared/content/level_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "shared/content/cells.hpp"
#include "shared/content/level_file.hpp"
#include "shared/content/level_layout.hpp"

namespace lanekeep {
namespace {

class Checker : LevelFile {
public:
    Checker(Level& level, const Catalog& catalog, const Subject& subject)
        : LevelFile(level, subject), catalog_(catalog) {}

    void run() {
        check_hand(root_ / "cards", level_.cards);
        check_hand(root_ / "hand", level_.hand);
        if (has("hand") && has("cards")) fault(root_ / "hand", "cannot go with cards");
        for (std::size_t index = 0; index < level_.hand.size(); ++index) {
            if (is_ward(level_.hand[index]))
                fault((root_ / "hand")[index], "is a ward, who cannot be drafted");
        }
        for (AreaId area = 0; area < area_count(); ++area) check_units(area);
        check_arrivals();
        if (level_.warlord) check_warlord(*level_.warlord, root_ / "warlord");
        check_escort();
    }

private:
    void check_hand(const Spot& spot, const std::vector<TypeId>& cards) const {
        std::set<TypeId> seen;
        for (std::size_t index = 0; index < cards.size(); ++index) {
            if (!seen.insert(cards[index]).second) fault(spot[index], "is already in the hand");
        }
    }

    void check_units(AreaId area) {
        const auto& [map, placed, lurking] = level_.area(area);
        std::set<std::tuple<int, int, Layer>> taken;
        for (std::size_t index = 0; index < placed.size(); ++index) {
            const auto [type, cell] = placed[index];
            const Spot spot = (spot_of(area) / "placed")[index];
            if (!taken.emplace(cell.row, cell.col, catalog_[type].layer).second)
                fault(spot, "is in a cell that is already taken");
            check_footing(area, placed[index], spot);
        }
        for (std::size_t index = 0; index < lurking.size(); ++index) {
            const Spot spot = (spot_of(area) / "lurking")[index];
            check_footing(area, lurking[index], spot);
            check_clear_of_wards(area, lurking[index], spot);
        }
        units_ += placed.size() + lurking.size();
        if (units_ > max_placed)
            fault(spot_of(area) / "placed",
                  fmt::format("brings the level beyond {} placed and lurking units", max_placed));
    }

    void check_footing(AreaId area, const Placed& unit, const Spot& spot) const {
        const UnitType& type = catalog_[unit.type];
        const Tile tile = field_.tile(area, unit.cell);
        if (tile.terrain == Terrain::wall || (!tile.walkable() && type.lurks())) {
            fault(spot, tile.terrain == Terrain::wall ? "is inside a wall" : "is in the water");
            return;
        }
        const auto* burrow = type.ability<BurrowSpec>();
        const UnitType& walker =
            burrow != nullptr && burrow->kin.type ? catalog_[*burrow->kin.type] : type;
        const auto* patrol = walker.ability<PatrolSpec>();
        if (patrol == nullptr) return;
        if (const auto [first, last] = patrol->beat(field_, area, unit.cell); first == last) {
            fault(
                spot,
                fmt::format(
                    "leaves {} no room to patrol: the cells {} it are wall, water or off the field",
                    walker.name,
                    patrol->axis == PatrolSpec::Axis::vertical ? "above and below"
                                                               : "left and right of"));
        }
    }

    [[nodiscard]] bool is_ward(TypeId type) const {
        return catalog_[type].ability<WardSpec>() != nullptr;
    }

    void check_clear_of_wards(AreaId area, const Placed& goblin, const Spot& spot) const {
        if (catalog_[goblin.type].ability<BurrowSpec>() != nullptr) return;
        const auto ward_here = [&](const Placed& unit) {
            return unit.cell == goblin.cell && is_ward(unit.type);
        };
        if (field_.tile(area, goblin.cell).terrain == Terrain::door ||
            std::ranges::any_of(level_.area(area).placed, ward_here))
            fault(spot, "is where the ward starts or comes in, and would catch it at once");
    }

    void check_marcher(TypeId goblin, const Spot& spot) const {
        if (catalog_[goblin].lurks())
            fault(spot, fmt::format("is {}, which does not walk to the castle; put it in lurking",
                                    catalog_[goblin].name));
    }

    void check_has_way(const Spot& spot) const {
        if (field_.open_ways().empty())
            fault(spot, "has no way in: no lane is open, and there is no road");
    }

    void check_spawns(const std::vector<Spawn>& spawns, const Spot& list) {
        for (std::size_t index = 0; index < spawns.size() && !subject_.faults.full(); ++index) {
            const Spawn& spawn = spawns[index];
            if (catalog_[spawn.goblin].lurks()) check_marcher(spawn.goblin, list[index] / "goblin");
            if (spawn.row && field_.is_walled(0, *spawn.row))
                fault(list[index],
                      fmt::format("comes by row {}, which has a wall in it", *spawn.row));
            if (spawn.road && *spawn.road >= std::ssize(level_.roads)) {
                fault(list[index] / "road",
                      fmt::format("is {}; the level has {} roads, numbered from 0", *spawn.road,
                                  level_.roads.size()));
            }
            if (!spawn.row && !spawn.road && field_.open_lanes == 0) check_has_way(list[index]);
        }
        spawns_ += spawns.size();
        if (spawns_ > max_spawns)
            fault(list, fmt::format("brings the level beyond {} spawns", max_spawns));
    }

    void check_arrivals() {
        if (!has("spawns") && level_.waves.empty() && !level_.warlord &&
            level_.goal() != Goal::escort) {
            fault(root_ / "spawns",
                  "is missing; expected a list of them, or else waves, a warlord or a goal on the "
                  "map");
        }
        check_spawns(level_.spawns, root_ / "spawns");
        for (std::size_t index = 0; index < level_.pool.size(); ++index)
            check_marcher(level_.pool[index].goblin, (root_ / "pool")[index] / "goblin");
        for (std::size_t index = 0; index < level_.waves.size(); ++index) {
            const Wave& wave = level_.waves[index];
            const Spot spot = (root_ / "waves")[index];
            check_spawns(wave.spawns, spot / "spawns");
            if (wave.budget == 0) {
                if (wave.spawns.empty()) fault(spot, "has neither spawns nor a budget");
                continue;
            }
            check_has_way(spot);
            const auto affordable = [&](const PoolEntry& entry) {
                return std::cmp_less_equal(entry.from_wave, index + 1) &&
                       catalog_[entry.goblin].cost <= wave.budget;
            };
            if (std::ranges::none_of(level_.pool, affordable))
                fault(spot / "budget",
                      "buys nothing: no goblin in the pool is that cheap by this wave");
        }
    }

    void check_warlord(const WarlordSpec& warlord, const Spot& spot) const {
        check_has_way(spot);
        check_hand(spot / "cards", warlord.cards);
        if (warlord.cards.empty()) fault(spot / "cards", "is empty; expected at least one goblin");
        for (std::size_t index = 0; index < warlord.cards.size(); ++index)
            check_marcher(warlord.cards[index], (spot / "cards")[index]);
        if (warlord.camp && catalog_[*warlord.camp].health == 0)
            fault(spot / "camp", "has no health, so it could not be razed");
        if (warlord.time_limit && *warlord.time_limit <= warlord.delay)
            fault(spot / "timeLimit", "is no later than its delay, so it could never buy");
        if ((warlord.endless || warlord.camp) && level_.has_goal_tile())
            fault(spot, "has a camp or is endless, which cannot go with a goal (*) on the map");
        if (!warlord.endless) {
            if (!warlord.camp && !warlord.time_limit)
                fault(spot, "would never stop; give it a camp, a timeLimit or endless");
        } else if (warlord.camp || warlord.time_limit || !level_.waves.empty()) {
            fault(spot / "endless", "cannot go with a camp, a timeLimit or listed waves");
        } else if (warlord.growth == 0 || level_.for_two == 0) {
            fault(warlord.growth == 0 ? spot / "growth" : root_ / "forTwo",
                  "is 0; an endless level needs an income that grows");
        }
    }

    void check_escort() const {
        const bool escort = level_.goal() == Goal::escort;
        if (level_.area_count() > 1 &&
            (!escort || !level_.spawns.empty() || !level_.waves.empty() || level_.warlord ||
             !level_.roads.empty())) {
            fault(
                root_ / "rooms",
                "needs a goal (*) on a map, and cannot go with spawns, waves, roads or a warlord");
            return;
        }
        if (!check_doors() || !escort) return;
        const auto can_be_sent = [&](const Placed& unit) {
            return catalog_[unit.type].can_be_sent();
        };
        for (std::size_t index = 0; index < level_.cards.size(); ++index) {
            if (can_be_sent({level_.cards[index], {}}))
                fault((root_ / "cards")[index], "is a ward, who could be placed beside the goal");
        }
        const std::vector<Placed>& placed = level_.first_area.placed;
        if (std::ranges::count_if(placed, can_be_sent) != 1) {
            fault(root_ / "placed",
                  "must hold exactly one ward with a speed, as the map has a goal");
        } else if (!next_stop_to_goal(field_, 0, std::ranges::find_if(placed, can_be_sent)->cell)) {
            fault(root_ / "map", "gives the ward no way to the goal: walls or water cut it off");
        }
    }

    [[nodiscard]] bool check_doors() const {
        const std::size_t before = subject_.faults.count();
        for (AreaId area = 0; area < area_count(); ++area) {
            for (const Cell cell : cells_by_row(field_)) {
                const Tile tile = field_.tile(area, cell);
                if (tile.terrain != Terrain::door) continue;
                const Spot spot = (spot_of(area) / "map")[cell.row];
                if (tile.leads_to == area || tile.leads_to >= level_.area_count()) {
                    fault(spot,
                          fmt::format("has a door to room {}; expected the number of another room",
                                      tile.leads_to));
                } else if (field_.find(area, tile) != cell) {
                    fault(spot, fmt::format("has a second door to room {}", tile.leads_to));
                } else if (!field_.find(tile.leads_to, {Terrain::door, area})) {
                    fault(spot,
                          fmt::format(
                              "has a door to room {}, whose map has no door {} to come out of",
                              tile.leads_to, area));
                }
            }
        }
        return subject_.faults.count() == before;
    }

    const Catalog& catalog_;
    std::size_t spawns_ = 0;
    std::size_t units_ = 0;
};

}  // namespace

void lay_out_and_check(Level& level, const Catalog& catalog, const Subject& subject) {
    if (lay_out(level, subject)) Checker(level, catalog, subject).run();
}

}  // namespace lanekeep

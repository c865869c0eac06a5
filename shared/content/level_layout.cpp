#include "shared/content/level_layout.hpp"

#include <algorithm>

#include "shared/content/cells.hpp"
#include "shared/content/level_file.hpp"

namespace lanekeep {
namespace {

std::optional<Tile> tile_for(char symbol) {
    if (symbol >= '0' && symbol <= '9')
        return Tile{Terrain::door, static_cast<AreaId>(symbol - '0')};
    const std::size_t index = terrain_symbols.find(symbol);
    if (index >= static_cast<std::size_t>(Terrain::road)) return std::nullopt;
    return Tile{static_cast<Terrain>(index)};
}

class Surveyor : LevelFile {
public:
    Surveyor(Level& level, const Subject& subject) : LevelFile(level, subject) {}

    bool run() {
        const std::size_t before = subject_.faults.count();
        lay_tiles();
        if (subject_.faults.count() != before) return false;
        lay_roads();
        open_lanes();
        return true;
    }

private:
    void lay_tiles() {
        if (level_.area_count() == 1 && level_.first_area.map.empty() && level_.roads.empty())
            return;
        for (AreaId area = 0; area < area_count(); ++area) {
            std::vector<Tile>& tiles = field_.areas.emplace_back(field_.rows * field_.columns);
            const std::vector<std::string>& map = level_.area(area).map;
            const Spot spot = spot_of(area) / "map";
            if (!map.empty() && std::ssize(map) != field_.rows) {
                fault(spot, fmt::format("has {} lines; expected {}, one for each row", map.size(),
                                        field_.rows));
                continue;
            }
            for (std::size_t row = 0; row < map.size(); ++row)
                lay_row(map[row], std::span(tiles).subspan(row * field_.columns, field_.columns),
                        spot[row]);
        }
    }

    void lay_row(const std::string& line, std::span<Tile> tiles, const Spot& spot) const {
        if (!std::ranges::all_of(line, [](char symbol) { return tile_for(symbol).has_value(); })) {
            fault(spot, fmt::format("is \"{}\"; expected only . # ~ : * and digits", line));
        } else if (line.size() != tiles.size()) {
            fault(spot, fmt::format("has {} cells; expected {}, one for each column", line.size(),
                                    tiles.size()));
        } else {
            std::ranges::transform(line, tiles.begin(),
                                   [](char symbol) { return tile_for(symbol).value_or(Tile{}); });
        }
    }

    /// A road that touches the goblins' side or the castle's goes on beyond it.
    void lay_roads() {
        for (std::size_t index = 0; index < level_.roads.size(); ++index) {
            const std::vector<Cell>& cells = level_.roads[index].waypoints;
            const Spot spot = (root_ / "roads")[index];
            std::vector<Point>& points = field_.roads.emplace_back();
            if (cells.size() < 2 || std::ranges::adjacent_find(cells) != cells.end()) {
                fault(spot,
                      "needs two or more waypoints, each in another cell than the one before");
                points = {{}, {}};
                continue;
            }
            if (cells.front().col == field_.columns - 1)
                points.push_back({field_.goblins_enter_at(), centre_of(cells.front()).y});
            std::ranges::transform(cells, std::back_inserter(points), centre_of);
            if (cells.back().col == 0) points.push_back({0, centre_of(cells.back()).y});
            for (const Cell cell : cells_by_row(field_)) {
                if (!field_.road_crosses(index, cell)) continue;
                Tile& tile = field_.areas[0][cell.row * field_.columns + cell.col];
                if (tile.terrain == Terrain::wall || tile.terrain == Terrain::goal) {
                    fault(spot, fmt::format("runs into the {} at row {}, col {}",
                                            tile.terrain == Terrain::wall ? "wall" : "goal",
                                            cell.row, cell.col));
                }
                tile = {Terrain::road};
            }
        }
    }

    void open_lanes() {
        field_.open_lanes = 0;
        for (int row = 0; row < field_.rows && !has("lanes") && level_.roads.empty(); ++row)
            field_.open_lanes |= field_.is_walled(0, row) ? 0 : 1 << row;
        for (std::size_t index = 0; index < level_.lanes.size(); ++index) {
            const int row = level_.lanes[index];
            if (row >= field_.rows || field_.is_walled(0, row))
                fault((root_ / "lanes")[index],
                      fmt::format("is {}; expected a row of the field that has no wall", row));
            field_.open_lanes |= 1 << row;
        }
    }
};

}  // namespace

bool lay_out(Level& level, const Subject& subject) { return Surveyor(level, subject).run(); }

}  // namespace lanekeep

#include "client/controls/picking.hpp"

#include "client/controls/layout.hpp"

namespace lanekeep {
namespace {

constexpr Distance coin_reach = 40_units;

EntityId nearest_coin(const Sight& sight, Point point) {
    EntityId nearest = nobody;
    std::int64_t least = std::int64_t{coin_reach} * coin_reach;
    for (const Seen& entity : sight.view.entities) {
        if (entity.type != sight.setup.catalog->coin() || !entity.in_sight() ||
            entity.team != sight.own().team) {
            continue;
        }
        const std::int64_t distance = squared_distance(sight.position(entity), point);
        if (distance > least) continue;
        nearest = entity.id;
        least = distance;
    }
    return nearest;
}

std::optional<Tool> tool_at(const Sight& sight, Vec pointer) {
    if (pitchfork_box.contains(pointer) && sight.own().team == Team::defenders)
        return pitchfork_tool;
    for (std::size_t card = 0; card < sight.own().cards.size(); ++card) {
        // A chosen card hangs lower, and must still be there to put back.
        Box box = card_box(card);
        box.h += 10;
        if (box.contains(pointer)) return static_cast<Tool>(card);
    }
    return std::nullopt;
}

}  // namespace

Pick pick(const Sight& sight, std::optional<Vec> pointer) {
    if (!pointer) return {};
    const Point point = FieldLayout(sight.setup.field).to_world(*pointer);
    Pick picked{.coin = nearest_coin(sight, point)};
    if (picked.coin == nobody) picked.tool = tool_at(sight, *pointer);
    if (sight.setup.field.contains(cell_at(point))) picked.cell = cell_at(point);
    return picked;
}

}  // namespace lanekeep

#pragma once

#include <bitset>

#include "client/bot/strategy/forecast.hpp"
#include "shared/protocol/view.hpp"

namespace lanekeep {

/// A bot's reading of the field at one moment, from one seat.
class Survey {
public:
    /// A lane or a road.
    struct Lane {
        LaneState state;
        Forecast outlook;
        float own_stake = 0;  ///< The cost of the seat's defenders in it, less the partner's.
        unsigned partner_sets_up = 0;
        unsigned partner_pays_off = 0;
        float partner_teamwork = 0;
        std::array<Point, stretch_parts> points;  ///< The middle of each part.
    };

    Survey(const Setup& rules, const View& now, SeatId own_seat,
           const std::vector<Traits>& by_type);

    const Setup& setup;
    const View& view;
    SeatId seat;
    const std::vector<Traits>& traits;

    std::vector<Lane> lanes;  ///< By way.
    float income = 0;         ///< A second, from defenders.
    int producers = 0;
    std::vector<const Seen*> obstacles;

    [[nodiscard]] const Seat& own() const { return view.seats[seat]; }
    [[nodiscard]] const Traits& traits_of_card(std::size_t card) const {
        return traits[own().cards[card].type];
    }
    [[nodiscard]] bool has_partner() const;
    /// If need be, once a platform from the hand is there.
    [[nodiscard]] bool is_free(Cell cell, std::size_t card) const;
    [[nodiscard]] bool needs_platform(Cell cell) const;
    [[nodiscard]] std::optional<std::uint8_t> platform_card() const;
    [[nodiscard]] const Seen* occupant(Cell cell, Layer layer) const {
        return occupants_.at(spot(cell, layer));
    }
    /// Partners split the lanes by where they have built, and by turns before they have.
    [[nodiscard]] bool is_partners(Way way) const;
    [[nodiscard]] bool is_road(Way way) const { return way >= setup.field.rows; }

    /// What a defender at `cell` could hit of a way.
    [[nodiscard]] Stretch coverage(const Traits& defender, Cell cell, Way way) const;
    /// What it would add to that way.
    [[nodiscard]] Addition addition(const Traits& defender, Cell cell, Way way,
                                    float arrives_in) const;

private:
    void lay_out(Way way);
    void add_goblin(const Seen& entity, Fighter fighter, Cell cell);
    void add_defender(const Seen& entity, const Fighter& fighter, Cell cell);
    [[nodiscard]] static std::size_t spot(Cell cell, Layer layer);

    std::array<const Seen*, std::size_t{4} * max_rows * max_columns> occupants_{};
    std::bitset<std::size_t{4} * max_rows * max_columns>
        haunted_;  ///< By whatever lurks, on the ground layer.
};

}  // namespace lanekeep

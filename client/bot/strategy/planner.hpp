#pragma once

#include "client/bot/strategy/survey.hpp"
#include "shared/protocol/commands.hpp"

namespace lanekeep {

/// What a bot has learnt from the match so far.
struct Experience {
    Traits usual_goblin{.toughness = 10, .solid = true, .speed = 28, .bite = 1};
    std::array<float, plane_names.size()> plane_shares{1};  ///< Of the goblins.
    float windfall = 2;  ///< Gold a second that comes from no defender.
};

/// Weighs a seat's cards against the field, by forecast.
class Planner {
public:
    Planner(const Survey& survey, const Experience& experience);

    /// What to place now. Nothing if it is better to save up.
    [[nodiscard]] std::optional<Place> next_placement() const;
    /// The best that the hand has for that cell or else its lane, now or soon.
    [[nodiscard]] std::optional<Place> best_at(Cell cell) const;
    [[nodiscard]] std::optional<Place> best_use_of(std::size_t card) const;

    /// A shooter that could hit something at `point`.
    [[nodiscard]] std::optional<Place> ambush(Point point) const;

    /// Seconds until a card can be played, if `reserved` gold goes elsewhere first.
    [[nodiscard]] float wait_for(std::size_t card, float reserved = 0) const;
    /// Whether something will soon be lost unless the seat acts.
    [[nodiscard]] bool emergency() const;

private:
    struct Option {
        Place place;
        float gain = 0;
        float score = 0;
    };

    /// Calls `visit(place)` for the few cells where a card makes sense for that way.
    void each_spot(std::size_t card, Way way, auto visit) const;
    void each_spot_in_lane(std::size_t card, int row, auto offer) const;
    /// The free cell from which it would hit most of a stretch of the way.
    [[nodiscard]] std::optional<Cell> vantage(std::size_t card, Way way, Stretch wanted) const;
    [[nodiscard]] std::optional<Cell> first_free(std::size_t card, int row, int from, int to) const;

    /// The loss that a placement would prevent, among the goblins that are on the field.
    [[nodiscard]] float saving(const Place& place, float arrives_in) const;
    [[nodiscard]] Option as_answer(const Place& place, Way way) const;
    /// How much stronger it would make its lane against goblins yet to come.
    [[nodiscard]] Option as_precaution(const Place& place, Way way) const;
    [[nodiscard]] float gain_in_capacity(Way way, const Addition& addition) const;
    [[nodiscard]] float price_of(std::size_t card) const;

    /// The best answer for each lane that needs one, the most pressing first.
    [[nodiscard]] std::vector<Option> answers() const;
    [[nodiscard]] bool answers_can_wait(const std::vector<Option>& answers, float spent) const;
    [[nodiscard]] std::optional<Place> investment() const;
    [[nodiscard]] std::optional<Place> spot_for_producer(std::size_t card) const;
    [[nodiscard]] bool pays_back(std::size_t card) const;
    [[nodiscard]] std::optional<Place> precaution(float least_gain) const;
    /// A soldier to send against the camp.
    [[nodiscard]] std::optional<Place> assault() const;

    const Survey& survey_;
    const Experience& experience_;
    std::size_t cards_;
    float gold_;
    float income_;
    int income_columns_;  ///< Kept for producers, at the back.
    /// By way and plane.
    mutable std::array<std::array<std::optional<float>, plane_names.size()>,
                       max_rows + Field::max_roads>
        capacities_;
};

}  // namespace lanekeep

#include "client/bot/strategy.hpp"
#include "client/bot/survey.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

using Move = std::optional<Command>;

double blast_of(const UnitType& type) {
    const auto* explode = type.ability<ExplodeSpec>();
    return explode != nullptr ? plain(explode->damage) : 0;
}

/// Only a card with nothing better to do counts as a wall.
double bulk_of(const UnitType& type) {
    if (firepower_of(type) > 0 || income_of(type) > 0 || blast_of(type) > 0) return 0;
    const auto* armour = type.ability<ArmourSpec>();
    return plain(type.health) + (armour != nullptr ? plain(armour->health) : 0);
}

class Builder {
public:
    Builder(const Setup& setup, const View& view, SeatId seat)
        : setup_(setup), view_(view), seat_(seat), survey_(setup, view) {
        // Partners start from opposite sides, so that they seldom want the same cell.
        if (seat % 2 == 1) std::ranges::reverse(survey_.lanes);
    }

    [[nodiscard]] Move decide() {
        if (const Move move = collect()) return move;
        std::vector<LaneSurvey> lanes = survey_.lanes;
        std::ranges::stable_sort(lanes, std::greater{}, &LaneSurvey::shortfall);
        bool urgent = false;
        for (const LaneSurvey& lane : lanes) {
            if (lane.threats.empty() || lane.shortfall() <= 0) break;
            if (const Move move = rescue(lane)) return move;
            urgent = urgent || lane.threats.front().at.x < setup_.field.edge() * 3 / 4;
        }
        if (urgent) return std::nullopt;
        if (const Move move = build_income()) return move;
        const bool rich = view_.seats[seat_].gold >= (wants_income() ? 300 : 200);
        return rich ? shoot_in(*std::ranges::min_element(survey_.lanes, {}, &LaneSurvey::firepower))
                    : std::nullopt;
    }

private:
    [[nodiscard]] Move collect() const {
        for (const Seen& entity : view_.entities) {
            const Collect command{entity.id};
            if (entity.value > 0 && entity.pose == Pose::idle && allowed(command)) return command;
        }
        return std::nullopt;
    }

    [[nodiscard]] Move rescue(const LaneSurvey& lane) const {
        const int goblin_col = std::min(cell_at(lane.threats.front().at).col, setup_.field.columns);
        const int front_col = static_cast<int>(lane.front_x / plain(cell_size));
        const bool close = goblin_col <= front_col + 2;
        if (close && lane.shortfall() > 2 && !survey_.blast_pending) {
            for (const int col : {goblin_col, goblin_col + 1, goblin_col - 1}) {
                if (const Move move = best_for({lane.row, col}, blast_of)) return move;
            }
        }
        const bool unwalled = lane.front_toughness < 15;
        if (unwalled && (lane.firepower > 0 || close) && goblin_col <= front_col + 4) {
            for (int col = std::min(goblin_col - 1, front_col + 2); col >= front_col; --col) {
                if (const Move move = best_for({lane.row, col}, bulk_of)) return move;
            }
        }
        return shoot_in(lane);
    }

    [[nodiscard]] Move shoot_in(const LaneSurvey& lane) const {
        int limit = setup_.field.columns;
        if (!lane.threats.empty()) limit = std::min(limit, cell_at(lane.threats.front().at).col);
        // The first column is for income, until nothing else is left.
        for (int col = 1; col <= limit; ++col) {
            const Cell cell{lane.row, col == limit ? 0 : col};
            if (const Move move = best_for(cell, firepower_of)) return move;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool wants_income() const {
        return survey_.producers < setup_.field.rows * 8 / 5 && view_.standing.progress < 60;
    }

    [[nodiscard]] Move build_income() const {
        for (int col = 0; col < 3 && wants_income(); ++col) {
            for (const LaneSurvey& lane : survey_.lanes) {
                if (!lane.threats.empty() && lane.shortfall() > 0) continue;
                if (const Move move = best_for({lane.row, col}, income_of)) return move;
            }
        }
        return std::nullopt;
    }

    /// The playable card that is worth most there, if any is worth anything.
    [[nodiscard]] Move best_for(Cell cell, double (*worth_of)(const UnitType&)) const {
        Move best;
        double best_worth = 0;
        const std::vector<Card>& cards = view_.seats[seat_].cards;
        for (std::size_t card = 0; card < cards.size(); ++card) {
            const Place command{static_cast<std::uint8_t>(card), cell};
            const double worth = worth_of((*setup_.catalog)[cards[card].type]);
            if (worth <= best_worth || !allowed(command)) continue;
            best = command;
            best_worth = worth;
        }
        return best;
    }

    [[nodiscard]] bool allowed(const Command& command) const {
        return !check(setup_, view_, seat_, command);
    }

    const Setup& setup_;
    const View& view_;
    SeatId seat_;
    Survey survey_;
};

}  // namespace

std::optional<Command> decide_as_builder(const Setup& setup, const View& view, SeatId seat) {
    return Builder(setup, view, seat).decide();
}

}  // namespace lanekeep

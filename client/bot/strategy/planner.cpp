#include "client/bot/strategy/planner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "client/bot/strategy/chores.hpp"
#include "shared/content/cells.hpp"

namespace lanekeep {
namespace {

constexpr float longest_wait = 25;  // Seconds. The field will have changed by then.
constexpr float pressing = 9;       // Seconds to the first loss.

int column_of(float x) { return static_cast<int>(std::floor(x / plain(cell_size))); }

}  // namespace

Planner::Planner(const Survey& survey, const Experience& experience)
    : survey_(survey),
      experience_(experience),
      cards_(survey.own().cards.size()),
      gold_(static_cast<float>(survey.own().gold)),
      income_(0.9f * survey.income + experience.windfall + 0.01f),
      income_columns_(std::clamp(survey.setup.field.columns / 4, 0, 2)) {}

std::optional<Cell> Planner::first_free(std::size_t card, int row, int from, int to) const {
    const int step = to >= from ? 1 : -1;
    for (int col = from; col != to + step; col += step) {
        if (survey_.is_free({row, col}, card)) return Cell{row, col};
    }
    return std::nullopt;
}

std::optional<Cell> Planner::vantage(std::size_t card, Way way, Stretch wanted) const {
    const Field& field = survey_.setup.field;
    std::optional<Cell> best;
    int most = 0;
    for (const Cell cell : cells_by_column(field)) {
        if (!survey_.is_free(cell, card)) continue;
        const int covered =
            std::popcount(survey_.coverage(survey_.traits_of_card(card), cell, way) & wanted);
        if (covered <= most) continue;
        best = cell;
        most = covered;
    }
    return best;
}

void Planner::each_spot(std::size_t card, Way way, auto visit) const {
    const Traits& traits = survey_.traits_of_card(card);
    const LaneState& lane = survey_.lanes[way].state;
    if (traits.is_ward || traits.floats ||
        (lane.goblins.empty() && !survey_.setup.field.is_open(way)))
        return;
    std::array<Cell, 4> offered;
    std::size_t count = 0;
    const auto offer = [&](std::optional<Cell> cell) {
        if (!cell || std::ranges::count(std::span(offered).first(count), *cell) != 0) return;
        visit(Place{static_cast<std::uint8_t>(card), offered.at(count++) = *cell});
    };
    if (!survey_.is_road(way) && traits.reach == Traits::Reach::row) {
        each_spot_in_lane(card, way, offer);
        return;
    }

    if (!traits.explodes()) offer(vantage(card, way, ~Stretch{0}));
    if (lane.goblins.empty()) return;
    const int parts_left =
        std::clamp(static_cast<int>(lane.goblins.front().x / lane.reach * stretch_parts), 1,
                   stretch_parts - 1);
    const Stretch ahead = (Stretch{1} << parts_left) - 1;
    offer(vantage(card, way, traits.explodes() ? ahead << 4 & ~(ahead >> 4) : ahead));
}

void Planner::each_spot_in_lane(std::size_t card, int row, auto offer) const {
    const Traits& traits = survey_.traits_of_card(card);
    const LaneState& lane = survey_.lanes[row].state;
    const int last = survey_.setup.field.columns - 1;
    const int goblin = lane.goblins.empty() ? last + 2 : column_of(lane.goblins.front().x);
    if (traits.explodes()) {
        if (goblin > last + 1) return;
        offer(first_free(card, row, std::min(goblin, last), std::max(goblin - 2, 0)));
        offer(first_free(card, row, std::min(goblin + 1, last), std::min(goblin + 2, last)));
        return;
    }
    if (traits.shoots() || traits.speed > 0 || traits.impact > 0) {
        const auto rear = first_free(card, row, income_columns_, last);
        offer(rear);
        if (!rear || rear->col >= goblin - 1 || rear->col > last / 2)
            offer(first_free(card, row, income_columns_, 0));
    }
    const bool fights_close = traits.toughness > 8 * experience_.usual_goblin.bite ||
                              traits.bite > 0 || traits.kindling > 1;
    if (traits.range > lane.reach / 2 ? !fights_close : !fights_close && !traits.shoots()) return;
    const int front_line = std::min(std::max(last * 2 / 3, last - 3), goblin - 1);
    offer(first_free(card, row, std::max(front_line, 0), 0));
    if (goblin <= last + 1 && goblin - 1 > front_line)
        offer(first_free(card, row, goblin - 1, front_line));
}

float Planner::wait_for(std::size_t card, float reserved) const {
    const Tick recharge = std::max(survey_.own().cards[card].ready_at - survey_.view.tick, 0);
    const float lacking = survey_.traits_of_card(card).cost + reserved - gold_;
    return std::max(static_cast<float>(plain(moment_of(recharge))), lacking / income_);
}

bool Planner::emergency() const {
    return std::ranges::any_of(
        survey_.lanes, [](const auto& lane) { return lane.outlook.first_loss_in < pressing; });
}

/// The fuller the purse, the less a price matters beside a cell and a turn.
float Planner::price_of(std::size_t card) const {
    return survey_.traits_of_card(card).cost + 20 + 0.3f * gold_;
}

float Planner::saving(const Place& place, float arrives_in) const {
    const Traits& traits = survey_.traits_of_card(place.card);
    float saved = 0;
    for (int row = 0; row < std::ssize(survey_.lanes); ++row) {
        const Survey::Lane& lane = survey_.lanes[row];
        if (lane.outlook.loss == 0) continue;
        const Addition addition = survey_.addition(traits, place.cell, row, arrives_in);
        if (!addition.defender && !addition.blast) continue;
        // What is used up is kept for trouble that lasting defenders have no time to mend.
        const float urgency =
            traits.explodes() && lane.outlook.first_loss_in > pressing / 2 ? 0.08f : 1;
        saved += urgency * (lane.outlook.loss - forecast(lane.state, addition).loss);
    }
    return saved;
}

Planner::Option Planner::as_answer(const Place& place, Way way) const {
    const Traits& traits = survey_.traits_of_card(place.card);
    const float wait = wait_for(place.card);
    const float gain = saving(place, wait);
    if (gain < (traits.explodes() ? 1.5f : 0.25f) * traits.cost + 1) return {place};
    const float lasting = traits.shoots() ? 1.4f : 1;
    const bool partners =
        survey_.is_partners(way) && survey_.lanes[way].outlook.first_loss_in > pressing;
    return {place, gain,
            gain * lasting * (partners ? 0.6f : 1) / price_of(place.card) / (1 + wait / 10)};
}

float Planner::gain_in_capacity(Way way, const Addition& addition) const {
    const LaneState& lane = survey_.lanes[way].state;
    Traits probe = experience_.usual_goblin;
    probe.bite *= 2;  // They seldom come alone.
    float gain = 0;
    for (std::size_t plane = 0; plane < plane_names.size(); ++plane) {
        const float share = experience_.plane_shares.at(plane);
        if (share < 0.04f) continue;
        probe.plane = static_cast<Plane>(plane);
        std::optional<float>& before = capacities_.at(way).at(plane);
        if (!before) before = capacity(lane, probe);
        gain += share * std::log((capacity(lane, probe, addition) + probe.toughness) /
                                 (*before + probe.toughness));
    }
    return gain;
}

Planner::Option Planner::as_precaution(const Place& place, Way way) const {
    const Traits& traits = survey_.traits_of_card(place.card);
    // A soldier marches off, and is no use to a lane later.
    if (traits.explodes() || (traits.speed > 0 && survey_.setup.goal == Goal::raze)) return {place};
    float gain = 0;
    for (Way other = 0; other < std::ssize(survey_.lanes); ++other) {
        const Addition addition = survey_.addition(traits, place.cell, other, 0);
        if (!addition.defender || !survey_.setup.field.is_open(other)) continue;
        // All of a road's goblins come by it, where a lane has only its share.
        const float traffic = survey_.is_road(other) ? 3 : 1;
        gain += traffic * gain_in_capacity(other, addition);
    }
    return {place, gain,
            gain * (survey_.is_partners(way) ? 0.8f : 1) / price_of(place.card) /
                (1 + wait_for(place.card) / 10)};
}

std::vector<Planner::Option> Planner::answers() const {
    std::vector<Option> best;
    for (int row = 0; row < std::ssize(survey_.lanes); ++row) {
        if (survey_.lanes[row].outlook.loss == 0) continue;
        Option found;
        for (std::size_t card = 0; card < cards_; ++card) {
            if (wait_for(card) > longest_wait) continue;
            each_spot(card, row, [&](const Place& place) {
                if (const Option option = as_answer(place, row); option.score > found.score)
                    found = option;
            });
        }
        if (found.score > 0) best.push_back(found);
    }
    std::ranges::stable_sort(best, std::greater{}, &Option::score);
    return best;
}

bool Planner::answers_can_wait(const std::vector<Option>& answers, float spent) const {
    float reserved = 0;
    float put_at_risk = 0;
    for (const Option& answer : answers) {
        const float soon = wait_for(answer.place.card, reserved);
        const float late = wait_for(answer.place.card, reserved + spent);
        if (late > soon) put_at_risk += saving(answer.place, soon) - saving(answer.place, late + 1);
        reserved +=
            survey_.traits_of_card(answer.place.card).cost * (survey_.has_partner() ? 0.5f : 1);
    }
    return put_at_risk < 2 * spent + 1;
}

bool Planner::pays_back(std::size_t card) const {
    const Traits& traits = survey_.traits_of_card(card);
    const Field& field = survey_.setup.field;
    const auto grass =
        field.areas.empty()
            ? field.rows * field.columns
            : static_cast<int>(std::ranges::count(field.areas[survey_.view.area()], Tile{}));
    if (traits.income == 0 || survey_.producers >= std::max(grass / 4, 1)) return false;
    float spending = 0;  // The most that the hand could use, a second.
    for (const Card& held : survey_.own().cards) {
        spending +=
            survey_.traits[held.type].cost /
            std::max(static_cast<float>(plain((*survey_.setup.catalog)[held.type].recharge)), 2.0f);
    }
    // Levels speed up, so the share of goblins that have come understates the share of time.
    const float share = std::sqrt(static_cast<float>(survey_.view.standing.progress) / 100);
    const float elapsed = std::max(static_cast<float>(plain(survey_.view.now())), 30.0f);
    const float left =
        survey_.setup.goal == Goal::hold ? elapsed * (1 - share) / std::max(share, 0.1f) + 15 : 120;
    const float purses = survey_.has_partner() ? 2 : 1;
    const bool short_of_gold = income_ < spending && gold_ < spending * std::min(left, 30.0f);
    return short_of_gold && traits.income * purses * left > 1.7f * traits.cost;
}

std::optional<Place> Planner::spot_for_producer(std::size_t card) const {
    const Field& field = survey_.setup.field;
    const Traits tower{.firepower = 1, .range = 200, .reach = Traits::Reach::circle};
    std::optional<Place> best;
    int least_missed = 0;
    for (Cell cell : cells_by_column(field)) {
        // Partners start from opposite sides, so that they seldom want the same cell.
        if (survey_.seat % 2 != 0) cell.row = field.rows - 1 - cell.row;
        if (!survey_.is_free(cell, card) ||
            survey_.lanes[cell.row].outlook.first_loss_in <= 2 * pressing)
            continue;
        // By having no tower there.
        int missed = 0;
        for (Way road = field.rows; road < std::ssize(survey_.lanes); ++road)
            missed += std::popcount(survey_.coverage(tower, cell, road));
        if (best && missed >= least_missed) continue;
        best = Place{static_cast<std::uint8_t>(card), cell};
        least_missed = missed;
    }
    return best;
}

std::optional<Place> Planner::investment() const {
    std::optional<Place> best;
    float best_yield = 0;
    for (std::size_t card = 0; card < cards_; ++card) {
        const float yield =
            survey_.traits_of_card(card).income / price_of(card) / (1 + wait_for(card));
        if (yield <= best_yield || !pays_back(card)) continue;
        best = spot_for_producer(card);
        best_yield = yield;
    }
    return best;
}

std::optional<Place> Planner::precaution(float least_gain) const {
    Option best;
    for (std::size_t card = 0; card < cards_; ++card) {
        if (wait_for(card) > 4) continue;
        for (int row = 0; row < std::ssize(survey_.lanes); ++row) {
            each_spot(card, row, [&](const Place& place) {
                if (const Option option = as_precaution(place, row);
                    option.gain > least_gain && option.score > best.score)
                    best = option;
            });
        }
    }
    return best.score > 0 ? std::optional(best.place) : std::nullopt;
}

/// They all take one lane, so that they arrive in strength.
std::optional<Place> Planner::assault() const {
    const Field& field = survey_.setup.field;
    if (survey_.setup.goal != Goal::raze) return std::nullopt;
    Option best;
    for (std::size_t card = 0; card < cards_; ++card) {
        const Traits& traits = survey_.traits_of_card(card);
        if (traits.speed == 0 || traits.lurks || wait_for(card) > 0) continue;
        const float score =
            (traits.toughness * (traits.bite + 2 * traits.firepower) + 3 * traits.impact) /
            price_of(card);
        for (const int row : {field.rows / 2, std::max(field.rows / 2 - 1, 0)}) {
            const auto cell = first_free(card, row, field.columns - 1, 0);
            if (cell && score > best.score)
                best = {{static_cast<std::uint8_t>(card), *cell}, score, score};
        }
    }
    return best.score > 0 ? std::optional(best.place) : std::nullopt;
}

std::optional<Place> Planner::ambush(Point point) const {
    Option best;
    const Cell prey = cell_at(point);
    for (std::size_t card = 0; card < cards_; ++card) {
        const Traits& traits = survey_.traits_of_card(card);
        const auto cell = first_free(card, prey.row, std::max(prey.col - 1, 0), 0);
        if (cell && wait_for(card) <= 0 && traits.firepower > best.score)
            best = {{static_cast<std::uint8_t>(card), *cell}, 0, traits.firepower};
    }
    return best.score > 0 ? std::optional(best.place) : std::nullopt;
}

std::optional<Place> Planner::next_placement() const {
    const auto cost_of = [&](const Place& place) {
        return survey_.traits_of_card(place.card).cost;
    };
    const std::vector<Option> needed = answers();
    const std::optional<Place> producer = investment();
    if (producer && wait_for(producer->card) <= 0 && answers_can_wait(needed, cost_of(*producer)))
        return producer;

    float reserved = 0;
    for (const Option& answer : needed) {
        if (wait_for(answer.place.card, reserved) <= 0) return answer.place;
        reserved += cost_of(answer.place);
    }
    // While the economy grows, gold is kept for it and for wherever the next goblin turns up.
    if (producer) reserved += cost_of(*producer) + std::max(100 - 6 * income_, 0.0f);
    bool affordable = false;
    for (std::size_t card = 0; card < cards_; ++card)
        affordable = affordable || wait_for(card, reserved) <= 0;
    if (!affordable) return std::nullopt;
    for (std::size_t card = 0; card < cards_; ++card) {
        if (const auto chore =
                wait_for(card, reserved) <= 0 ? chore_for(survey_, card) : std::nullopt)
            return chore;
    }
    // In a siege, only a lane that is nearly bare comes before the attack.
    std::optional<Place> spare = precaution(survey_.setup.goal == Goal::raze ? 0.6f : 0.04f);
    if (!spare) spare = assault();
    return spare && wait_for(spare->card, reserved) <= 0 ? spare : std::nullopt;
}

std::optional<Place> Planner::best_at(Cell cell) const {
    const Way way = survey_.setup.field.way_through(cell).value_or(cell.row);
    Option best;
    const auto weigh = [&](const Place& place) {
        Option option = as_answer(place, way);
        if (option.score == 0) option = as_precaution(place, way);
        if (survey_.traits_of_card(place.card).income > 0 && place.cell.col < income_columns_ &&
            survey_.lanes[cell.row].state.goblins.empty())
            option.score = std::max(option.score, 1.0f);
        if (option.score > best.score) best = option;
    };
    for (std::size_t card = 0; card < cards_; ++card) {
        if (wait_for(card) <= longest_wait && survey_.is_free(cell, card))
            weigh({static_cast<std::uint8_t>(card), cell});
    }
    const bool fits = best.score > 0;
    for (std::size_t card = 0; card < cards_ && !fits; ++card) {
        if (wait_for(card) <= longest_wait) each_spot(card, way, weigh);
    }
    return best.score > 0 ? std::optional(best.place) : std::nullopt;
}

std::optional<Place> Planner::best_use_of(std::size_t card) const {
    if (survey_.traits_of_card(card).income > 0) return spot_for_producer(card);
    if (const auto chore = chore_for(survey_, card)) return chore;
    std::optional<Place> best;
    float best_gain = 0;
    for (int row = 0; row < std::ssize(survey_.lanes); ++row) {
        each_spot(card, row, [&](const Place& place) {
            const float gain = saving(place, 0) + as_precaution(place, row).gain +
                               static_cast<float>(survey_.lanes[row].state.goblins.size()) / 100;
            if (best && gain <= best_gain) return;
            best = place;
            best_gain = gain;
        });
    }
    return best;
}

}  // namespace lanekeep

#include "client/player/prediction.hpp"

#include "shared/protocol/rules.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {

void Prediction::take(const Answer& answer) {
    const auto guess = std::ranges::find(guesses_, answer.ticket, &Guess::ticket);
    if (guess == guesses_.end()) return;
    // A coin that the partner reached first pays just the same, so it must not come back.
    if (answer.verdict && answer.verdict != Refusal::no_such_coin) {
        guesses_.erase(guess);
    } else {
        guess->shown_by = answer.shown_by;
    }
}

bool Prediction::awaits(const Command& command) const {
    return std::ranges::find(guesses_, command, &Guess::command) != guesses_.end();
}

void Prediction::lay_over(View& view, StepNumber shown_step, const Setup& setup, SeatId seat) {
    std::erase_if(guesses_, [&](const Guess& guess) {
        return guess.shown_by && *guess.shown_by <= shown_step;
    });
    const auto erase = [&](const Seen* entity) {
        view.entities.erase(view.entities.begin() + (entity - view.entities.data()));
    };
    EntityId next_id = first_id;
    const Overloaded predict{
        [&](const Place& place) {
            Seat& own = view.seats[seat];
            pay_for_card(setup, own, place.card, view.tick);
            if (own.team == Team::goblins) return;
            Seen defender = newborn(setup, own.cards[place.card].type, own.team, {}, view.tick);
            defender.id = next_id++;
            defender.owner = seat;
            defender.motion = Motion::resting_at(centre_of(place.cell));
            view.entities.push_back(defender);
        },
        [&](const Collect& collect) {
            if (Seen* coin = view.find(collect.coin); coin->is(Status::royal)) {
                if (coin->owner == no_seat)
                    coin->owner = seat;  // Only the server knows if both were in time.
                return;
            }
            pay_out(view.seats, *view.find(collect.coin));
            erase(view.find(collect.coin));
        },
        [&](const Pitchfork& pitchfork) { erase(defender_in(setup, view, pitchfork.cell)); },
        [&](const Give& give) { hand_over(view.seats, seat, give.amount); },
        [&](const Draft& command) { draft(view.seats[seat], command); },
        [&](const Ready& command) { view.seats[seat].ready = command.ready; },
        [&](const Hurry& command) { view.seats[seat].hurrying = command.hurry; },
        [&](const Call& command) { view.seats[seat].calling = command.call; },
        [](const auto&) {},
    };
    for (const Guess& guess : guesses_) {
        if (!check(setup, view, seat, guess.command)) std::visit(predict, guess.command);
    }
}

}  // namespace lanekeep

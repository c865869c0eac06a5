#include "client/bot/balance/trial.hpp"

#include "client/bot/play/play.hpp"

namespace lanekeep {
namespace {

void note(Trial& trial, double& earned, const Setup& setup, const Event& event) {
    const auto* happening = std::get_if<Happening>(&event.detail);
    if (happening == nullptr) return;
    const UnitType& type = (*setup.catalog)[happening->type];
    const bool fell = happening->what == Happening::What::died && type.kind == Kind::defender;
    if (happening->what == Happening::What::collected) earned += happening->amount;
    if (!fell && happening->what != Happening::What::breached) return;
    const Cell cell = cell_at(happening->at);
    trial.breaks.push_back({moment_of(event.tick), {cell.row, fell ? cell.col : -1}, type.name});
}

void count_cards(Trial& trial, const Keyframe& end, const Report& report) {
    for (std::size_t seat = 0; seat < end.view.seats.size(); ++seat) {
        const std::vector<Card>& hand = end.view.seats[seat].cards;
        for (std::size_t card = 0; card < hand.size(); ++card) {
            const UnitType& type = (*end.setup->catalog)[hand[card].type];
            Trial::CardUse& use = trial.cards[type.name];
            ++use.hands;
            use.cost = type.cost;
            use.tally += report.tallies.at(seat).cards.at(card);
        }
    }
}

}  // namespace

Trial run_trial(const Setting& setting, std::uint64_t seed) {
    const Join join{.level = setting.level,
                    .seats = setting.seats,
                    .seed = seed,
                    .difficulty = setting.difficulty,
                    .drafts = true};
    Party party(open_offline_table(setting.pack), {.join = join, .fills_room = true});
    Trial trial{.seed = seed};
    double earned = 0;
    const Outcome outcome = play_to_the_end(
        party, *setting.strategy, [&](const Keyframe& state, std::span<const Event> events) {
            for (const Event& event : events) note(trial, earned, *state.setup, event);
            if (state.view.now() < std::ssize(trial.purses) * Trial::sample_period) return;
            double held = 0;
            for (const Seat& seat : state.view.seats) held += seat.gold;
            trial.purses.push_back({held / setting.seats, earned});
        });
    trial.phase = outcome.phase;
    trial.time = outcome.time;
    trial.hearts = outcome.hearts;
    if (outcome.heard.report)
        count_cards(trial, party.chairs.front().look(), *outcome.heard.report);
    return trial;
}

}  // namespace lanekeep

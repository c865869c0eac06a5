#include "client/bot/balance/trial.hpp"

#include "client/bot/play/play.hpp"

namespace lanekeep {
namespace {

void note(Trial& trial, double& earned, const Setup& setup, const Event& event) {
    const auto* happening = std::get_if<Happening>(&event.detail);
    if (happening == nullptr) return;
    const UnitType& type = (*setup.catalog)[happening->type];
    const bool fell = happening->what == Happening::What::died && type.kind == Kind::defender;
    if (happening->what == Happening::What::collected && happening->seat != warlord_seat)
        earned += happening->amount;
    if (!fell && happening->what != Happening::What::breached) return;
    const Cell cell = cell_at(happening->at);
    trial.breaks.push_back({moment_of(event.tick), {cell.row, fell ? cell.col : -1}, type.name});
}

void count_cards(Trial& trial, SeatId seats, const Keyframe& end, const Report& report) {
    for (SeatId seat = 0; seat < seats; ++seat) {
        std::map<TypeId, Report::CardTally> held;  // Hands can change between rounds.
        for (const Card& card : end.view.seats[seat].cards) held[card.type] = {};
        for (const Report::CardTally& tally : report.tallies.at(seat).cards)
            held[tally.type] = tally;
        for (const auto& [id, tally] : held) {
            const UnitType& type = (*end.setup->catalog)[id];
            Trial::CardUse& use = trial.cards[type.name];
            ++use.hands;
            use.cost = type.cost;
            use.tally += tally;
        }
    }
}

}  // namespace

std::string Setting::players(std::string_view conjunction) const {
    std::string names(strategy->name);
    return partner != nullptr ? names.append(conjunction).append(partner->name) : names;
}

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
        party, *setting.strategy,
        [&](const Keyframe& state, std::span<const Event> events) {
            for (const Event& event : events) note(trial, earned, *state.setup, event);
            if (state.view.now() < std::ssize(trial.purses) * Trial::sample_period) return;
            double held = 0;
            for (SeatId seat = 0; seat < setting.seats; ++seat) held += state.view.seats[seat].gold;
            trial.purses.push_back({held / setting.seats, earned});
        },
        setting.partner);
    trial.phase = outcome.phase;
    trial.time = outcome.time;
    trial.hearts = outcome.hearts;
    trial.waves = outcome.waves;
    if (outcome.heard.report)
        count_cards(trial, setting.seats, party.chairs.front().look(), *outcome.heard.report);
    return trial;
}

}  // namespace lanekeep

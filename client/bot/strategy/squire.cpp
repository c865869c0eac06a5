#include <cmath>
#include <deque>
#include <utility>

#include "client/bot/strategy/drafting.hpp"
#include "client/bot/strategy/escort.hpp"
#include "client/bot/strategy/planner.hpp"
#include "client/bot/strategy/teamwork.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

constexpr Tick between_plans = tick_of(900_ms);
constexpr std::size_t most_wishes = 4;
constexpr Tick wishes_last = tick_of(25_s);

/// The platform comes first, where one is needed. The next plan finds the cell ready.
std::optional<Place> with_platform(const Survey& survey, std::optional<Place> place) {
    if (place && survey.needs_platform(place->cell))
        place->card = survey.platform_card().value_or(place->card);
    return place;
}

std::optional<Place> afloat(const Situation& situation, const Survey& survey,
                            std::optional<Place> wanted) {
    const std::optional<Place> place = with_platform(survey, wanted);
    return place && situation.allows(*place) ? place : std::nullopt;
}

class Squire final : public Strategy {
    std::vector<TypeId> hand(const Situation& situation) override {
        return balanced_hand(situation);
    }

    void hear(const Ping& ping) override {
        if (wishes_.size() < most_wishes) wishes_.push_back({ping});
    }

    std::optional<Move> decide(const Situation& situation) override {
        learn(situation);
        if (const auto command = pick_royal_coin(situation, true)) return *command;
        if (const auto command = leads_ward(situation) ? steer_ward(situation) : std::nullopt)
            return *command;
        for (auto wish = wishes_.begin(); wish != wishes_.end(); ++wish) {
            if (auto move = grant(situation, wish)) return move;
        }
        const auto plain_coin = [&](auto wanted) {
            return situation.coin(
                [&](const Seen& coin) { return !coin.is(Status::royal) && wanted(coin); });
        };
        if (const auto coin = plain_coin([](const Seen& seen) { return seen.is(Status::fading); }))
            return *coin;
        if (const auto command = work_artillery(situation)) return *command;
        if (const auto command = plan(situation)) return *command;
        if (const auto command = pick_royal_coin(situation, false)) return *command;
        return plain_coin([&](const Seen& seen) { return is_ours_to_take(situation, seen); });
    }

    /// Of two bots the first leads, and a person leads before any.
    static bool leads_ward(const Situation& situation) {
        if (situation.setup.goal != Goal::escort ||
            !situation.setup.gate_is_open(situation.view.standing.course))
            return false;
        return !situation.view.partner_is_here(situation.seat) ||
               (situation.seat == 0 && !situation.own().stand_in);
    }

    struct Wish {
        Ping ping;
        std::optional<Tick> ends;
        bool answered = false;
    };

    void learn(const Situation& situation) {
        const View& view = situation.view;
        for (auto entity = std::ranges::upper_bound(view.entities, last_seen_, {}, &Seen::id);
             entity != view.entities.end(); ++entity) {
            const Kind kind = situation.setup.type_of(*entity).kind;
            if (kind == Kind::coin && !entity->is(Status::royal) &&
                entity->motion.acceleration == 0)
                sky_gold_ += static_cast<float>(entity->value);
            const Traits& goblin = situation.traits[entity->type];
            if (kind != Kind::goblin || entity->team != Team::goblins || goblin.lurks ||
                goblin.boss)
                continue;
            const float weight = std::max(1.0f / static_cast<float>(++goblins_seen_), 0.15f);
            for (const auto trait : {&Traits::toughness, &Traits::speed, &Traits::bite}) {
                float& usual = experience_.usual_goblin.*trait;
                usual = std::lerp(usual, goblin.*trait, weight);
            }
        }
        last_seen_ = view.last_id;
        // As a player does in the lobby, it sees which kinds are to come.
        experience_.plane_shares = {1};
        for (const TypeId kind : situation.setup.goblins) {
            if (const Plane plane = situation.traits[kind].plane; plane != Plane::ground)
                experience_.plane_shares.at(static_cast<std::size_t>(plane)) =
                    plane == Plane::flying ? 0.4f : 0.15f;
        }
        experience_.windfall = (sky_gold_ + 10) / (static_cast<float>(plain(view.now())) + 5);
    }

    /// A person gets the first chance at every coin, and two bots take turns.
    static bool is_ours_to_take(const Situation& situation, const Seen& coin) {
        const auto age = static_cast<Duration>(situation.view.now() - moment_of(coin.motion.since));
        if (!situation.view.partner_is_here(situation.seat)) return age >= 500_ms;
        const bool own_turn = !situation.own().stand_in && coin.id % 2 == situation.seat % 2U;
        return age >= (own_turn ? 500_ms : 3_s);
    }

    std::optional<Command> plan(const Situation& situation) {
        const View& view = situation.view;
        const Seat& own = situation.own();
        const auto playable = [&](const Card& card) {
            return !check_card(situation.setup, own, card, view.tick);
        };
        const bool called = view.partner_is_here(situation.seat) &&
                            view.seats[partner_of(situation.seat)].calling && !own.calling;
        if (view.tick < next_plan_ || (!called && std::ranges::none_of(own.cards, playable)))
            return std::nullopt;
        next_plan_ = view.tick + between_plans;
        const Survey survey(situation.setup, view, situation.seat, situation.traits);
        const Planner planner(survey, experience_);
        if (called && !planner.emergency() && situation.allows(Call{})) return Call{};
        const auto thief = unopposed_thief(situation);
        if (const auto place =
                afloat(situation, survey, thief ? planner.ambush(*thief) : std::nullopt))
            return *place;
        if ((!wishes_.empty() && !planner.emergency()) ||
            (situation.setup.goal == Goal::escort && situation.setup.waves == 0))
            return std::nullopt;
        if (const auto place = afloat(situation, survey, planner.next_placement())) return *place;
        return planner.emergency() ? spare_gold(situation) : std::nullopt;
    }

    /// In trouble that it can do nothing about, it pays for a card that its partner has ready.
    static std::optional<Command> spare_gold(const Situation& situation) {
        if (!situation.view.partner_is_here(situation.seat)) return std::nullopt;
        const Seat& partner = situation.view.seats[partner_of(situation.seat)];
        for (const Card& card : partner.cards) {
            const Traits& traits = situation.traits[card.type];
            const Gold lacking = (*situation.setup.catalog)[card.type].cost - partner.gold;
            const bool useful =
                card.ready_at <= situation.view.tick && (traits.shoots() || traits.explodes());
            if (useful && lacking > 0 &&
                situation.own().gold - lacking >= partner.gold + 2 * lacking)
                return Give{lacking};
        }
        return std::nullopt;
    }

    /// Says at once what it will do about a ping, and does it as soon as it can.
    std::optional<Move> grant(const Situation& situation, const std::deque<Wish>::iterator& wish) {
        if (!wish->ends) wish->ends = situation.view.tick + wishes_last;
        const std::optional<Command> command = wished_for(situation, wish->ping);
        const bool possible = command && situation.allows(*command);
        const bool answered = std::exchange(wish->answered, true);
        // A card of its own may find a use once goblins come.
        const bool hopeless = !command && (wish->ping.about != Ping::About::card ||
                                           wish->ping.whose != situation.seat);
        if (hopeless || situation.view.tick > wish->ends) {
            wishes_.erase(wish);
            return Chat{.text = "Sorry, I can't help with that one."};
        }
        if (!answered) return Chat{.text = possible ? "On it!" : "As soon as I can!"};
        if (!possible) return std::nullopt;
        wishes_.erase(wish);
        return command;
    }

    [[nodiscard]] std::optional<Command> wished_for(const Situation& situation,
                                                    const Ping& ping) const {
        if (ping.about == Ping::About::removal) {
            if (situation.allows(Pitchfork{ping.cell})) return Pitchfork{ping.cell};
            return std::nullopt;
        }
        const Survey survey(situation.setup, situation.view, situation.seat, situation.traits);
        const Planner planner(survey, experience_);
        if (ping.about == Ping::About::cell) {
            if (!situation.setup.field.contains(ping.cell)) return std::nullopt;
            return with_platform(survey, planner.best_at(ping.cell));
        }
        if (ping.whose >= situation.view.seats.size()) return std::nullopt;
        const Seat& holder = situation.view.seats[ping.whose];
        if (ping.card >= holder.cards.size()) return std::nullopt;
        if (ping.whose == situation.seat)
            return with_platform(survey, planner.best_use_of(ping.card));
        const Gold lacking =
            (*situation.setup.catalog)[holder.cards[ping.card].type].cost - holder.gold;
        if (lacking > 0) return Give{lacking};
        return std::nullopt;
    }

    Experience experience_;
    EntityId last_seen_ = nobody;
    int goblins_seen_ = 0;
    float sky_gold_ = 0;
    Tick next_plan_ = 0;
    std::deque<Wish> wishes_;
};

}  // namespace

std::unique_ptr<Strategy> make_squire() { return std::make_unique<Squire>(); }

}  // namespace lanekeep

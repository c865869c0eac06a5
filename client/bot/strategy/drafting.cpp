#include "client/bot/strategy/drafting.hpp"

#include <algorithm>
#include <cmath>

#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

struct Job {
    float (*fitness)(const Traits& traits, float recharge);
    bool everyone_needs = false;
};

float strength(const Traits& traits) {
    return (traits.firepower + traits.bite / 4) * std::min(traits.range / 500 + 0.2f, 1.0f);
}

/// In the order in which a hand is filled.
constexpr auto jobs = std::to_array<Job>({
    {[](const Traits& one, float recharge) { return one.income / (one.cost + 20 + recharge); },
     true},
    {[](const Traits& one, float recharge) {
         return strength(one) / std::pow(one.cost + 20 + 2 * recharge, 1.5f);
     },
     true},
    {[](const Traits& one, float recharge) {
        return one.solid && !one.explodes() ? one.toughness / (one.cost + 20 + recharge) : 0;
    }},
    {[](const Traits& one, float recharge) {
        return strength(one) / (one.cost + 300 + 4 * recharge);
    }},
    {[](const Traits& one, float recharge) {
        return one.blast_damage * one.blast_radius / (one.cost + 20 + recharge);
    }},
    {[](const Traits& one, float recharge) {
        return (1 - one.slow_factor) / (one.cost + 20 + recharge);
    }},
});

constexpr std::size_t essential_jobs = 3;  // Income, a shooter and a wall.

}  // namespace

std::vector<TypeId> balanced_hand(const Situation& situation) {
    std::vector<TypeId> pool = situation.setup.unlocked;
    if (pool.size() <= max_hand_size) return pool;
    std::vector<TypeId> hand = situation.setup.suggested;
    std::erase_if(pool, [&](TypeId type) {
        return std::ranges::count(hand, type) != 0 || situation.traits[type].base;
    });
    const bool from_nothing = hand.empty();
    // Only one of two bots gives way, or they would chase each other's picks.
    const SeatId partner = partner_of(situation.seat);
    const bool gives_way =
        presence_of_partner(situation.view.seats, situation.seat) != Presence::empty &&
        (situation.own().stand_in || situation.seat > partner);
    const auto partner_has = [&](TypeId type) {
        return gives_way &&
               std::ranges::count(situation.view.seats[partner].cards, type, &Card::type) != 0;
    };
    const std::size_t turns = from_nothing ? max_hand_size * jobs.size() : essential_jobs;
    for (std::size_t turn = 0; turn < turns && hand.size() < max_hand_size && !pool.empty();
         ++turn) {
        const Job& job = jobs.at(turn % jobs.size());
        const auto fitness = [&](TypeId type) {
            const auto recharge =
                static_cast<float>(plain((*situation.setup.catalog)[type].recharge));
            const bool shared = partner_has(type) && (!job.everyone_needs || turn >= jobs.size());
            return job.fitness(situation.traits[type], recharge) * (shared ? 0.6f : 1);
        };
        const auto best = std::ranges::max_element(pool, {}, fitness);
        const bool covered =
            !from_nothing && fitness(std::ranges::max(hand, {}, fitness)) > fitness(*best) / 4;
        if (fitness(*best) <= 0 || covered) continue;
        hand.push_back(*best);
        pool.erase(best);
    }
    return hand;
}

}  // namespace lanekeep

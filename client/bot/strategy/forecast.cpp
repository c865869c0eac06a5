#include "client/bot/strategy/forecast.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lanekeep {
namespace {

constexpr float contact = 80;
constexpr float heart_worth = 1200;
constexpr float accuracy = 0.9f;  // Some arrows are still flying when their target falls.
constexpr int most_steps = 160;

/// A lane's fighters of one side, with no allocation.
struct Side {
    std::array<Fighter, LaneState::most_fighters + 1> slots;
    std::size_t size = 0;

    void add(const Fighter& fighter) { slots.at(size++) = fighter; }
    [[nodiscard]] auto begin() { return slots.begin(); }
    [[nodiscard]] auto end() { return slots.begin() + size; }
    void remove_if(auto gone) { size = std::remove_if(begin(), end(), gone) - begin(); }
};

class Skirmish {
public:
    Skirmish(const LaneState& lane, std::span<const Fighter> goblins, const Addition& addition,
             float stride)
        : lane_(lane), addition_(addition) {
        float fastest = 1;
        for (const Fighter& defender : lane.defenders) defenders_.add(defender);
        if (addition.defender) defenders_.add(*addition.defender);
        for (const Fighter& goblin : goblins) {
            goblins_.add(goblin);
            fastest = std::max(fastest, goblin.traits->speed);
        }
        step_ = std::max(stride, lane.reach / 100) / fastest;
    }

    void run() {
        for (int count = 0; count < most_steps && goblins_.size > 0; ++count) {
            for (const Blast& blast : lane_.blasts) explode(blast);
            if (addition_.blast) explode(*addition_.blast);
            for (Fighter& defender : defenders_) {
                if (defender.arrives_in <= now_) defend(defender);
            }
            for (Fighter& goblin : goblins_) {
                if (goblin.toughness > 0) advance(goblin);
            }
            now_ += step_;
            clear_away();
        }
        // A goblin that outlasts the forecast is held up, not beaten.
        for (const Fighter& goblin : goblins_) lose(heart_worth / 2 * share_left(goblin));
    }

    Forecast result;
    float damage_dealt = 0;

private:
    static float share_left(const Fighter& fighter) {
        return std::min(fighter.toughness / fighter.traits->toughness, 1.0f);
    }

    void lose(float gold) {
        result.loss += gold / (1 + now_ / 40);
        result.first_loss_in = std::min(result.first_loss_in, now_);
    }

    void hurt(Fighter& goblin, float damage) {
        damage_dealt += damage;
        goblin.toughness -= damage;
    }

    void explode(const Blast& blast) {
        if (blast.in_seconds < now_ || blast.in_seconds >= now_ + step_) return;
        for (Fighter& goblin : goblins_) {
            if (lane_.is_on(blast.covers, goblin.x)) hurt(goblin, blast.damage);
        }
    }

    [[nodiscard]] Fighter* target_of(const Fighter& defender) {
        Fighter* target = nullptr;
        for (Fighter& goblin : goblins_) {
            const bool in_sight = defender.covers != 0
                                      ? lane_.is_on(defender.covers, goblin.x)
                                      : goblin.x >= defender.x && goblin.x <= lane_.reach;
            if (in_sight && goblin.toughness > 0 && (target == nullptr || goblin.x < target->x))
                target = &goblin;
        }
        return target;
    }

    void defend(Fighter& defender) {
        const Traits& traits = *defender.traits;
        if (!traits.shoots() && traits.bite == 0 && traits.speed == 0 && traits.impact == 0) return;
        Fighter* target = target_of(defender);
        if (defender.covers == 0) {
            const float gap = target != nullptr ? target->x - defender.x : 1e6f;
            if (gap > std::max(contact, traits.range))
                defender.x = std::min(defender.x + traits.speed * step_, lane_.reach - contact);
            if (gap <= contact) hurt(*target, traits.bite * step_ + traits.impact);
            if (gap <= contact && traits.impact > 0) defender.toughness = 0;
            if (gap > traits.range) return;
        }
        if (target == nullptr) return;
        hurt(*target, accuracy * (traits.firepower + defender.extra_firepower) * step_);
        if (traits.slow_factor == 1) return;
        target->pace = traits.slow_factor;
        target->slowed_for = traits.slow_seconds + step_;
    }

    void advance(Fighter& goblin) {
        const Traits& traits = *goblin.traits;
        Fighter* front = nullptr;
        for (Fighter& defender : defenders_) {
            if (!defender.traits->solid || defender.covers != 0 || defender.arrives_in > now_ ||
                defender.x > goblin.x)
                continue;
            if (front == nullptr || defender.x > front->x) front = &defender;
        }
        const float gap = front != nullptr ? goblin.x - front->x : 1e6f;
        if (front != nullptr && gap <= traits.range && goblin.x <= lane_.reach)
            front->toughness -= traits.firepower * step_;
        if (front != nullptr && gap <= contact) {
            front->toughness -= traits.bite * step_;
        } else {
            goblin.x -= std::min(traits.speed * (goblin.slowed_for > 0 ? goblin.pace : 1) * step_,
                                 gap - contact + 1);
        }
        goblin.slowed_for -= step_;
    }

    void clear_away() {
        defenders_.remove_if([&](const Fighter& defender) {
            if (defender.toughness > 0) return false;
            // A wall is there to be worn down.
            const bool wall = !defender.traits->shoots() && defender.traits->income == 0;
            lose((defender.traits->cost + 10) * (wall ? 0.4f : 1));
            return true;
        });
        goblins_.remove_if([&](const Fighter& goblin) {
            // Damage that does not stop it still brings the next answer nearer.
            if (goblin.toughness > 0 && goblin.x < lane_.goal)
                lose((lane_.goal > 0 ? 3 : 1) * heart_worth * (0.3f + 0.7f * share_left(goblin)));
            return goblin.toughness <= 0 || goblin.x < lane_.goal;
        });
    }

    const LaneState& lane_;
    const Addition& addition_;
    Side defenders_;
    Side goblins_;
    float step_ = 0;
    float now_ = 0;
};

}  // namespace

Forecast forecast(const LaneState& lane, const Addition& addition) {
    if (lane.goblins.empty()) return {};
    Skirmish skirmish(lane, lane.goblins, addition, 24);
    skirmish.run();
    return skirmish.result;
}

float capacity(const LaneState& lane, const Traits& probe, const Addition& addition) {
    const Fighter goblin{.traits = &probe, .x = lane.reach, .toughness = 1e30f};
    Skirmish skirmish(lane, {&goblin, 1}, addition, 56);
    skirmish.run();
    return skirmish.damage_dealt;
}

}  // namespace lanekeep

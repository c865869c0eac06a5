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
        kindle();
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

    /// In hearts.
    [[nodiscard]] float stakes_of(const Fighter& goblin) const {
        if (goblin.plane == Plane::burrowed) return 0.3f;
        return lane_.goal > 0 || goblin.traits->boss ? 3 : 1;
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

    void kindle() {
        const Fighter* best = std::ranges::max_element(defenders_, {}, [](const Fighter& one) {
            return one.traits->kindling > 1 ? one.x : -1;
        });
        for (Fighter& defender : defenders_) {
            const Traits& traits = *defender.traits;
            if (defender.covers == 0 && !traits.overhead && defender.x < best->x)
                defender.extra_firepower += traits.firepower * (best->traits->kindling - 1);
        }
    }

    [[nodiscard]] bool is_exposed(const Fighter& goblin, const Fighter& defender) const {
        if (defender.traits->strips && !goblin.armoured) return false;
        if (defender.traits->reaches(goblin.plane)) return true;
        // A tunneller comes up behind the line.
        if (goblin.plane == Plane::burrowed)
            return defender.traits->backwards || defender.traits->reach == Traits::Reach::circle;
        return goblin.plane != Plane::flying &&
               (goblin.held_up ||
                (goblin.plane == Plane::unseen && lane_.is_on(lane_.lit, goblin.x)));
    }

    [[nodiscard]] bool is_in_sight(const Fighter& goblin, const Fighter& defender) const {
        const bool in_line = defender.covers != 0
                                 ? lane_.is_on(defender.covers, goblin.x)
                                 : goblin.x >= defender.x && goblin.x <= lane_.reach;
        return in_line && goblin.toughness > 0 && is_exposed(goblin, defender);
    }

    [[nodiscard]] Fighter* target_of(const Fighter& defender) {
        Fighter* target = nullptr;
        for (Fighter& goblin : goblins_) {
            if ((target == nullptr || goblin.x < target->x) && is_in_sight(goblin, defender))
                target = &goblin;
        }
        return target;
    }

    void shoot(const Fighter& defender, Fighter& goblin) {
        const Traits& traits = *defender.traits;
        const Traits& foe = *goblin.traits;
        const float shortcut =
            traits.overhead && goblin.armoured ? foe.toughness / (foe.toughness - foe.shield) : 1;
        hurt(goblin, shortcut * accuracy * (traits.firepower + defender.extra_firepower) * step_);
        if (goblin.plane == Plane::flying && goblin.armoured) goblin.plane = Plane::ground;
        if (traits.slow_factor == 1) return;
        goblin.pace = traits.slow_factor;
        goblin.slowed_for = traits.slow_seconds + step_;
    }

    void defend(Fighter& defender) {
        const Traits& traits = *defender.traits;
        if (!traits.shoots() && traits.bite == 0 && traits.speed == 0 && traits.impact == 0) return;
        Fighter* target = target_of(defender);
        if (defender.covers == 0) {
            const float gap = target != nullptr ? target->x - defender.x : 1e6f;
            if (gap > std::max(contact, traits.range))
                defender.x = std::min(defender.x + traits.speed * step_, lane_.reach - contact);
            const float impact = now_ >= defender.arrives_in + traits.arming ? traits.impact : 0;
            if (gap <= contact)
                hurt(*target, traits.bite * step_ + std::min(impact, target->toughness));
            if (gap <= contact && impact > 0) defender.toughness = 0;
            if (gap > traits.range) return;
        }
        if (target == nullptr) return;
        shoot(defender, *target);
        if (!traits.sweeps) return;
        for (Fighter& goblin : goblins_) {
            if (&goblin != target && is_in_sight(goblin, defender) &&
                (defender.covers != 0 || goblin.x - defender.x <= traits.range))
                shoot(defender, goblin);
        }
    }

    [[nodiscard]] Fighter* in_the_way_of(const Fighter& goblin) {
        Fighter* front = nullptr;
        for (Fighter& defender : defenders_) {
            if (!defender.traits->solid || !defender.in_the_way || defender.arrives_in > now_ ||
                defender.x > goblin.x)
                continue;
            if (front == nullptr || defender.x > front->x) front = &defender;
        }
        return front;
    }

    void advance(Fighter& goblin) {
        const Traits& traits = *goblin.traits;
        Fighter* front = passes_by(goblin.plane) ? nullptr : in_the_way_of(goblin);
        const float gap = front != nullptr ? goblin.x - front->x : 1e6f;
        if (front != nullptr && gap <= traits.range && goblin.x <= lane_.reach)
            front->toughness -= traits.firepower * step_;
        goblin.held_up = front != nullptr && gap <= contact;
        if (goblin.held_up && goblin.leaps > 0 && !front->traits->tall) {
            --goblin.leaps;
            goblin.x = front->x - 1;
        } else if (goblin.held_up) {
            front->toughness -= traits.bite * step_ + traits.impact;
            if (traits.impact > 0) goblin.toughness = 0;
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
                lose(stakes_of(goblin) * heart_worth * (0.3f + 0.7f * share_left(goblin)));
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
    const Fighter goblin{
        .traits = &probe, .x = lane.reach, .toughness = 1e30f, .plane = probe.plane};
    Skirmish skirmish(lane, {&goblin, 1}, addition, 56);
    skirmish.run();
    return skirmish.damage_dealt;
}

}  // namespace lanekeep

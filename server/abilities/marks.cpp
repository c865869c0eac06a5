#include "server/abilities/marks.hpp"

#include "server/abilities/tricks.hpp"
#include "server/abilities/world.hpp"

namespace lanekeep {
namespace {

std::int64_t pay_off(World& world, const Entity& striker, Entity& target, Force force) {
    auto* held = world.component<Marks>(target);
    if (held == nullptr) return 0;
    const std::array pays{force == Force::heavy, force == Force::fire,
                          target.vitals.at(world.now()).armour > 0};
    std::int64_t extra = 0;
    for (std::size_t kind = 0; kind < Marks::count; ++kind) {
        Marks::Mark& mark = held->marks.at(kind);
        if (!pays.at(kind) || mark.until <= world.clock_of(target)) continue;
        const bool by_partner = mark.by != no_seat && striker.credit.seat == partner_of(mark.by) &&
                                striker.credit.seat != no_seat;
        extra += by_partner ? mark.pay_off.partner_bonus : mark.pay_off.bonus;
        if (by_partner || kind != Marks::crack)
            world.cue(cues::pay_offs.at(kind), target, by_partner ? 1 : 0);
        if (kind != Marks::crack) mark.until = 0;
        if (Slow* slow = world.component<Slow>(target); slow != nullptr && kind == Marks::frost)
            slow->until = 0;
    }
    return extra;
}

void set_up(World& world, const Entity& striker, Entity& target, const OnHitSpec& on_hit) {
    const Marks* held = world.component<Marks>(target);
    Marks next = held != nullptr ? *held : Marks{};
    const auto mark = [&](Marks::Kind kind, const auto& spec) {
        if (spec)
            next.marks.at(kind) = {world.clock_of(target) + spec->duration, striker.credit.seat,
                                   spec->pay_off};
    };
    mark(Marks::frost, on_hit.slow);
    mark(Marks::oil, on_hit.oil);
    mark(Marks::crack, on_hit.crack);
    world.put(target, next);
    if (on_hit.slow) Slow::inflict(world, target, *on_hit.slow);
}

void hit(World& world, const Entity& striker, Entity& target, const BlowSpec& blow,
         Delivery delivery) {
    const bool kindled = striker.is(Status::burning) && world.type_of(striker).flight;
    const std::int64_t damage = std::int64_t{blow.damage} * delivery.power / thousand +
                                pay_off(world, striker, target, kindled ? Force::fire : blow.force);
    world.damage(target,
                 static_cast<Hitpoints>(std::min<std::int64_t>(damage, Vitals::fastest_drain)),
                 striker.credit, delivery.overhead);
    if (!blow.on_hit || !target.alive) return;
    set_up(world, striker, target, *blow.on_hit);
    play_tricks(world, striker, target, *blow.on_hit);
}

}  // namespace

void Marks::strike(World& world, const Entity& striker, Entity* target, const BlowSpec& blow,
                   Delivery delivery) {
    if (target != nullptr) hit(world, striker, *target, blow, delivery);
    if (blow.splash == 0) return;
    world.cue(cues::splash, target != nullptr && !target->spans_lanes ? *target : striker,
              blow.splash);
    world.each_enemy_within(blow.splash,
                            target != nullptr ? target->nearest_to(striker.at) : striker.at,
                            striker, [&](Entity& enemy) {
                                if (&enemy != target) hit(world, striker, enemy, blow, delivery);
                            });
}

void Marks::run(World& world) {
    world.each_until<Marks>([&](Entity& self, const Marks& held) {
        const auto lasts = [&](const Mark& mark) { return mark.until > world.clock_of(self); };
        self.set(Status::oiled, lasts(held.marks[oil]));
        self.set(Status::cracked,
                 lasts(held.marks[crack]) && self.vitals.at(world.now()).armour > 0);
        return std::ranges::none_of(held.marks, lasts);
    });
}

}  // namespace lanekeep

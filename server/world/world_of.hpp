#pragma once

#include <tuple>

#include "server/world/battlefield.hpp"
#include "server/world/pool.hpp"

namespace lanekeep {

/// A battlefield with a pool for each component. It is a plain value: copy it with `=`.
///
/// A component is a struct of integers with `serialize`. `stored_as` is its name in a checkpoint,
/// with a version that goes up when its members change. It has any of these static members:
///   attach(world, entity, type)   gives a new entity the component, if its type calls for it
///   run(world)                    its system; systems run once a tick, in the list's order
///   runs_for_all                  present if the system must run even while nobody has it
///   reacts                         present if the system must also run after each command
///   sleeps                        present if `each_until` is to visit the sleeping instead
template <class World, class... Components>
class WorldOf : public Battlefield {
public:
    using Battlefield::Battlefield;

    template <class Component>
    void put(const Entity& entity, const Component& state) {
        pool<Component>().put(entity.slot, state);
    }

    template <class Component>
    [[nodiscard]] Component* component(const Entity& entity) {
        return pool<Component>().find(entity.slot);
    }

    template <class Component>
    [[nodiscard]] std::size_t count() {
        return pool<Component>().entries.size();
    }

    /// Calls `visit(entity, component)` for each holder that is alive and awake, in id order.
    template <class Component>
    void each(auto visit) {
        for (auto& [slot, state] : pool<Component>().entries) {
            if (entities[slot].active()) visit(entities[slot], state);
        }
    }

    /// Like `each`, the dead included, and takes the component away wherever `finished` returns
    /// true.
    template <class Component>
    void each_until(auto finished) {
        auto& entries = pool<Component>().entries;
        auto kept = entries.begin();
        for (auto& entry : entries) {
            Entity& holder = entities[entry.slot];
            const bool visited = holder.is(Status::asleep) == requires { Component::sleeps; };
            if (!visited || !finished(holder, entry.state)) *kept++ = entry;
        }
        entries.erase(kept, entries.end());
    }

    /// One tick. `first` acts before the systems do, as the level's spawns must.
    void advance(auto first) {
        ++tick;
        begin(first);
        (run<Components>(), ...);
        sweep();
    }

    /// Lets `action` change the world between ticks. Whoever it blocks or frees reacts at once.
    void intervene(auto action) {
        begin(action);
        (react<Components>(), ...);
        sweep();
    }

    /// Calls `visit(name, pool)` for each, so that a checkpoint need not depend on their order.
    void each_pool(auto visit) { (visit(Components::stored_as, pool<Components>()), ...); }
    void each_pool(auto visit) const {
        (visit(Components::stored_as, std::get<Pool<Components>>(pools_)), ...);
    }

private:
    template <class Component>
    Pool<Component>& pool() {
        return std::get<Pool<Component>>(pools_);
    }

    World& self() { return static_cast<World&>(*this); }

    void begin(auto action) {
        move_entities();
        action();
        admit();
    }

    void admit() {
        for (Entity& entity : admit_arrivals()) (attach<Components>(entity), ...);
    }

    template <class Component>
    void attach(Entity& entity) {
        if constexpr (requires { &Component::attach; }) {
            Component::attach(self(), entity, type_of(entity));
        }
    }

    template <class Component>
    void run() {
        if constexpr (requires { &Component::run; }) {
            if (count<Component>() == 0 && !requires { Component::runs_for_all; }) return;
            Component::run(self());
            if (!is_settled()) admit();
        }
    }

    template <class Component>
    void react() {
        if constexpr (requires { Component::reacts; }) run<Component>();
    }

    void sweep() {
        const std::span<const Slot> new_slots = sweep_dead();
        if (!new_slots.empty()) (pool<Components>().renumber(new_slots), ...);
        if (!entities.empty()) last_id = std::max(last_id, entities.back().id);
    }

    std::tuple<Pool<Components>...> pools_;
};

}  // namespace lanekeep

#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

struct GoldProducer {
    static constexpr std::string_view stored_as = "gold_producer.1";

    Moment due = 0;
    Moment matures = 0;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(due, matures); }
};

}  // namespace lanekeep

#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// A trap that lets out its brood once it is tripped.
struct Burrow {
    static constexpr std::string_view stored_as = "burrow.1";

    std::int32_t left = 0;
    std::optional<Moment> next_out;  ///< Once it is tripped.

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);

    void serialize(auto& archive) { archive(left, next_out); }
};

}  // namespace lanekeep

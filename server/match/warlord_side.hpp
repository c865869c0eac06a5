#pragma once

#include "server/abilities/world.hpp"
#include "server/match/plan.hpp"
#include "shared/tactics/warlord.hpp"

namespace lanekeep {

/// The goblins' side of a level that has a Warlord: its income, its truces, and the computer that
/// plays its seat while no person does.
class WarlordSide {
public:
    explicit WarlordSide(std::uint64_t seed) : computer_(~seed) {}

    void run(World& world, const Level& level, const WarlordSpec& spec);
    /// An endless level's round is over, and the field is clear.
    [[nodiscard]] static bool round_is_over(const World& world);
    static void begin_round(World& world, const WarlordSpec& spec);
    /// What an endless level has come to multiply its goblins' health by.
    [[nodiscard]] static Factor toughness(const World& world, const Level& level);

    void serialize(auto& archive) { archive(computer_, unpaid_); }

private:
    void pay(World& world, const Level& level, const WarlordSpec& spec);

    Warlord computer_;
    std::int64_t unpaid_ = 0;  ///< Thousandths of gold.
};

}  // namespace lanekeep

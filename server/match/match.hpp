#pragma once

#include <memory>

#include "server/abilities/world.hpp"
#include "server/match/journal.hpp"
#include "server/match/spawner.hpp"
#include "shared/protocol/transcript.hpp"

namespace lanekeep {

/// Goes up whenever the same content and journal could give another match.
constexpr std::uint32_t rules_version = 1;

struct MatchPlan {
    std::shared_ptr<const Catalog> catalog;  ///< Already at the difficulty.
    std::shared_ptr<const Level> level;
    SeatId seats = 1;
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::normal;

    [[nodiscard]] Digest content() const;
};

/// One play of a level. Its plan and its journal fix every state. It is a value: copy it with `=`.
class Match {
public:
    explicit Match(MatchPlan plan);

    [[nodiscard]] const MatchPlan& plan() const { return plan_; }
    [[nodiscard]] const World& world() const { return world_; }

    /// One tick, if the match is being played.
    void advance();

    /// Checks, then applies and journals. A refusal changes nothing.
    [[nodiscard]] Verdict attempt(const Deed& deed);
    /// For a deed that no rule refuses. Throws Malformed if it names a seat that cannot be.
    void perform(const Deed& deed);

    /// The whole state, secrets included: equal matches give equal bytes on every compiler.
    [[nodiscard]] Bytes state() const;
    [[nodiscard]] Transcript transcript() const;

private:
    [[nodiscard]] Verdict check_deed(const Deed& deed) const;
    [[nodiscard]] Verdict check_conjuring(const Conjure& conjure) const;

    void apply(const Played& played);
    void apply(const Sat& sat);
    void apply(const Vacated& vacated);
    void apply(const CarriedOver& carried);
    void apply(const Staging& staging);

    [[nodiscard]] Seat fresh_seat() const;
    void start();
    /// Sets the phase and the speed from what the seats now say.
    void follow_seats();
    void judge();

    MatchPlan plan_;
    World world_;
    Spawner spawner_;
    Journal journal_;
};

}  // namespace lanekeep

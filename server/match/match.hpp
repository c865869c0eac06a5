#pragma once

#include <memory>

#include "server/abilities/world.hpp"
#include "server/match/journal.hpp"
#include "server/match/spawner.hpp"
#include "server/match/warlord_side.hpp"
#include "server/match/waves.hpp"
#include "shared/protocol/transcript.hpp"

namespace lanekeep {

/// Goes up whenever the same content and journal could give another match.
constexpr std::uint32_t rules_version = 1;

/// One play of a level. Its plan and its journal fix every state. It is a value: copy it with `=`.
/// match.cpp has its course from start to end, and match_deeds.cpp what is done to it.
class Match {
public:
    explicit Match(MatchPlan plan);
    /// As it was when it gave `state`. Throws Malformed if that is not one of this plan.
    Match(MatchPlan plan, ByteSpan state, Journal journal);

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
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] Transcript transcript() const;

private:
    [[nodiscard]] Verdict check_deed(const Deed& deed) const;
    [[nodiscard]] Verdict check_conjuring(const Conjure& conjure) const;

    void apply(const Played& played);
    void apply(const Sat& sat);
    void apply(const Vacated& vacated);
    void apply(const CarriedOver& carried);
    void apply(const Staging& staging);

    [[nodiscard]] Seat fresh_seat(SeatId seat) const;
    void populate();
    void start();
    /// Whatever the level brings by itself, before the systems of a tick.
    void direct();
    /// Sets the phase and the speed from what the seats now say.
    void follow_seats();
    void judge();
    void measure_progress();
    void break_for_draft();

    MatchPlan plan_;
    World world_;
    Spawner spawner_;
    Waves waves_;
    WarlordSide warlord_;
    Journal journal_;
};

}  // namespace lanekeep

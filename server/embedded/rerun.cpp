#include <fmt/core.h>

#include "server/embedded/embedded.hpp"
#include "server/match/match.hpp"
#include "shared/protocol/malformed.hpp"

namespace lanekeep {
namespace {

[[noreturn]] void fail_as_damaged() {
    throw CannotRerun("damaged", "its commands are not ones that a server could have written");
}

MatchPlan plan_for(const Pack& pack, const Transcript& transcript) {
    if (transcript.rules_version != rules_version) {
        throw CannotRerun(
            "other_rules",
            fmt::format("it was played under version {} of the rules, and this is version {}",
                        transcript.rules_version, rules_version));
    }
    if (transcript.seats < 1 || transcript.seats > max_partners) fail_as_damaged();
    MatchPlan plan{at_difficulty(*pack.catalog, transcript.difficulty),
                   pack.find_level(transcript.level), transcript.seats, transcript.seed,
                   transcript.difficulty};
    if (!plan.level || plan.content() != transcript.content) {
        throw CannotRerun(
            "other_pack",
            fmt::format("it was played with another pack, or another version of level \"{}\"",
                        transcript.level));
    }
    return plan;
}

std::vector<Journal::Entry> entries_of(const Transcript& transcript) try {
    if (!transcript.journal)
        throw CannotRerun("too_long", "it had more commands than a server keeps");
    return Journal::read(*transcript.journal);
} catch (const Malformed&) {
    fail_as_damaged();
}

}  // namespace

struct Rerun::State {
    Match match;
    std::vector<Journal::Entry> entries;
    std::size_t next = 0;
};

Rerun::Rerun(const Pack& pack, const Transcript& transcript)
    : state_(std::make_unique<State>(
          State{Match(plan_for(pack, transcript)), entries_of(transcript)})) {}

Rerun::~Rerun() = default;

View Rerun::view_at(Tick tick) try {
    auto& [match, entries, next] = *state_;
    const World& world = match.world();
    while (true) {
        // A refusal here shows as a difference from the recording.
        for (; next < entries.size() && entries[next].tick <= world.tick; ++next)
            std::ignore = match.attempt(entries[next].deed);
        if (world.tick >= tick || world.phase() != Phase::playing) return world.view();
        match.advance();
    }
} catch (const Malformed&) {
    fail_as_damaged();
}

}  // namespace lanekeep

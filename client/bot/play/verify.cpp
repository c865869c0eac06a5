#include "client/bot/play/verify.hpp"

#include <fmt/core.h>

#include "server/embedded/embedded.hpp"

namespace lanekeep {
namespace {

std::string in_words(const Setup& setup, const View& view, const Seen* entity) {
    if (entity == nullptr) return "absent";
    const Point at = entity->motion.position_at(view.now(), setup.field);
    const Vitals vitals = entity->vitals.at(view.now());
    return fmt::format("{} at ({}, {}), {}, with health {} and armour {}",
                       setup.type_of(*entity).name, plain(at.x), plain(at.y), name_of(entity->pose),
                       plain(vitals.health), plain(vitals.armour));
}

std::string contrast(std::string_view subject, const auto& recorded, const auto& simulated) {
    return fmt::format("{} is {} in the replay, and {} when simulated", subject, recorded,
                       simulated);
}

/// Who is connected is no part of the play, and may change after the transcript was made.
std::string difference(const Setup& setup, const View& recorded, const View& simulated) {
    if (recorded.phase() != simulated.phase())
        return contrast("the match", name_of(recorded.phase()), name_of(simulated.phase()));
    if (recorded.seats.size() != simulated.seats.size())
        return contrast("the number of seats", recorded.seats.size(), simulated.seats.size());
    for (std::size_t seat = 0; seat < recorded.seats.size(); ++seat) {
        const Seat& shown = recorded.seats[seat];
        const Seat& rerun = simulated.seats[seat];
        if (shown.gold != rerun.gold)
            return contrast(fmt::format("the gold of seat {}", seat), shown.gold, rerun.gold);
        if (shown.cards != rerun.cards)
            return fmt::format("seat {} has other cards or recharges when simulated", seat);
    }
    const auto [shown, rerun] = std::ranges::mismatch(recorded.entities, simulated.entities);
    constexpr EntityId none = std::numeric_limits<EntityId>::max();
    const EntityId id = std::min(shown != recorded.entities.end() ? shown->id : none,
                                 rerun != simulated.entities.end() ? rerun->id : none);
    if (id == none) return "";
    return contrast(fmt::format("entity {}", id), in_words(setup, recorded, recorded.find(id)),
                    in_words(setup, simulated, simulated.find(id)));
}

class Comparison {
public:
    Comparison(const Replay& replay, const Pack& pack, const Transcript& transcript)
        : setup_(*replay.setup()), rerun_(pack, transcript) {
        // The transcript's digest vouches for the pack, but not for the file's own copy of the
        // types.
        if (setup_.catalog->size() != pack.catalog->size())
            throw CannotRerun("damaged", "its types are not those of its pack");
    }

    /// `view` holds for each tick from its own to `last`.
    void check(const View& view, Tick last) {
        for (Tick tick = view.tick; tick <= last && !found; ++tick) {
            const View simulated = rerun_.view_at(tick);
            std::string what = difference(setup_, view, simulated);
            if (what.empty() && simulated.tick != tick)
                what = "the match stands still when simulated";
            if (!what.empty()) found = {tick, std::move(what)};
        }
    }

    std::optional<Discrepancy> found;

private:
    const Setup& setup_;
    Rerun rerun_;
};

}  // namespace

std::optional<Discrepancy> verify(const Replay& replay, const Pack& pack) {
    const auto& transcript = replay.transcript();
    if (!transcript || !is_over(replay.last_view().phase())) {
        throw CannotRerun("unfinished",
                          "it ends before its match did, and a server sends the seed and commands "
                          "only at the end");
    }
    Comparison comparison(replay, pack, *transcript);
    Step step;
    for (std::size_t mark = 0; mark < replay.marks().size() && !comparison.found; ++mark) {
        Replay::Mark decoded = replay.marks()[mark];
        View view = decoded.view;
        while (decoded.next_step < replay.end_of(mark)) {
            replay.decode_next(decoded, step);
            for (const Change& change : step.changes) {
                // A tick is whole only once time moves on from it.
                if (const auto* advance = std::get_if<Advance>(&change))
                    comparison.check(view, view.tick + advance->ticks - 1);
                apply(*replay.setup(), view, change);
            }
        }
    }
    comparison.check(replay.last_view(), replay.last_view().tick);
    return comparison.found;
}

}  // namespace lanekeep

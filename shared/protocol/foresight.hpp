#pragma once

#include <limits>

#include "shared/protocol/changes.hpp"
#include "shared/protocol/habits.hpp"
#include "shared/protocol/targets.hpp"
#include "shared/support/memory.hpp"

namespace lanekeep {

/// That a kind of change will come to an entity in this tick.
struct Expectation {
    /// The first three are the entity's timers.
    enum class Reason : std::uint8_t { acts, changes, reacts, meets, arrives, dies, wakes, count };
    static constexpr std::size_t grounds_count = 2 * Guess::records;

    std::uint64_t turn = 0;  ///< Changes mostly come in this order.
    EntityId subject = nobody;
    ChangeKind kind = ChangeKind::removal;
    Reason reason = Reason::acts;
    std::uint8_t grounds = 0;  ///< Whatever else tells how likely it is.
    bool passed_over = false;

    auto operator<=>(const Expectation&) const = default;
};

/// Guesses each tick's changes from the view and from what entities of each type have done so far.
/// It knows nothing of abilities, and a wrong guess costs only bits.
class Foresight {
public:
    /// Follows a view from here on.
    void begin(const Setup& setup, const View& view);
    /// After the view has advanced by one tick.
    void look_ahead(const Setup& setup, const View& view);
    /// Just before any other change is applied.
    void follow(const Setup& setup, const View& view, const Change& change);

    [[nodiscard]] bool expects(const View& view, ChangeKind kind, EntityId subject) const;
    /// Takes the likeliest next off the agenda.
    [[nodiscard]] std::optional<Expectation> next(const View& view);
    /// It was not the next change. It gets one more chance in this tick.
    void pass_over(const View& view, Expectation expectation);

    void prefetch_notes() const { prefetch(notes_); }
    [[nodiscard]] Role role_at(std::size_t slot) const { return notes_[slot].role; }
    /// Whom a shooter last aimed at, or whom a shot is about to hit.
    [[nodiscard]] EntityId likely_target(const Setup& setup, const View& view, const Seen& entity);

private:
    static constexpr Tick never = std::numeric_limits<Tick>::max();
    using Reason = Expectation::Reason;

    /// Runs from one event to the next, which takes as long as it has before in this context.
    struct Timer {
        Context context = 0;  ///< 0 while it is not running.
        Tick since = 0;
        Tick due = never;
        Guess guess;  ///< Of the wait and the kind of change together.
    };

    /// Beside each entity of the view.
    struct Note {
        Tick soonest = never;  ///< None of the timers is due before, nor is its arrival.
        Role role = Role::other;
        bool shoots = false;
        bool threatened = false;
        std::uint8_t burst = 0;  ///< How many of its acts have come in quick succession.
        Tick arrival = never;
        EntityId quarry = nobody;
        std::array<Timer, 3> timers;

        Timer& timer(Reason reason) { return timers[static_cast<std::size_t>(reason)]; }
    };

    Note& note_of(const View& view, EntityId id) { return notes_[view.slot_of(id)]; }
    void add_note(const Setup& setup, const Seen& entity, Tick now);
    void follow_act(const View& view, EntityId actor, ChangeKind kind);
    void follow_hit(const Setup& setup, const View& view, const Removal& removal);
    void settle(Note& note, const Seen& entity, const Field& field, Tick now);
    void look_at_timers(Note& note, EntityId id, Tick now);

    void start(Note& note, EntityId id, Reason reason, Context context, Tick now);
    void stop(Timer& timer, ChangeKind kind, Tick now);
    void set_to_next_guess(Note& note, EntityId id, Reason reason, Tick now);
    void expect_on_time(Note& note, EntityId id, Reason reason);
    void expect(const Note& note, Expectation expectation);
    [[nodiscard]] bool still_stands(const View& view, const Expectation& expectation) const;

    Habits waits_;
    std::vector<Note> notes_;
    std::vector<Expectation> agenda_;  ///< A heap, with the earliest turn on top.
    Targets targets_;
    bool goblins_shoot_ = false;  ///< Until they do, the defenders are nobody's targets.
};

}  // namespace lanekeep

#pragma once

#include "shared/protocol/foresight.hpp"

namespace lanekeep {

/// What has been learnt of the numbers in changes.
struct ChangeOdds {
    enum class Number : std::uint8_t {
        kind,
        role,
        rank,
        type,
        origin,
        parts,
        part,
        whereabouts,
        fate,
        seat,
        cue,
        amount,
        standing,
        purse,
        size,
        count
    };
    static constexpr std::size_t max_parts = 24;

    Habits habits;
    std::array<NumberOdds, static_cast<std::size_t>(Number::count)> numbers;
    std::array<Odds, max_parts> part_differs;
    Odds aims_as_before;
    Odds hits_as_expected;
    Odds only_in_play;
    Odds byte_kept;
};

/// Describes what each change holds, once for writing and for reading. When reading, a value that
/// is passed in is only a placeholder, so no branch may depend on it except through the coder.
/// Throws Malformed.
class ChangeCoder {
public:
    ChangeCoder(RangeCoder& coder, ChangeOdds& odds, Foresight& foresight, const Setup& setup,
                const View& view)
        : coder_(coder), odds_(odds), foresight_(foresight), setup_(setup), view_(view) {}

    /// Of a change that nothing expected. `after` stands for what came just before it.
    ChangeKind kind(ChangeKind value, Context after);
    /// Anyone in the view, or nobody.
    EntityId entity(EntityId id, Context context);
    /// All but its kind and its subject.
    void contents(Change& change, EntityId subject, Context after);

private:
    using Number = ChangeOdds::Number;

    void code(Appearance& appearance, const Seen* source);
    void code(Update& update, const Seen* before);
    void code(Removal& removal, const Seen* gone);
    void code(Cue& cue, const Seen* source);
    void code(SeatChange& change, const Seen* none);
    void code(Standing& standing, const Seen* none);

    Seen usual_offspring(const Appearance& appearance, const Seen& source);
    Seen usual_arrival(const Seen& entity);

    void differences(Seen& entity, const Seen& before, Context context);
    template <class Value>
    void whole(Value& value, const Value& before);

    NumberOdds& odds_of(Number number) { return odds_.numbers[static_cast<std::size_t>(number)]; }
    /// `value` less `usual`, as one of the numbers that `context` has brought.
    std::int32_t number(Number which, Context context, std::int32_t value, std::int32_t usual = 0);
    template <class Value>
    void below(Number which, Context context, Value& value, auto count);

    RangeCoder& coder_;
    ChangeOdds& odds_;
    Foresight& foresight_;
    const Setup& setup_;
    const View& view_;
    Context after_ = 0;
};

}  // namespace lanekeep

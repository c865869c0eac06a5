// Replays are stored as steps. Any change to how they are coded, guesses included, needs a new
// protocol version, a new replay version, and a way to read the old.
#include "shared/protocol/step_codec.hpp"

#include <utility>

#include "shared/protocol/malformed.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {
namespace {

// A step that is all as expected costs no bits, but it does cost a reader time and memory. So it is
// padded with zeros, and a few bytes from a hostile writer cannot stand for a great deal of work.
constexpr std::size_t work_per_byte = 32 * Lore::work_of_a_change;
constexpr std::size_t most_work_in_a_step = 100'000'000;
constexpr std::size_t max_changes_per_step = 8 * max_entities;

/// Takes values as an archive does, but keeps only their hash.
class Checksum {
public:
    void operator()(const auto&... values) { (add(values), ...); }
    [[nodiscard]] std::uint32_t value() const { return hash_; }

private:
    template <class Value>
    void add(const Value& value) {
        if constexpr (std::is_same_v<Value, char>) {
            add(static_cast<std::uint8_t>(value));
        } else if constexpr (std::is_scalar_v<Value>) {
            hash_ = context_of(hash_, value);
        } else if constexpr (std::ranges::range<Value>) {
            add(value.size());
            for (const auto& item : value) add(item);
        } else if constexpr (requires { value.has_value(); }) {
            add(value.value_or(-1));
        } else {
            const_cast<Value&>(value).serialize(*this);
        }
    }

    std::uint32_t hash_ = 0;
};

/// Describes a step once, for writing and for reading. docs/protocol.md has the outline.
class StepCoder {
public:
    StepCoder(RangeCoder& coder, const Setup& setup, View& view, Lore& lore, StepProgress& progress)
        : coder_(coder),
          setup_(setup),
          view_(view),
          lore_(lore),
          progress_(progress),
          changes_(coder, lore.change_odds, lore.foresight, setup, view) {
        if (std::exchange(lore.blank, false)) lore.foresight.begin(setup, view);
    }

    /// Codes a change and applies it. An Advance stands for the end of the tick: false.
    bool next_in_tick(Change& change) {
        ChangeKind kind = kind_of(change);
        EntityId subject = subject_of(change);
        const bool surprise =
            kind != ChangeKind::advance && !lore_.foresight.expects(view_, kind, subject);
        if (coder_.flag(surprise, lore_.surprise[progress_.mood])) {
            kind = changes_.kind(kind, context_of(progress_.mood));
            const bool has_subject = kind != ChangeKind::seat && kind != ChangeKind::standing;
            subject =
                has_subject ? changes_.entity(subject, context_of(kind, progress_.mood)) : nobody;
        } else if (const auto expected = which_expectation(kind, subject)) {
            kind = expected->kind;
            subject = expected->subject;
        } else {
            return false;
        }
        if (coder_.reading()) change = variant_at<Change>(static_cast<std::size_t>(kind));
        changes_.contents(change, subject, progress_.after);
        note(change);
        lore_.foresight.follow(setup_, view_, change);
        apply(setup_, view_, change);
        return true;
    }

    /// After the end of a tick: another, or false at the end of the step.
    bool next_tick(bool another) {
        auto& by_news =
            lore_.step_ends[std::min<std::size_t>(progress_.ticks, lore_.step_ends.size() - 1)];
        const bool paid = progress_.mood / 4 == static_cast<std::size_t>(ChangeKind::seat);
        if (coder_.flag(!another, by_news[(progress_.has_news ? 1 : 0) + (paid ? 1 : 0)]))
            return false;
        require(view_.tick < last_tick);
        ++view_.tick;
        ++progress_.ticks;
        note(Advance{});
        lore_.work += view_.entities.size();
        lore_.foresight.look_ahead(setup_, view_);
        return true;
    }

    /// False if the checksum is not that of the view.
    bool end(StepEnding ending) {
        bool agrees = true;
        if (coder_.flag(ending.checksum, lore_.has_checksum)) {
            Checksum own;
            own(view_);
            agrees = coder_.bits(own.value(), 32) == own.value();
            lore_.work += 8 * view_.entities.size();
        }
        lore_.work += view_.entities.size();
        if (coder_.flag(ending.forget, lore_.forgets))
            lore_ = {.work = lore_.work + 8 * view_.entities.size()};
        return agrees;
    }

private:
    std::optional<Expectation> which_expectation(ChangeKind kind, EntityId subject) {
        while (const auto offered = lore_.foresight.next(view_)) {
            const auto reason = static_cast<std::size_t>(offered->reason);
            Odds& odds = offered->passed_over ? lore_.comes_late[reason]
                                              : lore_.comes_true[reason][offered->grounds];
            if (coder_.flag(offered->kind == kind && offered->subject == subject, odds))
                return offered;
            lore_.foresight.pass_over(view_, *offered);
        }
        return std::nullopt;
    }

    /// A purse changes after a coin is taken or a card is played, and the partner's likewise.
    void note(const Change& change) {
        std::size_t shade = 0;
        if (const auto* removal = std::get_if<Removal>(&change);
            removal != nullptr && removal->fate == Fate::collected) {
            shade = 1;
            progress_.after = context_of(view_.find(removal->id)->value);
        } else if (const auto* born = std::get_if<Appearance>(&change);
                   born != nullptr && born->source == nobody) {
            shade = born->entity.owner != no_seat ? 1 : 2;
            progress_.after = context_of(born->entity.type, born->entity.owner);
        } else if (const auto* seat = std::get_if<SeatChange>(&change)) {
            const bool richer =
                seat->id < view_.seats.size() && seat->seat.gold > view_.seats[seat->id].gold;
            shade = richer ? 1 + seat->id : 0;
            progress_.after = context_of(progress_.after, seat->id);
        } else if (std::holds_alternative<Advance>(change)) {
            progress_.after = 0;
        }
        progress_.mood = 4 * change.index() + shade;
        progress_.has_news = progress_.has_news || !std::holds_alternative<Advance>(change);
        lore_.work += Lore::work_of_a_change + view_.entities.size() / 4;
    }

    RangeCoder& coder_;
    const Setup& setup_;
    View& view_;
    Lore& lore_;
    StepProgress& progress_;
    ChangeCoder changes_;
};

}  // namespace

void StepEncoder::add(Change change) {
    StepCoder step(coder_, *setup_, view_, lore_, progress_);
    if (const auto* advance = std::get_if<Advance>(&change)) {
        for (Tick left = advance->ticks; left > 0; --left) {
            step.next_in_tick(change);
            step.next_tick(true);
        }
        return;
    }
    std::visit(
        [&](auto& one) {
            if constexpr (requires { one.source; }) {
                if (view_.find(one.source) == nullptr) one.source = nobody;
            }
            if constexpr (requires { one.target; }) {
                if (one.target != nobody && view_.find(one.target) == nullptr) one.target = nobody;
            }
        },
        change);
    if (auto* born = std::get_if<Appearance>(&change); born != nullptr && born->source == nobody)
        born->target = nobody;
    if (!step.next_in_tick(change)) throw std::logic_error("an expected change was passed over");
}

Bytes StepEncoder::finish_step(StepEnding ending) {
    StepCoder step(coder_, *setup_, view_, lore_, progress_);
    Change none = Advance{};
    step.next_in_tick(none);
    step.next_tick(false);
    step.end(ending);
    Bytes bytes = coder_.take();
    const std::size_t work = lore_.work - std::exchange(work_sealed_, lore_.work);
    bytes.resize(std::max(bytes.size(), work / work_per_byte));
    progress_ = {};
    return bytes;
}

Decoded decode_step(const Setup& setup, View& view, Lore& lore, ByteSpan step,
                    std::vector<Change>& changes) try {
    RangeCoder reader(step);
    StepProgress progress;
    StepCoder coder(reader, setup, view, lore, progress);
    const std::size_t most_work =
        lore.work + std::min((step.size() + 1) * work_per_byte, most_work_in_a_step);
    for (bool after_advance = false;;) {
        Change change = Advance{};
        const bool advance = !coder.next_in_tick(change);
        if (advance && !coder.next_tick(false)) break;
        require(lore.work <= most_work && changes.size() < max_changes_per_step);
        if (std::exchange(after_advance, advance) && advance) {
            ++std::get<Advance>(changes.back()).ticks;
        } else {
            changes.push_back(std::move(change));
        }
    }
    const bool agrees = coder.end({});
    require(lore.work <= most_work);
    return agrees ? Decoded::fine : Decoded::checksum_differs;
} catch (const Malformed&) {
    return Decoded::malformed;
}

}  // namespace lanekeep

#include "client/replay/replay.hpp"

#include <fmt/core.h>

#include "shared/protocol/malformed.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

// Work is counted in changes. A few bytes can stand for a great many.
constexpr std::size_t work_between_marks = 3000;
constexpr std::size_t most_work_at_once = 500'000;  // A playhead holds what it has yet to show.
constexpr std::size_t most_work = 30'000'000;       // A day of the heavy board.

}  // namespace

Replay::Replay(ByteSpan file) {
    read_blocks(file,
                [&](ReplayBlock& block) { std::visit([&](auto& value) { take(value); }, block); });
    if (marks_.empty()) throw BadReplay("unfinished", "it is cut short before its first moment");
}

Replay Replay::open(const FilePath& file) {
    std::string content;
    try {
        content = read_file(file, max_replay_bytes);
    } catch (const std::runtime_error& error) {
        throw BadReplay("unreadable", printable(error.what(), 1000));
    }
    try {
        return Replay({reinterpret_cast<const std::uint8_t*>(content.data()), content.size()});
    } catch (const BadReplay& error) {
        throw BadReplay(
            error.why,
            printable(fmt::format("cannot open {}: {}", file.string(), error.what()), 1000));
    }
}

void Replay::take(SharedSetup& setup) {
    require(setup_ == nullptr);
    setup_ = std::move(setup);
}

void Replay::take(View& view) {
    require(setup_ != nullptr && is_valid(*setup_, view) && view.tick >= last_.tick);
    add_work(work_between_marks);
    last_ = view;
    lore_ = {};
    marks_.push_back({std::move(view), {}, step_starts_.size() - 1, true});
}

void Replay::take(StepRun& run) {
    require(!marks_.empty());
    std::vector<Change> changes;
    for (const Bytes& step : run.steps) {
        changes.clear();
        const Moment began = last_.now();
        const std::size_t read_before = lore_.work;
        const int hearts = hearts_left(*setup_, last_);
        require(decode_step(*setup_, last_, lore_, step, changes) == Decoded::fine);
        if (hearts_left(*setup_, last_) < hearts) breaches_.push_back(began);
        steps_.insert(steps_.end(), step.begin(), step.end());
        step_starts_.push_back(static_cast<std::uint32_t>(steps_.size()));

        // Spaced by work rather than time: a seek stays short, and the marks stay a fraction of
        // the changes that they stand for.
        const std::size_t crowd = last_.entities.size();
        add_work(1 + (lore_.work - read_before) / Lore::work_of_a_change);
        changes_at_once_ =
            changes.size() + (began / 1_s == last_.now() / 1_s ? changes_at_once_ : 0);
        require(changes_at_once_ <= most_work_at_once);
        if (work_ - work_at_mark_ < std::max({work_between_marks, 16 * crowd, work_ / 200}))
            continue;
        work_at_mark_ = work_;
        marks_.push_back({last_, lore_, step_starts_.size() - 1});
    }
}

void Replay::add_work(std::size_t work) {
    work_ += work;
    if (work_ > most_work)
        throw BadReplay("too_long", "it holds more than a day of the busiest play");
}

void Replay::take(const Report& report) { require(is_valid(report)); }

void Replay::take(Transcript& transcript) {
    require(is_valid(transcript));
    transcript_ = std::move(transcript);
}

std::size_t Replay::end_of(std::size_t mark) const {
    return mark + 1 < marks_.size() ? marks_[mark + 1].next_step : step_starts_.size() - 1;
}

void Replay::decode_next(Mark& place, Step& step) const {
    const std::size_t index = place.next_step++;
    const ByteSpan bytes =
        ByteSpan(steps_).first(step_starts_[index + 1]).subspan(step_starts_[index]);
    step.changes.clear();
    require(decode_step(*setup_, place.view, place.lore, bytes, step.changes) == Decoded::fine);
}

}  // namespace lanekeep

#include "client/replay/recorder.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <utility>

namespace lanekeep {
namespace {

constexpr std::size_t steps_per_run = 25;

}  // namespace

void Recorder::on_keyframe(const Keyframe& keyframe) {
    // A server that was killed comes back up to a second earlier, and a file cannot go back.
    if (!std::exchange(has_begun_, true) || keyframe.match != take_.match ||
        keyframe.view.tick < take_.tick) {
        flush();
        take_ = {.match = keyframe.match,
                 .open = !is_over(keyframe.view.phase()),
                 .unwritten = replay_heading()};
        problem_.clear();
        add(keyframe.setup);
    }
    if (is_over(take_.phase)) return;
    add(keyframe.view);
    take_.phase = keyframe.view.phase();
    take_.tick = keyframe.view.tick;
    flush();
}

void Recorder::on_step(const Step& step) {
    if (!take_.open || is_over(take_.phase)) return;
    const Phase before = take_.phase;
    for (const Change& change : step.changes) {
        if (const auto* standing = std::get_if<Standing>(&change)) take_.phase = standing->phase;
        if (const auto* advance = std::get_if<Advance>(&change)) take_.tick += advance->ticks;
    }
    take_.run.steps.push_back(step.encoded);
    const bool large = step.encoded.size() > Steps::max_step_bytes;
    if (take_.phase != before || large || take_.run.steps.size() == steps_per_run) flush();
}

void Recorder::on_notice(const Notice& notice) {
    if (const auto* report = std::get_if<Report>(&notice)) {
        add(*report);
        take_.has_report = true;
    } else if (const auto* transcript = std::get_if<Transcript>(&notice)) {
        add(*transcript);
        take_.has_transcript = true;
    } else {
        return;
    }
    flush();
}

void Recorder::add(const ReplayBlock& block) {
    end_run();
    if (take_.open) append_block(take_.unwritten, block);
}

void Recorder::end_run() {
    if (!take_.run.steps.empty()) append_block(take_.unwritten, std::exchange(take_.run, {}));
}

void Recorder::flush() {
    if (!take_.open) return;
    try {
        end_run();
        if (take_.written + take_.unwritten.size() > max_replay_bytes) {
            throw std::runtime_error(
                fmt::format("the replay stops at its limit of {} MiB", max_replay_bytes >> 20));
        }
        if (take_.phase != Phase::lobby || take_.written > 0) write();
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
    take_.open =
        problem_.empty() && !(is_over(take_.phase) && take_.has_report && take_.has_transcript);
    if (!take_.open) take_.stream.close();
}

void Recorder::write() {
    if (take_.file.empty()) {
        take_.file = next_file_();
        take_.stream.open(take_.file, std::ios::binary);
    }
    const Bytes bytes = std::exchange(take_.unwritten, {});
    take_.written += bytes.size();
    if (take_.stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush())
        return;
    throw std::system_error(errno, std::generic_category(), "cannot write " + take_.file.string());
}

std::optional<FilePath> Recorder::finished_file() const {
    if (take_.open || take_.file.empty() || !problem_.empty()) return std::nullopt;
    return take_.file;
}

}  // namespace lanekeep

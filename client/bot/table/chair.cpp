#include "client/bot/table/chair.hpp"

#include <fmt/core.h>

namespace lanekeep {
namespace {

/// game.lkreplay, game-2.lkreplay, and so on.
auto numbered_after(const FilePath& first) {
    return [first, count = 0]() mutable {
        if (++count == 1) return first;
        FilePath file = first.parent_path() / first.stem();
        return file += fmt::format("-{}{}", count, first.extension().string());
    };
}

bool is_following(const Player& player) {
    return player.contact() == Contact::seated && player.replica().in_step();
}

}  // namespace

Chair::Chair(Table& table, const Join& join, const FilePath& record) {
    if (!record.empty()) {
        // Now, so that no older replay passes for this one, and a bad path wastes no match.
        if (!std::ofstream(record))
            throw std::system_error(errno, std::generic_category(),
                                    "cannot write " + record.string());
        recorder_.emplace(numbered_after(record));
    }
    line_ = table.call(join, *this);
    await([&](const Player& player, Instant) {
        room_ = player.room();
        return is_following(player);
    });
}

bool Chair::connected() {
    bool ended = true;
    line_->until([&](const Player& player, Instant) {
        ended = player.contact() == Contact::ended;
        return true;
    });
    return !ended;
}

const Keyframe& Chair::look() {
    await([](const Player& player, Instant) {
        return player.replica().in_step() || player.contact() != Contact::seated;
    });
    return seen_;
}

std::pair<const Keyframe&, Diary::Page> Chair::look_with_events() {
    Diary::Page page;
    await([&](const Player& player, Instant) {
        if (player.replica().in_step()) page = diary_.tear_off();
        return player.replica().in_step() || player.contact() != Contact::seated;
    });
    return {seen_, std::move(page)};
}

Chair::Heard Chair::heard() {
    Heard copy;
    std::optional<Instant> deadline;
    const bool over = is_over(look().view.phase());
    line_->until([&](const Player& player, Instant now) {
        copy = heard_;
        if (!deadline) deadline = now + 3s + 10 * player.round_trip();
        return !over || match_ != seen_.match || (copy.report && copy.seed) || now >= *deadline;
    });
    return copy;
}

Verdict Chair::command(const Command& command, Elapsed patience) {
    Verdict verdict;
    bool sent = false;
    await(
        [&](Player& player, Instant) {
            if (!std::exchange(sent, true)) {
                answer_.reset();
                awaited_ = player.send(command);
            }
            if (answer_) verdict = answer_->verdict;
            return answer_.has_value();
        },
        patience);
    return verdict;
}

/// Unlike a command it is not sent again, so a reconnect leaves its fate unknown.
Verdict Chair::request(const ToServer& message) {
    Verdict verdict = Refusal::interrupted;
    std::optional<int> reconnects;
    await([&](Player& player, Instant) {
        if (!reconnects && is_following(player)) {
            reconnects = player.traffic().reconnects;
            receipt_.reset();
            player.tell(message);
        }
        if (!reconnects) return false;
        if (!receipt_) return player.traffic().reconnects != *reconnects;
        verdict = receipt_->verdict;
        return is_following(player) && player.replica().held() >= receipt_->shown_by;
    });
    return verdict;
}

void Chair::wait(Tick ticks, Elapsed patience) {
    const Tick end = look().view.tick + ticks;
    const std::uint32_t match = seen_.match;
    if (line_->play(ticks)) return;
    await(
        [&](const Player& player, Instant) {
            const Keyframe& state = player.replica().state();
            if (!player.replica().in_step()) return false;
            if (is_over(state.view.phase()) || state.match != match) return true;
            if (state.view.between_rounds() && seat_ != no_seat && !state.view.seats[seat_].ready)
                return true;
            const bool playing = is_following(player) && state.view.phase() == Phase::playing;
            return state.view.tick >= end && (playing || ticks > 0);
        },
        patience);
}

void Chair::catch_up_with(StepNumber step) {
    await([&](const Player& player, Instant) {
        return is_following(player) && player.replica().held() >= step;
    });
}

void Chair::leave() {
    if (recorder_ && connected()) std::ignore = heard();
    line_->until([](Player& player, Instant) {
        player.leave();
        return false;
    });
    if (!recorder_) return;
    recorder_->flush();
    if (!recorder_->problem().empty()) throw std::runtime_error(recorder_->problem());
}

/// The outcome of a finished match can still be read after its server has gone.
void Chair::await(const Condition& done) {
    std::optional<Goodbye> failure;
    std::string problem;
    line_->until([&](Player& player, Instant now) {
        const bool met = done(player, now);
        const bool ended = player.contact() == Contact::ended;
        if (recorder_) problem = recorder_->problem();
        if (!met && !ended) return !problem.empty();
        seat_ = player.seat();
        reconnecting_ = !ended && player.contact() != Contact::seated;
        const Replica& replica = player.replica();
        if (replica.in_step() && (replica.held() != seen_.step || replica.setup() != seen_.setup))
            seen_ = replica.state();
        if (ended && (!met || !is_over(seen_.view.phase()))) failure = player.goodbye();
        return true;
    });
    if (!problem.empty()) throw std::runtime_error(problem);
    if (failure) throw Disconnected(*failure);
}

void Chair::await(const Condition& done, Elapsed patience) {
    std::optional<Instant> still_since;
    bool met = false;
    await([&](Player& player, Instant now) {
        met = done(player, now);
        const Phase phase = player.replica().view().phase();
        if (!still_since || (phase != Phase::lobby && phase != Phase::paused)) still_since = now;
        return met || now - *still_since > patience;
    });
    if (met) return;
    throw NoPlay(fmt::format("the match has been {} for {:g} s",
                             seen_.view.phase() == Phase::lobby ? "in its lobby" : "paused",
                             in_seconds(patience)));
}

void Chair::on_keyframe(const Keyframe& keyframe) {
    if (std::exchange(match_, keyframe.match) != keyframe.match) heard_ = {heard_.room};
    diary_.on_keyframe(keyframe);
    if (recorder_) recorder_->on_keyframe(keyframe);
}

void Chair::on_step(const Step& step) {
    diary_.on_step(step);
    if (recorder_) recorder_->on_step(step);
}

void Chair::on_answer(const Answer& answer) {
    if (answer.ticket == awaited_) answer_ = answer;
}

void Chair::on_notice(const Notice& notice) {
    if (const auto* room = std::get_if<RoomInfo>(&notice)) heard_.room = *room;
    if (const auto* report = std::get_if<Report>(&notice)) heard_.report = *report;
    if (const auto* transcript = std::get_if<Transcript>(&notice)) heard_.seed = transcript->seed;
    if (const auto* receipt = std::get_if<Receipt>(&notice)) receipt_ = *receipt;
    diary_.on_notice(notice);
    if (recorder_) recorder_->on_notice(notice);
}

}  // namespace lanekeep

#pragma once

#include "client/bot/table/diary.hpp"
#include "client/bot/table/table.hpp"
#include "client/replay/recorder.hpp"

namespace lanekeep {

/// A place could not be had, or was lost for good.
struct Disconnected : std::runtime_error {
    explicit Disconnected(Goodbye reason)
        : std::runtime_error(std::string(explanation_of(reason))), why(reason) {}
    Goodbye why;
};

/// A lobby or a pause outlasted the caller's patience.
struct NoPlay : std::runtime_error {
    static constexpr std::string_view why = "no_play";
    using runtime_error::runtime_error;
};

/// One place in a room, a seat's or a spectator's, used through calls that block. Any of them may
/// throw Disconnected.
class Chair final : private PlayerListener {
public:
    /// What the server has said about the room and its latest match.
    struct Heard {
        RoomInfo room;
        std::optional<Report> report;
        std::optional<std::uint64_t> seed;
    };

    /// Returns once it is seated. Matches are recorded to `record`, if it is named.
    Chair(Table& table, const Join& join, const FilePath& record = {});
    Chair(const Chair&) = delete;
    Chair& operator=(const Chair&) = delete;
    ~Chair() override = default;

    [[nodiscard]] const std::string& room() const { return room_; }
    /// `no_seat` for a spectator.
    [[nodiscard]] SeatId seat() const { return seat_; }
    [[nodiscard]] bool connected();
    /// As of the last call. The state is then the last that came.
    [[nodiscard]] bool reconnecting() const { return reconnecting_; }

    /// The newest state. It is good until the next call on the chair.
    const Keyframe& look();
    /// The same, with what has happened since the last call to this.
    std::pair<const Keyframe&, Diary::Page> look_with_events();
    /// Waits a little for the end of a finished match's news.
    [[nodiscard]] Heard heard();

    /// Both return once `look` would show the effect.
    [[nodiscard]] Verdict command(const Command& command, Elapsed patience);
    [[nodiscard]] Verdict request(const ToServer& message);
    /// Returns once so many ticks have been played, the match is over, or a draft awaits this seat.
    void wait(Tick ticks, Elapsed patience);
    /// Returns once it holds that step.
    void catch_up_with(StepNumber step);
    /// Gives up the seat, and completes the recording.
    void leave();

private:
    void on_keyframe(const Keyframe& keyframe) override;
    void on_step(const Step& step) override;
    void on_answer(const Answer& answer) override;
    void on_notice(const Notice& notice) override;

    using Condition = std::function<bool(Player&, Instant)>;
    void await(const Condition& done);
    /// Throws NoPlay if the match stands still for longer than `patience`.
    void await(const Condition& done, Elapsed patience);

    // Shared with the line's thread, so touched only inside `await`.
    Diary diary_;
    std::optional<Recorder> recorder_;
    Heard heard_;
    std::uint32_t match_ = 0;
    Ticket awaited_ = 0;
    std::optional<Answer> answer_;
    std::optional<Receipt> receipt_;

    Keyframe seen_;
    std::string room_;
    SeatId seat_ = no_seat;
    bool reconnecting_ = false;
    std::unique_ptr<Line> line_;
};

}  // namespace lanekeep

#pragma once

#include "client/player/reel.hpp"
#include "client/replay/replay.hpp"

namespace lanekeep {

/// A moment of a replay, which can be moved.
class Playhead {
public:
    struct Observer {
        /// A step that begins at `tick` will soon be shown.
        std::function<void(const Step& step, Tick tick)> on_step = [](const Step&, Tick) {};
        /// Just before it is applied.
        std::function<void(const Change& change)> on_change = [](const Change&) {};
    };

    /// `replay` must outlive it.
    explicit Playhead(const Replay& replay);

    /// Both keep within the replay.
    void seek(Moment moment);
    void play_to(Moment moment, const Observer& observer);

    [[nodiscard]] Moment moment() const { return moment_; }
    [[nodiscard]] const View& view() const { return reel_.view(); }

private:
    void start_from(std::size_t mark);
    /// False at a gap, or at the end.
    bool has_next_step();

    const Replay* replay_;
    std::size_t mark_ = 0;
    Replay::Mark decoded_;  ///< A little ahead of what is shown.
    Reel reel_;
    Moment moment_;
};

}  // namespace lanekeep

#pragma once

#include "client/replay/replay_format.hpp"
#include "shared/protocol/step_codec.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

/// A recorded match, checked from end to end and indexed for seeking.
class Replay {
public:
    /// A view from which the steps can be decoded onwards.
    struct Mark {
        View view;
        Lore lore;
        std::size_t next_step = 0;
        bool follows_gap = false;  ///< The steps before it do not lead to it.
    };

    /// Both throw BadReplay. A file that is cut short gives the match up to the cut.
    explicit Replay(ByteSpan file);
    [[nodiscard]] static Replay open(const FilePath& file);

    [[nodiscard]] const SharedSetup& setup() const { return setup_; }
    /// In order of time, and never empty.
    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
    /// Where the steps that follow a mark end, at the next mark or the end of the file.
    [[nodiscard]] std::size_t end_of(std::size_t mark) const;
    /// Moves a copy of a mark on by one step.
    void decode_next(Mark& place, Step& step) const;

    [[nodiscard]] Moment start() const { return marks_.front().view.now(); }
    [[nodiscard]] Moment end() const { return last_.now(); }
    [[nodiscard]] const View& last_view() const { return last_; }
    [[nodiscard]] const std::optional<Transcript>& transcript() const { return transcript_; }
    /// When the castle lost a heart.
    [[nodiscard]] const std::vector<Moment>& breaches() const { return breaches_; }

private:
    void take(SharedSetup& setup);
    void take(View& view);
    void take(StepRun& run);
    static void take(const Report& report);
    void take(Transcript& transcript);
    void add_work(std::size_t work);

    SharedSetup setup_;
    std::vector<Mark> marks_;
    Bytes steps_;
    std::vector<std::uint32_t> step_starts_{0};
    std::size_t work_ = 0;
    std::size_t work_at_mark_ = 0;
    std::size_t changes_at_once_ = 0;
    View last_;
    Lore lore_;
    std::optional<Transcript> transcript_;
    std::vector<Moment> breaches_;
};

}  // namespace lanekeep

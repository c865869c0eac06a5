#pragma once

#include <memory>

#include "shared/protocol/change_coder.hpp"

namespace lanekeep {

/// What writer and readers have learnt from the steps so far. It is blank at every keyframe.
struct Lore {
    /// What came last, in the few cases that the odds of what comes next depend on.
    static constexpr std::size_t moods = 4 * static_cast<std::size_t>(ChangeKind::count);
    static constexpr std::size_t reasons = static_cast<std::size_t>(Expectation::Reason::count);

    static constexpr std::size_t work_of_a_change = 96;

    /// What reading has cost so far, where an entity is 1 a tick. This alone is never forgotten.
    std::size_t work = 0;
    bool blank = true;
    Foresight foresight;
    ChangeOdds change_odds;
    std::array<std::array<Odds, Expectation::grounds_count>, reasons> comes_true;
    std::array<Odds, reasons> comes_late;
    std::array<Odds, moods> surprise;
    std::array<std::array<Odds, 3>, 6> step_ends;  ///< By its ticks and its news.
    Odds has_checksum;
    Odds forgets;
};

/// What a step says after its changes.
struct StepEnding {
    bool checksum = false;  ///< Of the view.
    bool forget = false;    ///< The lore is blank again, so a keyframe can stand here.
};

/// How far a step has come.
struct StepProgress {
    int ticks = 0;
    bool has_news = false;
    std::size_t mood = 0;
    Context after = 0;
};

/// Packs changes into steps. It keeps the view that a reader of every step so far would have,
/// and spends bits only on what that view and the lore do not predict.
class StepEncoder {
public:
    StepEncoder(std::shared_ptr<const Setup> setup, View start)
        : setup_(std::move(setup)), view_(std::move(start)) {}

    [[nodiscard]] const View& view() const { return view_; }
    /// Whether the view is all that a reader needs.
    [[nodiscard]] bool is_blank() const { return lore_.blank; }

    void prefetch_lore() const { lore_.foresight.prefetch_notes(); }
    /// A source or target that the view does not hold is sent as nobody.
    void add(Change change);
    [[nodiscard]] Bytes finish_step(StepEnding ending);

private:
    std::shared_ptr<const Setup> setup_;
    View view_;
    Lore lore_;
    StepProgress progress_;
    RangeCoder coder_;
    std::size_t work_sealed_ = 0;
};

enum class Decoded : std::uint8_t { fine, checksum_differs, malformed };

/// Applies a step to `view` and `lore`, and appends its changes. Unless it is fine, they are of no
/// more use.
[[nodiscard]] Decoded decode_step(const Setup& setup, View& view, Lore& lore, ByteSpan step,
                                  std::vector<Change>& changes);

}  // namespace lanekeep

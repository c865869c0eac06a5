#pragma once

#include <deque>

#include "server/world/battlefield.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/step_codec.hpp"

namespace lanekeep {

/// A match's history as numbered steps, encoded once for everybody. It finds what changed by
/// comparing the world with what readers already have, so systems need not report anything.
class SnapshotLog {
public:
    static constexpr std::size_t capacity_bytes = 2048;
    static constexpr StepNumber steps_per_checksum = 50;

    /// Begins as if `newest` had just been sealed.
    SnapshotLog(const Battlefield& world, StepNumber newest);

    /// Must follow every tick and every accepted command.
    void record(const Battlefield& world);
    [[nodiscard]] bool has_news() const { return has_news_; }

    /// Closes the step of all that was recorded since the last one.
    Bytes seal(bool for_keyframe = false);
    /// Whether a keyframe of `view` is all that a new reader needs.
    [[nodiscard]] bool allows_keyframe() const {
        return encoder_.is_blank() && view().tick == tick_;
    }

    void prefetch_lore() const { encoder_.prefetch_lore(); }
    [[nodiscard]] StepNumber newest() const { return newest_; }
    [[nodiscard]] StepNumber oldest() const;
    /// As many as are in the ring and fit one message, from `last` back to `first`.
    [[nodiscard]] Steps steps(StepNumber first, StepNumber last) const;

    [[nodiscard]] Steps newest_steps(StepNumber repeats) const {
        return steps(std::max(newest_, repeats + 1) - repeats, newest_);
    }

    /// As of the newest step. Only good right after `seal`.
    [[nodiscard]] const View& view() const { return encoder_.view(); }

private:
    struct Entry {
        std::uint16_t size : 15;
        bool kept : 1;  ///< Otherwise it was too large for a Steps message.
    };

    void add(Change change);
    void catch_up();

    StepEncoder encoder_;
    Tick tick_;
    std::uint32_t turn_;
    bool has_news_ = false;
    StepNumber newest_;
    std::vector<Removal> removals_;
    std::deque<std::uint8_t> ring_;
    std::deque<Entry> entries_;
};

}  // namespace lanekeep

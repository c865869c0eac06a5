#pragma once

#include <map>
#include <optional>

#include "shared/protocol/messages.hpp"
#include "shared/protocol/step_codec.hpp"

namespace lanekeep {

/// The server's view, rebuilt from a keyframe and the steps after it, in whatever order they come.
class Replica {
public:
    /// Null until the first keyframe.
    [[nodiscard]] const std::shared_ptr<const Setup>& setup() const { return state_.setup; }
    [[nodiscard]] const View& view() const { return state_.view; }
    [[nodiscard]] StepNumber held() const { return state_.step; }
    [[nodiscard]] const Keyframe& state() const { return state_; }

    [[nodiscard]] bool in_step() const { return in_step_; }
    [[nodiscard]] int mismatches() const { return mismatches_; }
    /// What the server should be asked for.
    [[nodiscard]] Ack::Want want() const;

    /// For a new connection, which begins with a keyframe.
    void await_keyframe();
    /// False if the replica is already past it.
    bool take(Keyframe keyframe);
    void take(Steps steps);
    /// Applies the next step, if it has come. The result is good until the next call.
    const Step* advance();

private:
    static constexpr std::size_t max_waiting_steps = 2048;

    void keep(StepNumber number, Bytes step);

    Keyframe state_;
    Lore lore_;
    bool in_step_ = false;
    bool diverged_ = false;
    int mismatches_ = 0;
    StepNumber newest_known_ = 0;
    std::map<StepNumber, Bytes> waiting_;
    std::size_t waiting_bytes_ = 0;
    Step step_;
};

}  // namespace lanekeep

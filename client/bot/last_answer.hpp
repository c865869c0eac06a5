#pragma once

#include "client/player/player.hpp"

namespace lanekeep {

/// All that a caller with one command at a time needs to hear.
struct LastAnswer : PlayerListener {
    Answer answer;

    void on_answer(const Answer& newest) override { answer = newest; }
};

}  // namespace lanekeep

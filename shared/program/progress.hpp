#pragma once

#include <string>

#include "shared/support/clock.hpp"

namespace lanekeep {

/// One line on standard error that is rewritten in place. In a file it is a line every 5 s.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    /// Wipes it from a terminal.
    ~ProgressLine();

    void show(const std::string& text);

private:
    bool terminal_;
    std::size_t width_ = 0;
    Instant next_line_;
};

/// Such as "[#####---------------]".
[[nodiscard]] std::string progress_bar(double share);

}  // namespace lanekeep

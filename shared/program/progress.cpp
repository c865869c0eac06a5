#include "shared/program/progress.hpp"

#include <fmt/core.h>
#include <spdlog/details/os.h>

namespace lanekeep {

ProgressLine::ProgressLine()
    : terminal_(spdlog::details::os::in_terminal(stderr)), next_line_(Clock::now() + 1s) {}

ProgressLine::~ProgressLine() {
    if (width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
}

void ProgressLine::show(const std::string& text) {
    if (terminal_) {
        width_ = std::max(width_, text.size());
        fmt::print(stderr, "\r{:{}}", text, width_);
    } else if (Clock::now() >= next_line_) {
        next_line_ = Clock::now() + 5s;
        fmt::print(stderr, "{}\n", text);
    }
}

std::string progress_bar(double share) {
    constexpr std::size_t width = 30;
    return fmt::format("[{:-<{}}]", std::string(static_cast<std::size_t>(share * width), '#'),
                       width);
}

}  // namespace lanekeep

#include "shared/protocol/brief_steps.hpp"

namespace lanekeep {
namespace {

// The first byte is a set bit, the step's number modulo 16, and its size. From 7 on, the size has a
// byte of its own. The step before takes up the rest.
constexpr std::uint8_t brief_mark = 0x80;
constexpr unsigned numbers = 16;
constexpr unsigned sizes = 8;

}  // namespace

std::optional<Bytes> abbreviated(const Steps& steps, StepNumber heard) {
    if (steps.steps.size() != 2 || steps.number - heard >= numbers || steps.steps[0].size() > 0xff)
        return std::nullopt;
    const auto size = static_cast<unsigned>(steps.steps[0].size());
    Bytes message;
    message.reserve(2 + size + steps.steps[1].size());
    message.push_back(brief_mark + steps.number % numbers * sizes + std::min(size, sizes - 1));
    if (size >= sizes - 1) message.push_back(size);
    for (const Bytes& step : steps.steps) std::ranges::copy(step, std::back_inserter(message));
    return message;
}

bool is_abbreviated(Channel channel, ByteSpan message) {
    return channel == Steps::channel && !message.empty() && message[0] >= brief_mark;
}

std::optional<Steps> expanded(ByteSpan message, StepNumber heard) {
    const StepNumber number = heard + (message[0] / sizes - heard) % numbers;
    std::size_t size = message[0] % sizes;
    message = message.subspan(1);
    if (size == sizes - 1 && !message.empty()) {
        size = message[0];
        message = message.subspan(1);
    }
    if (size > message.size()) return std::nullopt;
    Steps steps{number};
    steps.steps.reserve(2);
    for (const ByteSpan step : {message.first(size), message.subspan(size)})
        steps.steps.emplace_back(step.begin(), step.end());
    return steps;
}

}  // namespace lanekeep

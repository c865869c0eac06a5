#pragma once

#include "shared/protocol/messages.hpp"

namespace lanekeep {

// Nearly every datagram is the newest step and the one before, which are a byte or two each. This
// form of such a Steps adds a single byte to them.

/// `heard` is any number that the reader is known to have been sent. Nothing if the form does not
/// suit.
[[nodiscard]] std::optional<Bytes> abbreviated(const Steps& steps, StepNumber heard);

/// No other message begins as these do.
[[nodiscard]] bool is_abbreviated(Channel channel, ByteSpan message);

/// `heard` is the highest number that the reader has been sent. Nothing if it is malformed.
[[nodiscard]] std::optional<Steps> expanded(ByteSpan message, StepNumber heard);

}  // namespace lanekeep

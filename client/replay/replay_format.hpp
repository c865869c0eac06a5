#pragma once

#include <functional>

#include "shared/protocol/messages.hpp"
#include "shared/support/named_error.hpp"

namespace lanekeep {

constexpr std::uint8_t replay_version = 1;
constexpr std::string_view replay_extension = ".lkreplay";
constexpr std::size_t max_replay_bytes = std::size_t{32} << 20;

/// `what()` goes after the file's name.
struct BadReplay : NamedError {
    using NamedError::NamedError;
};

using SharedSetup = std::shared_ptr<const Setup>;

/// Steps that follow each other, as the server encoded them.
struct StepRun {
    std::vector<Bytes> steps;

    void serialize(auto& archive) { archive(steps); }
};

/// A replay is a setup, a view, and then any of the rest. A later view follows a gap.
using ReplayBlock = std::variant<SharedSetup, View, StepRun, Report, Transcript>;

[[nodiscard]] Bytes replay_heading();
void append_block(Bytes& file, const ReplayBlock& block);
/// Frames a block that is already encoded.
void append_payload(Bytes& file, ByteSpan payload);

/// Visits every whole block. Throws BadReplay, also where `visit` throws Malformed.
void read_blocks(ByteSpan file, const std::function<void(ReplayBlock&)>& visit);

}  // namespace lanekeep

#pragma once

#include <memory>
#include <optional>

#include "shared/protocol/bits.hpp"
#include "shared/protocol/changes.hpp"

namespace lanekeep {

/// Packs changes into steps. It keeps the view that a reader of every step so far would have,
/// and spends bits only on what that view does not predict.
class StepEncoder {
public:
    StepEncoder(std::shared_ptr<const Setup> setup, View start)
        : setup_(std::move(setup)), view_(std::move(start)) {}

    [[nodiscard]] const View& view() const { return view_; }

    /// A source or target that the view does not hold is sent as nobody.
    void add(Change change);
    [[nodiscard]] Bytes finish_step(bool with_checksum);

private:
    std::shared_ptr<const Setup> setup_;
    View view_;
    BitWriter writer_;
};

enum class Decoded : std::uint8_t { fine, checksum_differs, malformed };

/// Applies a step to `view` and appends its changes. Unless it is fine, `view` is of no more use.
[[nodiscard]] Decoded decode_step(const Setup& setup, View& view, ByteSpan step,
                                  std::vector<Change>& changes);

}  // namespace lanekeep

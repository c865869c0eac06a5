#pragma once

#include <stdexcept>

namespace lanekeep {

/// Bytes that no encoder of ours would have written. Decoders catch it at their boundary.
struct Malformed : std::runtime_error {
    Malformed() : std::runtime_error("malformed input") {}
};

inline void require(bool well_formed) {
    if (!well_formed) throw Malformed();
}

}  // namespace lanekeep

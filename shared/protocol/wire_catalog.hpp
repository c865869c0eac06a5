#pragma once

#include <memory>

#include "shared/content/catalog.hpp"
#include "shared/support/bytes.hpp"

namespace lanekeep {

// Only the authored types travel; a client derives the rest as the server did. Thousands of rooms
// or bots share a few catalogs, so both ways are remembered for the last few.

[[nodiscard]] std::shared_ptr<const Bytes> wire_form(const std::shared_ptr<const Catalog>& catalog);

/// Throws Malformed.
[[nodiscard]] std::shared_ptr<const Catalog> catalog_in(ByteSpan bytes);

}  // namespace lanekeep

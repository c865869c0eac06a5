#pragma once

#include <system_error>

namespace lanekeep {

/// Must precede any other use of ENet. Calling it again is harmless.
void start_enet();

[[nodiscard]] std::error_code last_socket_error();

}  // namespace lanekeep

#pragma once

#include "server/host/options.hpp"

namespace lanekeep {

/// Runs the server until it is told to stop. Throws if it cannot start.
void host(const HostOptions& options);

}  // namespace lanekeep

#pragma once

#include "server/host/options.hpp"

namespace lanekeep {

/// Gives the log its level and its format.
void set_up_log(const HostOptions& options);

}  // namespace lanekeep

#pragma once

#include "server/host/station.hpp"

namespace lanekeep {

struct AdminReply {
    bool ok = true;
    std::string text;
};

/// Carries out `lanekeep-server admin VERB ARGUMENT...`, or `health`, in the running server.
[[nodiscard]] AdminReply administer(Station& station, std::string_view verb,
                                    std::span<const std::string> arguments);

}  // namespace lanekeep

#pragma once

#include "server/host/station.hpp"

namespace lanekeep {

/// The read-only pages of --http, served until it is destroyed.
class Web {
public:
    /// Throws if `address`, as ADDR:PORT, cannot be listened on.
    Web(Station& station, const std::string& address, bool lists_rooms);
    ~Web();

private:
    struct Pages;
    std::unique_ptr<Pages> pages_;
};

}  // namespace lanekeep

#pragma once

#include <map>

#include "client/bot/pipe/request.hpp"
#include "client/bot/table/party.hpp"

namespace lanekeep {

/// A request, and the chair that it is made from.
struct Call {
    const Request& request;
    Chair& chair;
};

/// The requests that only an offline pipe has. Each returns its reply, or throws Declined.
class Director {
public:
    static constexpr std::size_t max_saves = 4096;

    explicit Director(Party& party) : party_(party) {}

    [[nodiscard]] std::string spawn(const Call& call);
    [[nodiscard]] std::string set(const Call& call);
    [[nodiscard]] std::string save(const Call& call);
    [[nodiscard]] std::string restore(const Call& call);
    [[nodiscard]] std::string forget(const Call& call);
    [[nodiscard]] std::string reset(const Call& call);

private:
    using Saves = std::map<std::string, SavedMatch>;

    [[nodiscard]] Backstage backstage(const Call& call) const;
    [[nodiscard]] Saves::iterator find_save(const Call& call);
    /// Returns once every chair has seen what was done.
    void catch_up(const Call& call);

    Party& party_;
    Saves saves_;
};

}  // namespace lanekeep

#pragma once

#include <map>

#include "client/bot/pipe/request.hpp"
#include "client/bot/table/party.hpp"

namespace lanekeep {

/// A request, and the chair that it is made from.
struct Asking {
    const Request& request;
    Chair& chair;
};

/// The requests that only an offline pipe has. Each returns its reply, or throws Declined.
class Director {
public:
    static constexpr std::size_t max_saves = 4096;

    explicit Director(Party& party) : party_(party) {}

    [[nodiscard]] std::string spawn(const Asking& asking);
    [[nodiscard]] std::string set(const Asking& asking);
    [[nodiscard]] std::string save(const Asking& asking);
    [[nodiscard]] std::string restore(const Asking& asking);
    [[nodiscard]] std::string forget(const Asking& asking);
    [[nodiscard]] std::string reset(const Asking& asking);

private:
    using Saves = std::map<std::string, SavedMatch>;

    [[nodiscard]] Backstage backstage(const Asking& asking) const;
    [[nodiscard]] Saves::iterator find_save(const Asking& asking);
    /// Returns once every chair has seen what was done.
    void catch_up(const Asking& asking);

    Party& party_;
    Saves saves_;
};

}  // namespace lanekeep

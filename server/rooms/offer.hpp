#pragma once

#include <array>
#include <map>

#include "server/match/plan.hpp"
#include "server/store/storage.hpp"
#include "shared/protocol/messages.hpp"

namespace lanekeep {

using SharedBytes = std::shared_ptr<const Bytes>;

/// A pack as a server offers it, prepared once for all of its rooms.
struct Offer {
    explicit Offer(std::shared_ptr<const Pack> offered);
    /// Throws if it is damaged.
    explicit Offer(const StoredPack& stored);

    std::shared_ptr<const Pack> pack;
    std::array<std::shared_ptr<const Catalog>, static_cast<std::size_t>(Difficulty::count)>
        catalogs;
    SharedBytes menu;  ///< As a parcel.
    Bytes art;
    std::string digest;  ///< Of the stored form, once there is one.

    /// Rooms on the same level share one setup.
    [[nodiscard]] MatchPlan plan(std::shared_ptr<const Level> level, SeatId seats,
                                 std::uint64_t seed, Difficulty difficulty) const;

    /// As its text, which every later version can read.
    [[nodiscard]] StoredPack stored() const;

    /// After the last comes the first.
    [[nodiscard]] std::shared_ptr<const Level> level_after(
        const std::shared_ptr<const Level>& level) const;

private:
    mutable std::map<std::pair<std::string, Difficulty>, std::shared_ptr<const Setup>> setups_;
};

}  // namespace lanekeep

#include "server/rooms/seating.hpp"

#include <utility>

namespace lanekeep {

std::optional<Claim> Seating::claim_of(const SeatToken& token) const {
    const Digest digest = digest_of(token);
    const auto matches = [&](const std::optional<Holder>& held) {
        return held && same_digest(held->token, digest);
    };
    for (SeatId seat = 0; seat < max_seats; ++seat) {
        if (matches(people_[seat])) return Claim{seat, false};
        if (matches(stand_ins_[seat])) return Claim{seat, true};
    }
    return std::nullopt;
}

bool Seating::deserted() const {
    return std::ranges::none_of(people_, [](const auto& held) { return held.has_value(); });
}

Holder* Seating::holder(Claim claim) {
    std::optional<Holder>& held = slot(claim);
    return held ? &*held : nullptr;
}

void Seating::grant(Claim claim, const SeatToken& token) {
    if (deserted() && !claim.stand_in) owner_ = claim.seat;
    slot(claim) = Holder{.token = digest_of(token)};
}

void Seating::release(Claim claim) {
    slot(claim).reset();
    for (SeatId seat = 0; seat < max_seats && !people_[owner_]; ++seat) {
        if (people_[seat]) owner_ = seat;
    }
}

void Seating::move(SeatId from, SeatId to) {
    people_.at(to) = std::exchange(people_.at(from), std::nullopt);
    if (owner_ == from) owner_ = to;
}

}  // namespace lanekeep

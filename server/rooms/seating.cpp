#include "server/rooms/seating.hpp"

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

std::optional<SeatId> Seating::free_seat() const {
    for (SeatId seat = 0; seat < max_seats; ++seat) {
        if (!people_[seat]) return seat;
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
    slot(claim) = Holder{.token = digest_of(token)};
}

void Seating::release(Claim claim) {
    slot(claim).reset();
    if (!people_[owner_]) owner_ = partner_of(owner_);
}

}  // namespace lanekeep

#pragma once

#include <array>
#include <optional>

#include "shared/protocol/messages.hpp"
#include "shared/support/rate_limit.hpp"

namespace lanekeep {

/// A hold on a seat. A seat can have both: a person who is away, and a bot standing in.
struct Claim {
    SeatId seat = 0;
    bool stand_in = false;

    void serialize(auto& archive) { archive(seat, stand_in); }
    bool operator==(const Claim&) const = default;
};

/// What outlasts a holder's connections.
struct Holder {
    Digest token{};
    std::string name;
    std::uint32_t attempt = 0;  ///< Of its latest Join.
    bool always_ready = false;
    bool drafts = false;  ///< Between rounds.
    Sequence last_sequence = 0;
    std::array<Verdict, max_commands_in_flight> verdicts;
    RateLimit commands{30, 50ms};
    RateLimit chats{5, 2s};
    RateLimit pings{4, 1s};

    void serialize(auto& archive) {
        archive(token, name, attempt, always_ready, drafts, last_sequence, verdicts);
    }
};

/// Who has a right to which seat of a room.
class Seating {
public:
    [[nodiscard]] std::optional<Claim> claim_of(const SeatToken& token) const;
    [[nodiscard]] bool has_person(SeatId seat) const { return people_.at(seat).has_value(); }
    [[nodiscard]] bool deserted() const;
    /// Whoever sat first; once they have left, the person in the lowest seat.
    [[nodiscard]] SeatId owner() const { return owner_; }

    /// Null if nobody has that claim.
    [[nodiscard]] Holder* holder(Claim claim);
    void grant(Claim claim, const SeatToken& token);
    void release(Claim claim);
    /// A person takes another seat, with all that they had.
    void move(SeatId from, SeatId to);

    void serialize(auto& archive) { archive(people_, stand_ins_, owner_); }

private:
    std::optional<Holder>& slot(Claim claim) {
        return (claim.stand_in ? stand_ins_ : people_).at(claim.seat);
    }

    std::array<std::optional<Holder>, max_seats> people_;
    std::array<std::optional<Holder>, max_seats> stand_ins_;
    SeatId owner_ = 0;
};

}  // namespace lanekeep

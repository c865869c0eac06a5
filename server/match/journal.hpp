#pragma once

#include <variant>

#include "shared/protocol/commands.hpp"
#include "shared/protocol/staging.hpp"
#include "shared/support/bytes.hpp"

namespace lanekeep {

struct Played {
    SeatId seat = 0;
    Command command;

    void serialize(auto& archive) { archive(seat, command); }
};

/// The position after the last seat adds one. Play starts when all are here and ready.
struct Sat {
    SeatId seat = 0;
    std::string name;
    bool ready = true;
    bool stand_in = false;
    bool drafts = false;  ///< Between rounds.

    void serialize(auto& archive) { archive(seat, name, ready, stand_in, drafts); }
};

/// Play pauses while anyone is `away`.
struct Vacated {
    SeatId seat = 0;
    Presence presence = Presence::empty;
    std::string kept_for;

    void serialize(auto& archive) { archive(seat, presence, kept_for); }
};

/// Seats the players of an earlier match. Each keeps their hand if it can be drafted here.
struct CarriedOver {
    std::vector<Seat> seats;
    bool start_at_once = false;

    void serialize(auto& archive) { archive(seats, start_at_once); }
};

/// Whatever can change a match, other than time.
using Deed = std::variant<Played, Sat, Vacated, CarriedOver, Staging>;

/// A match's deeds in order, a few bytes each.
class Journal {
public:
    static constexpr std::size_t max_bytes = std::size_t{1} << 20;

    struct Entry {
        Tick tick = 0;
        Deed deed;
    };

    void note(Tick tick, const Deed& deed);
    /// Nothing, once it has outgrown its limit.
    [[nodiscard]] const std::optional<Bytes>& bytes() const { return bytes_; }
    void forget() { bytes_.reset(); }
    void serialize(auto& archive) { archive(bytes_, last_tick_); }
    /// Throws Malformed.
    [[nodiscard]] static std::vector<Entry> read(ByteSpan bytes);

private:
    std::optional<Bytes> bytes_{std::in_place};
    Tick last_tick_ = 0;
};

}  // namespace lanekeep

#pragma once

#include <string>
#include <vector>

#include "server/match/match.hpp"
#include "tests/support/packs.hpp"

namespace lanekeep {

constexpr SeatId player_one = 0;
constexpr SeatId player_two = 1;

/// An entity in the plain units that the rules are written in.
struct Glimpse {
    EntityId id = nobody;
    int row = 0;
    double x = 0;
    double y = 0;
    double health = 0;
    double armour = 0;
    Seen seen;
};

/// A match being played, acted on only through the commands that a player has.
class Scenario {
public:
    explicit Scenario(const PackText& text, SeatId seats = 2, std::uint64_t seed = 1,
                      Difficulty difficulty = Difficulty::normal);

    Match match;

    Verdict place(SeatId by, const std::string& card, Cell cell);
    Verdict collect(SeatId by, EntityId coin) { return match.attempt(Played{by, Collect{coin}}); }
    Verdict pitchfork(SeatId by, Cell cell) { return match.attempt(Played{by, Pitchfork{cell}}); }
    Verdict act(SeatId by, const Command& command) { return match.attempt(Played{by, command}); }
    /// For nothing, and wherever it is put.
    EntityId conjure(const std::string& type, Cell cell, SeatId owner = no_seat);
    void run(double seconds);
    [[nodiscard]] const Course& course() const { return match.world().standing.course; }

    /// When each entity of a type first appeared, over the next `seconds`.
    [[nodiscard]] std::vector<double> births(const std::string& type, double seconds);

    [[nodiscard]] std::vector<Glimpse> all(const std::string& type) const;
    /// Throws unless there is exactly one.
    [[nodiscard]] Glimpse the(const std::string& type) const;
    [[nodiscard]] std::size_t count(const std::string& type) const { return all(type).size(); }
    [[nodiscard]] Gold gold(SeatId seat) const { return match.world().seats[seat].gold; }
    [[nodiscard]] Phase phase() const { return match.world().phase(); }
    [[nodiscard]] int hearts() const {
        return hearts_left(match.world().setup(), match.world().view());
    }

private:
    Scenario(const Pack& pack, SeatId seats, std::uint64_t seed, Difficulty difficulty);
};

}  // namespace lanekeep

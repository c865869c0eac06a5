#pragma once

#include "shared/protocol/commands.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

/// The computer on the goblins' side. It sees what any client sees, and acts by a player's
/// commands. The server runs one, so it is a value, and all of its sums are whole numbers.
class Warlord {
public:
    explicit Warlord(std::uint64_t seed) : random_{seed} {}

    [[nodiscard]] Mood mood() const { return mood_; }
    /// What it does next, if anything. The command passes its check on `view`.
    [[nodiscard]] std::optional<Command> decide(const Setup& setup, const View& view);

    void serialize(auto& archive) {
        archive(random_, mood_, last_attack_, until_, way_, purchases_);
    }

private:
    class Scout;

    void change_mood(const Scout& scout);
    void enter(Mood mood, Tick until);
    [[nodiscard]] std::optional<Place> buy(const Scout& scout);

    Random random_;
    Mood mood_ = Mood::saving;
    Mood last_attack_ = Mood::countering;
    Tick until_ = 0;  ///< When the mood ends at the latest.
    Way way_ = 0;
    std::int32_t purchases_ = 0;  ///< In this mood.
};

}  // namespace lanekeep

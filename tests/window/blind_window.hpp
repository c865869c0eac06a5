#pragma once

#include "client/screens/room_screen.hpp"
#include "shared/net/memory_link.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {

/// A room's real screens on a fake clock, for a player whom the caller pumps. They are drawn small,
/// in memory.
class BlindWindow {
public:
    /// `also` hears whatever the window does.
    BlindWindow(const MemoryNetwork& network, PlayerListener& also);

    /// What the player must be told to tell.
    [[nodiscard]] PlayerListener& listener() { return inbox_; }
    void open(Player& player, Venue venue = Venue::elsewhere);

    void frame(const Input& input = {});
    /// A hash of what one more frame would show in `box`, long after anything has slid in.
    [[nodiscard]] std::uint64_t look_at(Box box, const Input& input = {});

    [[nodiscard]] const Progress& progress() const { return game_.progress; }
    [[nodiscard]] bool opened_to_network() const { return opened_to_network_; }

private:
    class Stay;

    void draw(const Input& input, double time);

    const MemoryNetwork& network_;
    Inbox inbox_;
    bool opened_to_network_ = false;
    Scratch profile_;
    Ui ui_;
    Game game_;
    std::unique_ptr<RoomScreen> screen_;
};

}  // namespace lanekeep

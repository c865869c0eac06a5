#pragma once

#include "client/player/art_cache.hpp"
#include "client/screens/room_state.hpp"

namespace lanekeep {

/// Gets a server's art from the cache or the server, and draws with it only if the player agrees:
/// it is the one thing from a server that goes to a parser not ours.
class ArtLoan {
public:
    static constexpr Box box{330, 118, 620, 64};

    explicit ArtLoan(RoomState& room) : room_(room), cache_(room.game.profile.folder()) {}

    [[nodiscard]] bool visible() const {
        return stage_ == Stage::fetching || stage_ == Stage::asking;
    }
    void run();

private:
    enum class Stage : std::uint8_t { awaiting_menu, fetching, asking, settled };

    void begin(const Menu& menu);
    void fetch(const Menu& menu);
    void offer(const Menu& menu, std::optional<ArtBundle> art);
    void ask(const Menu& menu);

    RoomState& room_;
    ArtCache cache_;
    Stage stage_ = Stage::awaiting_menu;
    ArtBundle art_;
};

}  // namespace lanekeep

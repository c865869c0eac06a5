#pragma once

#include "client/bot/strategy/autoplayer.hpp"
#include "client/player/player.hpp"

namespace lanekeep {

/// Lets an autoplayer drive a player without ever blocking. It must be that player's listener.
class Pilot : public PlayerListener {
public:
    explicit Pilot(const StrategyKind& kind) : autoplayer_(kind) {}

    /// Makes a move if one is due. True if that was a command.
    bool fly(Player& player);

    void on_answer(const Answer& /*answer*/) override { awaiting_answer_ = false; }
    void on_notice(const Notice& notice) override;

protected:
    /// False if an earlier command is still unanswered.
    bool order(Player& player, const Command& command);

private:
    Autoplayer autoplayer_;
    bool awaiting_answer_ = false;
};

}  // namespace lanekeep

#include "client/bot/strategy/strategy.hpp"
#include "shared/tactics/warlord.hpp"

namespace lanekeep {
namespace {

class WarlordPlayer final : public Strategy {
    std::optional<Move> decide(const Situation& situation) override {
        return warlord_.decide(situation.setup, situation.view);
    }

    Warlord warlord_{0};
};

}  // namespace

std::unique_ptr<Strategy> make_warlord() { return std::make_unique<WarlordPlayer>(); }

}  // namespace lanekeep

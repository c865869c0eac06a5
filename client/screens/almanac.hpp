#pragma once

#include "client/bot/strategy/traits.hpp"
#include "client/screens/game.hpp"

namespace lanekeep {

/// Every defender and goblin, described from its type.
class Almanac final : public Screen {
public:
    explicit Almanac(Game& game) : game_(game), ui_(game.ui) {}

    void run() override;

private:
    /// The level that gives a card that the player has yet to win, or null.
    [[nodiscard]] const Level* lock_on(TypeId type) const;
    void run_shelf(Box board);
    void draw_entry(TypeId id, Box paper);

    Game& game_;
    Ui& ui_;
    std::vector<Traits> traits_ = traits_of(*game_.pack->catalog);
    Kind kind_ = Kind::defender;
    std::optional<TypeId> chosen_;
    std::size_t page_ = 0;
};

}  // namespace lanekeep

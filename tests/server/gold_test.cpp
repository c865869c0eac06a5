// Gold producer, collectible, faller and lifetime.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

using testing::ElementsAre;

Scenario meadow(std::string_view abilities, double sky_interval = 0) {
    return Scenario(
        {.defenders = fmt::format(R"([{{"name": "d", "cost": 0, "health": 5, {}}}])", abilities),
         .goblins = R"([{"name": "g", "health": 1000, "speed": 20}])",
         .level = fmt::format(R"({{"startingGold": 10, "skyGoldInterval": {},
                                              "spawns": [{{"time": 0, "goblin": "g", "row": 0}}]}})",
                              sky_interval)});
}

TEST(GoldProducer, DropsACoinAfterHalfItsIntervalAndThenEveryInterval) {
    Scenario game = meadow(R"("goldProducer": {"interval": 9, "amount": 35})");
    game.run(1);
    game.place(player_one, "d", {2, 3});
    EXPECT_THAT(game.births("Coin", 25), ElementsAre(5.5, 14.5, 23.5));
    const Glimpse coin = game.all("Coin").back();
    EXPECT_EQ(coin.seen.value, 35);
    EXPECT_EQ(coin.row, 2);
    EXPECT_EQ(static_cast<int>(coin.x) / 80, 3);
}

TEST(GoldProducer, AndAShooterCombineWithDataAlone) {
    Scenario game =
        meadow(R"("goldProducer": {"interval": 4}, "shooter": {"damage": 3, "interval": 60})");
    game.place(player_one, "d", {0, 10});
    game.run(7);
    EXPECT_EQ(game.count("Coin"), 2);
    EXPECT_EQ(game.the("g").health, 997);
}

TEST(Faller, SkyGoldFallsOntoACellsCentreAndStaysThere) {
    Scenario game = meadow(R"("layer": "unit")", 40);
    EXPECT_THAT(game.births("Coin", 20), ElementsAre(20));
    EXPECT_EQ(game.the("Coin").y, 0);
    game.run(0.25);
    EXPECT_EQ(game.the("Coin").y, 20);
    game.run(6);
    const Glimpse coin = game.the("Coin");
    EXPECT_EQ(std::fmod(coin.x, 80), 40);
    EXPECT_EQ(std::fmod(coin.y, 80), 40);
    EXPECT_EQ(coin.seen.value, 25);
}

TEST(Collectible, PaysEverySeatInFullOnceEvenWhileFalling) {
    Scenario game = meadow(R"("layer": "unit")", 2);
    game.run(1);
    const EntityId coin = game.the("Coin").id;
    EXPECT_EQ(game.collect(player_two, coin), std::nullopt);
    EXPECT_EQ(game.collect(player_one, coin), Refusal::no_such_coin);
    EXPECT_EQ(game.gold(player_one), 35);
    EXPECT_EQ(game.gold(player_two), 35);
}

TEST(Collectible, NothingButACoinCanBeCollected) {
    Scenario game = meadow(R"("layer": "unit")");
    EXPECT_EQ(game.collect(player_one, game.the("g").id), Refusal::no_such_coin);
    EXPECT_EQ(game.collect(player_one, game.the("Castle").id), Refusal::no_such_coin);
}

TEST(Collectible, APurseStopsAtItsLimit) {
    Scenario game = meadow(R"("goldProducer": {"interval": 0.05, "amount": 100000000})");
    game.place(player_one, "d", {1, 0});
    game.run(2);
    for (const Glimpse& coin : game.all("Coin")) game.collect(player_one, coin.id);
    EXPECT_EQ(game.gold(player_one), std::numeric_limits<Gold>::max());
}

TEST(Lifetime, ACoinGoesTenSecondsAfterItLandsAndALateClickCountsForOneMore) {
    Scenario game = meadow(R"("goldProducer": {"interval": 40})");
    game.place(player_one, "d", {1, 0});
    game.run(20.5 + 9.95);
    const Glimpse coin = game.the("Coin");
    EXPECT_TRUE(coin.seen.is(Status::fading));
    EXPECT_FALSE(coin.seen.is(Status::hidden));
    game.run(0.05);
    EXPECT_TRUE(game.the("Coin").seen.is(Status::hidden));

    game.run(0.95);
    Scenario too_late = game;
    EXPECT_EQ(game.collect(player_one, coin.id), std::nullopt);
    too_late.run(0.05);
    EXPECT_EQ(too_late.collect(player_one, coin.id), Refusal::no_such_coin);
    too_late.run(5);
    EXPECT_EQ(
        too_late.match.attempt(Played{player_one, Collect{.coin = coin.id, .on_screen = true}}),
        std::nullopt)
        << "Unless the player saw it, and only the network was slow.";
}

}  // namespace
}  // namespace lanekeep

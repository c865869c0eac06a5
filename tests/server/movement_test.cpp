// Walker, attacker, health and armour.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

/// Five columns, so that the edge is at 400 and goblins enter at 520.
Scenario lane(const std::string& goblin, const std::string& wall = R"("health": 6)",
              int goblins = 1) {
    std::string spawns;
    for (int count = 0; count < goblins; ++count)
        spawns += R"({"time": 0, "goblin": "g", "row": 0},)";
    return Scenario(
        {.defenders = fmt::format(R"([{{"name": "wall", "cost": 0, "recharge": 0, {}}},
                                                  {{"name": "roof", "cost": 0, "health": 1, "layer": "cover"}},
                                                  {{"name": "rug", "cost": 0, "health": 1, "layer": "ground"}}])",
                                  wall),
         .goblins = fmt::format(R"([{{"name": "g", "health": 10, {}}}])", goblin),
         .level = fmt::format(R"({{"columns": 5, "castle": 2, "spawns": [{}]}})", spawns)});
}

TEST(Walker, EntersBeyondTheEdgeAndWalksAtItsSpeed) {
    Scenario game = lane(R"("speed": 28)");
    EXPECT_EQ(game.the("g").x, 520);
    game.run(2.5);
    EXPECT_EQ(game.the("g").x, 450);
}

TEST(Walker, StopsWhenTheCellFortyAheadHoldsADefender) {
    Scenario game = lane(R"("speed": 20, "attack": 0)");
    game.place(player_one, "wall", {0, 2});
    game.run(12);
    EXPECT_EQ(game.the("g").x, 280) << "240 is still in the next cell.";
    game.run(30);
    EXPECT_EQ(game.the("g").x, 279);
    EXPECT_EQ(game.the("wall").health, 6);
}

TEST(Walker, PassesOtherRowsGroundLayersAndWhatIsBehindIt) {
    Scenario game = lane(R"("speed": 20)");
    game.place(player_one, "wall", {1, 2});
    game.place(player_one, "rug", {0, 2});
    game.run(9);
    game.place(player_one, "wall", {0, 4});
    game.run(11);
    EXPECT_EQ(game.the("g").x, 120);
}

TEST(Walker, CannotRunThroughADefenderAtAnySpeed) {
    for (int col = 0; col < 5; ++col) {
        Scenario game = lane(R"("speed": 4000, "attack": 0)");
        game.place(player_one, "wall", {0, col});
        game.run(1);
        EXPECT_EQ(static_cast<int>(game.the("g").x - 40) / 80, col);
    }
}

TEST(Walker, TakesAHeartAndTheLastOneLosesAndFreezesTheMatch) {
    Scenario one = lane(R"("speed": 520)");
    one.run(1);
    EXPECT_EQ(one.hearts(), 2) << "x is 0, not yet below it.";
    one.run(0.05);
    EXPECT_EQ(one.hearts(), 1);
    EXPECT_EQ(one.phase(), Phase::won);

    Scenario three = lane(R"("speed": 520)", R"("health": 6)", 3);
    three.run(2);
    EXPECT_EQ(three.hearts(), 0);
    EXPECT_EQ(three.phase(), Phase::lost);
    const Bytes frozen = three.match.state();
    three.run(5);
    EXPECT_EQ(three.match.state(), frozen);
}

TEST(Walker, OnADefenderMarchesToTheLastColumnAndFightsWhatItMeets) {
    Scenario alone = lane(R"("speed": 1)", R"("health": 6, "speed": 80)");
    alone.place(player_one, "wall", {1, 0});
    alone.run(10);
    EXPECT_EQ(alone.the("wall").x, 360);

    Scenario duel =
        lane(R"("speed": 4000, "attack": 1)", R"("health": 6, "speed": 4000, "attack": 5)");
    duel.place(player_one, "wall", {0, 0});
    duel.run(1);
    EXPECT_LT(duel.the("wall").x, duel.the("g").x);
    duel.run(2);
    EXPECT_EQ(duel.phase(), Phase::won);
    EXPECT_EQ(duel.the("wall").health, 4);
}

TEST(Attacker, DealsItsDamageContinuouslyAndWalksOnAtOnce) {
    Scenario game = lane(R"("speed": 20, "attack": 1.5)");
    game.run(5);
    game.place(player_one, "wall", {0, 4});
    game.run(1);
    EXPECT_EQ(game.the("wall").health, 4.5);
    game.run(2.95);
    EXPECT_EQ(game.count("wall"), 1);
    game.run(0.05);
    EXPECT_EQ(game.count("wall"), 0);
    game.run(1);
    EXPECT_EQ(game.the("g").x, 400);
}

TEST(Attacker, AllChewTogetherAndAllWalkOnWhenTheDefenderIsRemoved) {
    Scenario game = lane(R"("speed": 20, "attack": 1)", R"("health": 6)", 3);
    game.run(5);
    game.place(player_one, "wall", {0, 4});
    game.run(1);
    EXPECT_EQ(game.the("wall").health, 3);
    game.pitchfork(player_one, {0, 4});
    game.run(0.05);
    for (const Glimpse& goblin : game.all("g")) EXPECT_EQ(goblin.x, 419);
}

TEST(Attacker, MeetsACellsHighestLayerFirst) {
    Scenario game = lane(R"("speed": 20, "attack": 1)");
    game.run(5);
    ASSERT_EQ(game.place(player_one, "wall", {0, 4}), std::nullopt);
    ASSERT_EQ(game.place(player_one, "roof", {0, 4}), std::nullopt);
    game.run(3);
    EXPECT_EQ(game.count("roof"), 0);
    EXPECT_EQ(game.the("wall").health, 4);
}

TEST(Armour, OnADefenderTakesDamageFirstAndPassesOnTheRest) {
    Scenario game = lane(R"("speed": 20, "attack": 2)", R"("health": 6, "armour": {"health": 3})");
    game.run(5);
    game.place(player_one, "wall", {0, 4});
    game.run(1);
    EXPECT_EQ(game.the("wall").armour, 1);
    EXPECT_EQ(game.the("wall").health, 6);
    game.run(1);
    EXPECT_EQ(game.the("wall").armour, 0);
    EXPECT_EQ(game.the("wall").health, 5);
}

TEST(Health, TheLargestNumbersDoNotOverflow) {
    Scenario game = lane(R"("speed": 20, "attack": 1000000)",
                         R"("health": 1000000, "armour": {"health": 1000000})", 50);
    game.run(5);
    game.place(player_one, "wall", {0, 4});
    game.run(1);
    EXPECT_EQ(game.count("wall"), 0);
}

}  // namespace
}  // namespace lanekeep

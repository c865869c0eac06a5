// The ways in which goblins get past, and the answers to each.
#include <gmock/gmock.h>

#include "tests/support/bout.hpp"

namespace lanekeep {
namespace {

constexpr const char* wet_top_row =
    R"("map": ["...~~~~~~", ".........", ".........", ".........", "........."])";

TEST(Travel, OnlyATypeThatHitsItsPlaneCanShootIt) {
    for (const std::string plane : {"flying", "burrowed", "swimming", "unseen"}) {
        Scenario game =
            bout({{"able", R"("hits": [")" + plane +
                               R"("], "shooter": {"interval": 900, "speed": 4000, "damage": 10})"}},
                 {{"x", R"("travel": {"by": ")" + plane + "\"}"}}, wet_top_row);
        game.conjure("x", {0, 8});
        game.run(0.1);
        game.conjure("bow", {0, 0});
        game.conjure("able", {0, 1});
        game.run(1);
        EXPECT_EQ(game.the("x").health, 90) << plane;
    }
}

TEST(Travel, AFlierPassesWallsUntilItsArmourBurstsAndBlastsReachIt) {
    Scenario game = bout({{"bomb", R"("explode": {"fuse": 0, "damage": 5})"}},
                         {{"x", R"("speed": 80, "armour": {"health": 5}, "travel": {})"}});
    for (const int col : {2, 7}) game.conjure("wall", {0, col});
    game.conjure("x", {0, 8});
    game.run(3);
    EXPECT_EQ(game.the("x").x, 440);
    game.conjure("bomb", {1, 5});
    game.run(5);
    EXPECT_NEAR(game.the("x").x, 278, 2);
}

TEST(Travel, SwimmersAndTheUnseenShowOnceTheyStopOrAreLit) {
    Scenario game = bout({{"lamp", R"("lantern": {"radius": 100})"}},
                         {{"diver", R"("speed": 80, "travel": {"by": "swimming"})"},
                          {"shade", R"("speed": 80, "travel": {"by": "unseen"})"}},
                         wet_top_row);
    game.conjure("wall", {0, 2});
    game.conjure("lamp", {4, 6});
    game.conjure("diver", {0, 8});
    game.conjure("shade", {3, 8});
    game.run(2);
    EXPECT_EQ(game.the("diver").seen.plane(), Plane::swimming);
    EXPECT_EQ(game.the("shade").seen.plane(), Plane::ground);
    game.run(4);
    EXPECT_EQ(game.the("diver").seen.plane(), Plane::ground);
    EXPECT_EQ(game.the("shade").seen.plane(), Plane::unseen);
}

TEST(Travel, ATunnellerEatsTheLineFromBehindAndLeavesWithoutAHeart) {
    Scenario game =
        bout({}, {{"x", R"("speed": 400, "attack": 50, "travel": {"by": "burrowed"})"}});
    for (const int col : {0, 5}) game.conjure("wall", {0, col});
    game.conjure("x", {0, 8});
    game.run(4.2);
    EXPECT_EQ(game.the("wall").x, 440);
    game.run(5);
    EXPECT_EQ(game.count("wall") + game.count("x"), 0);
    EXPECT_EQ(game.hearts(), 3);
}

TEST(Leaper, ClearsTheFirstDefenderUnlessItIsTallEvenUnderACover) {
    Scenario game = bout({{"tower", R"("tall": true)"}, {"fence", R"("layer": "cover")"}},
                         {{"x", R"("speed": 80, "leaper": {})"}});
    for (const int col : {3, 6}) game.conjure("wall", {0, col});
    for (const char* type : {"tower", "fence"}) game.conjure(type, {1, 6});
    for (const int row : {0, 1}) game.conjure("x", {row, 8});
    game.run(6);
    EXPECT_NEAR(game.all("x")[0].x, 358, 2);
    EXPECT_NEAR(game.all("x")[1].x, 598, 2);
    EXPECT_EQ(game.all("wall")[1].health, 100);
}

TEST(Leaper, ALadderStaysForOthersAndCostsItsBearerHisArmour) {
    Scenario game = bout({}, {{"x", R"("speed": 80, "armour": {}, "leaper": {"ladder": true})"},
                              {"y", R"("speed": 40)"}});
    game.conjure("wall", {0, 6});
    game.conjure("x", {0, 8});
    game.conjure("y", {0, 8});
    game.run(5);
    EXPECT_TRUE(game.the("wall").seen.is(Status::laddered));
    EXPECT_EQ(game.the("x").armour, 0);
    EXPECT_LT(game.the("y").x, 520);
}

TEST(Summoner, FillsThreeRowsAndRunsOut) {
    Scenario game =
        bout({}, {{"x", R"("summoner": {"brood": "g", "count": 3, "times": 2, "interval": 2})"}});
    game.conjure("x", {2, 8});
    EXPECT_THAT(game.births("g", 20), testing::ElementsAre(2, 2, 2, 4, 4, 4));
    EXPECT_EQ(game.all("g")[1].row + game.all("g")[2].row, 1 + 3);
}

TEST(Summoner, ThrowsOnceHurtButNotPastACanopyOrUpToTheCastle) {
    Scenario game = bout(
        {{"tent", R"("canopy": {"radius": 50})"},
         {"big", R"("shooter": {"interval": 900, "damage": 60, "speed": 4000})"}},
        {{"x",
          R"("summoner": {"brood": "g", "times": 1, "interval": 1, "throw": 400, "below": 0.5})"}});
    for (const Cell cell : {Cell{0, 8}, Cell{1, 8}, Cell{2, 4}}) game.conjure("x", cell);
    game.conjure("tent", {1, 3});
    game.run(2);
    EXPECT_EQ(game.count("g"), 0);
    for (const int row : {0, 1, 2}) game.conjure("big", {row, 0});
    game.run(1);
    std::map<int, double> landed;
    for (const Glimpse& one : game.all("g")) landed[one.row] = one.x;
    EXPECT_NEAR(landed[0], 278, 3);
    EXPECT_NEAR(landed[1], 678, 3);
    EXPECT_NEAR(landed[2], 120, 3);
}

TEST(Canopy, TurnsLobsAwayButNotArrows) {
    Scenario game = bout({{"tent", R"("canopy": {"radius": 170})"}},
                         {{"lobber", R"("shooter": {"interval": 900, "arc": true})"},
                          {"slinger", R"("shooter": {"interval": 900})"}});
    game.conjure("tent", {0, 0});
    for (const int row : {1, 2, 3}) {
        game.conjure("wall", {row, 0});
        game.conjure(row == 2 ? "slinger" : "lobber", {row, 4});
    }
    game.run(2);
    EXPECT_EQ(game.all("wall")[0].health, 100);
    EXPECT_EQ(game.all("wall")[1].health, 99);
    EXPECT_EQ(game.all("wall")[2].health, 99);
}

TEST(Snatcher, CarriesADefenderOffUnlessShotOrKeptOut) {
    const auto walls_left = [](const std::string& answer) {
        Scenario game =
            bout({{"answer", answer}}, {{"x", R"("speed": 400, "snatcher": {"seconds": 2})"}});
        game.conjure("wall", {1, 2});
        game.conjure("x", {4, 8});
        game.conjure("answer", {1, 1});
        game.run(5);
        EXPECT_EQ(game.count("x"), 0);
        return game.count("wall");
    };
    EXPECT_EQ(walls_left(R"("health": 1)"), 0);
    EXPECT_EQ(walls_left(R"("canopy": {})"), 1);
    EXPECT_EQ(walls_left(R"("shooter": {"damage": 100})"), 1);
}

TEST(Trail, BlocksTheCellsBehindItForAWhile) {
    Scenario game = bout({}, {{"slime", R"("obstacle": {"seconds": 10})"},
                              {"x", R"("speed": 80, "trail": {"leaves": "slime"})"}});
    game.conjure("wall", {0, 5});
    game.conjure("x", {0, 8});
    game.run(3);
    EXPECT_EQ(game.count("slime"), 2);
    EXPECT_EQ(game.place(player_one, "wall", {0, 7}), Refusal::blocked);
    game.run(10);
    EXPECT_EQ(game.place(player_one, "wall", {0, 7}), std::nullopt);
}

TEST(NextPhase, FollowsInPlaceOnAFallOrOnBrokenArmour) {
    Scenario game = bout(
        {}, {{"frail", R"("health": 1, "nextPhase": {"into": "g"})"},
             {"masked",
              R"("armour": {"health": 1}, "nextPhase": {"into": "g", "when": "unarmoured"})"}});
    game.conjure("frail", {0, 6});
    game.conjure("masked", {1, 6});
    game.run(1);
    EXPECT_EQ(game.count("g"), 0);
    for (const int row : {0, 1}) game.conjure("bow", {row, 0});
    game.run(1);
    ASSERT_EQ(game.count("g"), 2);
    EXPECT_EQ(game.count("frail") + game.count("masked"), 0);
    EXPECT_EQ(game.all("g")[0].x, 518);
}

TEST(NextPhase, KeepsALevelFromEndingBetweenPhasesAndABossTakesEveryHeart) {
    Scenario game(
        {.defenders = R"([{"name": "bomb", "cost": 0, "health": 1, "explode": {"fuse": 0}}])",
         .goblins =
             R"([{"name": "a", "health": 1, "speed": 1, "nextPhase": {"into": "b"}}, {"name": "b", "health": 1, "speed": 400, "boss": true}])",
         .level = R"({"castle": 5, "spawns": [{"time": 0, "goblin": "a", "row": 0, "col": 3}]})"});
    game.run(0.1);
    EXPECT_NEAR(game.the("a").x, 280, 1);
    game.place(player_one, "bomb", {1, 3});
    game.run(2);
    EXPECT_EQ(game.phase(), Phase::lost);
}

TEST(Gate, WithWavesTheGoalCountsOnlyOnceTheLastHasBegun) {
    Scenario game(
        {.defenders = R"([{"name": "ward", "cost": 0, "health": 1, "ward": {"speed": 400}}])",
         .goblins = R"([{"name": "g", "health": 1, "speed": 1}])",
         .level =
             R"({"map": ["..*", "..."], "lanes": [1], "cards": [], "placed": [{"defender": "ward", "row": 0, "col": 0}],
                                "firstWave": 5, "waves": [{"spawns": [{"time": 0, "goblin": "g"}]}]})"});
    game.act(player_one, Use{game.the("ward").id, Use::Action::walk, {0, 2}});
    game.run(4);
    EXPECT_EQ(game.phase(), Phase::playing);
    game.run(1.1);
    EXPECT_EQ(game.phase(), Phase::won);
}

}  // namespace
}  // namespace lanekeep

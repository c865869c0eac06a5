// Shooter, projectile, slow and explode.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view one_goblin = R"({"time": 0, "goblin": "g", "row": 0})";

/// Five columns: goblins enter at 520, can be hit from 440, and arrows fly to 460.
Scenario range(std::string_view ability,
               std::string_view goblin = R"("health": 1000, "speed": 20, "attack": 0)",
               std::string_view spawns = one_goblin) {
    return Scenario(
        {.defenders = fmt::format(R"([{{"name": "d", "cost": 0, "recharge": 0, "health": 5, {}}},
                                                  {{"name": "wall", "cost": 0, "recharge": 0, "health": 100}}])",
                                  ability),
         .goblins = fmt::format(R"([{{"name": "g", {}}}])", goblin),
         .level = fmt::format(R"({{"columns": 5, "castle": 9, "spawns": [{}]}})", spawns)});
}

TEST(Shooter, FiresAsSoonAsAGoblinCanBeTargeted) {
    Scenario game = range(R"("shooter": {"interval": 1.4})");
    game.place(player_one, "d", {0, 0});
    EXPECT_THAT(game.births("arrow", 7), ElementsAre(4, 5.4, 6.8));
}

TEST(Shooter, SpacesAVolleyAndCountsTheIntervalFromItsFirstArrow) {
    Scenario game = range(R"("shooter": {"interval": 1, "shots": 3})");
    game.place(player_one, "d", {0, 0});
    EXPECT_THAT(game.births("arrow", 5.3), ElementsAre(4, 4.2, 4.4, 5, 5.2));
}

TEST(Shooter, AnIntervalBetweenTicksIsExactInTheLongRun) {
    Scenario game = range(R"("shooter": {"interval": 1.43})");
    game.place(player_one, "d", {0, 0});
    game.place(player_one, "wall", {0, 4});
    const std::vector<double> times = game.births("arrow", 148);
    ASSERT_EQ(times.size(), 101);
    EXPECT_EQ(times.back(), 4 + 143);
}

TEST(Shooter, NeverFiresAtAnotherRowOrAtAGoblinBehindIt) {
    Scenario game = range(R"("shooter": {})");
    game.run(8.05);
    game.place(player_one, "d", {0, 4});
    game.place(player_one, "d", {1, 0});
    EXPECT_THAT(game.births("arrow", 5), IsEmpty());
}

TEST(Shooter, WaitsUntilAGoblinIsInRange) {
    Scenario game = range(R"("shooter": {"range": 200, "interval": 60})");
    game.place(player_one, "d", {0, 0});
    EXPECT_THAT(game.births("arrow", 20), ElementsAre(14));
}

TEST(Shooter, OneAtATimeWaitsForItsLastArrow) {
    Scenario game =
        range(R"("shooter": {"interval": 0.05, "shots": 2, "speed": 100, "oneAtATime": true})");
    game.place(player_one, "d", {0, 0});
    for (int tick = 0; tick < 200; ++tick) {
        game.run(0.05);
        ASSERT_LE(game.count("arrow"), 1);
    }
    EXPECT_EQ(game.the("g").health, 998);
}

TEST(Shooter, OnAGoblinFiresTowardsTheCastle) {
    Scenario game = range(R"("layer": "unit")",
                          R"("health": 1, "speed": 20, "shooter": {"damage": 2, "interval": 60})");
    game.place(player_one, "d", {0, 0});
    game.run(6);
    EXPECT_EQ(game.the("d").health, 3);
}

TEST(Shooter, OnTheCastleCoversTheMiddleRow) {
    Scenario game({.goblins = R"([{"name": "g", "health": 1, "speed": 20}])",
                   .level = R"({"columns": 5, "spawns": [{"time": 0, "goblin": "g", "row": 2}]})",
                   .castles = R"([{"name": "Castle", "shooter": {}}])"});
    game.run(6);
    EXPECT_EQ(game.phase(), Phase::won);
}

TEST(Projectile, StartsAheadAndFliesAtItsSpeed) {
    Scenario stock = range(R"("shooter": {})");
    stock.place(player_one, "d", {0, 0});
    stock.run(4);
    EXPECT_EQ(stock.the("arrow").x, 70);
    stock.run(0.5);
    EXPECT_EQ(stock.the("arrow").x, 220);

    Scenario changed = range(R"("shooter": {"offset": 10, "speed": 100})");
    changed.place(player_one, "d", {0, 0});
    changed.run(4.5);
    EXPECT_EQ(changed.the("arrow").x, 100);
}

TEST(Projectile, HitsOnlyTheFirstGoblinOnItsPathAtAnySpeed) {
    for (const int speed : {300, 1234, 4000}) {
        Scenario game = range(
            fmt::format(R"("shooter": {{"speed": {}, "interval": 60, "damage": 0.25}})", speed),
            R"("health": 5, "speed": 20)",
            R"({"time": 0.1, "goblin": "g", "row": 0}, {"time": 0, "goblin": "g", "row": 0})");
        game.run(8);
        game.place(player_one, "d", {0, 0});
        game.run(2);
        EXPECT_EQ(game.all("g")[0].health, 4.75) << speed;
        EXPECT_EQ(game.all("g")[1].health, 5) << speed;
        EXPECT_EQ(game.count("arrow"), 0);
    }
}

TEST(Projectile, IsNotOutrunByAGoblinThatCrossesItInOneTick) {
    Scenario game =
        range(R"("shooter": {"speed": 1})", R"("health": 5, "speed": 3000, "attack": 0)");
    game.place(player_one, "d", {0, 1});
    game.run(0.5);
    EXPECT_EQ(game.the("g").health, 4);
}

TEST(Projectile, HitsAGoblinBetweenTheShooterAndWhereItStarts) {
    Scenario game = range(R"("shooter": {"offset": 200, "interval": 60})");
    game.run(7.9);
    game.place(player_one, "d", {0, 4});
    game.run(0.2);
    EXPECT_EQ(game.the("g").health, 999);
}

TEST(Projectile, ReachesAGoblinThatChewsTheLastColumn) {
    Scenario game = range(R"("shooter": {})", R"("health": 3, "speed": 20)");
    game.place(player_one, "wall", {0, 4});
    game.place(player_one, "d", {0, 0});
    game.run(10);
    EXPECT_EQ(game.phase(), Phase::won);
}

TEST(Projectile, FliesOffPastGoblinsThatCannotYetBeHit) {
    Scenario game =
        range(R"("shooter": {"shots": 2, "interval": 60})", R"("health": 1, "speed": 20)",
              R"({"time": 0, "goblin": "g", "row": 0}, {"time": 2, "goblin": "g", "row": 0})");
    game.place(player_one, "d", {0, 0});
    game.run(5.6);
    EXPECT_EQ(game.count("arrow"), 0);
    EXPECT_EQ(game.the("g").x, 448);
}

TEST(Projectile, PassesWhatArmourCannotTakeOnToHealth) {
    Scenario game = range(R"("shooter": {"damage": 5, "interval": 60})",
                          R"("health": 10, "speed": 20, "armour": {"health": 3})");
    game.place(player_one, "d", {0, 0});
    game.run(6);
    EXPECT_EQ(game.the("g").armour, 0);
    EXPECT_EQ(game.the("g").health, 8);
}

double pace(Scenario& game) {
    const double before = game.the("g").x;
    game.run(1);
    return before - game.the("g").x;
}

TEST(Slow, MultipliesSpeedAndWearsOff) {
    Scenario game =
        range(R"("shooter": {"interval": 60, "onHit": {"slow": {"factor": 0.25, "seconds": 3}}})");
    game.place(player_one, "d", {0, 0});
    game.run(6);
    EXPECT_TRUE(game.the("g").seen.is(Status::slowed));
    EXPECT_EQ(pace(game), 5);
    game.run(2);
    EXPECT_FALSE(game.the("g").seen.is(Status::slowed));
    EXPECT_EQ(pace(game), 20);
}

TEST(Slow, IsRenewedAndDoesNotStack) {
    Scenario game =
        range(R"("shooter": {"interval": 1, "onHit": {"slow": {"factor": 0.5, "seconds": 1.5}}})");
    game.place(player_one, "d", {0, 0});
    game.place(player_one, "d", {0, 1});
    game.run(6);
    for (int second = 0; second < 6; ++second) EXPECT_EQ(pace(game), 10);
}

TEST(Explode, AfterItsFuseDamagesEveryGoblinInItsRadiusAndIsGone) {
    Scenario game = range(
        R"("explode": {"fuse": 1, "radius": 160, "damage": 4})", R"("health": 10, "speed": 20)",
        R"({"time": 0, "goblin": "g", "row": 1}, {"time": 0, "goblin": "g", "row": 2},
                             {"time": 0, "goblin": "g", "row": 3}, {"time": 1, "goblin": "g", "row": 2})");
    game.run(11);
    game.place(player_one, "d", {0, 3});
    game.place(player_one, "wall", {0, 2});
    game.run(0.95);
    EXPECT_EQ(game.all("g")[0].health, 10);
    game.run(0.05);
    std::vector<double> health;
    for (const Glimpse& goblin : game.all("g")) health.push_back(goblin.health);
    EXPECT_THAT(health, ElementsAre(6, 6, 10, 10));
    EXPECT_EQ(game.count("d"), 0);
    EXPECT_EQ(game.the("wall").health, 100);
}

TEST(Explode, DoesNothingIfItIsEatenFirst) {
    Scenario game = range(R"("explode": {"fuse": 1})", R"("health": 10, "speed": 20, "attack": 5)");
    game.run(5);
    game.place(player_one, "d", {0, 4});
    game.run(2);
    EXPECT_EQ(game.the("g").health, 10);
}

TEST(Death, AGoblinKilledAsItReachesTheCastleTakesNoHeart) {
    Scenario game = range(R"("explode": {"fuse": 1.05})", R"("health": 10, "speed": 520)");
    game.place(player_one, "d", {1, 0});
    game.run(2);
    EXPECT_EQ(game.phase(), Phase::won);
    EXPECT_EQ(game.hearts(), 9);
}

TEST(Death, AKilledGoblinBitesNoMore) {
    Scenario game = range(R"("explode": {"fuse": 2})", R"("health": 10, "speed": 20, "attack": 3)",
                          R"({"time": 0, "goblin": "g", "row": 0}, {"time": 99, "goblin": "g"})");
    game.run(5);
    game.place(player_one, "wall", {0, 4});
    game.place(player_one, "d", {1, 4});
    game.run(10);
    EXPECT_EQ(game.the("wall").health, 94);
}

}  // namespace
}  // namespace lanekeep

// What defenders can do beyond shooting straight and standing in the way.
#include <gmock/gmock.h>

#include "tests/support/bout.hpp"

namespace lanekeep {
namespace {

std::vector<double> healths(const Scenario& game, const std::string& type) {
    std::vector<double> left;
    for (const Glimpse& one : game.all(type)) left.push_back(one.health);
    return left;
}

/// The health of goblins in `cells` after a second beside one defender at row 2, column 4.
std::vector<double> after_a_second(const std::string& keys, std::initializer_list<Cell> cells) {
    Scenario game = bout({{"d", keys}});
    for (const Cell cell : cells) game.conjure("g", cell);
    game.conjure("d", {2, 4});
    game.run(1);
    return healths(game, "g");
}

using testing::ElementsAre;

TEST(Shooter, WithSpreadServesTheRowsBesideItAndBackwardsWhatIsBehind) {
    EXPECT_THAT(after_a_second(R"("shooter": {"interval": 9, "spread": 1})",
                               {{0, 6}, {1, 6}, {2, 6}, {3, 6}, {2, 2}}),
                ElementsAre(100, 99, 99, 99, 100));
    EXPECT_THAT(after_a_second(R"("shooter": {"interval": 9, "backwards": true})",
                               {{2, 6}, {2, 2}, {2, 1}, {1, 2}}),
                ElementsAre(99, 99, 100, 100));
}

TEST(Shooter, CanAimForTheFarthestOverTheRest) {
    EXPECT_THAT(after_a_second(R"("shooter": {"interval": 9, "speed": 900, "aim": "farthest"})",
                               {{2, 6}, {2, 8}, {3, 8}}),
                ElementsAre(100, 99, 100));
}

TEST(Aura, HitsAllInItsRingOrItsStrip) {
    EXPECT_THAT(after_a_second(R"("aura": {"range": 120})", {{1, 3}, {3, 5}, {2, 6}}),
                ElementsAre(99, 99, 100));
    EXPECT_THAT(after_a_second(R"("aura": {"shape": "strip", "range": 170})",
                               {{2, 5}, {2, 6}, {2, 7}, {2, 3}, {1, 5}}),
                ElementsAre(99, 99, 100, 100, 100));
}

TEST(Explode, ALaneBlastTakesItsWholeRowAndNoOther) {
    EXPECT_THAT(after_a_second(R"("explode": {"fuse": 0.5, "lane": true, "damage": 7})",
                               {{2, 0}, {2, 8}, {1, 4}}),
                ElementsAre(93, 93, 100));
}

TEST(Explode, ATrapIsHarmlessUntilArmedAndThenWaitsForAnEnemy) {
    Scenario game =
        bout({{"trap", R"("explode": {"fuse": 5, "trigger": 80, "radius": 80, "damage": 500})"}});
    game.conjure("trap", {0, 4});
    game.conjure("trap", {2, 4});
    game.conjure("g", {0, 5});
    game.run(4.9);
    EXPECT_TRUE(game.all("trap").front().seen.is(Status::arming));
    EXPECT_EQ(game.count("g"), 1);
    game.run(30);
    EXPECT_EQ(game.count("g"), 0);
    EXPECT_EQ(game.the("trap").row, 2);
    EXPECT_FALSE(game.the("trap").seen.is(Status::arming));
}

TEST(Shield, StopsArrowsButNotLobsOrAurasAndAHelmetStopsAll) {
    const auto left = [](const std::string& weapon, const std::string& shield) {
        Scenario game = bout({{"d", weapon}},
                             {{"clad", R"("armour": {"health": 10, "shield": )" + shield + "}"}});
        game.conjure("clad", {0, 3});
        game.conjure("d", {0, 0});
        game.run(1.2);
        return std::pair{game.the("clad").health, game.the("clad").armour};
    };
    EXPECT_EQ(left(R"("shooter": {})", "true"), std::pair(100.0, 9.0));
    EXPECT_EQ(left(R"("shooter": {"arc": true})", "true"), std::pair(99.0, 10.0));
    EXPECT_EQ(left(R"("aura": {"range": 300})", "true"), std::pair(99.0, 10.0));
    EXPECT_EQ(left(R"("shooter": {"arc": true})", "false"), std::pair(100.0, 9.0));
}

TEST(Kindler, DoublesAShotOnceAndOnlyIfItPassesThrough) {
    Scenario game = bout({{"fire", R"("kindler": {"power": 2})"}});
    for (const int row : {0, 1}) game.conjure("g", {row, 8});
    for (const Cell cell : {Cell{0, 3}, Cell{0, 4}, Cell{1, 1}}) game.conjure("fire", cell);
    for (const int row : {0, 1}) game.conjure("bow", {row, 2});
    game.run(1);
    EXPECT_THAT(healths(game, "g"), ElementsAre(98, 99));
}

TEST(OnHit, BurningDrainsForItsTimeThroughCommandsToo) {
    Scenario game = bout(
        {{"d",
          R"("aura": {"interval": 900, "damage": 0, "onHit": {"burn": {"damage": 2, "seconds": 3}}})"}});
    game.conjure("g", {1, 0});
    game.conjure("d", {0, 0});
    game.run(1);
    game.place(player_one, "wall", {4, 4});
    EXPECT_TRUE(game.the("g").seen.is(Status::burning));
    game.run(9);
    EXPECT_EQ(game.the("g").health, 94);
}

TEST(OnHit, TheStunnedNeitherWalkNorBiteAndBossesShrugItOff) {
    Scenario game = bout(
        {{"d",
          R"("aura": {"interval": 900, "range": 900, "damage": 0, "onHit": {"stun": {"seconds": 3}}})"}},
        {{"quick", R"("speed": 40)"}, {"boss", R"("speed": 40, "boss": true)"}});
    game.conjure("wall", {0, 4});
    game.conjure("g", {0, 4});
    game.conjure("quick", {1, 8});
    game.conjure("boss", {2, 8});
    game.conjure("d", {4, 0});
    game.run(3);
    EXPECT_NEAR(game.the("wall").health, 100, 0.1);
    EXPECT_NEAR(game.the("quick").x, 680, 2);
    EXPECT_EQ(game.the("boss").x, 560);
    game.run(1.05);
    EXPECT_NEAR(game.the("quick").x, 640, 2);
    EXPECT_NEAR(game.the("wall").health, 99, 0.1);
}

TEST(OnHit, TheStunnedMakeNoGoldAndWorkNoEngine) {
    Scenario game = bout(
        {{"mint", R"("goldProducer": {"interval": 2})"}, {"engine", R"("artillery": {})"}},
        {{"hex",
          R"("aura": {"interval": 900, "range": 900, "damage": 0, "onHit": {"stun": {"seconds": 4}}})"}});
    game.conjure("mint", {0, 0});
    const Use load{game.conjure("engine", {1, 0}), Use::Action::load};
    game.conjure("hex", {4, 8});
    EXPECT_TRUE(game.births("Coin", 3.5).empty());
    EXPECT_EQ(game.act(player_one, load), Refusal::cannot_do_that);
    EXPECT_EQ(game.births("Coin", 2).size(), 1);
    EXPECT_EQ(game.act(player_one, load), std::nullopt);
}

TEST(OnHit, AShortStunDoesNotEndALongOne) {
    Scenario game = bout(
        {{"long",
          R"("aura": {"interval": 900, "range": 900, "damage": 0, "onHit": {"stun": {"seconds": 9}}})"},
         {"short",
          R"("aura": {"interval": 900, "range": 900, "damage": 0, "onHit": {"stun": {"seconds": 1}}})"}});
    game.conjure("g", {0, 8});
    game.conjure("long", {4, 0});
    game.run(1);
    game.conjure("short", {3, 0});
    game.run(7);
    EXPECT_TRUE(game.the("g").seen.is(Status::stunned));
}

TEST(OnHit, StrippingGoesForWhoeverHasArmour) {
    Scenario game = bout(
        {{"d",
          R"("shooter": {"allRound": true, "aim": "armoured", "damage": 0, "onHit": {"strip": true}})"}},
        {{"clad", R"("armour": {})"}});
    game.conjure("g", {0, 2});
    game.conjure("clad", {2, 3});
    game.conjure("d", {0, 0});
    game.run(1.2);
    EXPECT_EQ(game.the("clad").armour, 0);
    EXPECT_EQ(game.the("clad").health, 100);
    EXPECT_THAT(game.births("arrow", 5), testing::IsEmpty());
}

TEST(OnHit, DivertingUsesOnlyOpenLanes) {
    Scenario game =
        bout({{"d", R"("melee": {"damage": 0, "interval": 0.05, "onHit": {"divert": true}})"}}, {},
             R"("lanes": [0, 2, 3])");
    for (const int row : {0, 2}) game.conjure("d", {row, 4});
    for (const int row : {0, 2, 2, 2, 2}) game.conjure("g", {row, 5});
    game.run(1);
    std::vector<int> rows;
    for (const Glimpse& goblin : game.all("g")) rows.push_back(goblin.row);
    EXPECT_THAT(rows, ElementsAre(0, 3, 3, 3, 3));
}

TEST(OnHit, ACharmedGoblinKeepsItsWoundsTurnsRoundAndFights) {
    Scenario game =
        bout({{"bard", R"("melee": {"spent": true, "damage": 30, "onHit": {"charm": true}})"}},
             {{"quick", R"("speed": 80, "attack": 50)"}});
    game.conjure("bard", {0, 2});
    game.conjure("quick", {0, 4});
    game.conjure("g", {0, 7});
    game.run(1.5);
    EXPECT_EQ(game.the("quick").seen.team, Team::defenders);
    EXPECT_EQ(game.the("quick").health, 70);
    game.run(8);
    EXPECT_EQ(game.count("g"), 0);
}

TEST(Melee, OneThatRestsShowsItUntilItCanStrikeAgain) {
    Scenario game = bout({{"bear", R"("melee": {"interval": 10, "rests": true, "damage": 100})"}});
    game.conjure("bear", {0, 4});
    game.conjure("g", {0, 5});
    game.run(9);
    EXPECT_TRUE(game.the("bear").seen.is(Status::resting));
    game.run(1.2);
    EXPECT_FALSE(game.the("bear").seen.is(Status::resting));
}

TEST(Collector, PaysBothPlayersForAProducerThatMatures) {
    Scenario game = bout(
        {{"tree",
          R"("goldProducer": {"interval": 4, "amount": 50, "maturesAfter": 7, "youngAmount": 5})"},
         {"bird", R"("collector": {})"}},
        {}, R"("startingGold": 0)");
    game.conjure("tree", {0, 0});
    game.conjure("bird", {4, 8});
    game.run(11);
    EXPECT_EQ(game.gold(player_one), 5 + 5 + 50);
    EXPECT_EQ(game.gold(player_two), 5 + 5 + 50);
}

TEST(Upgrade, ReplacesOnlyItsBaseAndStaysThePartners) {
    Scenario game = bout({{"elite", R"("upgrade": {"of": "bow"})"}});
    game.place(player_two, "bow", {0, 0});
    game.place(player_one, "wall", {1, 0});
    EXPECT_EQ(game.place(player_one, "elite", {1, 0}), Refusal::needs_base);
    EXPECT_EQ(game.place(player_one, "elite", {2, 0}), Refusal::needs_base);
    EXPECT_EQ(game.place(player_one, "elite", {0, 0}), std::nullopt);
    EXPECT_EQ(game.count("bow"), 0);
    EXPECT_EQ(game.the("elite").seen.owner, player_two);
}

TEST(Clearer, IsAllThatGoesOnAnObstacleAndFreesItsCell) {
    Scenario game =
        bout({{"mason", R"("clearer": {"seconds": 2})"}}, {{"stone", R"("obstacle": {})"}});
    game.conjure("stone", {0, 3});
    EXPECT_EQ(game.place(player_one, "wall", {0, 3}), Refusal::blocked);
    EXPECT_EQ(game.place(player_one, "mason", {0, 4}), Refusal::nothing_to_clear);
    EXPECT_EQ(game.place(player_one, "mason", {0, 3}), std::nullopt);
    game.run(1.9);
    EXPECT_EQ(game.count("stone"), 1);
    game.run(0.2);
    EXPECT_EQ(game.place(player_one, "wall", {0, 3}), std::nullopt);
}

TEST(Platform, TakesItsPassengerDownWithIt) {
    Scenario game = bout(
        {{"raft", R"("layer": "platform", "health": 1)"}}, {{"keg", R"("explode": {"damage": 5})"}},
        R"("map": ["~~~~~~~~~", ".........", ".........", ".........", "........."])");
    for (const char* card : {"raft", "wall"})
        ASSERT_EQ(game.place(player_one, card, {0, 3}), std::nullopt);
    game.conjure("keg", {1, 3});
    game.run(2);
    EXPECT_EQ(game.count("wall"), 0);
}

TEST(Platform, KeepsItsPassengerWhenItIsUpgraded) {
    Scenario game =
        bout({{"raft", R"("layer": "platform")"},
              {"barge", R"("layer": "platform", "upgrade": {"of": "raft"})"}},
             {}, R"("map": ["~~~~~~~~~", ".........", ".........", ".........", "........."])");
    for (const char* card : {"raft", "wall", "barge"})
        ASSERT_EQ(game.place(player_one, card, {0, 3}), std::nullopt);
    game.run(1);
    EXPECT_EQ(game.count("raft"), 0);
    EXPECT_EQ(game.count("wall"), 1);
}

}  // namespace
}  // namespace lanekeep

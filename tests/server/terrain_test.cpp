// Roads, terrain, patrols, burrows, wards and escorts.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

using testing::ElementsAre;

constexpr const char* defenders = R"([
    {"name": "wall", "cost": 0, "recharge": 0, "health": 100},
    {"name": "raft", "cost": 0, "recharge": 0, "health": 1, "layer": "platform"},
    {"name": "bow", "cost": 0, "recharge": 0, "health": 100, "shooter": {"interval": 1}},
    {"name": "tower", "cost": 0, "recharge": 0, "health": 100, "shooter": {"interval": 100, "range": 170, "allRound": true, "speed": 200}},
    {"name": "watch", "cost": 0, "recharge": 0, "health": 100, "speed": 80, "attack": 10, "patrol": {}},
    {"name": "child", "cost": 0, "recharge": 0, "health": 1, "ward": {"speed": 80}},
    {"name": "purse", "cost": 0, "recharge": 0, "health": 1, "goldProducer": {"interval": 10}}])";
constexpr const char* goblins = R"([
    {"name": "g", "health": 10, "speed": 80}, {"name": "slow", "health": 10, "speed": 20}, {"name": "dart", "health": 10, "speed": 3333},
    {"name": "prowler", "health": 10, "speed": 70, "attack": 2, "patrol": {}},
    {"name": "streak", "health": 10, "speed": 4000, "patrol": {"direction": "horizontal"}},
    {"name": "hole", "health": 1, "speed": 0, "burrow": {"brood": "g", "count": 2, "radius": 100, "interval": 1}}])";
constexpr const char* much_later = R"("spawns": [{"time": 9000, "goblin": "g", "row": 0}])";

Scenario on(const std::string& level) {
    return Scenario(
        {.defenders = defenders,
         .goblins = goblins,
         .level = R"({"castle": 9, "cards": ["wall", "raft", "bow", "tower", "watch"], )" + level +
                  "}"});
}

/// In from (520, 40), down at x = 280, and along row 2 to the castle: 680 in all.
Scenario on_road(const std::string& spawns) {
    return on(
        R"("rows": 3, "columns": 5, "roads": [{"waypoints": [{"row": 0, "col": 4}, {"row": 0, "col": 3}, {"row": 2, "col": 3}, {"row": 2, "col": 0}]}],
                 "spawns": [)" +
        spawns + "]");
}

std::pair<double, double> place_of(const Glimpse& one) { return {one.x, one.y}; }

TEST(Road, IsFollowedAtConstantSpeedRoundEachCornerAndEndsInAHeart) {
    Scenario game = on_road(R"({"time": 0, "goblin": "g"})");
    game.run(3);
    EXPECT_EQ(place_of(game.the("g")), std::pair(280.0, 40.0));
    game.run(1);
    EXPECT_EQ(place_of(game.the("g")), std::pair(280.0, 120.0));
    EXPECT_EQ(direction_of(game.the("g").seen.motion.heading_at(4_s, game.match.world().field()),
                           Team::goblins),
              Direction::down);
    game.run(4.45);
    EXPECT_EQ(place_of(game.the("g")), std::pair(4.0, 200.0));
    game.run(0.05);
    EXPECT_EQ(game.hearts(), 8);
}

TEST(Road, IsNeverLeftAtAnySpeed) {
    Scenario game = on_road(R"({"time": 0, "goblin": "dart"})");
    for (; game.count("dart") == 1; game.run(0.05)) {
        const Glimpse dart = game.the("dart");
        EXPECT_TRUE(dart.y == 40 || dart.x == 280 || dart.y == 200) << dart.x << ", " << dart.y;
    }
    EXPECT_EQ(game.hearts(), 8);
}

TEST(Road, TakesNoDefenderAndCanShareALevelWithLanes) {
    Scenario game =
        on_road(R"({"time": 0, "goblin": "g"}, {"time": 0, "goblin": "slow", "row": 1})");
    EXPECT_EQ(game.place(player_one, "wall", {1, 3}), Refusal::blocked);
    EXPECT_EQ(game.place(player_one, "wall", {1, 2}), std::nullopt);
    game.run(30);
    EXPECT_EQ(game.hearts(), 8);
    EXPECT_EQ(game.the("slow").x, 279);
}

TEST(Road, IsFollowedFromThereByWhoeverStartsOnIt) {
    Scenario game = on(
        R"("rows": 3, "columns": 5, "roads": [{"waypoints": [{"row": 0, "col": 4}, {"row": 0, "col": 3}, {"row": 2, "col": 3}, {"row": 2, "col": 0}]}],
        "lurking": [{"goblin": "slow", "row": 0, "col": 3}, {"goblin": "hole", "row": 1, "col": 3}], "spawns": [])");
    game.place(player_one, "wall", {1, 2});
    game.run(1.55);
    EXPECT_EQ(place_of(game.the("slow")), std::pair(280.0, 71.0));
    EXPECT_EQ(place_of(game.the("g")), std::pair(280.0, 160.0));
}

TEST(Road, AGoblinThatDiesAsItEntersLeavesNoTraceInTheView) {
    Scenario game(
        {.defenders = R"([{"name": "keg", "cost": 0, "health": 1, "explode": {"fuse": 1}}])",
         .goblins = R"([{"name": "g", "health": 1, "speed": 1}])",
         .level =
             R"({"roads": [{"waypoints": [{"row": 0, "col": 3}, {"row": 0, "col": 0}]}], "spawns": [{"time": 1, "goblin": "g"}]})"});
    const EntityId keg = game.conjure("keg", {1, 3});
    game.run(1);
    EXPECT_EQ(game.phase(), Phase::won);
    EXPECT_EQ(game.match.world().view().last_id, keg) << "No client could know of a later one.";
}

TEST(Tower, ShootsWhoeverHasLeastOfTheirWayLeftAndHitsThoughTheyTurn) {
    Scenario game = on_road(R"({"time": 0, "goblin": "g"}, {"time": 1.5, "goblin": "g"})");
    game.run(4.8);
    game.place(player_one, "tower", {0, 2});
    game.run(1.5);
    EXPECT_THAT(game.all("g"), ElementsAre(testing::Field(&Glimpse::health, 9),
                                           testing::Field(&Glimpse::health, 10)))
        << "The second was nearer to the tower, but the first nearer to the castle.";
}

TEST(Tower, WaitsUntilSomeoneIsInItsCircleWhicheverSide) {
    Scenario game = on_road(R"({"time": 0, "goblin": "g"})");
    game.place(player_one, "tower", {1, 0});
    EXPECT_THAT(game.births("arrow", 8), ElementsAre(6.15));
}

TEST(Terrain, DecidesWhatCanBePlaced) {
    Scenario game = on(std::string(R"("map": ["....", ".#~:"], )") + much_later);
    EXPECT_EQ(game.place(player_one, "wall", {1, 1}), Refusal::blocked);
    EXPECT_EQ(game.place(player_one, "wall", {1, 3}), Refusal::blocked);
    EXPECT_EQ(game.place(player_one, "wall", {1, 2}), Refusal::blocked);
    EXPECT_EQ(game.place(player_one, "raft", {1, 2}), std::nullopt);
    EXPECT_EQ(game.place(player_one, "wall", {1, 2}), std::nullopt);
}

TEST(Terrain, AWallClosesItsLaneStopsShotsAndTurnsAwayWhoeverIsBehindIt) {
    Scenario game = on(
        R"("map": ["......", "..#..."], "spawns": [{"time": 0, "goblin": "slow"}, {"time": 0, "goblin": "slow"}, {"time": 0, "goblin": "slow"}])");
    EXPECT_THAT(game.all("slow"), testing::Each(testing::Field(&Glimpse::row, 0)));
    game.place(player_one, "bow", {1, 0});
    game.conjure("g", {1, 5});
    EXPECT_THAT(game.births("arrow", 2.1), ElementsAre());
    EXPECT_EQ(game.count("g"), 0);
    EXPECT_EQ(game.hearts(), 9);
}

TEST(Patrol, TurnsAtWaterAndTheBorderAndLosesNoDistance) {
    Scenario game = on(
        std::string(
            R"("map": ["..", "..", "..", ".~"], "lurking": [{"goblin": "prowler", "row": 1, "col": 1}], )") +
        much_later);
    game.run(2);
    EXPECT_EQ(place_of(game.the("prowler")), std::pair(120.0, 140.0));
    game.run(2);
    EXPECT_EQ(game.the("prowler").y, 80);
    game.run(320);
    EXPECT_EQ(game.the("prowler").y, 80) << "70 whole rounds later.";
}

TEST(Patrol, HurtsWhatItTouchesForEitherSideAndKeepsNoLevelGoing) {
    Scenario game = on(
        std::string(
            R"("rows": 5, "columns": 4, "lurking": [{"goblin": "prowler", "row": 0, "col": 1}], )") +
        much_later);
    game.place(player_one, "wall", {2, 1});
    game.place(player_one, "bow", {2, 2});
    game.run(4);
    EXPECT_NEAR(game.the("wall").health, 100 - 2 * 112.0 / 70, 0.15);
    EXPECT_EQ(game.the("bow").health, 100);
    game.place(player_two, "watch", {0, 1});
    game.run(10);
    EXPECT_EQ(game.count("prowler"), 0);

    Scenario empty = on(R"("lurking": [{"goblin": "prowler", "row": 0, "col": 1}], "spawns": [])");
    empty.run(0.05);
    EXPECT_EQ(empty.phase(), Phase::won);
}

TEST(Burrow, LetsOutItsBroodOnceTrippedAndCannotBeShot) {
    Scenario game =
        on(std::string(R"("lurking": [{"goblin": "hole", "row": 1, "col": 6}], )") + much_later);
    game.place(player_one, "bow", {1, 0});
    game.place(player_one, "wall", {0, 5});
    EXPECT_THAT(game.births("arrow", 5), ElementsAre());
    game.place(player_one, "wall", {0, 6});
    EXPECT_THAT(game.births("g", 5), ElementsAre(6.05, 7.05));
    EXPECT_EQ(game.count("hole"), 0);
}

TEST(Ward, IsLostTheMomentAGoblinsBoxOverlapsHers) {
    Scenario game = on(
        R"("columns": 5, "placed": [{"defender": "child", "row": 0, "col": 1}], "spawns": [{"time": 0, "goblin": "g", "row": 0}])");
    EXPECT_EQ(game.pitchfork(player_one, {0, 1}), Refusal::cannot_do_that);
    game.run(4.3);
    EXPECT_EQ(game.phase(), Phase::playing) << "The boxes only meet.";
    game.run(0.05);
    EXPECT_EQ(game.phase(), Phase::lost);
    EXPECT_EQ(game.course().ending, Ending::ward_caught);
}

TEST(Ward, IsNotSkippedByAPatrolOfAnySpeedNorCaughtFromTheNextRow) {
    for (const int row : {0, 1}) {
        Scenario game = on(fmt::format(
            R"("placed": [{{"defender": "child", "row": {}, "col": 7}}], "lurking": [{{"goblin": "streak", "row": 0, "col": 13}}], {})",
            row, much_later));
        game.run(0.15);
        EXPECT_EQ(game.phase(), row == 0 ? Phase::lost : Phase::playing);
    }
}

TEST(Ward, IsHomeOnCrossingTheGoalAndOutlastsHerOwnBlast) {
    Scenario game(
        {.defenders =
             R"([{"name": "child", "cost": 0, "health": 1, "ward": {"speed": 3000}, "explode": {}}])",
         .level =
             R"({"map": ["..*......"], "placed": [{"defender": "child", "row": 0, "col": 0}]})"});
    game.run(2);
    game.act(player_one, Use{game.the("child").id, Use::Action::walk, {0, 8}});
    game.run(0.1);
    EXPECT_EQ(game.course().ending, Ending::ward_home);
}

class Escort : public testing::Test {
protected:
    Scenario game = on(
        R"("map": [".#..", "...1"], "placed": [{"defender": "child", "row": 0, "col": 0}, {"defender": "purse", "row": 0, "col": 3}],
                          "rooms": [{"map": ["0.#.", "..*."], "lurking": [{"goblin": "prowler", "row": 0, "col": 3}]}])");

    Verdict send(Cell cell) {
        return game.act(player_two, Use{game.the("child").id, Use::Action::walk, cell});
    }
};

TEST_F(Escort, TheWardWalksRoundWallsAndCanBeTurnedBackMidStep) {
    EXPECT_EQ(send({0, 1}), Refusal::no_way);
    EXPECT_EQ(game.act(player_one, Use{game.the("purse").id, Use::Action::walk, {}}),
              Refusal::cannot_do_that);
    send({0, 2});
    game.run(2);
    EXPECT_EQ(place_of(game.the("child")), std::pair(120.0, 120.0));
    game.run(0.25);
    send({0, 0});
    game.run(1.25);
    EXPECT_EQ(place_of(game.the("child")), std::pair(40.0, 120.0));
    game.run(1);
    EXPECT_EQ(place_of(game.the("child")), std::pair(40.0, 40.0));
}

TEST_F(Escort, OnlyTheCurrentRoomRunsAndOneThatWasLeftKeepsItsState) {
    send({1, 3});
    game.run(4);
    EXPECT_EQ(game.course().area, 1);
    EXPECT_EQ(place_of(game.the("child")), std::pair(40.0, 40.0));
    EXPECT_EQ(game.the("prowler").y, 40) << "It has not moved while she was away.";
    EXPECT_EQ(game.place(player_one, "wall", {0, 3}), std::nullopt)
        << "The purse is in the other room.";
    game.run(100.5);
    EXPECT_EQ(game.count("Coin"), 0);
    const double left_at = game.the("prowler").y;

    send({0, 0});
    game.run(0.05);
    EXPECT_EQ(game.course().area, 0);
    EXPECT_THAT(game.births("Coin", 2), ElementsAre(105.55))
        << "It was due a second after she left.";
    EXPECT_NEAR(game.the("prowler").y, left_at, 3.5);
}

TEST_F(Escort, ReachingTheGoalWins) {
    send({1, 3});
    game.run(4);
    send({1, 2});
    game.run(3);
    EXPECT_EQ(game.phase(), Phase::won);
    EXPECT_EQ(game.course().ending, Ending::ward_home);
    EXPECT_EQ(Match(game.match.plan()).world().area(), 0) << "A retry starts in the first room.";
}

}  // namespace
}  // namespace lanekeep

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "server/match/snapshot_log.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

PackText castle_with(std::string_view spawns = R"({"time": 99, "goblin": "g"})") {
    return {.defenders = R"([{"name": "wall", "cost": 40, "recharge": 2, "health": 9},
                             {"name": "tower", "cost": 70, "health": 9},
                             {"name": "bomb", "cost": 0, "health": 9, "explode": {"fuse": 5, "radius": 4000}}])",
            .goblins = R"([{"name": "g", "health": 1, "speed": 28}])",
            .level = fmt::format(
                R"({{"startingGold": 100, "placed": [{{"defender": "tower", "row": 4, "col": 0}}],
                                      "spawns": [{}]}})",
                spawns)};
}

TEST(Placement, WhenPartnersPickTheSameCellOnlyTheFirstPays) {
    Scenario game(castle_with());
    ASSERT_EQ(game.place(player_one, "wall", {2, 3}), std::nullopt);
    const Bytes before = game.match.state();

    EXPECT_EQ(game.place(player_two, "wall", {2, 3}), Refusal::cell_taken);

    EXPECT_EQ(game.match.state(), before) << "A refused command changes nothing.";
    EXPECT_EQ(game.gold(player_one), 60);
    EXPECT_EQ(game.gold(player_two), 100);
    EXPECT_EQ(game.the("wall").x, 280);
    EXPECT_EQ(game.the("wall").seen.owner, player_one);
}

TEST(Placement, TwoPurchasesWithGoldForOneGiveOne) {
    Scenario game(castle_with());
    EXPECT_EQ(game.place(player_one, "tower", {0, 0}), std::nullopt);
    EXPECT_EQ(game.place(player_one, "wall", {0, 1}), Refusal::not_enough_gold);
}

TEST(Placement, EachSeatHasItsOwnRecharge) {
    Scenario game(castle_with());
    game.place(player_one, "wall", {0, 0});
    EXPECT_EQ(game.place(player_two, "wall", {0, 1}), std::nullopt);
    game.run(1.95);
    EXPECT_EQ(game.place(player_one, "wall", {0, 2}), Refusal::recharging);
    game.run(0.05);
    EXPECT_EQ(game.place(player_one, "wall", {0, 2}), std::nullopt);
}

TEST(Placement, RefusalsComeInAFixedOrder) {
    Scenario game(castle_with());
    game.place(player_one, "tower", {0, 0});
    EXPECT_EQ(game.place(player_one, "dragon", {-1, 0}), Refusal::unknown_card);
    for (const Cell outside : {Cell{-1, 0}, Cell{0, -1}, Cell{5, 0}, Cell{0, 14}}) {
        EXPECT_EQ(game.place(player_one, "tower", outside), Refusal::off_field);
    }
    EXPECT_EQ(game.place(player_one, "tower", {0, 0}), Refusal::cell_taken);
    EXPECT_EQ(game.place(player_one, "tower", {0, 1}), Refusal::recharging);
    game.match.perform(Vacated{player_two, Presence::away});
    EXPECT_EQ(game.place(player_one, "dragon", {-1, 0}), Refusal::not_playing);
}

TEST(Placement, IsJudgedByTheCellAsItIsWhenTheCommandIsApplied) {
    Scenario game(castle_with());
    game.place(player_one, "bomb", {0, 0});
    game.run(4.95);
    EXPECT_EQ(game.place(player_two, "wall", {0, 0}), Refusal::cell_taken);
    game.run(0.05);
    EXPECT_EQ(game.place(player_two, "wall", {0, 0}), std::nullopt);
}

TEST(Pitchfork, FreesOwnAndUnownedCellsWithoutARefund) {
    Scenario game(castle_with());
    game.place(player_one, "wall", {0, 0});
    EXPECT_EQ(game.pitchfork(player_two, {0, 0}), Refusal::not_yours);
    EXPECT_EQ(game.pitchfork(player_one, {0, 0}), std::nullopt);
    EXPECT_EQ(game.pitchfork(player_one, {0, 0}), Refusal::nothing_there);
    EXPECT_EQ(game.pitchfork(player_one, {9, 0}), Refusal::off_field);
    EXPECT_EQ(game.pitchfork(player_one, {2, 0}), Refusal::nothing_there) << "Not the castle.";
    EXPECT_EQ(game.pitchfork(player_two, {4, 0}), std::nullopt);
    EXPECT_EQ(game.gold(player_one), 60);
    EXPECT_EQ(game.place(player_two, "wall", {0, 0}), std::nullopt);
}

TEST(Pitchfork, WorksOnTheDefendersOfAPartnerWhoHasLeft) {
    Scenario game(castle_with());
    game.place(player_two, "wall", {0, 0});
    game.match.perform(Vacated{player_two, Presence::empty});
    EXPECT_EQ(game.pitchfork(player_one, {0, 0}), std::nullopt);
}

TEST(Spawns, ComeOnTimeInWhateverOrderTheyAreWritten) {
    Scenario game(castle_with(
        R"({"time": 3, "goblin": "g"}, {"time": 1.01, "goblin": "g"}, {"time": 2, "goblin": "g"})"));
    EXPECT_THAT(game.births("g", 4), testing::ElementsAre(1.05, 2, 3));
}

TEST(Spawns, WithNoRowUseEveryRow) {
    std::set<int> rows;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        rows.insert(Scenario(castle_with(R"({"time": 0, "goblin": "g"})"), 1, seed).the("g").row);
    }
    EXPECT_THAT(rows, testing::ElementsAre(0, 1, 2, 3, 4));
}

TEST(Spawns, ForTwoComeOnlyWhileTwoArePlaying) {
    const PackText pack =
        castle_with(R"({"time": 0, "goblin": "g"}, {"time": 1, "goblin": "g", "forTwo": true},
                                         {"time": 90, "goblin": "g", "forTwo": true})");
    Scenario pair(pack);
    Scenario deserted(pack);
    Scenario solo(pack, 1);
    deserted.match.perform(Vacated{player_two, Presence::empty});
    solo.place(player_one, "bomb", {0, 0});
    for (Scenario* game : {&pair, &deserted, &solo}) game->run(2);
    EXPECT_EQ(pair.count("g"), 2);
    EXPECT_EQ(deserted.count("g"), 1);
    EXPECT_EQ(solo.count("g"), 1);
    solo.run(3);
    EXPECT_EQ(solo.phase(), Phase::won) << "Nothing more will come for one player.";
}

TEST(Outcome, IsNotAWinWhileAnythingIsLeftToSpawn) {
    Scenario game(castle_with(R"({"time": 0, "goblin": "g"}, {"time": 9, "goblin": "g"})"));
    game.place(player_one, "bomb", {0, 0});
    game.run(8);
    EXPECT_EQ(game.count("g"), 0);
    EXPECT_EQ(game.phase(), Phase::playing);
}

/// Plays at random for a while, then lets the match run out.
Scenario random_match(std::uint64_t seed) {
    Random random{seed};
    Scenario game(random_pack(random), 2, seed);
    const World& world = game.match.world();
    while (world.phase() == Phase::playing && world.now() < 1800_s) {
        game.run(0.25);
        if (world.now() > 60_s) continue;
        const auto seat = static_cast<SeatId>(random.below(2));
        static_cast<void>(
            game.match.attempt(Played{seat, random_command(random, world.setup(), world.view())}));
    }
    return game;
}

TEST(Soak, EveryRandomMatchEnds) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        EXPECT_TRUE(is_over(random_match(seed).phase())) << "seed " << seed;
    }
}

// ./run test runs this under both GCC and Clang. The hash changes whenever the rules do.
TEST(Determinism, ASeedGivesTheSameStateOnEveryCompiler) {
    Bytes states;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::ranges::copy(random_match(seed).match.state(), std::back_inserter(states));
    }
    EXPECT_EQ(hash_bytes(states), 6603609863496046974ULL);
}

TEST(Determinism, ACopyOfAMatchGoesOnExactlyAsTheOriginal) {
    Random random{5};
    Scenario original(random_pack(random));
    original.place(player_one, "d0", {0, 0});
    original.run(5);
    Scenario copy = original;
    original.run(20);
    EXPECT_NE(copy.match.state(), original.match.state());
    copy.run(20);
    EXPECT_EQ(copy.match.state(), original.match.state());
}

TEST(SnapshotLog, TellsOfACueOnceHoweverOftenItRecords) {
    Scenario game(
        {.defenders = R"([{"name": "bomb", "cost": 0, "health": 1, "explode": {"fuse": 0.05}}])",
         .goblins = R"([{"name": "g", "health": 1, "speed": 1}])",
         .level = R"({"spawns": [{"time": 99, "goblin": "g"}]})"});
    game.place(player_one, "bomb", {0, 0});
    const World& world = game.match.world();
    SnapshotLog log(world, 0);
    game.match.advance();
    ASSERT_EQ(world.cues().size(), 1);
    log.record(world);
    log.seal();
    log.record(world);
    EXPECT_FALSE(log.has_news());
}

}  // namespace
}  // namespace lanekeep

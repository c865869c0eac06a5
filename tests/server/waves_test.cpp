#include <gmock/gmock.h>

#include <set>

#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

using testing::ElementsAre;

Scenario waves(const std::string& level, SeatId seats = 2, std::uint64_t seed = 1,
               Difficulty difficulty = Difficulty::normal) {
    return Scenario(
        {.goblins =
             R"([{"name": "g", "health": 1, "speed": 1, "cost": 10}, {"name": "ogre", "health": 1, "speed": 1, "cost": 40},
                                    {"name": "dart", "health": 1, "speed": 4000}])",
         .level = R"({"castle": 99, "startingGold": 0, "firstWave": 5, )" + level + "}"},
        seats, seed, difficulty);
}

TEST(Waves, TheNextStartsAtTheDeadlineIfTheLastIsNotCleared) {
    Scenario game = waves(
        R"("waves": [{"deadline": 10, "spawns": [{"time": 2, "goblin": "g"}, {"time": 0, "goblin": "g"}]},
                                       {"spawns": [{"time": 1, "goblin": "g"}]}])");
    EXPECT_THAT(game.births("g", 60), ElementsAre(5, 7, 18));
    EXPECT_EQ(game.course().wave, 2);
    EXPECT_EQ(game.phase(), Phase::playing);
}

TEST(Waves, ClearingOneBringsTheNextSoonAndABigOneAfterItsWarning) {
    const auto gap = [](const std::string& big) {
        Scenario game = waves(R"("waves": [{"spawns": [{"time": 0, "goblin": "dart"}]}, {"big": )" +
                              big + R"(, "spawns": [{"time": 0, "goblin": "g"}]}])");
        return game.births("g", 60).at(0);
    };
    EXPECT_EQ(gap("false"), 8.4);
    EXPECT_EQ(gap("true"), 12.9);
}

TEST(Waves, TheLevelIsWonOnlyAfterTheLast) {
    Scenario game = waves(
        R"("waves": [{"spawns": [{"time": 0, "goblin": "dart"}]}, {"spawns": [{"time": 9, "goblin": "dart"}]}])");
    game.run(17);
    EXPECT_EQ(game.phase(), Phase::playing);
    game.run(1);
    EXPECT_EQ(game.phase(), Phase::won);
}

TEST(Waves, ACallNeedsBothPlayersAndPaysBothForTheTimeSaved) {
    Scenario game =
        waves(R"("callBonus": 10, "waves": [{"spawns": [{"time": 0, "goblin": "g"}]}])");
    game.run(1);
    game.act(player_one, Call{});
    game.act(player_one, Call{false});
    game.act(player_two, Call{});
    EXPECT_EQ(game.course().wave, 0);
    game.act(player_one, Call{});
    EXPECT_EQ(game.course().wave, 1);
    EXPECT_EQ(std::pair(game.gold(player_one), game.gold(player_two)), std::pair(40, 40));
    EXPECT_EQ(game.act(player_one, Call{}), Refusal::no_wave);

    Scenario alone = waves(R"("waves": [{"spawns": [{"time": 0, "goblin": "g"}]}])", 1);
    alone.act(player_one, Call{});
    EXPECT_EQ(alone.course().wave, 1);
}

TEST(Waves, ABudgetIsSpentByWeightAndThePreviewIsTrue) {
    const std::string level =
        R"("pool": [{"goblin": "g", "weight": 3}, {"goblin": "ogre"}, {"goblin": "dart", "fromWave": 2}], "waves": [{"budget": 205}])";
    std::size_t small = 0;
    std::size_t large = 0;
    std::set<std::size_t> mixes;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Scenario game = waves(level, 1, seed);
        const auto foretold = game.course().coming;
        game.run(14);
        ASSERT_EQ(10 * game.count("g") + 40 * game.count("ogre"), 200);
        for (const auto& [type, count] : foretold)
            ASSERT_TRUE(count == 0 || game.count((*game.match.plan().catalog)[type].name) == count);
        small += game.count("g");
        large += game.count("ogre");
        mixes.insert(game.count("ogre"));
    }
    EXPECT_NEAR(static_cast<double>(small) / static_cast<double>(large), 3.6, 0.7);
    EXPECT_GT(mixes.size(), 2);

    Scenario pair = waves(R"("forTwo": 2, )" + level);
    pair.run(14);
    EXPECT_EQ(10 * pair.count("g") + 40 * pair.count("ogre"), 410);
}

TEST(Spawns, CanDependOnSeatsAndDifficulty) {
    const auto count = [](SeatId seats, Difficulty difficulty) {
        Scenario game = waves(
            R"("spawns": [{"time": 1, "goblin": "g", "forOne": true}, {"time": 1, "goblin": "ogre", "minDifficulty": "hard"},
                                            {"time": 1, "goblin": "g", "maxDifficulty": "easy"}])",
            seats, 1, difficulty);
        game.run(1);
        return std::tuple(game.count("g"), game.count("ogre"), game.phase());
    };
    EXPECT_EQ(count(1, Difficulty::easy), std::tuple(2, 0, Phase::playing));
    EXPECT_EQ(count(2, Difficulty::hard), std::tuple(0, 1, Phase::playing));
    EXPECT_EQ(count(2, Difficulty::normal), std::tuple(0, 0, Phase::won));
}

TEST(Waves, NobodyWaitsForASpawnThatWillNotCome) {
    const std::string level =
        R"("waves": [{"spawns": [{"time": 0, "goblin": "dart"}, {"time": 100, "goblin": "g", "forTwo": true}]},
        {"spawns": [{"time": 0, "goblin": "dart"}, {"time": 100, "goblin": "g", "minDifficulty": "hard"}]}])";
    Scenario alone = waves(level, 1);
    EXPECT_THAT(alone.births("dart", 9), ElementsAre(5, 8.4));
    EXPECT_EQ(alone.phase(), Phase::won);

    Scenario deserted = waves(level);
    deserted.run(10);
    deserted.match.perform(Vacated{player_two});
    deserted.run(4);
    EXPECT_EQ(deserted.phase(), Phase::won);
}

}  // namespace
}  // namespace lanekeep

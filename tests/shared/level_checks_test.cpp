#include <gmock/gmock.h>

#include "tests/support/packs.hpp"

namespace lanekeep {
namespace {

std::string level_faults(const std::string& level, const std::string& more_goblins = "") {
    try {
        std::ignore = pack_from(
            {.defenders = R"([{"name": "child", "cost": 0, "health": 1, "ward": {"speed": 80}}])",
             .goblins =
                 R"([{"name": "g", "health": 1, "speed": 9}, {"name": "p", "health": 1, "speed": 9, "patrol": {}})" +
                 more_goblins + "]",
             .level = "{\n" + level + "}"});
    } catch (const PackError& error) {
        return error.listing();
    }
    return "";
}

TEST(LevelChecks, NameTheCauseOfALevelThatCannotWork) {
    const std::string child = R"("placed": [{"defender": "child", "row": 0, "col": 0}], )";
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("title": "x")", "spawns is missing"},
        {R"("spawns": [], "roads": [{"waypoints": [{"row": 0, "col": 13}, {"row": 5, "col": 0}]}])",
         "roads[0].waypoints[1].row is 5; expected 0 to 4"},
        {R"("spawns": [], "roads": [{"waypoints": [{"row": 0, "col": 13}]}])",
         "roads[0] needs two or more waypoints"},
        {R"("spawns": [], "map": [".#."], "roads": [{"waypoints": [{"row": 0, "col": 2}, {"row": 0, "col": 0}]}])",
         "runs into the wall at row 0, col 1"},
        {R"("spawns": [{"time": 1, "goblin": "g", "road": 0}])",
         "spawns[0].road is 0; the level has 0 roads"},
        {R"("spawns": [], "map": ["#", ".", "~"], "lurking": [{"goblin": "p", "row": 1, "col": 0}])",
         "lurking[0] leaves p no room to patrol"},
        {R"("spawns": [], "map": ["#"], "lurking": [{"goblin": "g", "row": 0, "col": 0}])",
         "lurking[0] is inside a wall"},
        {R"("spawns": [{"time": 1, "goblin": "p"}])", "does not walk to the castle"},
        {R"("map": [".#"], "spawns": [{"time": 1, "goblin": "g", "row": 0}])",
         "comes by row 0, which has a wall"},
        {R"("map": [".#"], "spawns": [{"time": 1, "goblin": "g"}])", "has no way in"},
        {R"("spawns": [], "map": ["..", "..."])", "map[1] has 3 cells; expected 2"},
        {R"("spawns": [], "map": [".x"])", "expected only . # ~ : * and digits"},
        {R"("spawns": [], "lanes": [5])", "lanes[0] is 5"},
        {R"("waves": [{"deadline": 1}])", "waves[0] has neither spawns nor a budget"},
        {R"("pool": [{"goblin": "g"}], "waves": [{"budget": 24}])", "waves[0].budget buys nothing"},
        {R"("warlord": {"cards": ["g"]})", "would never stop"},
        {R"("warlord": {"cards": ["g"], "camp": "Castle"})", "has no health"},
        {R"("warlord": {"cards": ["g"], "growth": 0, "endless": {}})",
         "needs an income that grows"},
        {R"("warlord": {"cards": ["g"], "endless": {}}, "forTwo": 0)", "forTwo is 0"},
        {R"("warlord": {"cards": ["g"], "delay": 9, "timeLimit": 9})", "could never buy"},
        {R"("warlord": {"cards": ["g"], "endless": {}}, "map": [".*"])", "cannot go with a goal"},
        {R"("spawns": [], "map": [".*."], "roads": [{"waypoints": [{"row": 0, "col": 2}, {"row": 0, "col": 0}]}])",
         "runs into the goal"},
        {child + R"("map": [".*"], "cards": ["child"])", "cards[0] is a ward"},
        {child + R"("map": [".*"], "lurking": [{"goblin": "g", "row": 0, "col": 0}])",
         "would catch it at once"},
        {child +
             R"("map": [".1"], "rooms": [{"map": ["0*"], "lurking": [{"goblin": "g", "row": 0, "col": 0}]}])",
         "would catch it at once"},
        {R"("map": [".*"])", "exactly one ward"},
        {child + R"("map": [".~*"])", "no way to the goal"},
        {child + R"("map": [".1*"])", "has a door to room 1; expected the number of another room"},
        {child + R"("map": [".1"], "rooms": [{"map": [".*"]}])", "has no door 0 to come out of"},
        {child + R"("map": [".1."], "rooms": [{"map": ["0#*"]}])", "no way to the goal"},
    };
    for (const auto& [level, cause] : cases) {
        const std::string faults = level_faults(level);
        EXPECT_THAT(faults, testing::HasSubstr(cause)) << level;
        EXPECT_THAT(faults, testing::MatchesRegex("test.json:[12]: [^\n]*"))
            << "One fault, and no echo of it.";
    }
    EXPECT_EQ(level_faults(child + R"("map": [".1."], "rooms": [{"map": ["0.*"]}])"), "");
}

TEST(LevelChecks, ATypeThatCannotWorkIsRefusedToo) {
    const auto faults_of = [](const std::string& goblin) {
        return level_faults(R"("spawns": [])", R"(, {"name": "x", "health": 1, )" + goblin + "}");
    };
    EXPECT_THAT(faults_of(R"("speed": 0)"),
                testing::HasSubstr("speed is 0; expected a number from 1"));
    EXPECT_THAT(faults_of(R"("speed": 0, "patrol": {})"), testing::HasSubstr("speed is 0"));
    EXPECT_THAT(faults_of(R"("speed": 0, "burrow": {"brood": "x"})"),
                testing::HasSubstr("leads round in a circle"));
    EXPECT_THAT(
        faults_of(
            R"("speed": 1, "nextPhase": {"into": "y"}}, {"name": "y", "health": 1, "speed": 1, "summoner": {"brood": "x"})"),
        testing::HasSubstr("summoner.brood is \"x\", which leads round in a circle"));
    EXPECT_THAT(
        faults_of(
            R"("speed": 1, "trail": {"leaves": "y"}}, {"name": "y", "health": 1, "speed": 1)"),
        testing::HasSubstr("that is an obstacle"));
    EXPECT_THAT(faults_of(R"("speed": 1, "patrol": {}, "travel": {})"),
                testing::HasSubstr("it does not walk"));
    EXPECT_THAT(faults_of(R"("speed": 0, "burrow": {"brood": "nobody"})"),
                testing::HasSubstr("burrow.brood is \"nobody\""));
    EXPECT_THAT(faults_of(R"("speed": 1, "ward": {})"),
                testing::HasSubstr("only a defender can be a ward"));
}

}  // namespace
}  // namespace lanekeep

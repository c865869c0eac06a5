#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/piped.hpp"

namespace lanekeep {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const PackText pack{
    .defenders =
        R"([{"name": "Bow", "cost": 100, "recharge": 7.5, "health": 6, "shooter": {"interval": 1.25, "damage": 5}},
                     {"name": "Unheld", "cost": 0, "health": 1}])",
    .goblins = R"([{"name": "Imp", "health": 10, "speed": 28}])",
    .level = R"({"cards": ["Bow"], "spawns": [{"time": 6, "goblin": "Imp", "row": 2}]})"};

const PackText chancy{
    .defenders = pack.defenders,
    .goblins = pack.goblins,
    .level =
        R"({"skyGoldInterval": 1, "spawns": [{"time": 2, "goblin": "Imp"}, {"time": 4, "goblin": "Imp"}]})"};

std::vector<std::string> events_in(const Json::Value& state) {
    std::vector<std::string> names;
    for (const Json::Value& event : state["events"]) {
        names.push_back(event["event"].asString() +
                        (event.isMember("kind") ? ' ' + event["kind"].asString() : ""));
    }
    return names;
}

struct PipeTest : testing::Test, Piped {
    PipeTest() : Piped(pack) { look(); }
};

TEST_F(PipeTest, TheStateHasItsDocumentedShape) {
    EXPECT_EQ(pipe.answer(R"({"do": "place", "card": "bow", "row": 1, "col": 0, "seat": 1})"),
              R"({"ok": true})");
    std::string state = pipe.answer(R"({"do": "wait", "seconds": 6})");
    state.replace(state.find("hash") + 8, 16, "HASH");
    EXPECT_EQ(
        state,
        R"({"ok": true, "tick": 120, "time": 6.0, "phase": "playing", "castle": 1, "rows": 5, "columns": 14, )"
        R"("progress": 100, "pausedBy": null, "doubleSpeed": false, "hash": "HASH", "seats": [)"
        R"({"name": "Bot", "gold": 150, "presence": "here", "ready": true, "cards": [{"name": "Bow", "cost": 100, "readyIn": 0.0}]}, )"
        R"({"name": "Bot", "gold": 50, "presence": "here", "ready": true, "cards": [{"name": "Bow", "cost": 100, "readyIn": 1.5}]}], "entities": [)"
        R"({"id": 2, "kind": "defender", "type": "Bow", "row": 1, "col": 0, "x": 40.0, "y": 120.0, "health": 6, "armour": 0, "owner": 1}, )"
        R"({"id": 3, "kind": "goblin", "type": "Imp", "row": 2, "x": 1240.0, "y": 200.0, "health": 10, "armour": 0, "speed": 28}], "events": [)"
        R"({"event": "appeared", "time": 0.0, "id": 2, "kind": "defender", "type": "Bow", "row": 1, "col": 0, "x": 40.0, "y": 120.0, "seat": 1}, )"
        R"({"event": "appeared", "time": 6.0, "id": 3, "kind": "goblin", "type": "Imp", "row": 2, "x": 1240.0, "y": 200.0}]})");
}

TEST_F(PipeTest, TimeMovesOnlyInWaitAndStopsAtTheEnd) {
    for (int count = 0; count < 100; ++count)
        EXPECT_EQ(why(R"({"do": "collect", "id": 1})"), "no_such_coin");
    EXPECT_EQ(wait(0)["tick"], 0);
    EXPECT_EQ(wait(0.15)["tick"], 3);
    EXPECT_EQ(wait(0.01)["tick"], 4);
    const Json::Value end = wait(3600);
    EXPECT_EQ(end["phase"], "lost");
    EXPECT_EQ(end["time"], 50.3);
    EXPECT_EQ(why(R"({"do": "place", "card": "?", "row": 0, "col": 0})"), "not_playing");
}

TEST_F(PipeTest, WaitCountsGameTimeAtDoubleSpeedAndReturnsFromAPause) {
    ask(R"({"do": "hurry"})");
    ask(R"({"do": "hurry", "seat": 1})");
    EXPECT_EQ(wait(3)["time"], 3.0);
    ask(R"({"do": "pause", "seat": 1})");
    const Json::Value paused = wait(3);
    EXPECT_EQ(paused["time"], 3.0);
    EXPECT_EQ(paused["pausedBy"], 1);
    EXPECT_EQ(why(R"({"do": "resume"})"), "");
    EXPECT_EQ(wait(1)["time"], 4.0);
}

TEST_F(PipeTest, WellFormedRequestsReachTheServerWhateverTheirNumbers) {
    EXPECT_EQ(why(R"({"do": "place", "card": "Unheld", "row": -1, "col": 0})"), "unknown_card");
    EXPECT_EQ(why(R"({"do": "place", "card": "Bow", "row": -1, "col": 0})"), "off_field");
    EXPECT_EQ(why(R"({"DO": "Place", "Card": "Bow", "row": 4294967296, "col": 0.0, "x": null})"),
              "off_field");
    EXPECT_EQ(why(R"({"do": "pitchfork", "row": 0, "col": 1e30})"), "off_field");
    EXPECT_EQ(why(R"({"do": "collect", "id": -4})"), "no_such_coin");
}

TEST_F(PipeTest, ABadLineIsExplainedChangesNothingAndThePipeGoesOn) {
    const std::vector<std::string> lines{
        "",
        "look",
        "[]",
        "{}",
        R"({"do": 3})",
        R"({"do": "plaec"})",
        R"({"do": "place", "card": "Bow", "row": 0.5, "col": 0})",
        R"({"do": "place", "card": "Bow", "row": 0})",
        R"({"do": "place", "card": "Bow", "row": 0, "col": 0, "dry": true})",
        R"({"do": "wait", "seconds": -1})",
        R"({"do": "wait", "seconds": 3601})",
        R"({"do": "wait", "seconds": 1, "row": 1})",
        R"({"do": "look", "seat": 2})",
        R"({"do": "look", "client": 2})",
        R"({"do": "look", "seet": 1})",
        R"({"do": "chat", "text": " "})",
        R"({"do": "chat", "text": ")" + std::string(121, 'a') + "\"}",
        R"({"do": "give", "amount": 0})",
        R"({"do": "spawn", "goblin": "Ipm", "row": 0})",
        R"({"do": "set", "gold": -1})",
        R"({"do": "reset", "seed": -1})",
        R"({"do": "join", "level": "test"})",
        "\"\xff\"",
        std::string(1000, '['),
        std::string(1'000'000, ' ') + "{}"};
    const Json::Value before = look();
    std::stringstream in;
    std::stringstream out;
    for (const std::string& line : lines) in << line << '\n';
    in << R"({"do": "look"})" << '\r';
    pipe.run(in, out);
    std::string reply;
    for (const std::string& line : lines) {
        std::getline(out, reply);
        const JsonDocument parsed(reply);
        EXPECT_EQ(parsed.root()["why"], "bad_request") << line.substr(0, 80);
        EXPECT_NE(parsed.root()["message"].asString(), "");
    }
    std::getline(out, reply);
    EXPECT_EQ(JsonDocument(reply).root(), before);
}

TEST_F(PipeTest, ADryRunGivesTheRealVerdictAndChangesNothing) {
    for (const std::string request :
         {R"("place", "card": "Bow", "row": 0, "col": 0)",
          R"("place", "card": "Bow", "row": 0, "col": 0)",
          R"("place", "card": "Bow", "row": 1, "col": 0)",
          R"("pitchfork", "row": 0, "col": 0, "seat": 1)", R"("give", "amount": 51)",
          R"("give", "amount": 50)", R"("resume")", R"("pause")", R"("ready")"}) {
        const Json::Value before = look()["hash"];
        const Json::Value dry = ask(R"({"dryRun": true, "do": )" + request + "}");
        EXPECT_EQ(look()["hash"], before) << request;
        EXPECT_EQ(ask(R"({"do": )" + request + "}"), dry) << request;
        EXPECT_EQ(look()["hash"] != before, dry["ok"].asBool()) << request;
    }
}

TEST_F(PipeTest, EventsAreToldOnceToEachSeatAndInOrder) {
    ask(R"({"do": "place", "card": "Bow", "row": 2, "col": 13})");
    ask(R"({"do": "chat", "text": "\"Hi\" \u00e9", "seat": 1})");
    ask(R"({"do": "ping", "card": "bow", "whose": 1})");
    const Json::Value end = wait(60);
    EXPECT_THAT(events_in(end),
                ElementsAre("appeared defender", "chat", "ping", "appeared goblin",
                            "fired projectile", "hit projectile", "fired projectile",
                            "hit projectile", "died goblin", "phase"));
    EXPECT_EQ(end["events"][1]["text"], "\"Hi\" é");
    EXPECT_EQ(end["events"][2]["card"], "Bow");
    EXPECT_EQ(end["events"][5]["target"], end["events"][3]["id"]);
    EXPECT_THAT(events_in(look()), ElementsAre());
    EXPECT_EQ(ask(R"({"do": "look", "seat": 1})")["events"], end["events"]);
}

TEST(PipeEvents, ALongWaitForgetsShotsBeforeAnythingElse) {
    Piped game(
        {.defenders =
             R"([{"name": "Hose", "cost": 0, "health": 1, "shooter": {"interval": 0.05, "damage": 0}}])",
         .goblins = R"([{"name": "Snail", "health": 1, "speed": 1}])",
         .level =
             R"({"placed": [{"defender": "Hose", "row": 0, "col": 0}], "spawns": [{"time": 1, "goblin": "Snail", "row": 0}]})"},
        {});
    const Json::Value state = game.wait(1000);
    EXPECT_EQ(events_in(state).front(), "appeared goblin");
    EXPECT_LE(state["events"].size(), 2 * Diary::events_kept);
    EXPECT_GT(state["eventsForgotten"].asInt(), 20'000);
}

TEST_F(PipeTest, TypesComeAsAPackThatLoadsToTheSame) {
    const Json::Value types = ask(R"({"do": "types"})");
    EXPECT_EQ(types["defenders"][0]["shooter"]["interval"], 1.25);
    Random random;
    for (int round = 0; round < 30; ++round) {
        const Json::Value written = Piped(random_pack(random)).ask(R"({"do": "types"})");
        Piped reloaded({.defenders = compact_json(written["defenders"]),
                        .goblins = compact_json(written["goblins"]),
                        .castles = compact_json(written["castles"])});
        EXPECT_EQ(reloaded.ask(R"({"do": "types"})"), written);
    }
}

TEST(PipeLobby, WaitsForEverySeatToDraftAndBeReady) {
    Piped game(chancy, {.seats = 2, .drafts = true});
    EXPECT_EQ(game.why(R"({"do": "configure", "difficulty": "hard", "seat": 1})"), "not_owner");
    EXPECT_EQ(game.why(R"({"do": "configure", "level": "nowhere"})"), "no_such_level");
    EXPECT_EQ(game.why(R"({"do": "configure", "difficulty": "HARD"})"), "");
    EXPECT_EQ(game.ask(R"({"do": "types"})")["goblins"][0]["health"], 15);
    EXPECT_EQ(game.why(R"({"do": "draft", "card": "Imp"})"), "unknown_card");
    EXPECT_EQ(game.why(R"({"do": "draft", "card": "bow", "take": false})"), "");
    game.ask(R"({"do": "ready"})");
    EXPECT_EQ(game.wait(5)["phase"], "lobby");
    game.ask(R"({"do": "ready", "seat": 1})");
    const Json::Value state = game.look();
    EXPECT_EQ(state["phase"], "playing");
    EXPECT_EQ(state["seats"][0]["cards"].size(), 1);
    EXPECT_EQ(game.why(R"({"do": "again"})"), "not_over");
}

TEST_F(PipeTest, ClientsComeWatchAndGo) {
    EXPECT_EQ(why(R"({"do": "join"})"), "room_full");
    const Json::Value watcher = ask(R"({"do": "spectate"})");
    EXPECT_TRUE(watcher["seat"].isNull());
    EXPECT_EQ(watcher["client"], 2);
    EXPECT_EQ(why(R"({"do": "pause", "client": 2})"), "only_watching");
    EXPECT_EQ(why(R"({"do": "leave", "seat": 1})"), "");
    EXPECT_EQ(why(R"({"do": "look", "seat": 1})"), "left");
    EXPECT_EQ(ask(R"({"do": "join", "name": "Maja"})")["seat"], 1);
    EXPECT_EQ(ask(R"({"do": "look", "seat": 1})")["seats"][1]["name"], "Maja");
    EXPECT_EQ(why(R"({"do": "kick"})"), "");
    EXPECT_EQ(why(R"({"do": "look", "client": 3})"), "kicked");
    EXPECT_EQ(wait(1)["time"], 1.0);
}

TEST_F(PipeTest, ASceneCanBeSet) {
    EXPECT_EQ(why(R"({"do": "spawn", "defender": "Unheld", "row": 0, "col": 1, "owner": 1})"), "");
    EXPECT_EQ(why(R"({"do": "spawn", "defender": "Bow", "row": 0, "col": 1})"), "cell_taken");
    EXPECT_EQ(why(R"({"do": "spawn", "goblin": "Imp", "row": 5})"), "off_field");
    EXPECT_EQ(why(R"({"do": "spawn", "goblin": "Imp", "row": 0, "x": -1})"), "off_field");
    const Json::Value goblin = ask(R"({"do": "spawn", "goblin": "Imp", "row": 0, "x": 150.5})");
    ask(R"({"do": "set", "gold": 7, "seat": 1})");
    const Json::Value coin = ask(R"({"do": "spawn", "coin": 30, "row": 4, "col": 4})");
    EXPECT_EQ(why(R"({"do": "collect", "id": )" + coin["id"].asString() + "}"), "");
    const Json::Value state = wait(0.5);
    EXPECT_EQ(state["seats"][1]["gold"], 37);
    EXPECT_EQ(state["entities"][0]["health"], 0.5);
    EXPECT_EQ(state["entities"][1]["id"], goblin["id"]);
    EXPECT_EQ(state["entities"][1]["x"], 150.5);
}

TEST(PipeSaves, RestoreBringsBackTheRandomGeneratorAndResetIsAFreshStart) {
    Piped game(chancy);
    game.wait(1);
    game.ask(R"({"do": "save", "name": "early"})");
    const Json::Value later = game.wait(9)["hash"];
    game.wait(3600);
    EXPECT_EQ(game.ask(R"({"do": "restore", "name": "early"})")["time"], 1.0);
    EXPECT_EQ(game.wait(9)["hash"], later);
    EXPECT_FALSE(game.ask(R"({"do": "room"})").isMember("report"));

    game.ask(R"({"do": "reset", "seed": 2})");
    const Json::Value other = game.wait(10)["hash"];
    EXPECT_NE(other, later);
    EXPECT_EQ(Piped(chancy, {.name = "Another", .seats = 2, .seed = 2}).wait(10)["hash"], other);

    EXPECT_EQ(game.why(R"({"do": "forget", "name": "early"})"), "");
    EXPECT_EQ(game.why(R"({"do": "restore", "name": "early"})"), "no_such_save");
}

TEST(PipeSaves, WhoeverIsThereNowSitsInARestoredMatch) {
    Piped game(chancy);
    game.ask(R"({"do": "save"})");
    game.ask(R"({"do": "leave", "seat": 1})");
    EXPECT_EQ(game.ask(R"({"do": "restore"})")["seats"][1]["presence"], "empty");
    EXPECT_EQ(game.wait(1)["time"], 1.0);
}

TEST(PipeLevels, ShowWavesRoadsAndTheWarlord) {
    Piped game(
        {.defenders = pack.defenders,
         .goblins = pack.goblins,
         .level =
             R"({"map": ["...", ".~#"], "lanes": [0], "roads": [{"waypoints": [{"row": 0, "col": 0}, {"row": 1, "col": 0}]}],
                             "waves": [{"big": true, "spawns": [{"time": 0, "goblin": "Imp", "road": 0}]}],
                             "warlord": {"cards": ["Imp"], "camp": "Tent", "versus": true, "delay": 0}})",
         .castles = R"([{"name": "Castle"}, {"name": "Tent", "health": 9}])"},
        {});
    const Json::Value room = game.ask(R"({"do": "room"})");
    EXPECT_EQ(compact_json(room["maps"]), R"([["=..","=~#"]])");
    EXPECT_EQ(compact_json(room["lanes"]), "[0]");
    EXPECT_EQ(room["goal"], "raze");
    EXPECT_EQ(compact_json(game.look()["nextWave"]),
              R"({"big":true,"coming":[{"count":1,"type":"Imp"}],"in":15.0})");

    EXPECT_EQ(game.why(R"({"do": "call", "seat": 2})"), "no_wave");
    EXPECT_EQ(game.why(R"({"do": "call"})"), "");
    EXPECT_THAT(events_in(game.wait(0.05)), ElementsAre("wave", "appeared goblin"));
    EXPECT_EQ(game.why(R"({"do": "place", "card": "imp", "row": 0, "seat": 2})"), "");
    const Json::Value entities = game.look()["entities"];
    EXPECT_EQ(entities[0]["kind"], "camp");
    EXPECT_EQ(entities[0]["health"], 9);
    EXPECT_EQ(entities[1]["heading"], "down");
    EXPECT_EQ(entities[1]["road"], 0);
    EXPECT_EQ(entities[2]["x"], 360.0);
}

TEST(OfflinePipe, InBadWeatherCommandsTakeTimeAndStillCountOnce) {
    Piped game(pack, {.seed = 1}, {}, {.loss_percent = 30, .delay = 200ms, .jitter = 50ms});
    const double before = game.look()["time"].asDouble();
    EXPECT_EQ(game.why(R"({"do": "place", "card": "Bow", "row": 2, "col": 0})"), "");
    const Json::Value after = game.look();
    EXPECT_GE(after["time"].asDouble(), before + 0.4);
    EXPECT_EQ(after["seats"][0]["gold"], 50);
    game.ask(R"({"do": "pause"})");
    EXPECT_EQ(game.wait(1)["phase"], "paused");
    game.ask(R"({"do": "resume"})");
    EXPECT_EQ(game.wait(100)["phase"], "won");
    EXPECT_THROW(Piped(pack, {}, {}, {.loss_percent = 100}), Disconnected);
}

TEST(OfflinePipe, KeepsUpWithStepsFarLargerThanTheLinksWindow) {
    std::string spawns;
    for (std::size_t count = 0; count < max_spawns; ++count)
        spawns += R"({"time": 0.05, "goblin": "g"},)";
    Piped game(
        {.defenders = R"([{"name": "d", "cost": 0, "health": 1}])",
         .goblins = R"([{"name": "g", "health": 1, "speed": 4000}])",
         .level = R"({"rows": 1, "placed": [{"defender": "d", "row": 0, "col": 13}], "spawns": [)" +
                  spawns + "]}"},
        {});
    EXPECT_THAT(game.pipe.answer(R"({"do": "wait", "seconds": 5})"),
                HasSubstr(R"("phase": "lost")"));
}

}  // namespace
}  // namespace lanekeep

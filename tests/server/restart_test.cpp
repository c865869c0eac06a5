// What a server keeps, and what its host can do to it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "shared/net/address.hpp"
#include "tests/support/memory_storage.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/rig.hpp"

namespace lanekeep {
namespace {

std::shared_ptr<const Pack> walls_costing(
    int cost, const std::string& level = R"("spawns": [{"time": 9000, "goblin": "g"}])") {
    return pack_from({.defenders = R"([{"name": "wall", "recharge": 0, "health": 9, "cost": )" +
                                   std::to_string(cost) + "}]",
                      .goblins = R"([{"name": "g", "health": 1, "speed": 1}])",
                      .level = R"({"startingGold": 1000000, )" + level + "}"});
}

class Stores : public testing::Test {
protected:
    Stores() { rig.checking = false; }  // Its check assumes that steps are sent when sealed.

    bool plays_again(Rig::Client& client) {
        const int before = client.keyframes;
        return rig.run_until(
            [&] { return client.keyframes > before && client.view().phase() == Phase::playing; },
            1min);
    }

    MemoryStorage storage;
    Rig rig{walls_costing(10), {.storage = &storage}};
};

TEST_F(Stores, NobodyHearsOfACommandOrSeesItUntilItIsCommitted) {
    auto [ann, bo] = rig.pair();
    storage.prompt = false;
    ann.player.send(Place{0, {0, 0}});
    rig.run(500ms);
    EXPECT_EQ(rig.world().entities.size(), 2);
    EXPECT_THAT(ann.answers, testing::IsEmpty());
    EXPECT_EQ(bo.view().entities.size(), 1);
    EXPECT_GE(rig.world().tick, bo.view().tick + 9) << "The match has gone on meanwhile.";
    storage.commit();
    rig.run(30ms);
    EXPECT_EQ(ann.answers.size(), 1);
    EXPECT_EQ(bo.view().entities.size(), 2);
}

TEST_F(Stores, ALargeKeyframeReachesAFarClientWhoIsNotTakenForASlowOne) {
    std::string goblins = R"({"name": "g", "health": 1, "speed": 1})";
    for (int count = 0; count < 999; ++count) {
        goblins +=
            fmt::format(R"(, {{"name": "g{}", "health": 1, "speed": 1, "description": "{}"}})",
                        count, std::string(200, 'x'));
    }
    rig.restart(pack_from({.goblins = "[" + goblins + "]",
                           .level = R"({"spawns": [{"time": 9000, "goblin": "g"}]})"}));
    rig.network.set_weather({.delay = 400ms});

    const Rig::Client& ann = rig.join({});
    rig.run(20s);

    EXPECT_TRUE(ann.seated());
    EXPECT_GT(ann.player.traffic().bytes_received, 200'000);
    EXPECT_EQ(rig.server().figures().goodbyes.at(static_cast<std::size_t>(Goodbye::too_slow)), 0);
}

TEST_F(Stores, PlayGoesOnWhileSavingFails) {
    auto [ann, bo] = rig.pair();
    storage.prompt = false;
    storage.broken = true;
    EXPECT_EQ(rig.command(ann, Place{0, {0, 0}}), std::nullopt);
}

TEST_F(Stores, TwoHundredKillsLoseNoAcceptedCommandAndApplyNoneTwice) {
    auto [ann, bo] = rig.pair();
    rig.network.set_weather({.loss_percent = 5, .delay = 20ms, .jitter = 20ms});
    storage.prompt = false;
    Random random{7};
    std::size_t sent = 0;
    for (int kill = 0; kill < 200; ++kill) {
        for (int moments = random.below(kill % 20 == 0 ? 4000 : 60); moments > 0; --moments) {
            if (random.percent(10)) sent = ann.player.send(Give{1});
            if (random.percent(30)) storage.commit();
            rig.run(10ms);
        }
        storage.prompt = true;
        rig.restart(walls_costing(10));
        ASSERT_TRUE(plays_again(ann)) << kill;
        storage.prompt = false;
    }
    storage.prompt = true;
    storage.commit();
    ASSERT_TRUE(rig.run_until([&] { return ann.answers.size() == sent; }, 1min));
    const auto accepted = std::ranges::count(ann.answers, Verdict{}, &Answer::verdict);
    EXPECT_GT(accepted, 1000);
    EXPECT_EQ(rig.world().seats[1].gold, 1'000'000 + accepted);
    EXPECT_EQ(bo.player.replica().mismatches(), 0);
}

TEST_F(Stores, ARoomComesBackPausedAtMostASecondEarlierWithThePackThatItHad) {
    auto [ann, bo] = rig.pair();
    rig.run(47500ms);
    const Tick reached = rig.world().tick;
    rig.restart(walls_costing(500));
    EXPECT_EQ(rig.world().phase(), Phase::paused);
    EXPECT_GE(rig.world().tick, reached - tick_of(1_s));
    ASSERT_TRUE(plays_again(ann));
    EXPECT_EQ(rig.command(ann, Place{0, {0, 0}}), std::nullopt);
    EXPECT_EQ(ann.view().seats[0].gold, 1'000'000 - 10);
    Rig::Client& newcomer = rig.join({});
    EXPECT_EQ(
        (*newcomer.player.replica().setup()->catalog)[newcomer.view().seats[0].cards[0].type].cost,
        500);
}

TEST_F(Stores, AStopWarnsAndSavesTheVeryTick) {
    auto [ann, bo] = rig.pair();
    rig.run(1550ms);
    const Tick reached = rig.world().tick;
    rig.server().stop(Goodbye::restarting);
    rig.run(5s);
    EXPECT_THAT(bo.told<Chat>().at(0).text, testing::HasSubstr("is saved"));
    EXPECT_EQ(bo.player.contact(), Contact::reconnecting);
    rig.restart(walls_costing(10));
    EXPECT_EQ(rig.world().tick, reached);
    EXPECT_TRUE(plays_again(bo));
}

TEST_F(Stores, UnderOtherRulesTheLogIsNotReplayedAndPlayersAreTold) {
    auto [ann, bo] = rig.pair();
    rig.command(ann, Place{0, {0, 0}});
    Bytes& state = storage.disk.rooms.begin()->second.checkpoint.state;
    state.resize(state.size() - sizeof(Digest));
    ++state.at(1);
    std::ranges::copy(digest_of(state), std::back_inserter(state));
    rig.restart(walls_costing(10));
    ASSERT_TRUE(plays_again(ann));
    EXPECT_EQ(ann.view().entities.size(), 1);
    EXPECT_THAT(ann.told<Chat>().at(0).text, testing::HasSubstr("new rules"));
}

TEST_F(Stores, ADamagedRoomIsLeftAsItIsAndTheRestComeBack) {
    rig.join({});
    rig.join({});
    Bytes& state = storage.disk.rooms.begin()->second.checkpoint.state;
    state.at(state.size() / 2) ^= 1;
    const Bytes damaged = state;
    rig.restart(walls_costing(10));
    EXPECT_EQ(rig.server().rooms().size(), 1);
    EXPECT_EQ(storage.disk.rooms.begin()->second.checkpoint.state, damaged);
}

TEST_F(Stores, RoomsThatAreLeftOrNeverComeBackAreForgotten) {
    rig.join({}).player.leave();
    rig.join({}).running = false;
    rig.run(9min);
    EXPECT_EQ(storage.disk.rooms.size(), 1);
    rig.run(2min);
    EXPECT_THAT(storage.disk.rooms, testing::IsEmpty());
}

TEST_F(Stores, ABanFreesTheSeatOutlivesARestartAndCanBeLifted) {
    const std::uint32_t host = loopback(0).host;
    Rig::Client& pest = rig.join({}, host);
    rig.server().ban(host);
    rig.run(1s);
    EXPECT_EQ(pest.goodbye(), Goodbye::banned);
    rig.restart(walls_costing(10));
    EXPECT_EQ(rig.server().rooms().size(), 0);
    EXPECT_EQ(rig.join({}, host).goodbye(), Goodbye::banned);
    EXPECT_TRUE(rig.server().unban(host));
    EXPECT_TRUE(rig.join({}, host).seated());
}

TEST_F(Stores, DrainingOpensNoRoomButFillsThoseThatThereAre) {
    const std::string room = rig.join({{.seats = 2}}).player.room();
    rig.server().draining = true;
    EXPECT_EQ(rig.join({}).goodbye(), Goodbye::draining);
    EXPECT_TRUE(rig.join({{.room = room}}).seated());
}

TEST_F(Stores, EachEndlessMatchHasOneRecordUnlessItsSeedWasChosen) {
    const auto pack = walls_costing(
        10,
        R"("warlord": {"cards": ["g"], "delay": 1, "endless": {"waveSeconds": 10, "wavesPerRound": 99}})");
    rig.restart(pack);
    rig.pair(std::nullopt);
    rig.pair(1);
    rig.run(65s);
    rig.restart(pack);
    ASSERT_EQ(rig.server().records().entries.size(), 1);
    EXPECT_EQ(rig.server().records().entries[0].players, "Ann and Bo");
    EXPECT_EQ(rig.server().records().entries[0].waves, 6);
}

TEST(Watchdog, ClosesTheMatchThatRunsAwayAndNoOther) {
    // It is read before and after each room's tick; every other room's seems to take 100 ms.
    static int readings = 0;
    static bool slow = false;
    const auto stopwatch = [] { return Instant(slow && ++readings % 4 == 0 ? 100ms : 0ms); };
    Rig rig(walls_costing(10), {.stopwatch = stopwatch});
    const std::array clients{&rig.join({}), &rig.join({})};
    slow = true;
    ASSERT_TRUE(rig.run_until([&] { return rig.server().rooms().size() == 1; }, 2s));
    slow = false;
    rig.run(1s);
    EXPECT_THAT((std::array{clients[0]->goodbye(), clients[1]->goodbye()}),
                testing::UnorderedElementsAre(Goodbye::room_closed, std::nullopt));
    EXPECT_EQ(rig.server().figures().rooms_failed, 1);
}

TEST(MessageRate, AFloodEndsItsOwnConnection) {
    Rig rig(walls_costing(10));
    auto [ann, bo] = rig.pair();
    for (int count = 0; count < 6000; ++count) ann.player.tell(Cursor{});
    rig.run(3s);
    EXPECT_EQ(ann.player.traffic().reconnects, 1);
    EXPECT_EQ(bo.player.traffic().reconnects, 0);
}

}  // namespace
}  // namespace lanekeep

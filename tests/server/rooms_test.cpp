// Getting a seat, keeping it, and what the server does with clients that misbehave.
#include <gmock/gmock.h>

#include "tests/support/heard.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/rig.hpp"

namespace lanekeep {
namespace {

using testing::ElementsAre;

std::shared_ptr<const Pack> quiet_pack(const std::string& first_goblin_at = "900") {
    return pack_from(
        {.defenders = R"([{"name": "wall", "cost": 10, "recharge": 0, "health": 9}])",
         .goblins = R"([{"name": "g", "health": 1, "speed": 4000}])",
         .level = R"({"spawns": [{"goblin": "g", "row": 4, "time": )" + first_goblin_at + "}]}"});
}

TEST(Rooms, TheMatchStartsWhenEverySeatIsTaken) {
    Rig rig(quiet_pack());
    Rig::Client& first = rig.join({{.name = "Ann", .seats = 2}});
    rig.run(2s);
    EXPECT_EQ(first.view().phase(), Phase::lobby);
    EXPECT_EQ(rig.command(first, Place{}), Refusal::not_playing);

    const Rig::Client& second = rig.join({{.name = "Bo", .room = first.player.room()}});
    rig.run(1s);
    EXPECT_EQ(second.player.seat(), 1);
    EXPECT_EQ(first.view().seats[1].name, "Bo");
    EXPECT_NEAR(first.view().tick, 20, 4);
    EXPECT_EQ(rig.join({{.room = first.player.room()}}).goodbye(), Goodbye::room_full);
}

TEST(Rooms, ManyRunApartInOneServer) {
    Rig rig(quiet_pack());
    const auto [ann, bo] = rig.pair();
    const auto [cy, di] = rig.pair();
    EXPECT_EQ(rig.command(ann, Place{0, {1, 1}}), std::nullopt);
    EXPECT_EQ(rig.command(bo, Place{0, {1, 1}}), Refusal::cell_taken);
    EXPECT_EQ(rig.command(di, Place{0, {1, 1}}), std::nullopt);
    EXPECT_NE(ann.player.room(), cy.player.room());
}

TEST(Rooms, EachRefusalHasItsReason) {
    Rig rig(quiet_pack(), {.password = "moat", .max_rooms = 2, .max_per_address = 1});
    EXPECT_EQ(rig.join({}).goodbye(), Goodbye::wrong_password);
    EXPECT_EQ(rig.join({{.password = "Moat"}}).goodbye(), Goodbye::wrong_password);
    EXPECT_EQ(rig.join({{.password = "moat", .room = "FROG-0000"}}).goodbye(),
              Goodbye::no_such_room);
    EXPECT_EQ(rig.join({{.password = "moat", .level = "other"}}).goodbye(), Goodbye::no_such_level);
    EXPECT_EQ(rig.join({{.password = "moat", .seats = 3}}).goodbye(), Goodbye::bad_message);
    EXPECT_EQ(rig.join({{.password = "moat"}, PublicKey{1}}).goodbye(), Goodbye::key_changed);
    EXPECT_TRUE(rig.join({{.password = "moat", .level = "TEST"}, rig.key.public_key}, 7).seated());
    EXPECT_EQ(rig.join({{.password = "moat"}}, 7).goodbye(), Goodbye::too_many_connections);
    EXPECT_TRUE(rig.join({{.password = "moat"}}).seated());
    EXPECT_EQ(rig.join({{.password = "moat"}}).goodbye(), Goodbye::server_full);
}

TEST(Rooms, OnlyFailedJoinsCountTowardsTheLimitOnGuessing) {
    Rig rig(quiet_pack());
    for (int room = 0; room < 20; ++room) ASSERT_TRUE(rig.join({}, 7).seated());
    for (int guess = 0; guess < 10; ++guess) {
        ASSERT_EQ(rig.join({{.room = "FROG-0000"}}, 7).goodbye(), Goodbye::no_such_room);
    }
    EXPECT_EQ(rig.join({{.room = "FROG-0000"}}, 7).goodbye(), Goodbye::too_many_attempts);
    EXPECT_TRUE(rig.join({}, 8).seated());
    rig.run(3s);
    EXPECT_TRUE(rig.join({}, 7).seated());
}

TEST(Rooms, ANameStaysOneLineOfText) {
    Rig rig(quiet_pack());
    EXPECT_EQ(rig.join({{.name = " \x1b[2JZo\xc3\xab\n\xff"}}).view().seats[0].name,
              "[2JZo\xc3\xab");
    EXPECT_EQ(rig.join({{.name = "\n"}}).view().seats[0].name, "Player");
    EXPECT_EQ(rig.join({{.name = std::string(500, 'a')}}).view().seats[0].name.size(), 20);
}

TEST(Rooms, ABurstOfThirtyCommandsIsAllowed) {
    Rig rig(quiet_pack());
    Rig::Client& client = rig.join({});
    for (int count = 0; count < 100; ++count) client.player.send(Collect{});
    rig.run(1s);
    ASSERT_EQ(client.answers.size(), 100);
    EXPECT_EQ(client.answers[29].verdict, Refusal::no_such_coin);
    EXPECT_EQ(client.answers[30].verdict, Refusal::too_fast);
}

TEST(Rooms, PlayingAgainStartsTheLevelAfreshForBoth) {
    Rig rig(quiet_pack("2"));
    const auto [ann, bo] = rig.pair();
    rig.command(ann, Place{});
    ann.player.tell(PlayAgain{});
    rig.run(4s);
    ASSERT_EQ(bo.view().phase(), Phase::lost) << "Asking during a match does nothing.";
    ann.player.tell(PlayAgain{});
    rig.run(1s);
    EXPECT_EQ(bo.view().phase(), Phase::playing);
    EXPECT_EQ(bo.view().seats[0].gold, 150);
    EXPECT_EQ(rig.command(bo, Place{}), std::nullopt);
    EXPECT_EQ(rig.steps_differing, 0);
}

TEST(Seats, LeavingFreesTheSeatAndPlayGoesOn) {
    Rig rig(quiet_pack());
    const auto [ann, bo] = rig.pair();
    bo.player.leave();
    rig.run(1s);
    EXPECT_EQ(bo.goodbye(), Goodbye::left);
    EXPECT_EQ(ann.view().phase(), Phase::playing);
    Rig::Client& cy = rig.join({{.room = ann.player.room()}});
    EXPECT_EQ(rig.command(cy, Place{}), std::nullopt);
    ann.player.leave();
    cy.player.leave();
    rig.run(1s);
    EXPECT_EQ(rig.server().rooms().size(), 0);
}

TEST(Seats, ASilentPlayerPausesTheMatchAndKeepsTheSeat) {
    Rig rig(quiet_pack());
    const auto [ann, bo] = rig.pair();
    rig.command(bo, Place{});
    bo.running = false;
    rig.run(3s);
    EXPECT_EQ(ann.view().phase(), Phase::paused);
    EXPECT_EQ(rig.join({{.room = ann.player.room(), .stored_token = SeatToken{1}}}).goodbye(),
              Goodbye::room_full);

    const Rig::Client& back =
        rig.join({{.room = ann.player.room(), .stored_token = bo.player.token()}});
    EXPECT_EQ(back.player.seat(), 1);
    EXPECT_EQ(back.view().seats[1].gold, 140);
    EXPECT_EQ(back.view().phase(), Phase::playing);
}

TEST(Seats, ATokenComesBeforeAnyLimitAndReplacesTheOldConnection) {
    Rig rig(quiet_pack(), {.max_rooms = 1, .max_per_address = 1});
    const Rig::Client& old = rig.join({}, 7);
    for (int guess = 0; guess < 12; ++guess) rig.join({{.room = "FROG-0000"}}, 7);
    Rig::Client& fresh =
        rig.join({{.room = old.player.room(), .stored_token = old.player.token()}}, 7);
    EXPECT_EQ(rig.command(fresh, Place{}), std::nullopt);
    EXPECT_EQ(old.goodbye(), Goodbye::replaced);
}

TEST(Seats, ASecondWindowOnOneProfileTakesTheFreeSeat) {
    Rig rig(quiet_pack());
    const Rig::Client& first = rig.join({{.seats = 2}});
    const Rig::Client& second = rig.join({{.room = first.player.room(),
                                           .role = Join::Role::person,
                                           .stored_token = first.player.token()}});
    EXPECT_EQ(second.player.seat(), 1);
    EXPECT_TRUE(first.seated());
}

TEST(Seats, AWindowRestartedBeforeItsCrashIsNoticedGetsItsOwnSeatNotTheFreeOne) {
    for (const bool knows_it_crashed : {false, true}) {
        Rig rig(quiet_pack());
        Rig::Client& crashed = rig.join({{.seats = 2}});
        crashed.running = false;
        if (!knows_it_crashed) rig.run(1s);
        const Join again{.room = crashed.player.room(),
                         .role = Join::Role::person,
                         .stored_token = crashed.player.token(),
                         .returning = knows_it_crashed};
        EXPECT_EQ(rig.join({again}).player.seat(), 0);
    }
}

TEST(Seats, ThePartnerCanGoOnAlone) {
    Rig rig(quiet_pack());
    const auto [ann, bo] = rig.pair();
    EXPECT_EQ(rig.command(ann, Resume{}), Refusal::not_paused);
    bo.link.cut(true, true);
    rig.run(3s);
    EXPECT_EQ(rig.command(ann, Resume{}), std::nullopt);
    EXPECT_EQ(ann.view().phase(), Phase::playing);
    bo.link.cut(false, false);
    rig.run(2s);
    EXPECT_EQ(ann.view().seats[1].presence, Presence::here);
}

TEST(Seats, ARoomWithNobodyInItDoesNotTickAndIsKeptForTenMinutes) {
    Rig rig(quiet_pack());
    rig.join({}).running = false;
    rig.run(3s);
    const Tick stopped_at = rig.world().tick;
    rig.run(9min);
    EXPECT_EQ(rig.world().tick, stopped_at);
    rig.run(1min);
    EXPECT_EQ(rig.server().rooms().size(), 0);
}

TEST(Seats, AScriptThatKeepsCrashingCannotFillTheServer) {
    Rig rig(quiet_pack(), {.max_rooms = 4, .max_per_address = 2});
    rig.join({}, 8).running = false;
    for (int crash = 0; crash < 10; ++crash, rig.run(3s)) {
        Rig::Client& client = rig.join({}, 7);
        ASSERT_TRUE(client.seated());
        client.running = false;
    }
    EXPECT_EQ(rig.server().rooms().size(), 3);
}

/// A client that can send anything at all.
struct Rogue {
    explicit Rogue(Rig& owner, std::uint16_t version = protocol_version)
        : rig(owner),
          carrier(rig.network, {.host = 9}),
          link(carrier, version, std::nullopt),
          peer(link.connect(Rig::server_address).value_or(0)) {
        run(100ms);
    }

    void run(Elapsed time) {
        rig.run_until([&] { return link.poll(rig.network.now(), heard), false; }, time);
    }

    void send(const ToServer& message) { link.send(peer, channel_of(message), encode(message)); }

    Rig& rig;
    MemoryLink carrier;
    SealedLink link;
    PeerId peer;
    Heard heard;
};

TEST(BadClients, EachEndsOnlyItsOwnConnection) {
    const std::vector<std::function<void(Rogue&)>> offences{
        [](Rogue& rogue) { rogue.link.send(rogue.peer, Channel::control, Bytes{200, 1, 2}); },
        [](Rogue& rogue) { rogue.link.send(rogue.peer, Channel::control, {}); },
        [](Rogue& rogue) { rogue.carrier.send(rogue.peer, Channel::control, Bytes(40, 7)); },
        [](Rogue& rogue) { rogue.carrier.send(rogue.peer, Channel::control, Bytes(4000, 7)); },
        [](Rogue& rogue) { rogue.link.send(rogue.peer, Channel::bulk, encode(ToServer(Join{}))); },
        [](Rogue& rogue) { rogue.send(Order{1, Place{}}); },
        [](Rogue& rogue) { rogue.send(Join{}), rogue.send(Join{}); },
        [](Rogue& rogue) { rogue.send(Join{}), rogue.send(Order{5, Place{}}); },
    };
    for (const auto& offend : offences) {
        Rig rig(quiet_pack());
        const auto [ann, bo] = rig.pair();
        Rogue rogue(rig);
        offend(rogue);
        rogue.run(200ms);
        EXPECT_THAT(rogue.heard.closed, ElementsAre(Goodbye::bad_message))
            << &offend - offences.data();
        EXPECT_EQ(rig.command(ann, Place{}), std::nullopt);
    }
}

TEST(Seats, AJoinThatWasHeldUpDoesNotReplaceANewerConnection) {
    Rig rig(quiet_pack());
    const Rig::Client& client = rig.join({});
    Rogue older_connection(rig);
    older_connection.send(
        Join{.room = client.player.room(), .token = client.player.token(), .attempt = 0});
    older_connection.run(200ms);
    EXPECT_THAT(older_connection.heard.closed, ElementsAre(Goodbye::timed_out));
    EXPECT_TRUE(client.seated());
}

TEST(BadClients, AnotherVersionIsToldSo) {
    Rig rig(quiet_pack());
    EXPECT_THAT(Rogue(rig, protocol_version + 1).heard.closed, ElementsAre(Goodbye::wrong_version));
}

TEST(BadClients, OneThatNeverJoinsIsSentAway) {
    Rig rig(quiet_pack());
    Rogue rogue(rig);
    rogue.run(11s);
    EXPECT_THAT(rogue.heard.closed, ElementsAre(Goodbye::timed_out));
}

}  // namespace
}  // namespace lanekeep

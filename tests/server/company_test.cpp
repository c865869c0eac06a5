// The lobby, talking, pausing, dropping in, stand-ins and spectators.
#include <gmock/gmock.h>

#include "tests/support/packs.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

using testing::IsEmpty;
using testing::SizeIs;
using Role = Join::Role;

/// Ten cards to draft from, and two levels: "one", and then "two" with a fixed hand.
std::shared_ptr<const Pack> two_levels(const Scratch& folder) {
    folder.write(
        "defenders.json",
        R"([{"name": "bow", "cost": 10, "recharge": 0, "health": 9, "shooter": {"damage": 7}},
                                       {"name": "b", "extends": "bow"}, {"name": "c", "extends": "bow"}])");
    folder.write("goblins.json", R"([{"name": "g", "health": 10, "speed": 100}])");
    folder.write("levels/one.json",
                 R"({"skyGoldInterval": 2, "spawns": [{"time": 20, "goblin": "g", "row": 0},
                                                                         {"time": 20, "goblin": "g", "row": 1}]})");
    folder.write(
        "levels/two.json",
        R"({"cards": ["c"], "startingGold": 77, "spawns": [{"time": 900, "goblin": "g"}]})");
    return std::make_shared<const Pack>(load_pack(folder.path()));
}

class Together : public testing::Test {
protected:
    Rig::Client& host(SeatId seats = 2) {
        return rig.join({{.name = "Ann", .seats = seats, .role = Role::person}});
    }

    Rig::Client& enter(const Rig::Client& owner, Role role = Role::person, std::uint32_t from = 0) {
        Join join{.name = role == Role::stand_in ? "Squire" : "Bo",
                  .room = owner.player.room(),
                  .role = role};
        if (role == Role::stand_in) join.stored_token = owner.player.token();
        Rig::Client& client = rig.join({join}, from);
        rig.run(100ms);
        return client;
    }

    void tell(Rig::Client& client, const ToServer& message) {
        client.player.tell(message);
        rig.run(100ms);
    }

    [[nodiscard]] TypeId type(std::string_view name, Kind kind = Kind::defender) const {
        return pack->catalog->find(kind, name).value_or(0);
    }

    void TearDown() override { EXPECT_EQ(rig.steps_differing, 0); }

    Scratch folder;
    std::shared_ptr<const Pack> pack = two_levels(folder);
    Rig rig{pack};
};

TEST_F(Together, ALobbyStartsWhenBothAreReady) {
    Rig::Client& ann = host();
    Rig::Client& bo = enter(ann);
    rig.command(ann, Ready{});
    EXPECT_EQ(rig.command(ann, Resume{}), Refusal::not_paused) << "No starting without Bo.";
    EXPECT_EQ(bo.view().phase(), Phase::lobby);
    EXPECT_TRUE(bo.view().seats[0].ready);
    rig.command(bo, Ready{});
    EXPECT_EQ(ann.view().phase(), Phase::playing);
    EXPECT_EQ(rig.command(bo, Draft{type("bow"), false}), Refusal::not_in_lobby);
}

TEST_F(Together, ARoomThatABotMadeHasNoLobby) {
    EXPECT_EQ(enter(rig.join({{.seats = 2}})).view().phase(), Phase::playing);
}

TEST_F(Together, EachDraftsTheirOwnHandOfUpToEight) {
    Rig::Client& ann = host();
    const Rig::Client& bo = enter(ann);
    EXPECT_EQ(rig.command(ann, Draft{type("Bomb")}), Refusal::hand_full);
    EXPECT_EQ(rig.command(ann, Draft{type("g", Kind::goblin)}), Refusal::unknown_card);
    rig.command(ann, Draft{type("bow"), false});
    EXPECT_EQ(rig.command(ann, Draft{type("Bomb")}), std::nullopt);
    EXPECT_EQ(bo.view().seats[0].cards.back().type, type("Bomb"));
    EXPECT_EQ(bo.view().seats[1].cards.front().type, type("bow"));

    tell(ann, Configure{.difficulty = Difficulty::easy});
    EXPECT_EQ(bo.view().seats[0].cards.back().type, type("Bomb")) << "The level is still the same.";
}

TEST_F(Together, OnlyTheOwnerChoosesLevelAndDifficultyWhichUnreadiesBoth) {
    Rig::Client& ann = host();
    Rig::Client& bo = enter(ann);
    EXPECT_EQ(bo.told<Menu>().at(0).levels.at(1).id, "two");
    tell(bo, Configure{.level = "two"});
    tell(ann, Configure{.level = "no such level"});
    EXPECT_EQ(bo.told<RoomInfo>().back().level, "one");

    rig.command(bo, Ready{});
    tell(ann, Configure{.level = "two", .difficulty = Difficulty::hard});
    EXPECT_EQ(bo.told<RoomInfo>().back().level, "two");
    EXPECT_EQ(bo.view().seats[1].gold, 77);
    EXPECT_THAT(bo.view().seats[1].cards, SizeIs(1));
    EXPECT_FALSE(bo.view().seats[1].ready);
    EXPECT_EQ((*bo.player.replica().setup()->catalog)[type("g", Kind::goblin)].health, 15_hp);

    ann.player.leave();
    rig.run(100ms);
    EXPECT_EQ(bo.told<RoomInfo>().back().owner, 1);
}

TEST_F(Together, AKickedPlayerLosesTheSeatAndMustWait) {
    Rig::Client& ann = host();
    Rig::Client& bo = enter(ann, Role::person, 7);
    tell(bo, Kick{0});
    EXPECT_TRUE(ann.seated());
    tell(ann, Kick{1});
    EXPECT_EQ(bo.goodbye(), Goodbye::kicked);
    EXPECT_EQ(
        rig.join({{.room = ann.player.room(), .stored_token = bo.player.token()}}, 7).goodbye(),
        Goodbye::kicked);
    rig.run(1min);
    EXPECT_TRUE(enter(ann, Role::person, 7).seated());
}

TEST_F(Together, APlayerKickedWhileAwayDoesNotComeBackAsANewcomer) {
    const auto [ann, bo] = rig.pair();
    bo.link.cut(true, true);
    rig.run(4s);
    tell(ann, Kick{1});
    bo.link.cut(false, false);
    rig.run(2s);
    EXPECT_EQ(bo.goodbye(), Goodbye::kicked);
}

TEST_F(Together, TheReportTellsWhoDidWhatAndTheRoomGoesOnToTheNextLevel) {
    Rig::Client& ann = host();
    Rig::Client& bo = enter(ann, Role::bot);
    rig.command(ann, Ready{});
    rig.command(bo, Place{0, {0, 0}});
    rig.command(ann, Give{30});
    rig.run(1500ms);
    rig.command(ann, Collect{bo.view().last_id});
    rig.run(40s);
    const Report report = bo.told<Report>().at(0);
    EXPECT_EQ(std::tuple(report.tallies[0].cards.size(), report.tallies[0].gold_collected,
                         report.tallies[0].gold_given),
              std::tuple(0U, 25, 30));
    EXPECT_EQ(std::tuple(report.tallies[1].cards[0].placed, report.tallies[1].felled,
                         report.tallies[1].cards[0].damage),
              std::tuple(1, 1, 10_hp));
    ASSERT_THAT(report.breaches, SizeIs(1));
    EXPECT_EQ(report.breaches[0].type, type("g", Kind::goblin));
    EXPECT_THAT(enter(ann, Role::spectator).told<Report>(), SizeIs(1)) << "Latecomers get it too.";

    tell(ann, PlayAgain{.next_level = true});
    EXPECT_EQ(bo.view().phase(), Phase::lobby);
    rig.command(ann, Ready{});
    EXPECT_EQ(bo.view().phase(), Phase::playing);
    EXPECT_EQ(bo.player.replica().setup()->title, "two");
}

TEST_F(Together, GoldCanBeGivenButNotTakenOrMade) {
    const auto [ann, bo] = rig.pair();
    for (const Gold amount : {-5, 0, 151})
        EXPECT_EQ(rig.command(ann, Give{amount}), Refusal::not_enough_gold);
    EXPECT_EQ(rig.command(ann, Give{150}), std::nullopt);
    EXPECT_EQ(std::pair(bo.view().seats[0].gold, bo.view().seats[1].gold), std::pair(0, 300));
    EXPECT_EQ(rig.command(host(1), Give{1}), Refusal::no_partner);
}

TEST_F(Together, EitherPausesAndEitherResumes) {
    const auto [ann, bo] = rig.pair();
    rig.command(bo, Pause{});
    const Tick paused_at = ann.view().tick;
    rig.run(5s);
    EXPECT_EQ(ann.view().tick, paused_at);
    EXPECT_EQ(ann.view().standing.paused_by, 1);
    rig.command(ann, Resume{});
    EXPECT_EQ(bo.view().phase(), Phase::playing);
}

TEST_F(Together, ACoinClickedJustAsThePartnerPausesIsPaid) {
    const auto [ann, bo] = rig.pair();
    rig.run(1500ms);
    rig.command(bo, Pause{});
    const EntityId coin = ann.view().last_id;
    EXPECT_EQ(rig.command(ann, Collect{coin}), Refusal::not_playing);
    EXPECT_EQ(rig.command(ann, Collect{.coin = coin, .on_screen = true}), std::nullopt);
}

TEST_F(Together, DoubleSpeedNeedsBoth) {
    const auto [ann, bo] = rig.pair();
    const auto ticks_in_a_second = [&] {
        const Tick before = rig.world().tick;
        rig.run(1s);
        rig.server().publish(rig.network.now());
        return rig.world().tick - before;
    };
    rig.command(ann, Hurry{});
    EXPECT_EQ(ticks_in_a_second(), 20);
    rig.command(bo, Hurry{});
    EXPECT_EQ(ticks_in_a_second(), 40);
    rig.command(ann, Hurry{false});
    EXPECT_EQ(ticks_in_a_second(), 20);
}

TEST_F(Together, ChatIsPlainTextUnderTheSendersOwnName) {
    const auto [ann, bo] = rig.pair();
    tell(bo, Chat{0, " h\xc3\xa9\x1b\n\xe2\x80\xae{}%s\xff "});
    tell(bo, Chat{0, std::string(900, 'x')});
    const std::vector<Chat> heard = ann.told<Chat>();
    ASSERT_THAT(heard, SizeIs(2));
    EXPECT_EQ(heard[0].seat, 1);
    EXPECT_EQ(heard[0].text, "h\xc3\xa9{}%s");
    EXPECT_THAT(heard[1].text, SizeIs(120));
}

TEST_F(Together, ChatPingsAndCursorsAreRateLimited) {
    const Rig::Client& ann = host();
    Rig::Client& bo = enter(ann);
    bo.player.tell(Ping{.cell = {99, 0}});
    for (std::int16_t count = 0; count < 90; ++count, rig.run(10ms)) {
        for (const ToServer& message :
             {ToServer(Chat{0, "hi"}), ToServer(Ping{}), ToServer(Cursor{.x = count})})
            bo.player.tell(message);
    }
    rig.run(1s);
    EXPECT_THAT(ann.told<Chat>(), SizeIs(5));
    EXPECT_THAT(ann.told<Ping>(), SizeIs(4));
    EXPECT_THAT(ann.told<Cursor>(), SizeIs(testing::AllOf(testing::Ge(8), testing::Le(11))));
    EXPECT_EQ(ann.told<Cursor>().back().x, 89);
    EXPECT_EQ(bo.told<Receipt>().back().verdict, Refusal::too_fast) << "The sender is told.";
    EXPECT_THAT(bo.told<Cursor>(), IsEmpty());
}

TEST_F(Together, APartnerDropsInOnlyOnceTheOwnerHasOpenedTheMatch) {
    Rig::Client& ann = host(1);
    rig.run(2s);
    EXPECT_EQ(enter(ann).goodbye(), Goodbye::room_full);
    tell(ann, Configure{.open = true});
    Rig::Client& bo = enter(ann);
    EXPECT_GT(bo.view().tick, 40);
    EXPECT_EQ(rig.command(bo, Place{}), std::nullopt);
    EXPECT_EQ(ann.view().seats.at(1).gold, 140);
}

TEST_F(Together, ABotTakesTheEmptySeatAndGivesItUpToAPerson) {
    Rig::Client& ann = host(1);
    Rig::Client& squire = enter(ann, Role::stand_in);
    EXPECT_EQ(rig.command(squire, Place{}), std::nullopt);
    rig.command(ann, Hurry{});
    EXPECT_TRUE(ann.view().standing.double_speed) << "A bot is not asked.";

    tell(ann, Configure{.open = true});
    Rig::Client& bo = enter(ann);
    EXPECT_EQ(squire.goodbye(), Goodbye::replaced);
    EXPECT_EQ(rig.command(bo, Pitchfork{}), std::nullopt);
    EXPECT_EQ(enter(ann, Role::stand_in).goodbye(), Goodbye::room_full);
}

TEST_F(Together, ABotStandsInForADroppedPartnerOnlyAtTheOthersWish) {
    const auto [ann, bo] = rig.pair();
    bo.link.cut(true, true);
    bo.player.send(Place{0, {3, 3}});
    rig.run(3s);
    EXPECT_EQ(
        rig.join(
               {{.room = ann.player.room(), .role = Role::stand_in, .stored_token = SeatToken{1}}})
            .goodbye(),
        Goodbye::room_full);

    Rig::Client& squire = enter(ann, Role::stand_in);
    EXPECT_EQ(rig.command(squire, Place{}), std::nullopt);
    EXPECT_EQ(enter(ann).goodbye(), Goodbye::room_full) << "The seat is still Bo's.";
    bo.link.cut(false, false);
    rig.run(2s);
    EXPECT_EQ(squire.goodbye(), Goodbye::replaced);
    EXPECT_EQ(bo.answers.at(0).verdict, std::nullopt);
    EXPECT_EQ(std::pair(ann.view().seats[1].name, ann.view().seats[1].gold),
              std::pair(std::string("Bo"), 130));
}

TEST_F(Together, NobodyWaitsForABotAndABotNeverPlaysAlone) {
    Rig::Client& ann = host(1);
    Rig::Client& squire = enter(ann, Role::stand_in);
    squire.link.cut(true, true);
    rig.run(4s);
    EXPECT_EQ(ann.view().phase(), Phase::playing);
    squire.link.cut(false, false);
    ann.running = false;
    rig.run(4s);
    rig.command(squire, Resume{});
    EXPECT_EQ(squire.view().phase(), Phase::paused);
}

TEST_F(Together, SpectatorsWatchAndCannotAct) {
    const auto [ann, bo] = rig.pair();
    Rig::Client& onlooker = enter(ann, Role::spectator);
    rig.command(bo, Place{});
    EXPECT_EQ(onlooker.view(), bo.view());
    EXPECT_EQ(rig.command(onlooker, Pause{}), Refusal::only_watching);
    for (const ToServer& message :
         std::vector<ToServer>{Chat{0, "hi"}, Ping{}, Kick{1}, Configure{.listed = true}})
        tell(onlooker, message);
    EXPECT_THAT(ann.told<Chat>(), IsEmpty());
    EXPECT_THAT(ann.told<Ping>(), IsEmpty());
    EXPECT_TRUE(bo.seated());
    EXPECT_FALSE(ann.told<RoomInfo>().back().listed);

    for (int more = 1; more < Room::max_spectators; ++more) enter(ann, Role::spectator);
    EXPECT_EQ(enter(ann, Role::spectator).goodbye(), Goodbye::room_full);
    tell(ann, Kick{no_seat});
    EXPECT_EQ(onlooker.goodbye(), Goodbye::kicked);
    EXPECT_EQ(ann.told<RoomInfo>().back().spectators, 0);
}

TEST_F(Together, OnlyListedRoomsCanBeBrowsed) {
    Rig::Client& ann = host();
    host();
    const auto browse = [&] { return rig.join({{.role = Role::browser}}).told<ListedRoom>(); };
    EXPECT_THAT(browse(), IsEmpty());
    tell(ann, Configure{.listed = true});
    const std::vector<ListedRoom> rooms = browse();
    ASSERT_THAT(rooms, SizeIs(1));
    EXPECT_EQ(std::tuple(rooms[0].code, rooms[0].owner, rooms[0].has_seat),
              std::tuple(ann.player.room(), "Ann", true));

    Rig locked(pack, {.password = "moat"});
    EXPECT_EQ(locked.join({{.role = Role::browser}}).goodbye(), Goodbye::wrong_password);
}

TEST_F(Together, APlayerWhoseAddressChangesIsBackWithinTwoSeconds) {
    const auto [ann, bo] = rig.pair();
    rig.network.set_weather({.delay = 30ms});
    bo.link.change_address();
    bo.player.send(Place{});
    rig.run(2s);
    EXPECT_EQ(bo.answers.at(0).verdict, std::nullopt);
    EXPECT_EQ(ann.view().phase(), Phase::playing);
}

TEST_F(Together, AStreamOfCommandsDoesNotKeepASilentPartnerFromBeingMissed) {
    const auto [ann, bo] = rig.pair();
    bo.running = false;
    for (int turn = 0; turn < 60; ++turn) {
        ann.player.send(Hurry{turn % 2 == 0});
        rig.run(60ms);
    }
    EXPECT_EQ(rig.world().seats[1].presence, Presence::away);
}

}  // namespace
}  // namespace lanekeep

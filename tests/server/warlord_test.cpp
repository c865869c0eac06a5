#include <gmock/gmock.h>

#include <set>

#include "tests/support/rig.hpp"
#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

using testing::ElementsAre;

PackText war(const std::string& warlord, const std::string& more = "") {
    return {.defenders = R"([
                {"name": "bow", "cost": 0, "recharge": 0, "health": 1000, "shooter": {"interval": 0.2, "damage": 5, "speed": 4000}},
                {"name": "wall", "cost": 0, "recharge": 0, "health": 1000},
                {"name": "sword", "cost": 0, "recharge": 0, "health": 1000, "speed": 100, "acceleration": 50, "melee": {"interval": 1.5, "damage": 4}},
                {"name": "maul", "cost": 0, "recharge": 0, "health": 1000, "melee": {"interval": 100, "damage": 4, "splash": 85}},
                {"name": "keg", "cost": 0, "recharge": 0, "health": 1, "speed": 200, "melee": {"spent": true, "damage": 7}},
                {"name": "scout", "cost": 0, "recharge": 0, "health": 1000, "speed": 100, "shooter": {"range": 200, "halts": true}}])",
            .goblins = R"([{"name": "imp", "health": 10, "speed": 30, "cost": 10, "recharge": 0.5},
                           {"name": "tank", "health": 90, "speed": 20, "cost": 30, "recharge": 0.5},
                           {"name": "ram", "health": 10, "speed": 20, "attack": 9, "cost": 31, "recharge": 0.5},
                           {"name": "post", "health": 10, "speed": 1, "attack": 0}])",
            .level = R"({"columns": 9, "castle": 1000, )" + more +
                     R"("warlord": {"cards": ["imp", "tank", "ram"], )" + warlord + "}}",
            .castles =
                R"([{"name": "Castle", "shooter": {"range": 100, "allRound": true, "damage": 100}},
                           {"name": "camp", "health": 20, "shooter": {"interval": 100, "range": 200, "allRound": true}}])"};
}

const std::string asleep = R"("camp": "camp", "delay": 9000)";

TEST(Soldier, GathersSpeedAndNeverExceedsIt) {
    Scenario game(war(asleep));
    game.place(player_one, "sword", {0, 0});
    game.run(1);
    EXPECT_EQ(game.the("sword").x, 65);
    game.run(2);
    const double before = game.the("sword").x;
    game.run(1);
    EXPECT_NEAR(before, 240, 1);
    EXPECT_DOUBLE_EQ(game.the("sword").x - before, 100);
}

TEST(Soldier, StrikesAtOnceAndThenAtItsInterval) {
    Scenario game(war(asleep));
    game.conjure("post", {0, 1});
    game.run(1);
    game.place(player_one, "sword", {0, 0});
    game.run(1.5);
    EXPECT_EQ(game.the("post").health, 6);
    game.run(0.05);
    EXPECT_EQ(game.the("post").health, 2);
}

TEST(Soldier, CanHitAnAreaOrBeSpentOnImpact) {
    Scenario game(war(asleep));
    for (const int row : {0, 1, 2, 4}) game.conjure("post", {row, 2});
    game.run(1);
    game.place(player_one, "maul", {0, 1});
    game.place(player_one, "keg", {4, 0});
    game.run(1);
    const auto health = [](double left) { return testing::Field(&Glimpse::health, left); };
    EXPECT_THAT(game.all("post"), ElementsAre(health(6), health(6), health(10), health(3)));
    EXPECT_EQ(game.count("keg"), 0);
}

TEST(Soldier, ThatShootsHaltsInRangeAndThenMarchesOn) {
    Scenario game(war(asleep));
    game.conjure("post", {0, 5});
    game.place(player_one, "scout", {0, 0});
    game.run(8);
    EXPECT_NEAR(game.the("scout").x, 245, 6);
    game.run(9);
    EXPECT_GT(game.the("scout").x, 300);
}

TEST(Siege, BothSidesHaveAGunAndRazingTheCampFromAnyLaneWins) {
    Scenario game(war(asleep));
    game.conjure("imp", {2, 2});
    game.place(player_one, "bow", {0, 0});
    game.run(5);
    EXPECT_EQ(game.count("imp"), 0);
    EXPECT_EQ(game.the("camp").health, 20) << "It is too far for the bow.";
    game.place(player_one, "sword", {4, 8});
    game.run(3);
    EXPECT_EQ(game.the("sword").health, 999);
    EXPECT_EQ(game.match.world().standing.progress, 40);
    game.run(3.1);
    EXPECT_EQ(game.phase(), Phase::won);
    EXPECT_EQ(game.course().ending, Ending::camp_razed);
}

TEST(Siege, ACastleThatExplodesDoesSoOnceAndStillStands) {
    PackText text = war(asleep);
    text.castles =
        R"([{"name": "Castle", "explode": {"fuse": 1, "radius": 500, "damage": 3}}, {"name": "camp", "health": 1}])";
    Scenario game(text);
    game.conjure("post", {0, 2});
    game.run(5);
    EXPECT_EQ(game.the("post").health, 7);
    EXPECT_EQ(game.hearts(), 1000);
}

TEST(Siege, ACampOutlastsItsOwnBlastAndACastlesArmourStopsGoblins) {
    PackText text = war(asleep);
    text.castles =
        R"([{"name": "Castle", "armour": {"health": 1.5}}, {"name": "camp", "health": 1, "explode": {}}])";
    Scenario game(text);
    for (const int row : {0, 1, 2}) game.conjure("imp", {row, 0});
    game.run(5);
    EXPECT_EQ(game.phase(), Phase::playing);
    EXPECT_EQ(game.hearts(), 999);
}

TEST(Siege, ACampIsNotHitByAFarShotThatMissedItsGoblin) {
    PackText text = war(asleep);
    text.defenders =
        R"([{"name": "bow", "cost": 0, "health": 1, "shooter": {"interval": 0.2, "damage": 10}}])";
    Scenario game(text);
    game.conjure("post", {0, 8});
    game.place(player_one, "bow", {0, 0});
    game.run(6);
    EXPECT_EQ(game.count("post"), 0);
    EXPECT_EQ(game.the("camp").health, 20);
}

TEST(Siege, ATowerPrefersAGoblinHoweverLongItsRoad) {
    PackText text = war(
        asleep,
        R"("spawns": [{"time": 0, "goblin": "imp"}], "roads": [{"waypoints": [{"row": 0, "col": 1}, {"row": 0, "col": 7}, {"row": 4, "col": 7}, {"row": 4, "col": 0}]}], )");
    text.defenders =
        R"([{"name": "tower", "cost": 0, "health": 1, "shooter": {"allRound": true, "damage": 10}}])";
    Scenario game(text);
    game.place(player_one, "tower", {1, 0});
    game.run(1);
    EXPECT_EQ(game.count("imp"), 0);
}

TEST(Warlord, SpendsOnlyWhatItHasEarnedAndGoesThroughItsMoods) {
    Scenario game(
        war(R"("timeLimit": 120, "delay": 10, "startingGold": 20, "income": 10, "growth": 0)"), 1);
    std::vector<Mood> moods{Mood::saving};
    for (int turn = 0; turn < 240; ++turn, game.run(0.5)) {
        if (game.course().mood != moods.back()) moods.push_back(game.course().mood);
        ASSERT_GE(game.gold(warlord_seat), 0);
        ASSERT_TRUE(turn >= 20 || game.match.world().entities.size() == 1);
    }
    std::int64_t spent = 0;
    for (const auto& card : game.match.world().report.tallies[warlord_seat].cards)
        spent += std::int64_t{card.placed} * (*game.match.plan().catalog)[card.type].cost;
    EXPECT_EQ(spent + game.gold(warlord_seat), 20 + 10 * 110);
    moods.resize(7);
    EXPECT_THAT(moods, ElementsAre(Mood::saving, Mood::probing, Mood::saving, Mood::rushing,
                                   Mood::saving, Mood::countering, Mood::saving));
    game.run(60);
    EXPECT_EQ(game.phase(), Phase::won) << "Its time is up, and the field is clear.";
}

/// What it buys in a mood, against `guard` in every lane but row 3.
std::vector<Glimpse> purchases(Mood mood, const std::string& guard) {
    Scenario game(war(R"("timeLimit": 900, "delay": 0, "income": 20)"), 1);
    for (const int row : {0, 1, 2, 4}) game.place(player_one, guard, {row, 0});
    std::vector<Glimpse> bought;
    for (int turn = 0; turn < 200; ++turn) {
        const EntityId known = game.match.world().last_id;
        game.run(0.5);
        for (const char* type : {"imp", "tank", "ram"}) {
            std::ranges::copy_if(
                game.all(type), std::back_inserter(bought),
                [&](const Glimpse& one) { return one.id > known && game.course().mood == mood; });
        }
    }
    return bought;
}

TEST(Warlord, RushesTheWeakestLaneAndCountersWhatItSees) {
    const std::vector<Glimpse> rush = purchases(Mood::rushing, "bow");
    ASSERT_GT(rush.size(), 10);
    EXPECT_THAT(rush, testing::Each(testing::Field(&Glimpse::row, 3)));
    EXPECT_EQ(purchases(Mood::countering, "bow").at(0).health, 90);
    EXPECT_EQ(purchases(Mood::countering, "wall").at(0).health, 10);
    EXPECT_EQ(purchases(Mood::countering, "wall").at(0).seen.motion.rate, 20_units);
}

TEST(Warlord, DefendsItsCampInTheRaidersLane) {
    Scenario game(war(R"("camp": "camp", "delay": 0, "startingGold": 100)"), 1);
    game.place(player_one, "sword", {4, 6});
    game.run(0.5);
    EXPECT_EQ(game.course().mood, Mood::defending);
    EXPECT_EQ(game.the("tank").row, 4);
}

TEST(Endless, BreaksForADraftAfterEachRoundAndComesBackTougher) {
    Scenario game(
        war(R"("delay": 1, "income": 5, "endless": {"waveSeconds": 10, "wavesPerRound": 2, "toughening": 2})"),
        1);
    game.match.perform(Sat{player_one, "Tester", true, false, true});
    for (int row = 0; row < 5; ++row) game.place(player_one, "bow", {row, 0});
    game.run(60);
    ASSERT_TRUE(game.match.world().between_rounds());
    EXPECT_EQ(game.course().wave, 2);
    EXPECT_EQ(game.act(player_one, Draft{.type = game.all("bow").at(0).seen.type, .take = false}),
              std::nullopt);
    game.act(player_one, Ready{});
    while (game.count("imp") == 0 && game.phase() == Phase::playing) game.run(0.05);
    EXPECT_EQ(game.the("imp").health, 20);
    EXPECT_EQ(game.place(player_one, "bow", {0, 1}), Refusal::unknown_card);
    EXPECT_EQ(game.course().waves_survived(), game.course().wave - 1);
}

TEST(Endless, WhatAGoblinSummonsIsAsToughAsItsRound) {
    PackText text = war(
        R"("delay": 1, "income": 5, "endless": {"waveSeconds": 10, "wavesPerRound": 1, "toughening": 2})");
    text.goblins.insert(
        1,
        R"({"name": "drum", "health": 5, "speed": 1, "summoner": {"brood": "post", "interval": 1, "times": 1}},)");
    Scenario game(text);
    for (int second = 0; second < 60 && game.course().wave < 2; ++second) game.run(1);
    ASSERT_EQ(game.course().wave, 2);
    game.conjure("drum", {0, 8});
    game.run(2);
    EXPECT_EQ(game.the("post").health, 20);
}

TEST(Endless, NobodyWhoDoesNotDraftIsWaitedFor) {
    Scenario game(war(R"("delay": 1, "endless": {"waveSeconds": 5, "wavesPerRound": 1})"));
    game.run(600);
    EXPECT_GT(game.course().wave, 5);
}

TEST(Versus, APersonBuysByTheSameChecksAndTheComputerTakesOverWhenTheyGo) {
    Scenario game(
        war(R"("versus": true, "timeLimit": 900, "delay": 2, "startingGold": 35, "income": 0, "growth": 0)",
            R"("lanes": [0, 1], )"),
        1);
    EXPECT_EQ(game.phase(), Phase::lobby);
    game.match.perform(Sat{warlord_seat, "Grub"});
    EXPECT_EQ(game.place(warlord_seat, "imp", {0, 0}), Refusal::truce);
    game.run(30);
    EXPECT_EQ(game.gold(warlord_seat), 35) << "The computer keeps its hands off.";
    EXPECT_EQ(game.place(warlord_seat, "imp", {2, 0}), Refusal::blocked);
    EXPECT_EQ(game.place(warlord_seat, "imp", {1, 0}), std::nullopt);
    EXPECT_EQ(game.the("imp").x, 840);
    EXPECT_EQ(game.place(warlord_seat, "imp", {1, 0}), Refusal::recharging);
    EXPECT_EQ(game.place(warlord_seat, "tank", {1, 0}), Refusal::not_enough_gold);
    game.place(player_one, "wall", {0, 0});
    EXPECT_EQ(game.pitchfork(warlord_seat, {0, 0}), Refusal::cannot_do_that);
    EXPECT_EQ(game.act(warlord_seat, Give{1}), Refusal::no_partner);

    game.match.perform(Vacated{warlord_seat});
    game.run(5);
    EXPECT_EQ(game.gold(warlord_seat), 5);
}

TEST(Versus, WaitsWhileNobodyDefends) {
    Scenario game(war(R"("versus": true, "timeLimit": 900)"), 1);
    game.match.perform(Sat{warlord_seat, "Grub"});
    game.match.perform(Vacated{player_one});
    EXPECT_EQ(game.phase(), Phase::paused);
    game.match.perform(Sat{player_one, "Ann"});
    EXPECT_EQ(game.phase(), Phase::playing);
}

/// In a lobby, the second as the Warlord.
std::pair<Rig::Client&, Rig::Client&> on_opposite_sides(Rig& rig) {
    Rig::Client& ann = rig.join({{.name = "Ann", .seats = 2, .role = Join::Role::person}});
    Rig::Client& bo =
        rig.join({{.name = "Bo", .room = ann.player.room(), .role = Join::Role::person}});
    bo.player.tell(ChangeSides{});
    rig.run(100ms);
    return {ann, bo};
}

TEST(Versus, PingsAndCursorsStayOnTheirSideButChatCrosses) {
    Rig rig(pack_from(war(R"("versus": true, "timeLimit": 900)")));
    auto [ann, bo] = on_opposite_sides(rig);
    for (const ToServer& message : {ToServer(Chat{0, "hi"}), ToServer(Ping{}), ToServer(Cursor{})})
        ann.player.tell(message);
    rig.run(1s);
    EXPECT_EQ(ann.told<Ping>().size(), 1);
    EXPECT_EQ(bo.told<Chat>().size(), 1);
    EXPECT_EQ(bo.told<Ping>().size() + bo.told<Cursor>().size(), 0);
}

TEST(Versus, PeopleChooseSidesInTheLobbyAndKeepThemAcrossAReconnect) {
    Rig rig(pack_from(war(R"("versus": true, "timeLimit": 900)")));
    auto [ann, bo] = on_opposite_sides(rig);
    ann.player.tell(ChangeSides{});
    rig.run(100ms);
    EXPECT_EQ(bo.player.seat(), warlord_seat);
    EXPECT_EQ(ann.told<Receipt>().back().verdict, Refusal::no_free_seat);
    rig.command(ann, Ready{});
    rig.command(bo, Ready{});
    EXPECT_EQ(rig.world().phase(), Phase::playing);

    bo.link.change_address();
    rig.run(20s);
    EXPECT_EQ(rig.command(bo, Place{0, {0, 0}}), std::nullopt);
    EXPECT_EQ(rig.join({{.room = ann.player.room(), .side = Team::goblins}}).goodbye(),
              Goodbye::room_full);
    EXPECT_EQ(rig.join({{.room = ann.player.room()}}).player.seat(), 1);
    EXPECT_EQ(rig.steps_differing, 0);
}

TEST(Versus, APersonAloneFacesTheComputerAtOnce) {
    Rig rig(pack_from(war(R"("versus": true, "timeLimit": 900, "delay": 0)")));
    rig.join({{.role = Join::Role::person}});
    rig.run(2s);
    EXPECT_TRUE(rig.world().has_marching_goblins());
}

}  // namespace
}  // namespace lanekeep

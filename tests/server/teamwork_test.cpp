// The things that need two.
#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

Scenario field(SeatId seats = 2,
               const std::string& level = R"("spawns": [{"time": 9000, "goblin": "g"}])") {
    return Scenario(
        {.defenders = R"([
        {"name": "oil", "cost": 0, "recharge": 0, "health": 1, "shooter": {"interval": 900, "damage": 0, "speed": 4000, "onHit": {"oil": {"seconds": 5, "bonus": 3, "partnerBonus": 20}}}},
        {"name": "frost", "cost": 0, "recharge": 0, "health": 1, "shooter": {"interval": 900, "damage": 0, "speed": 4000, "onHit": {"slow": {"bonus": 2, "partnerBonus": 30}}}},
        {"name": "axe", "cost": 0, "recharge": 0, "health": 1, "shooter": {"interval": 900, "damage": 0, "speed": 4000, "onHit": {"crack": {"bonus": 1, "partnerBonus": 9}}}},
        {"name": "fire", "cost": 0, "recharge": 0, "health": 1, "shooter": {"interval": 0.5, "speed": 4000, "force": "fire"}},
        {"name": "heavy", "cost": 0, "recharge": 0, "health": 1, "shooter": {"interval": 0.5, "speed": 4000, "force": "heavy"}},
        {"name": "engine", "cost": 0, "recharge": 0, "health": 1, "artillery": {"reload": 4, "damage": 50, "splash": 90, "alone": 0.2, "speed": 400}}])",
         .goblins =
             R"([{"name": "g", "health": 100, "speed": 1}, {"name": "clad", "health": 100, "speed": 1, "armour": {"health": 15}},
                                    {"name": "thief", "health": 3, "speed": 400, "thief": {"reach": 200, "escape": 0.25, "seconds": 30}}])",
         .level = R"({"columns": 9, "startingGold": 0, )" + level + "}"},
        seats);
}

/// The damage of two strikes by `striker`, after one set-up by the first player.
double two_strikes(const std::string& set_up, const std::string& striker, SeatId by,
                   const std::string& goblin = "g", double wait = 0.5) {
    Scenario game = field();
    game.conjure(goblin, {0, 8});
    const Glimpse whole = game.the(goblin);
    game.place(player_one, set_up, {0, 0});
    game.run(wait);
    game.place(by, striker, {0, 1});
    game.run(0.9);
    return whole.health + whole.armour - game.the(goblin).health - game.the(goblin).armour;
}

TEST(PayOff, OilGoesUpOnceUnderFireAndFarMoreUnderThePartners) {
    EXPECT_EQ(two_strikes("oil", "fire", player_two), 2 + 20);
    EXPECT_EQ(two_strikes("oil", "fire", player_one), 2 + 3);
    EXPECT_EQ(two_strikes("oil", "heavy", player_two), 2);
    EXPECT_EQ(two_strikes("oil", "fire", player_two, "g", 6), 2) << "It has dried.";
}

TEST(PayOff, FrostShattersOnceUnderAHeavyStrike) {
    EXPECT_EQ(two_strikes("frost", "heavy", player_two), 2 + 30);
    EXPECT_EQ(two_strikes("frost", "heavy", player_one), 2 + 2);
    EXPECT_EQ(two_strikes("frost", "fire", player_two), 2);
}

TEST(PayOff, CrackedArmourPaysEveryStrikeWhileAnyIsLeft) {
    EXPECT_EQ(two_strikes("axe", "fire", player_two, "clad"), 2 + 2 * 9);
    EXPECT_EQ(two_strikes("axe", "fire", player_one, "clad"), 2 + 2 * 1);
    EXPECT_EQ(two_strikes("axe", "fire", player_two), 2);
}

TEST(Trebuchet, IsLoadedByOnePlayerAndAimedByTheOther) {
    Scenario game = field();
    const EntityId engine = game.conjure("engine", {0, 0}, player_one);
    for (const int row : {1, 2, 4}) game.conjure("g", {row, 5});
    const Use load{engine, Use::Action::load};
    const Use aim{engine, Use::Action::aim, {2, 5}};
    EXPECT_EQ(game.act(player_two, aim), Refusal::not_loaded);
    EXPECT_EQ(game.act(player_two, load), std::nullopt);
    EXPECT_EQ(game.act(player_one, load), Refusal::recharging);
    EXPECT_EQ(game.act(player_two, aim), Refusal::needs_partner);
    EXPECT_EQ(game.act(player_one, Use{engine, Use::Action::aim, {9, 0}}), Refusal::off_field);
    EXPECT_EQ(game.act(player_one, aim), std::nullopt);
    game.run(1);
    EXPECT_EQ(game.all("g").at(1).health, 100) << "The stone is still in the air.";
    game.run(2.95);
    const auto health = [](double left) { return testing::Field(&Glimpse::health, left); };
    EXPECT_THAT(game.all("g"), testing::ElementsAre(health(50), health(50), health(100)));
    EXPECT_EQ(game.act(player_one, load), Refusal::recharging);
    game.run(0.05);
    EXPECT_EQ(game.act(player_one, load), std::nullopt);
}

TEST(Trebuchet, IsWeakerForSomeoneAlone) {
    Scenario game = field(1);
    const EntityId engine = game.conjure("engine", {0, 0});
    game.conjure("g", {2, 5});
    game.act(player_one, Use{engine, Use::Action::load});
    EXPECT_EQ(game.act(player_one, Use{engine, Use::Action::aim, {2, 5}}), std::nullopt);
    game.run(2);
    EXPECT_EQ(game.the("g").health, 90);
}

TEST(Trebuchet, WithNoSplashHitsOneGoblinInTheCell) {
    Scenario game(
        {.defenders =
             R"([{"name": "engine", "cost": 0, "health": 1, "artillery": {"splash": 0, "alone": 1}}])",
         .goblins = R"([{"name": "g", "health": 1, "speed": 1}])",
         .level = R"({"spawns": [{"time": 9000, "goblin": "g"}]})"},
        1);
    const EntityId engine = game.conjure("engine", {0, 0});
    for (const int col : {4, 5, 5}) game.conjure("g", {2, col});
    game.act(player_one, Use{engine, Use::Action::load});
    game.act(player_one, Use{engine, Use::Action::aim, {2, 5}});
    game.run(2);
    EXPECT_EQ(game.count("g"), 2);
}

const std::string royal =
    R"("royalCoinInterval": 2, "royalCoinValue": 200, "spawns": [{"time": 9000, "goblin": "g"}])";

TEST(RoyalCoin, PaysOnlyWhenBothPickItWithinAMoment) {
    Scenario game = field(2, royal);
    game.run(1);
    const EntityId coin = game.the("Coin").id;
    game.collect(player_one, coin);
    game.collect(player_one, coin);
    game.run(2);
    game.collect(player_two, coin);
    EXPECT_EQ(game.gold(player_one), 0);
    game.run(1.95);
    game.collect(player_one, coin);
    EXPECT_EQ(std::pair(game.gold(player_one), game.gold(player_two)), std::pair(200, 200));
    EXPECT_EQ(game.collect(player_two, coin), Refusal::no_such_coin);
}

TEST(RoyalCoin, DoesNotFallForOneAndPaysAQuarterToOneWhoIsLeftWithIt) {
    EXPECT_THAT(field(1, royal).births("Coin", 10), testing::IsEmpty());
    Scenario game = field(2, royal);
    game.run(1);
    game.match.perform(Vacated{player_two});
    game.collect(player_one, game.the("Coin").id);
    EXPECT_EQ(game.gold(player_one), 50);
}

struct Theft {
    explicit Theft(SeatId seats)
        : game(field(
              seats,
              R"("spawns": [{"time": 0, "goblin": "thief", "row": 0}, {"time": 9000, "goblin": "g"}])")) {
        game.run(1.6);
        for (SeatId seat = 0; seat < seats; ++seat) {
            const std::vector<Card>& hand = game.match.world().seats[seat].cards;
            const auto taken = std::ranges::find(hand, game.the("thief").id, &Card::stolen_by);
            if (taken == hand.end()) continue;
            victim = seat;
            use = {static_cast<std::uint8_t>(taken - hand.begin()), {4, 0}};
        }
    }

    Scenario game;
    SeatId victim = no_seat;
    Place use;
};

TEST(Thief, SneaksPastEverything) {
    Scenario game = field(2, R"("spawns": [{"time": 0, "goblin": "thief", "row": 0}])");
    game.place(player_one, "fire", {0, 5});
    game.run(1.5);
    EXPECT_EQ(std::pair(game.the("thief").x, game.the("thief").health), std::pair(240.0, 3.0));
}

TEST(Thief, OnAShortRoadStillHasToRunBack) {
    Scenario game = field(
        1,
        R"("roads": [{"waypoints": [{"row": 0, "col": 3}, {"row": 0, "col": 1}]}], "spawns": [{"time": 0, "goblin": "thief"}])");
    game.run(0.5);
    EXPECT_TRUE(game.the("thief").seen.is(Status::fleeing));
}

TEST(Thief, CanBeStoppedOnlyByThePartnersUnitsAndThenDropsTheCard) {
    Theft theft(2);
    Scenario& game = theft.game;
    EXPECT_EQ(game.act(theft.victim, theft.use), Refusal::stolen);
    game.conjure("fire", {0, 0}, theft.victim);
    game.conjure("heavy", {0, 1});
    game.run(1);
    EXPECT_EQ(std::pair(game.the("thief").x, game.the("thief").health), std::pair(300.0, 3.0));
    game.conjure("fire", {0, 2}, partner_of(theft.victim));
    game.run(1.3);
    EXPECT_EQ(game.count("thief"), 0);
    EXPECT_EQ(game.act(theft.victim, theft.use), std::nullopt);
}

TEST(Thief, WhoGetsAwayKeepsTheCardForAWhile) {
    Theft theft(2);
    theft.game.run(6.4 + 29.95);
    EXPECT_EQ(theft.game.act(theft.victim, theft.use), Refusal::recharging);
    theft.game.run(0.05);
    EXPECT_EQ(theft.game.act(theft.victim, theft.use), std::nullopt);
    EXPECT_EQ(theft.game.hearts(), 1);
}

TEST(Thief, CanBeStoppedBySomeoneAlone) {
    Theft theft(1);
    theft.game.conjure("fire", {0, 0}, player_one);
    theft.game.run(1.3);
    EXPECT_EQ(theft.game.act(player_one, theft.use), std::nullopt);
}

}  // namespace
}  // namespace lanekeep

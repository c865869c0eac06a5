#include <gtest/gtest.h>

#include "client/screens/rewards.hpp"
#include "shared/content/cells.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/rig.hpp"
#include "tests/window/blind_window.hpp"

namespace lanekeep {
namespace {

Join as_a_person(Join join) {
    join.role = Join::Role::person;
    return join;
}

/// A person's window in a room of the real server.
struct Visit {
    Visit(Rig& in, Join join, Venue venue)
        : rig(in),
          player(link, {as_a_person(std::move(join))}, window.listener(), in.network.now()) {
        player.connect(Rig::server_address);
        window.open(player, venue);
        settle();
    }

    void settle() {
        for (int frame = 0; frame < 20; ++frame) {
            rig.run(50ms);
            player.pump(rig.network.now());
            window.frame();
        }
    }

    Rig& rig;
    PlayerListener nobody_else;
    MemoryLink link{rig.network, {50}};
    BlindWindow window{rig.network, nobody_else};
    Player player;
};

constexpr Box details_box{770, 410, 140, 200};
constexpr Vec first_goblin{655, 305};
constexpr Vec second_card{470, 440};

TEST(TheLobby, DescribesTheCardOrGoblinThatWasLastPointedAt) {
    Rig rig(built_in_pack());
    Visit ann(rig, {.level = "meadow-3", .seats = 2}, Venue::elsewhere);
    const auto first_card = ann.window.look_at(details_box);

    const auto card = ann.window.look_at(details_box, {.pointer = second_card});
    const auto goblin = ann.window.look_at(details_box, {.pointer = first_goblin});

    EXPECT_NE(card, first_card);
    EXPECT_NE(goblin, first_card);
    EXPECT_NE(goblin, card);
    EXPECT_EQ(ann.window.look_at(details_box), goblin);
}

TEST(TheLobby, ForgetsAGoblinThatTheNextLevelLacks) {
    Rig rig(built_in_pack());
    Visit ann(rig, {.level = "meadow-1", .seats = 2}, Venue::elsewhere);
    const auto first_card = ann.window.look_at(details_box);
    ann.player.tell(Configure{.level = "meadow-3"});
    ann.settle();
    ASSERT_NE(ann.window.look_at(details_box, {.pointer = first_goblin + Vec{38, 0}}), first_card);

    ann.player.tell(Configure{.level = "meadow-1"});
    ann.settle();

    EXPECT_EQ(ann.window.look_at(details_box), first_card);
}

TEST(TheLobby, LetsACardBeClickedUnderTheChat) {
    constexpr Vec sixth_card{395, 560};
    Rig rig(built_in_pack());
    Visit ann(rig, {.level = "meadow-10", .seats = 2}, Venue::elsewhere);
    Rig::Client& bo = rig.join({{.room = ann.player.room()}});
    for (int line = 0; line < 5; ++line) bo.player.tell(Chat{.text = "Which will you take?"});
    ann.settle();
    const std::size_t cards_before = bo.view().seats[0].cards.size();

    ann.window.frame({.pointer = sixth_card, .pressed = true});
    ann.window.frame({.pointer = sixth_card, .released = true});
    ann.settle();

    EXPECT_NE(bo.view().seats[0].cards.size(), cards_before);
}

TEST(AnOutcome, StaysUpWhenThePartnerGoesOnToTheLobby) {
    constexpr Box tallies{340, 300, 600, 200};
    Rig rig(built_in_pack());
    Visit ann(rig, {.level = "meadow-1", .seats = 2}, Venue::elsewhere);
    Rig::Client& bo = rig.join({{.room = ann.player.room()}});
    ann.player.send(Ready{});
    ASSERT_TRUE(rig.run_until(
        [&] {
            ann.player.pump(rig.network.now());
            return is_over(bo.view().phase());
        },
        10min));
    ann.settle();
    const auto outcome = ann.window.look_at(tallies);

    bo.player.tell(PlayAgain{.redraft = true});
    ann.settle();

    ASSERT_EQ(ann.player.replica().view().phase(), Phase::lobby);
    EXPECT_EQ(ann.window.look_at(tallies), outcome);
    ann.window.frame({.key = SDLK_SPACE});
    EXPECT_NE(ann.window.look_at(tallies), outcome);
    ann.settle();
    EXPECT_FALSE(bo.view().seats[0].ready) << "That key was not the lobby's.";
}

TEST(AnOutcome, EarnsItsStarsEvenIfThePartnerGoesOnBeforeItIsShown) {
    Rig rig(built_in_pack());
    Visit ann(rig, {.level = "meadow-1", .seats = 2}, Venue::elsewhere);
    Rig::Client& bo = rig.join({{.room = ann.player.room()}});
    ann.player.send(Ready{});
    ann.settle();
    Room& room = *rig.server().find_room(ann.player.room());
    const TypeId wizard = rig.world().setup().catalog->find(Kind::defender, "Wizard").value_or(0);
    for (const Cell cell : cells_by_row(rig.world().field()))
        std::ignore = room.stage(Conjure{.type = wizard, .at = centre_of(cell)}, rig.network.now());
    const auto run_unseen_until = [&](Phase phase) {
        return rig.run_until(
            [&] {
                ann.player.pump(rig.network.now());
                return ann.player.replica().view().phase() == phase;
            },
            10min);
    };
    ASSERT_TRUE(run_unseen_until(Phase::won));
    bo.player.tell(PlayAgain{.next_level = true, .redraft = true});
    ASSERT_TRUE(run_unseen_until(Phase::lobby));

    ann.window.frame();

    EXPECT_EQ(ann.window.progress().stars_in("meadow-1", Difficulty::normal), 3);
    EXPECT_EQ(ann.window.progress().stars_in("meadow-2", Difficulty::normal), 0);
}

TEST(ASoloMatch, IsOpenedToTheNetworkOnlyOnceItsRoomIs) {
    Rig rig(built_in_pack());
    Visit ann(rig, {.level = "meadow-1"}, Venue::here_alone);
    EXPECT_FALSE(ann.window.opened_to_network());

    ann.player.tell(Configure{.open = true});
    ann.settle();

    EXPECT_TRUE(ann.window.opened_to_network());
}

TEST(ASoloMatch, ThatWasOpenIsOpenAgainWhenItIsContinued) {
    Rig rig(built_in_pack());
    Rig::Client& before = rig.join({{.level = "meadow-1"}});
    before.player.tell(Configure{.open = true});
    rig.run(1s);
    before.running = false;

    const Visit ann(rig, {.room = before.player.room(), .stored_token = before.player.token()},
                    Venue::here_alone);

    EXPECT_TRUE(ann.window.opened_to_network());
}

TEST(AnEndlessRecord, IsOneAloneWhenTheServerNamesNoSecondSeat) {
    const lanekeep::Setup setup{.catalog = built_in_pack()->catalog};
    View view{.seats = {{}}};
    view.standing.course.wave = 4;

    const Progress earned =
        earnings_of(*built_in_pack(), {.level = "endless-meadow"}, {setup, view});

    EXPECT_EQ(earned, (Progress{.waves_alone = {{"endless-meadow", {0, 3, 0}}}}));
}

}  // namespace

}  // namespace lanekeep

// The built-in campaign, and what a player keeps of it. docs/balance.md has the full study.
#include <gmock/gmock.h>

#include "client/bot/balance/trial.hpp"
#include "client/player/profile.hpp"
#include "client/screens/rewards.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/scenario.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

Trial trial_of(const Level& level, std::string_view strategy, SeatId seats, std::uint64_t seed) {
    return run_trial({built_in_pack(), level.id,
                      std::ranges::find(strategies, strategy, &StrategyKind::name), seats},
                     seed);
}

TEST(BuiltInLevels, AreWonByTheSquireAndNeverByDoingNothing) {
    for (const auto& level : built_in_pack()->levels) {
        for (SeatId seats = 1; seats <= max_partners; ++seats) {
            const Trial left = trial_of(*level, "idle", seats, 1);
            EXPECT_NE(left.phase, Phase::won) << level->id;
            if (level->goal() == Goal::endure) {
                EXPECT_GT(trial_of(*level, "squire", seats, 1).waves, left.waves.value_or(0) + 3)
                    << level->id;
                continue;
            }
            const auto wins = [&](int seed) {
                return trial_of(*level, "squire", seats, seed).phase == Phase::won;
            };
            EXPECT_TRUE(wins(1) || wins(2) || wins(3)) << level->id << ", " << int{seats};
        }
    }
}

TEST(BuiltInLevels, UseEveryUnit) {
    std::set<TypeId> used;
    for (const auto& level : built_in_pack()->levels) {
        used.insert(level->castle);
        used.insert(level->cards.begin(), level->cards.end());
        for (const TypeId goblin : Setup::of(built_in_pack()->catalog, *level).goblins)
            used.insert(goblin);
        for (const Placed& placed : level->first_area.placed) used.insert(placed.type);
        if (const auto& warlord = level->warlord)
            used.insert(warlord->camp.value_or(level->castle));
    }
    EXPECT_EQ(used.size(), built_in_pack()->catalog->authored().size());
}

TEST(Campaign, OffersEachCardOnlyOnceAnEarlierLevelHasGivenIt) {
    const Pack& pack = *built_in_pack();
    ASSERT_EQ(pack.campaign.size(), 50);
    std::set<TypeId> won(pack.campaign.front()->cards.begin(), pack.campaign.front()->cards.end());
    for (const Level* level : pack.campaign) {
        EXPECT_THAT(level->cards, testing::IsSubsetOf(won)) << level->id;
        if (!level->hand.empty()) {
            EXPECT_THAT(level->unlocked, testing::UnorderedElementsAreArray(won)) << level->id;
        }
        for (const TypeId card : level->unlocks) EXPECT_TRUE(won.insert(card).second) << level->id;
    }
}

TEST(Campaign, OpensLevelByLevelAndWhereverAFriendHasLedTheWay) {
    const Pack& pack = *built_in_pack();
    const Progress progress{.stars = {{"meadow-1", {1}}, {"moat-3", {0, 2}}}};
    std::vector<std::string> open;
    for (const Level* level : pack.campaign) {
        if (progress.can_play(pack, *level)) open.push_back(level->id);
    }
    EXPECT_THAT(open, testing::ElementsAre("meadow-1", "meadow-2", "moat-3", "moat-4"));
    EXPECT_EQ(progress.next_level(pack)->id, "meadow-2");
}

TEST(Campaign, AnOldLevelCanBePlayedWithCardsWonSince) {
    const Pack& pack = *built_in_pack();
    const lanekeep::Setup setup = Setup::of(pack.catalog, *pack.find_level("meadow-4"));
    const std::vector<TypeId> cards = cards_to_draft(setup, {.cards = {"Bear", "Bomb", "Gone"}});
    ASSERT_EQ(cards.size(), setup.unlocked.size() + 1);
    EXPECT_EQ((*pack.catalog)[cards.back()].name, "Bear");
}

TEST(Rewards, AWinGivesBothSeatsItsCardsAndStarsByHeartsLost) {
    for (const auto& [leaks, stars] : {std::pair{0, 3}, {1, 2}, {2, 1}, {4, 1}, {5, 0}}) {
        PackText text{.defenders = R"([{"name": "prize", "cost": 0, "health": 1}])",
                      .goblins = R"([{"name": "g", "health": 1, "speed": 4000}])"};
        text.level = R"({"campaign": true, "castle": 5, "unlocks": ["prize"], "spawns": [)";
        for (int leak = 0; leak < leaks; ++leak) text.level += R"({"time": 0, "goblin": "g"},)";
        text.level += "]}";
        Scenario game(text);
        game.run(2);
        const View view = game.match.world().view();
        for (const SeatId seat : {player_one, player_two}) {
            const Progress earned =
                earnings_of(*pack_from(text), {.level = "test", .difficulty = Difficulty::hard},
                            {game.match.world().setup(), view, 0, seat});
            EXPECT_EQ(earned.stars_in("test", Difficulty::hard), stars);
            EXPECT_EQ(earned.cards.contains("prize"), stars > 0);
        }
    }
}

TEST(Rewards, WavesAreARecordAloneOrTogetherButNotWithAChosenSeed) {
    const Pack& pack = *built_in_pack();
    const lanekeep::Setup setup = Setup::of(pack.catalog, *pack.find_level("endless-meadow"));
    View view{.standing = {.course = {.wave = 8}}, .seats = {{.name = "Ann"}, {}}};
    const auto earned = [&](bool chosen_seed) {
        return earnings_of(pack, {.level = "endless-meadow", .chosen_seed = chosen_seed},
                           {setup, view});
    };
    EXPECT_EQ(earned(false), (Progress{.waves_alone = {{"endless-meadow", {0, 7, 0}}}}));
    view.seats[1].name = "Bo";
    EXPECT_EQ(earned(false), (Progress{.waves_together = {{"endless-meadow", {0, 7, 0}}}}));
    EXPECT_EQ(earned(true), Progress{});
}

TEST(Rewards, AProfileKeepsTheBestOfWhatTwoWindowsHaveWon) {
    const Scratch folder;
    Profile(folder.path()).add_progress({.stars = {{"a", {3, 1, 0}}}, .cards = {"Bomb"}});
    Profile(folder.path())
        .add_progress(
            {.stars = {{"a", {1, 2, 0}}}, .waves_alone = {{"b", {0, 0, 9}}}, .cards = {"Bard"}});
    EXPECT_EQ(Profile(folder.path()).progress(), (Progress{.stars = {{"a", {3, 2, 0}}},
                                                           .waves_alone = {{"b", {0, 0, 9}}},
                                                           .cards = {"Bard", "Bomb"}}));
}

TEST(Rewards, DamagedProgressIsSetAsideWholeAndReported) {
    const Scratch folder;
    const std::string damaged = R"({"version": 1, "stars": {"a": {"easy": "three"}}})";
    folder.write("profile.json", damaged);
    const Profile profile(folder.path());
    const FilePath kept = std::filesystem::directory_iterator(folder.path())->path();
    EXPECT_THAT(profile.damage(), testing::HasSubstr(kept.string()));
    profile.add_progress({.cards = {"Bomb"}});
    EXPECT_EQ(read_file(kept, 1000), damaged);
}

}  // namespace
}  // namespace lanekeep

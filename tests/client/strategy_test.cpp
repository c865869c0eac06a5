#include <gmock/gmock.h>

#include <set>

#include "client/bot/balance/study.hpp"
#include "client/bot/play/play.hpp"
#include "client/bot/strategy/autoplayer.hpp"
#include "tests/support/packs.hpp"

namespace lanekeep {
namespace {

using testing::Contains;
using testing::ElementsAre;

const StrategyKind& squire = strategies[0];
const StrategyKind& naive = strategies[1];
const StrategyKind& idle = strategies[2];

/// The names are lies.
constexpr const char* misnamed = R"([
    {"name": "Chest", "cost": 60, "health": 1}, {"name": "Archer", "cost": 900, "health": 6, "shooter": {"damage": 0.1}},
    {"name": "a", "cost": 500, "health": 1}, {"name": "b", "cost": 500, "health": 1}, {"name": "c", "cost": 500, "health": 1},
    {"name": "d", "cost": 500, "health": 1}, {"name": "e", "cost": 500, "health": 1}, {"name": "f", "cost": 500, "health": 1},
    {"name": "Knight", "cost": 40, "recharge": 5, "health": 5, "goldProducer": {"interval": 8, "amount": 25}},
    {"name": "Bomb", "cost": 90, "recharge": 5, "health": 5, "shooter": {"interval": 1}},
    {"name": "Wizard", "cost": 50, "recharge": 20, "health": 50},
    {"name": "Guard", "cost": 100, "recharge": 30, "health": 50, "explode": {}}])";

PackText misnamed_level(int goblins) {
    std::string spawns;
    for (int count = 0; count < goblins; ++count)
        spawns += R"({"goblin": "Imp", "time": )" + std::to_string(10 + 5 * count) + "},";
    return {.defenders = misnamed,
            .goblins = R"([{"name": "Imp", "health": 20, "speed": 28}])",
            .level = R"({"columns": 9, "skyGoldInterval": 6, "startingGold": 200, "spawns": [)" +
                     spawns + "]}"};
}

TEST(Squire, DraftsAndPlaysCardsByWhatTheyDo) {
    const auto pack = pack_from(misnamed_level(25));
    const Trial trial = run_trial({pack, "test", &squire}, 1);
    EXPECT_EQ(trial.phase, Phase::won);
    EXPECT_GT(trial.cards.at("Knight").tally.gold_made, 500);
    EXPECT_GT(trial.cards.at("Bomb").tally.damage, 250_hp);
    EXPECT_TRUE(trial.cards.contains("Guard"));
    EXPECT_EQ(run_trial({pack, "test", &naive}, 1).phase, Phase::lost);
}

TEST(Squire, BeatsTheYardsticksOnPacksThatItHasNeverSeen) {
    Random random{5};
    std::map<std::string_view, int> wins;
    for (int round = 0; round < 150; ++round) {
        const auto pack = pack_from(random_pack(random));
        for (const StrategyKind& strategy : strategies)
            wins[strategy.name] +=
                run_trial({pack, "test", &strategy}, 1).phase == Phase::won ? 1 : 0;
    }
    EXPECT_GT(wins["squire"], wins["naive"] + 10);
    EXPECT_GE(wins["naive"], wins["idle"]);
}

TEST(Squire, ActsNoFasterThanAPersonAndIsNeverRefusedAlone) {
    Party party(open_offline_table(built_in_pack()), {{.level = "meadow-3", .seed = 1}});
    std::vector<Tick> acts;
    const Outcome outcome =
        play_to_the_end(party, squire, [&](const Keyframe&, std::span<const Event> events) {
            for (const Event& event : events) {
                const auto* happening = std::get_if<Happening>(&event.detail);
                if (happening != nullptr && happening->seat == 0 &&
                    (happening->what == Happening::What::appeared ||
                     happening->what == Happening::What::collected))
                    acts.push_back(event.tick);
            }
        });
    EXPECT_EQ(outcome.refused, 0);
    ASSERT_GT(acts.size(), 50);
    for (std::size_t index = 1; index < acts.size(); ++index)
        ASSERT_GE(moment_of(acts[index] - acts[index - 1]), 400_ms);
}

TEST(Play, GivesUpOnAStalemate) {
    const auto pack = pack_from(
        {.defenders = R"([{"name": "Wall", "cost": 0, "health": 1}])",
         .goblins = R"([{"name": "Lamb", "health": 1, "speed": 28, "attack": 0}])",
         .level =
             R"({"placed": [{"defender": "Wall", "row": 0, "col": 3}], "spawns": [{"time": 1, "goblin": "Lamb", "row": 0}]})"});
    const Trial trial = run_trial({pack, "test", &idle}, 1);
    EXPECT_EQ(trial.phase, Phase::playing);
    EXPECT_LT(trial.time, 1900_s);
}

TEST(Play, SeesASlowLossThrough) {
    const auto pack = pack_from(
        {.defenders = R"([{"name": "Wall", "cost": 0, "health": 1500}])",
         .goblins = R"([{"name": "Imp", "health": 1, "speed": 28}])",
         .level =
             R"({"placed": [{"defender": "Wall", "row": 0, "col": 3}], "spawns": [{"time": 1, "goblin": "Imp", "row": 0}]})"});
    EXPECT_EQ(run_trial({pack, "test", &idle}, 1).phase, Phase::lost);
}

TEST(Squires, WorkTheTrebuchetAndTheRoyalCoinTogether) {
    Party party(open_offline_table(built_in_pack()),
                {{.level = "meadow-9", .seats = 2, .seed = 1}, true});
    std::map<std::string, int> seen;
    std::ignore =
        play_to_the_end(party, squire, [&](const Keyframe& state, std::span<const Event> events) {
            for (const Event& event : events) {
                const auto* happening = std::get_if<Happening>(&event.detail);
                if (happening == nullptr) continue;
                if (happening->what == Happening::What::fired)
                    ++seen[(*state.setup->catalog)[happening->type].name];
                if (happening->what == Happening::What::collected && happening->amount == 150)
                    ++seen["royal"];
                if (happening->what == Happening::What::cue && happening->amount == 1)
                    ++seen["pay-off"];
            }
        });
    EXPECT_GT(seen["boulder"], 3);
    EXPECT_GT(seen["royal"], 3);
    EXPECT_GT(seen["pay-off"], 10);
}

/// A person in seat 0, and the squire beside them.
class Partner : public testing::Test {
protected:
    Party party{
        open_offline_table(pack_from(
            {.defenders = misnamed,
             .goblins = R"([{"name": "Imp", "health": 20, "speed": 28}])",
             .level = R"({"columns": 9, "startingGold": 100, "cards": ["Bomb", "Wizard", "Archer"],
                                                           "spawns": [{"time": 900, "goblin": "Imp"}]})"})),
        {{.seats = 2}, true}};
    Chair& person = party.chairs[0];
    Chair& bot = party.chairs[1];
    Autoplayer autoplayer{squire};

    void stage(const Staging& staging) {
        const auto backstage = party.table->backstage();
        ASSERT_TRUE(backstage && !backstage->server.stage(bot.room(), staging, backstage->now));
        person.wait(1, 0s);
    }

    /// What it says and does in the next two seconds.
    std::pair<std::vector<std::string>, std::vector<Command>> answer_to(const Ping& ping) {
        stage(SetGold{1, 0});
        std::ignore = autoplayer.next(bot.look(), 1);
        stage(SetGold{1, 1000});
        autoplayer.hear(ping);
        std::pair<std::vector<std::string>, std::vector<Command>> moves;
        for (int tick = 0; tick < 16; ++tick, bot.wait(1, 0s)) {
            const auto move = autoplayer.next(bot.look(), 1);
            if (!move) continue;
            if (const auto* chat = std::get_if<Chat>(&*move)) {
                moves.first.push_back(chat->text);
            } else {
                EXPECT_EQ(bot.command(moves.second.emplace_back(std::get<Command>(*move)), 0s),
                          std::nullopt);
            }
        }
        return moves;
    }
};

TEST_F(Partner, BuildsWhereItIsPinged) {
    const auto [said, done] = answer_to({.cell = {3, 4}});
    EXPECT_THAT(said, ElementsAre("On it!"));
    EXPECT_THAT(done, ElementsAre(Place{0, {3, 4}}));
}

TEST_F(Partner, AnswersEachOfTwoPingsInARow) {
    std::ignore = autoplayer.next(bot.look(), 1);
    autoplayer.hear({.about = Ping::About::removal, .cell = {4, 8}});
    EXPECT_THAT(answer_to({.cell = {3, 4}}).first,
                ElementsAre("Sorry, I can't help with that one.", "On it!"));
}

TEST_F(Partner, ClearsItsOwnDefenderWhenAsked) {
    ASSERT_EQ(bot.command(Place{1, {0, 5}}, 0s), std::nullopt);
    EXPECT_THAT(answer_to({.about = Ping::About::removal, .cell = {0, 5}}).second,
                ElementsAre(Pitchfork{{0, 5}}));
}

TEST_F(Partner, PlaysTheCardThatIsPinged) {
    const auto done = answer_to({.about = Ping::About::card, .whose = 1, .card = 1}).second;
    ASSERT_EQ(done.size(), 1);
    EXPECT_EQ(std::get<Place>(done[0]).card, 1);
}

TEST_F(Partner, PaysForACardThatItsPartnerWants) {
    EXPECT_THAT(answer_to({.about = Ping::About::card, .whose = 0, .card = 2}).second,
                ElementsAre(Give{800}));
}

TEST_F(Partner, SaysSoWhenItCannotHelp) {
    EXPECT_THAT(answer_to({.about = Ping::About::removal, .cell = {4, 8}}).first,
                Contains("Sorry, I can't help with that one."));
}

TEST_F(Partner, AnswersTheLaneThatItsPartnerHasLeftOpen) {
    const TypeId imp = bot.look().setup->catalog->find(Kind::goblin, "Imp").value_or(0);
    for (const int row : {1, 3}) stage(Conjure{imp, centre_of({row, 8})});
    ASSERT_EQ(person.command(Place{0, {1, 0}}, 0s), std::nullopt);
    std::optional<Move> move;
    for (int tick = 0; tick < 20 && !move; ++tick, bot.wait(1, 0s))
        move = autoplayer.next(bot.look(), 1);
    EXPECT_EQ(std::get<Place>(std::get<Command>(move.value_or(Chat{}))).cell.row, 3);
}

TEST(Balance, GivesTheSameFilesOnAnyNumberOfCoresAndKeepsNamesAsText) {
    const auto pack = pack_from(
        {.defenders =
             R"([{"name": "=1,\"<b>", "cost": 50, "recharge": 1, "health": 1, "shooter": {"damage": 0.001}}])",
         .goblins = R"([{"name": "Imp", "health": 500, "speed": 100}])",
         .level =
             R"({"rows": 1, "title": "<script>", "startingGold": 50, "spawns": [{"time": 5, "goblin": "Imp"}]})"});
    StudyPlan plan{.settings = {{pack, "test", &naive}, {pack, "test", &idle, 2}},
                   .first_seed = 4,
                   .seeds = 3};
    const auto go_on = [](std::size_t) { return true; };
    const Study study = run_study(plan, go_on).value_or(Study{});
    plan.jobs = 3;
    const auto files = csv_files(study);
    EXPECT_EQ(csv_files(run_study(plan, go_on).value_or(Study{})), files);

    EXPECT_THAT(files.at(0).second, testing::HasSubstr("\ntest,idle,2,normal,6,lost,17.45,0,\n"));
    EXPECT_THAT(files.at(1).second,
                testing::HasSubstr(R"(test,naive,1,normal,4,"'=1,""<b>",1,1,50,0.0)"));
    EXPECT_THAT(files.at(3).second, testing::HasSubstr(",breached,0,,Imp\n"));
    const std::string page = html_report(study);
    EXPECT_THAT(page, testing::HasSubstr("&#60;script&#62;"));
    for (const char* markup : {"<script", "\"<b>", "src=", "=\"https", "url(", "nan,"})
        EXPECT_EQ(page.find(markup), std::string::npos) << markup;
}

}  // namespace
}  // namespace lanekeep

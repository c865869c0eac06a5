#include <gmock/gmock.h>

#include <fstream>

#include "client/bot/play/play.hpp"
#include "client/bot/play/verify.hpp"
#include "client/replay/playhead.hpp"
#include "client/replay/shelf.hpp"
#include "tests/support/piped.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

using testing::HasSubstr;

Bytes bytes_of(const FilePath& file) {
    const std::string content = read_file(file, max_replay_bytes);
    return {content.begin(), content.end()};
}

template <class Error>
std::string why_thrown(auto action) {
    try {
        action();
    } catch (const Error& error) {
        return std::string(error.why);
    }
    return "";
}

/// A whole match of two squires, and the view at each of their turns.
struct Recorded {
    Recorded() {
        const Scratch folder;
        Party party(open_offline_table(built_in_pack()), {{.level = "meadow-3",
                                                           .seats = 2,
                                                           .seed = 3,
                                                           .difficulty = Difficulty::hard,
                                                           .drafts = true},
                                                          true,
                                                          folder.path() / "match"});
        std::ignore = play_to_the_end(
            party, strategies.front(),
            [&](const Keyframe& state, auto /*events*/) { views[state.view.tick] = state.view; });
        party.leave();
        file = bytes_of(folder.path() / "match");
    }

    Bytes file;
    std::map<Tick, View> views;
};

const Recorded& recorded() {
    static const Recorded match;
    return match;
}

Bytes edited(const std::function<void(ReplayBlock&)>& edit) {
    Bytes file = replay_heading();
    read_blocks(recorded().file, [&](ReplayBlock& block) {
        edit(block);
        append_block(file, block);
    });
    return file;
}

Bytes with_transcript(const std::function<void(Transcript&)>& edit) {
    return edited([&](ReplayBlock& block) {
        if (auto* transcript = std::get_if<Transcript>(&block)) edit(*transcript);
    });
}

std::string why_not_verified(const Bytes& file, const Pack& pack = *built_in_pack()) {
    return why_thrown<CannotRerun>([&] { std::ignore = verify(Replay(file), pack); });
}

TEST(Replay, EndsAsItsMatchDidAndVerifies) {
    const Replay replay(recorded().file);
    EXPECT_EQ(replay.last_view(), recorded().views.rbegin()->second);
    EXPECT_FALSE(verify(replay, *built_in_pack()));
}

TEST(Replay, SeekingAnywhereShowsWhatPlayingThereWould) {
    const Replay replay(recorded().file);
    ASSERT_GT(replay.marks().size(), 1);
    Playhead played(replay);
    Playhead sought(replay);
    Random random;
    for (Moment moment = 0; moment < replay.end() + 5_s; moment += random.below(3_s)) {
        played.play_to(moment, {});
        sought.seek(random.below(static_cast<int>(replay.end())));
        sought.seek(moment);
        ASSERT_EQ(sought.view(), played.view()) << moment;
        ASSERT_LE(sought.view().now(), moment);
    }
    sought.seek(replay.end());
    EXPECT_EQ(sought.view(), replay.last_view());
}

TEST(Replay, CutAnywhereItPlaysUpToTheCut) {
    const Bytes& file = recorded().file;
    const std::size_t late = file.size() * 7 / 8;
    Moment reached = -1;
    int steps_forward = 0;
    for (std::size_t size = 0; size < file.size(); size += 97) {
        Bytes cut(file.begin(), file.begin() + static_cast<std::ptrdiff_t>(size));
        if (why_thrown<BadReplay>([&] { const Replay replay(cut); }) == "unfinished" && reached < 0)
            continue;
        const Moment end = Replay(cut).end();
        ASSERT_GE(end, reached);
        ASSERT_LE(end, reached + 15_s);
        steps_forward += std::exchange(reached, end) < end ? 1 : 0;
    }
    EXPECT_GT(steps_forward, 30);
    EXPECT_EQ(why_not_verified({file.begin(), file.end() - 2000}), "unfinished");
    Bytes padded = file;
    padded.resize(file.size() + 4096);
    EXPECT_EQ(Replay(padded).end(), Replay(file).end());
    std::fill(padded.begin() + static_cast<std::ptrdiff_t>(late), padded.end(), 0);
    EXPECT_EQ(Replay(padded).end(), Replay(ByteSpan(file).first(late)).end())
        << "As after a power cut.";
}

TEST(Replay, AnyChangedByteIsNoticed) {
    Random random;
    const std::size_t heading = replay_heading().size();
    for (std::size_t index = 0; index < recorded().file.size();
         index += index < 40 ? 1 : 1 + random.below(150)) {
        Bytes file = recorded().file;
        file[index] ^= 2 << random.below(7);
        const char* in_heading = index + 1 == heading ? "newer_version" : "not_a_replay";
        ASSERT_EQ(why_thrown<BadReplay>([&] { const Replay replay(file); }),
                  index < heading ? in_heading : "damaged")
            << index;
    }
}

TEST(Verify, NamesTheFirstTickThatDiffers) {
    const Replay reseeded(with_transcript([](Transcript& transcript) { ++transcript.seed; }));
    const Discrepancy found = verify(reseeded, *built_in_pack()).value_or(Discrepancy{});
    const Duration first_sky_coin = built_in_pack()->find_level("meadow-3")->sky_gold_interval / 2;
    EXPECT_EQ(found.tick, tick_of(first_sky_coin));
    EXPECT_THAT(found.what, HasSubstr("Coin"));
}

TEST(Verify, SaysWhyItCannot) {
    EXPECT_EQ(why_not_verified(
                  with_transcript([](Transcript& transcript) { ++transcript.rules_version; })),
              "other_rules");
    EXPECT_EQ(why_not_verified(with_transcript(
                  [](Transcript& transcript) { transcript.difficulty = Difficulty::easy; })),
              "other_pack");
    EXPECT_EQ(why_not_verified(recorded().file, *pack_from({})), "other_pack");
    EXPECT_EQ(why_not_verified(
                  with_transcript([](Transcript& transcript) { transcript.journal.reset(); })),
              "too_long");
    EXPECT_EQ(why_not_verified(with_transcript(
                  [](Transcript& transcript) { transcript.journal = Bytes{0, 99}; })),
              "damaged");
}

/// The checksums are made anew, so that the damage reaches the decoders behind them.
TEST(Fuzz, ForgedReplaysAreRefusedOrCanBePlayedAndVerified) {
    Random random;
    int opened = 0;
    for (int round = 0; round < 150; ++round) {
        const auto flip = [&](Bytes& bytes) {
            if (bytes.empty()) bytes.resize(1);
            bytes[random.below(static_cast<int>(bytes.size()))] ^= 1 << random.below(8);
        };
        const Bytes file = edited([&](ReplayBlock& block) {
            auto* run = std::get_if<StepRun>(&block);
            auto* transcript = std::get_if<Transcript>(&block);
            if (run != nullptr && round % 2 == 0 && random.percent(2)) flip(run->steps.back());
            if (transcript != nullptr && transcript->journal) flip(*transcript->journal);
        });
        if (!why_thrown<BadReplay>([&] { const Replay replay(file); }).empty()) continue;
        ++opened;
        const Replay replay(file);
        Playhead(replay).play_to(replay.end(), {});
        std::ignore = why_not_verified(file);
    }
    EXPECT_GT(opened, 70);
    EXPECT_LT(opened, 150);
}

TEST(Recording, EveryMatchOfAPipeVerifiesStagedAndRestoredOnesToo) {
    const Scratch folder;
    Random random{2};
    const PackText text = random_pack(random);
    Piped game(text, {.seats = 2, .seed = 1}, folder.path() / "game.lkreplay");
    game.ask(R"({"do": "spawn", "coin": 5, "row": 0, "col": 0})");
    game.ask(R"({"do": "set", "gold": 999})");
    game.wait(1);
    game.ask(R"({"do": "save"})");
    for (const char* next : {R"({"do": "restore"})", R"({"do": "again"})",
                             R"({"do": "reset", "seed": 5})", R"({"do": "look"})"}) {
        game.wait(3600);
        game.ask(next);
    }
    game.party.leave();
    for (const char* name : {"game", "game-2", "game-3", "game-4"}) {
        EXPECT_FALSE(verify(Replay::open(folder.path() / (name + std::string(replay_extension))),
                            *pack_from(text)))
            << name;
    }
}

TEST(Recording, OverABadLinkWithReconnectsStillVerifies) {
    const Scratch folder;
    const FilePath file = folder.path() / "match";
    int with_gaps = 0;
    for (std::uint64_t seed = 0; seed < 15; ++seed) {
        Random random{seed};
        const auto pack = pack_from(random_pack(random));
        Rig rig(pack, {}, seed);
        rig.checking = false;
        const auto [ann, bo] = rig.pair(seed);
        Recorder recorder([&] { return FilePath(file); });
        ann.also_tell = &recorder;
        ann.link.change_address();
        ASSERT_TRUE(rig.run_until([&client = ann] { return client.keyframes > 1; }, 10s));
        rig.network.set_weather({.loss_percent = 20, .delay = 100ms, .jitter = 50ms});
        for (int turn = 0; turn < 5000 && !recorder.finished_file(); ++turn) {
            Rig::Client& client = random.percent(50) ? ann : bo;
            if (client.seated())
                client.player.send(
                    random_command(random, *client.player.replica().setup(), client.view()));
            if (random.percent(2)) client.link.change_address();
            rig.run(300ms);
        }
        const Replay replay = Replay::open(file);
        with_gaps +=
            std::ranges::count(replay.marks(), true, &Replay::Mark::follows_gap) > 1 ? 1 : 0;
        EXPECT_EQ(verify(replay, *pack).value_or(Discrepancy{}).what, "") << seed;
        Playhead playhead(replay);
        playhead.play_to(replay.end(), {});
        EXPECT_EQ(playhead.view(), replay.last_view()) << seed;
    }
    EXPECT_GT(with_gaps, 5);
}

TEST(Recording, ALobbyLeavesNoOlderReplayInPlaceAndAnUnwritableFileIsAnError) {
    const Scratch folder;
    folder.write("lobby", "older");
    Piped({}, {.drafts = true}, folder.path() / "lobby").party.leave();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "lobby"));
    EXPECT_THROW(Piped({}, {}, folder.path() / "missing" / "match"), std::runtime_error);
}

TEST(Shelf, KeepsTheLastFiftyAndWhateverThePlayerKeptOrBrought) {
    const Scratch folder;
    const Shelf shelf(folder.path());
    std::vector<FilePath> made;
    const auto start = std::filesystem::file_time_type::clock::now() - 1h;
    for (int count = 0; count < 60; ++count) {
        std::ofstream(made.emplace_back(shelf.make_room())) << count;
        std::filesystem::last_write_time(made.back(), start + count * 1s);
        if (count == 0) made.back() = shelf.set_kept(made.back(), true);
        if (count == 1)
            std::filesystem::rename(made.back(),
                                    made.back().parent_path() / "from a friend.lkreplay");
    }
    const std::vector<FilePath> files = shelf.files();
    ASSERT_EQ(files.size(), 52);
    EXPECT_EQ(files[0], made[59]);
    EXPECT_EQ(files[49], made[10]);
    EXPECT_EQ(files[50].stem(), "from a friend");
    EXPECT_TRUE(shelf.is_kept(files[51]));
}

}  // namespace
}  // namespace lanekeep

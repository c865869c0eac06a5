#include "client/audio/soundscape.hpp"

#include <gmock/gmock.h>

#include "server/match/snapshot_log.hpp"
#include "tests/support/scenario.hpp"

namespace lanekeep {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;

/// Hears a match as a window would: through the steps alone.
struct Listener {
    explicit Listener(const std::string& level)
        : game(
              {.defenders =
                   R"([{"name": "bow", "cost": 0, "health": 9, "shooter": {"interval": 1, "sprite": "bolt"}}])",
               .goblins = R"([{"name": "g", "health": 1, "speed": 200, "armour": {"health": 1}}])",
               .level = R"({"columns": 9, )" + level + "}"},
              1) {}

    void catch_up() {
        const Setup& setup = game.match.world().setup();
        log.record(game.match.world());
        View decoded = view;
        std::vector<Change> changes;
        ASSERT_EQ(decode_step(setup, decoded, lore, log.seal(), changes), Decoded::fine);
        for (const Change& change : changes) {
            sounds.hear({setup, view, view.now(), seat}, change);
            apply(setup, view, change);
        }
        sounds.follow({setup, view, view.now(), seat});
        std::ranges::move(sounds.take(), std::back_inserter(heard));
    }

    void run(double seconds) {
        for (Tick tick = 0; tick < std::lround(seconds * 20); ++tick) {
            game.run(0.05);
            catch_up();
        }
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        all.reserve(heard.size());
        for (const Sound& sound : heard)
            all.push_back(sound.event + (sound.detail.empty() ? "" : ".") + sound.detail);
        return all;
    }

    Scenario game;
    SnapshotLog log{game.match.world(), 0};
    View view = game.match.world().view();
    Lore lore;
    SeatId seat = 0;
    Soundscape sounds;
    std::vector<Sound> heard;
};

TEST(Soundscape, TellsTheStoryOfAMatchFromWhereEachThingHappens) {
    Listener ear(R"("spawns": [{"time": 0, "goblin": "g", "row": 0}])");
    ear.game.place(player_one, "bow", {0, 0});
    ear.catch_up();
    EXPECT_EQ(ear.sounds.tune, Tune::calm);
    ear.run(3);
    EXPECT_THAT(ear.names(), ElementsAre("placed", "fired.bolt", "fired.bolt", "struck.armour",
                                         "struck", "died.goblin", "won"));
    EXPECT_NEAR(ear.heard.front().pan.value_or(0), -8.0 / 9, 0.001);
    EXPECT_EQ(ear.heard.back().pan, std::nullopt);
    EXPECT_EQ(ear.sounds.tune, Tune::none);
}

TEST(Soundscape, ABigWaveIsAnnouncedOnceAndHasItsOwnTune) {
    Listener ear(
        R"("castle": 9, "firstWave": 10, "waves": [{"big": true, "spawns": [{"time": 0, "goblin": "g"}]},
                                                            {"spawns": [{"time": 0, "goblin": "g"}]}])");
    ear.run(2.45);
    EXPECT_EQ(ear.sounds.tune, Tune::calm);
    ear.run(0.05);
    EXPECT_EQ(ear.sounds.tune, Tune::lively);
    ear.run(9);
    EXPECT_EQ(ear.sounds.tune, Tune::lively);
    ear.run(7);
    EXPECT_EQ(ear.sounds.tune, Tune::calm);
    EXPECT_THAT(ear.names(), ElementsAre("warning", "wave", "breached", "wave"));
}

TEST(Soundscape, TheDefendersLossIsTheWarlordsWin) {
    Listener ear(
        R"("spawns": [{"time": 0, "goblin": "g"}], "warlord": {"cards": ["g"], "timeLimit": 99})");
    ear.seat = warlord_seat;
    ear.run(6);
    EXPECT_THAT(ear.names(), ElementsAre("breached", "won"));
}

TEST(Soundscape, AFrameHoldsEachSoundOnceAndOnlySoMany) {
    Soundscape sounds;
    for (int count = 0; count < 9; ++count) sounds.announce("chat");
    EXPECT_EQ(sounds.take().size(), 1);
    for (int count = 0; count < 99; ++count) sounds.announce(std::to_string(count));
    EXPECT_THAT(sounds.take(), testing::AllOf(testing::SizeIs(Soundscape::most_in_a_frame),
                                              Contains(Field(&Sound::event, "98"))));
}

TEST(Soundscape, EveryBuiltInCueHasARecording) {
    for (const std::string& cue : built_in_pack()->catalog->cues())
        EXPECT_TRUE(exists(installed_folder("data") / "audio" / "effects" / (cue + ".ogg"))) << cue;
}

}  // namespace
}  // namespace lanekeep

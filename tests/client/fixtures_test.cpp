#include <gmock/gmock.h>

#include "client/player/profile.hpp"
#include "client/replay/playhead.hpp"
#include "server/store/store.hpp"
#include "tests/support/memory_storage.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

/// A copy of files that version 0.1.0 stored. Never change them: add the files of a newer format.
class Fixtures : public testing::Test {
protected:
    Fixtures() {
        std::filesystem::copy(FilePath(LANEKEEP_TESTS) / "fixtures/0.1.0", folder,
                              std::filesystem::copy_options::recursive);
    }

    Scratch scratch;
    FilePath folder = scratch.path();
};

std::vector<std::string> defenders_in(const Setup& setup, const View& view) {
    std::vector<std::string> names;
    for (const Seen& entity : view.entities) {
        if (setup.type_of(entity).kind == Kind::defender)
            names.push_back(setup.type_of(entity).name);
    }
    return names;
}

TEST_F(Fixtures, APackOpens) {
    const Pack pack = load_pack(folder / "pack");
    const Catalog& catalog = *pack.catalog;
    const UnitType& slinger = catalog[catalog.find(Kind::defender, "Slinger").value_or(0)];
    EXPECT_EQ(slinger.cost, 75);
    ASSERT_NE(slinger.ability<ShooterSpec>(), nullptr);
    EXPECT_EQ(slinger.ability<ShooterSpec>()->interval, 1430_ms);
    ASSERT_NE(pack.find_level("orchard"), nullptr);
    EXPECT_EQ(pack.find_level("orchard")->spawns.size(), 3);
    EXPECT_EQ(pack.own_art.size(), 1);
}

TEST_F(Fixtures, AProfileOpens) {
    const Profile profile(folder / "profile");
    EXPECT_EQ(profile.damage(), "");
    EXPECT_EQ(profile.name(), "Zoë");
    EXPECT_EQ(profile.progress().stars_in("meadow-2", Difficulty::hard), 2);
    EXPECT_TRUE(profile.progress().cards.contains("Bomb"));
    EXPECT_EQ(profile.preferences().music_volume, 35);
    ASSERT_EQ(profile.recent_servers().size(), 1);
    EXPECT_TRUE(profile.key_of(profile.recent_servers().front()));
}

/// Its steps carry checksums of the view, so to open it is to decode it all exactly.
TEST_F(Fixtures, AReplayOpens) {
    const Replay replay = Replay::open(folder / "match.lkreplay");
    EXPECT_EQ(replay.setup()->title, "The Hexmother");
    EXPECT_EQ(replay.last_view().phase(), Phase::won);
    EXPECT_EQ(replay.last_view().tick, 6920);
    EXPECT_TRUE(replay.transcript());
    Playhead playhead(replay);
    playhead.seek(60_s);
    EXPECT_THAT(defenders_in(*replay.setup(), playhead.view()), testing::Contains("Chest"));
}

TEST_F(Fixtures, AMatchInADatabaseGoesOn) {
    MemoryStorage storage;
    storage.disk = Store(folder / "state").load();
    ASSERT_EQ(storage.disk.rooms.size(), 1);
    const std::string room = storage.disk.rooms.begin()->first;
    const Profile profile(folder / "profile");
    const PublicKey key = profile.key_of(profile.recent_servers().at(0)).value_or(PublicKey{});

    Rig rig(built_in_pack(), {.storage = &storage});
    rig.checking = false;
    const Rig::Client& client =
        rig.join({{.room = room, .stored_token = profile.token_for(key, room)}});
    ASSERT_TRUE(client.seated());
    EXPECT_GE(client.view().now(), 20_s);
    EXPECT_THAT(defenders_in(*client.player.replica().setup(), client.view()),
                testing::IsSupersetOf({"Slinger", "Chest"}));
    EXPECT_TRUE(rig.run_until([&] { return client.view().phase() == Phase::won; }, 10min));
}

}  // namespace

}  // namespace lanekeep

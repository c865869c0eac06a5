#include <gmock/gmock.h>

#include "client/player/art_cache.hpp"
#include "tests/support/memory_storage.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

using testing::SizeIs;

TEST(ServersArt, ArrivesWholeAcrossAReconnectAndIsCachedByItsHash) {
    const Scratch folder;
    const Scratch profile;
    folder.write("art/Big.svg", std::string(600'000, 'x'));
    const auto pack = std::make_shared<const Pack>(load_pack(folder.path()));
    Rig rig(pack);
    rig.network.set_weather({.loss_percent = 10, .delay = 40ms});
    Rig::Client& client = rig.join({{.seats = 2, .role = Join::Role::person}});
    const Menu menu = client.told<Menu>().at(0);
    client.player.fetch_art(menu.art_bytes);
    rig.run(1s);
    EXPECT_THAT(client.player.art(),
                SizeIs(testing::AllOf(testing::Gt(0), testing::Lt(menu.art_bytes))));
    client.link.change_address();
    ASSERT_TRUE(rig.run_until([&] { return client.player.art().size() == menu.art_bytes; }, 1min));

    const ArtCache cache(profile.path());
    EXPECT_EQ(cache.find(menu.art_digest), std::nullopt);
    cache.keep(menu.art_digest, client.player.art());
    EXPECT_EQ(cache.find(menu.art_digest), pack->own_art);
    for (std::uint8_t other = 0; other < 30; ++other)
        cache.keep(Digest{other}, client.player.art());
    EXPECT_EQ(cache.find(Digest{29}), std::nullopt) << "It does not have that hash.";
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(profile.path() / "packs")),
              ArtCache::most_kept);
}

TEST(ServersArt, KeepsToItsWindowOnAServerThatStoresItsRooms) {
    const Scratch folder;
    folder.write("art/Big.svg", std::string(600'000, 'x'));
    MemoryStorage storage;
    Rig rig(std::make_shared<const Pack>(load_pack(folder.path())), {.storage = &storage});
    rig.network.set_weather({.delay = 300ms});
    Rig::Client& client = rig.join({{.seats = 2, .role = Join::Role::person}});
    const std::size_t whole = client.told<Menu>().at(0).art_bytes;

    client.player.fetch_art(whole);
    ASSERT_TRUE(rig.run_until([&] { return !client.player.art().empty(); }, 5s));

    EXPECT_THAT(client.player.art(), SizeIs(testing::Lt(32 * 1024)));
    EXPECT_TRUE(rig.run_until([&] { return client.player.art().size() == whole; }, 1min));
    EXPECT_EQ(client.player.traffic().reconnects, 0);
}

TEST(ServersArt, CannotNameAPathOrBeOversized) {
    for (const ArtBundle& art :
         {ArtBundle{{"../../profile", ""}}, ArtBundle{{"c:\\x", ""}},
          ArtBundle{{"a", std::string(max_sprite_bytes + 1, ' ')}}, ArtBundle(max_sprites + 1)}) {
        EXPECT_EQ(ArtCache::unpack(digest_of(encode(art)), encode(art)), std::nullopt);
    }
    const Scratch folder;
    for (const std::string name : {"a", "b", "c", "d", "e"})
        folder.write("art/" + name + ".svg", std::string(max_sprite_bytes, ' '));
    EXPECT_THAT([&] { return load_pack(folder.path()); },
                testing::ThrowsMessage<PackError>(testing::HasSubstr("4 MiB")));
}

}  // namespace
}  // namespace lanekeep

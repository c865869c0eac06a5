// The real SQLite file.
#include "server/store/store.hpp"

#include <gmock/gmock.h>

#include "server/store/database.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

std::string why_refused(const FilePath& folder) {
    try {
        const Store store(folder);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

TEST(Store, GivesBackEachRoomsLastCheckpointAndOnlyTheEntriesSince) {
    const Scratch folder;
    const Records records{{{"level", "easy", 1, "Robert'); DROP TABLE rooms;--", 4}}};
    {
        Store store(folder.path());
        for (const Write& write :
             std::vector<Write>{StoredPack{"p", {9}}, Checkpoint{"A", "p", {1}}, LogEntry{"A", {2}},
                                Checkpoint{"B", "p", {3}}, LogEntry{"B", {4}},
                                Checkpoint{"A", "p", {5}}, LogEntry{"A", {6}}, LogEntry{"A", {7}},
                                ClosedRoom{"B"}, Bans{{"10.0.0.1"}}, records})
            store.write(write, Storage::Haste::can_wait);
    }
    const Stored stored = Store(folder.path()).load();
    ASSERT_EQ(stored.rooms.size(), 1);
    EXPECT_EQ(stored.rooms.at("A").checkpoint.state, Bytes{5});
    EXPECT_THAT(stored.rooms.at("A").log, testing::ElementsAre(Bytes{6}, Bytes{7}));
    EXPECT_EQ(stored.packs.at("p"), Bytes{9});
    EXPECT_THAT(stored.bans.addresses, testing::ElementsAre("10.0.0.1"));
    EXPECT_EQ(stored.records.entries, records.entries);
}

TEST(Store, StopsGrowingHoweverLongItsRoomsRunAndKeepsWhatTheyNeed) {
    const Scratch folder;
    const FilePath file = folder.path() / "test.db";
    const auto size_after = [&](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            Database database(file);
            std::vector<Write> writes{Checkpoint{"A", "p", Bytes(5000)}};
            writes.resize(1500, LogEntry{"A", Bytes(20)});
            database.commit(writes);
        }
        return file_size(file);
    };
    const auto settled = size_after(4);
    EXPECT_LT(size_after(12), settled + settled / 10);
    EXPECT_EQ(Database(file).load().rooms.at("A").log.size(), 1499);
}

TEST(Store, ARoomThatStandsStillKeepsOnlyItsOwnEntries) {
    const Scratch folder;
    const FilePath file = folder.path() / "test.db";
    Database(file).commit(
        std::vector<Write>{Checkpoint{"paused", "p", {1}}, LogEntry{"paused", {2}}});
    const auto size_after_more_play = [&] {
        std::vector<Write> writes{Checkpoint{"busy", "p", {3}}};
        writes.resize(20'000, LogEntry{"busy", {4}});
        {
            Database database(file);
            for (int round = 0; round < 11; ++round) database.commit(writes);
        }
        return file_size(file);
    };
    const auto settled = size_after_more_play();
    EXPECT_LT(size_after_more_play(), settled + settled / 10);
    EXPECT_THAT(Database(file).load().rooms.at("paused").log, testing::ElementsAre(Bytes{2}));
}

TEST(Store, RefusesAFolderInUseAndLeavesAFileThatItCannotTrustUntouched) {
    const Scratch folder;
    const FilePath file = folder.path() / "lanekeep.db";
    {
        const Store first(folder.path());
        EXPECT_THAT(why_refused(folder.path()), testing::HasSubstr("in use by another server"));
    }
    const std::string sound = read_file(file, 1 << 20);
    const auto with = [&](std::size_t at, const std::string& bytes) {
        return std::string(sound).replace(at, bytes.size(), bytes);
    };
    for (const auto& [content, why] : {std::pair{with(63, "\x02"), "newer version"},
                                       {with(68, "ELSE"), "not a Lanekeep database"},
                                       {with(4096, "garbage"), "is damaged"},
                                       {sound.substr(0, 5000), "is damaged"},
                                       {"my shopping list", "is damaged"}}) {
        write_file(file, content);
        EXPECT_THAT(why_refused(folder.path()), testing::HasSubstr(why));
        EXPECT_EQ(read_file(file, 1 << 20), content);
    }
}

}  // namespace
}  // namespace lanekeep

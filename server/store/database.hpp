#pragma once

#include "server/store/sqlite.hpp"
#include "server/store/storage.hpp"

namespace lanekeep {

/// The server's SQLite file, which no other process can open meanwhile.
class Database {
public:
    static constexpr int version = 1;

    /// Throws, and changes nothing, if the file is in use, damaged, newer or someone else's.
    explicit Database(const FilePath& file);

    [[nodiscard]] Stored load();
    /// All of them or, throwing SqliteError, none.
    void commit(std::span<const Write> writes);
    void copy_to(const FilePath& file);

private:
    void open(const FilePath& file);
    void apply(const Checkpoint& checkpoint);
    void apply(const LogEntry& entry);
    void apply(const ClosedRoom& closed);
    void apply(const StoredPack& pack);
    void apply(const Bans& bans);
    void apply(const Records& records);
    void trim_log();

    Sqlite sql_;
    std::int64_t last_entry_ = 0;
    std::int64_t trimmed_at_ = 0;
    std::int64_t swept_to_ = 0;
};

}  // namespace lanekeep

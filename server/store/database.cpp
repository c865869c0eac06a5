#include "server/store/database.hpp"

#include <fmt/core.h>

namespace lanekeep {
namespace {

constexpr int application_id = 0x4c4e4b50;  // "LNKP"
constexpr std::int64_t entries_between_trims = 1000;
/// More than a full server writes between one room's checkpoints.
constexpr std::int64_t straggling_entries = 200'000;

// The log is one table in the order of writing, with no index, so that a commit touches a page or
// two however many rooms it serves. A room's entries are those beyond its `log_after`.
constexpr std::array schema{
    "CREATE TABLE rooms (code TEXT PRIMARY KEY, pack TEXT NOT NULL, state BLOB NOT NULL)",
    "CREATE TABLE marks (code TEXT PRIMARY KEY, log_after INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE log (id INTEGER PRIMARY KEY, code TEXT NOT NULL, entry BLOB NOT NULL)",
    "CREATE TABLE packs (digest TEXT PRIMARY KEY, text BLOB NOT NULL)",
    "CREATE TABLE bans (address TEXT PRIMARY KEY)",
    "CREATE TABLE records (level TEXT, difficulty TEXT, match INTEGER, players TEXT, waves "
    "INTEGER)",
};

[[noreturn]] void refuse(const FilePath& file, std::string_view why) {
    throw std::runtime_error(fmt::format("{} {}", file.string(), why));
}

}  // namespace

Database::Database(const FilePath& file) try : sql_(file) {
    open(file);
} catch (const SqliteError& error) {
    if (error.code == SQLITE_BUSY)
        refuse(file, "is in use by another server; give each its own --state");
    if (error.code == SQLITE_CORRUPT || error.code == SQLITE_NOTADB)
        refuse(file, fmt::format(
                         "is damaged ({}), and is left as it is; restore a backup, or move it away",
                         error.what()));
    refuse(file, fmt::format("cannot be used: {}", error.what()));
}

void Database::open(const FilePath& file) {
    // Until the file is known to be sound, not even closing it may write to it.
    sqlite3_db_config(sql_.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    sql_.run("PRAGMA locking_mode = EXCLUSIVE");
    sql_.run("PRAGMA temp_store = MEMORY");
    const bool is_new = sql_.number("SELECT count(*) FROM sqlite_schema") == 0;
    if (!is_new && sql_.number("PRAGMA application_id") != application_id)
        refuse(file, "is not a Lanekeep database");
    if (sql_.number("PRAGMA user_version") > version)
        refuse(file, "is from a newer version of Lanekeep, and is left as it is");
    sql_.run("PRAGMA quick_check(1)", {}, [](const Sqlite::Row& row) {
        if (row.text(0) != "ok") throw SqliteError(SQLITE_CORRUPT, "it fails SQLite's check");
    });
    sqlite3_db_config(sql_.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);

    sql_.run("PRAGMA journal_mode = WAL");
    sql_.run("PRAGMA synchronous = FULL");
    sql_.run("PRAGMA journal_size_limit = 8388608");
    sql_.run("BEGIN IMMEDIATE");
    if (is_new) {
        for (const char* table : schema) sql_.run(table);
        sql_.run(fmt::format("PRAGMA application_id = {}", application_id));
        sql_.run(fmt::format("PRAGMA user_version = {}", version));
    }
    sql_.run("COMMIT");
    last_entry_ = sql_.number(
        "SELECT max(id) FROM (SELECT max(id) AS id FROM log UNION SELECT max(log_after) FROM "
        "marks)");
}

Stored Database::load() {
    using Row = Sqlite::Row;
    Stored stored;
    sql_.run("SELECT code, pack, state FROM rooms", {}, [&](const Row& row) {
        stored.rooms[row.text(0)].checkpoint = {row.text(0), row.text(1), row.bytes(2)};
    });
    sql_.run("SELECT code, entry FROM log JOIN marks USING (code) WHERE id > log_after ORDER BY id",
             {}, [&](const Row& row) { stored.rooms[row.text(0)].log.push_back(row.bytes(1)); });
    sql_.run("SELECT digest, text FROM packs", {},
             [&](const Row& row) { stored.packs[row.text(0)] = row.bytes(1); });
    sql_.run("SELECT address FROM bans", {},
             [&](const Row& row) { stored.bans.addresses.insert(row.text(0)); });
    sql_.run("SELECT level, difficulty, match, players, waves FROM records ORDER BY rowid", {},
             [&](const Row& row) {
                 stored.records.entries.push_back({row.text(0), row.text(1), row.number(2),
                                                   row.text(3), static_cast<int>(row.number(4))});
             });
    return stored;
}

void Database::commit(std::span<const Write> writes) {
    try {
        sql_.run("BEGIN");
        for (const Write& write : writes)
            std::visit([this](const auto& one) { apply(one); }, write);
        if (last_entry_ - trimmed_at_ >= entries_between_trims) trim_log();
        sql_.run("COMMIT");
    } catch (const SqliteError&) {
        // Some failures have rolled back already.
        if (sqlite3_get_autocommit(sql_.handle()) == 0) sql_.run("ROLLBACK");
        throw;
    }
}

/// Up to the first entry that a room still needs.
void Database::trim_log() {
    sql_.run(
        "DELETE FROM log WHERE id < coalesce((SELECT id FROM log CROSS JOIN marks USING (code) "
        "WHERE id > log_after ORDER BY id LIMIT 1), ? + 1)",
        {last_entry_});
    trimmed_at_ = last_entry_;

    // A room that stands still must not make the others keep everything since.
    const std::int64_t long_past = last_entry_ - straggling_entries;
    sql_.run(
        "DELETE FROM log WHERE id > ? AND id <= ? AND id <= coalesce((SELECT log_after FROM marks "
        "WHERE marks.code = log.code), id)",
        {swept_to_, long_past});
    swept_to_ = long_past;
}

void Database::apply(const Checkpoint& checkpoint) {
    sql_.run("REPLACE INTO rooms VALUES (?, ?, ?)",
             {checkpoint.code, checkpoint.pack, checkpoint.state});
    sql_.run("REPLACE INTO marks VALUES (?, ?)", {checkpoint.code, last_entry_});
}

void Database::apply(const LogEntry& entry) {
    sql_.run("INSERT INTO log VALUES (?, ?, ?)", {++last_entry_, entry.code, entry.bytes});
}

void Database::apply(const ClosedRoom& closed) {
    sql_.run("DELETE FROM rooms WHERE code = ?", {closed.code});
    sql_.run("DELETE FROM marks WHERE code = ?", {closed.code});
}

void Database::apply(const StoredPack& pack) {
    sql_.run("DELETE FROM packs WHERE digest NOT IN (SELECT pack FROM rooms)");
    sql_.run("INSERT OR IGNORE INTO packs VALUES (?, ?)", {pack.digest, pack.text});
}

void Database::apply(const Bans& bans) {
    sql_.run("DELETE FROM bans");
    for (const std::string& address : bans.addresses)
        sql_.run("INSERT INTO bans VALUES (?)", {address});
}

void Database::apply(const Records& records) {
    sql_.run("DELETE FROM records");
    for (const auto& [level, difficulty, match, players, waves] : records.entries)
        sql_.run("INSERT INTO records VALUES (?, ?, ?, ?, ?)",
                 {level, difficulty, match, players, waves});
}

void Database::copy_to(const FilePath& file) { sql_.run("VACUUM INTO ?", {file.string()}); }

}  // namespace lanekeep

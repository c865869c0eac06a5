#include "server/store/sqlite.hpp"

#include <system_error>

#include "shared/support/variants.hpp"

namespace lanekeep {

Bytes Sqlite::Row::bytes(int column) const {
    const auto* first = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column));
    return {first, first + sqlite3_column_bytes(statement_, column)};
}

std::string Sqlite::Row::text(int column) const {
    const Bytes raw = bytes(column);
    return {raw.begin(), raw.end()};
}

Sqlite::Sqlite(const FilePath& file) {
    sqlite3* opened = nullptr;
    const int result =
        sqlite3_open(reinterpret_cast<const char*>(file.u8string().c_str()), &opened);
    database_.reset(opened);
    check(result);
}

void Sqlite::check(int result) const {
    if (result == SQLITE_OK) return;
    // Here SQLite's own words hide the cause.
    const int cause = result == SQLITE_CANTOPEN ? sqlite3_system_errno(handle()) : 0;
    throw SqliteError(result, cause != 0 ? std::system_category().message(cause).c_str()
                                         : sqlite3_errmsg(handle()));
}

void Sqlite::run(std::string_view sql, std::initializer_list<Value> values,
                 const std::function<void(const Row&)>& each_row) {
    auto known = statements_.find(sql);
    if (known == statements_.end()) {
        sqlite3_stmt* prepared = nullptr;
        check(sqlite3_prepare_v2(handle(), sql.data(), static_cast<int>(sql.size()), &prepared,
                                 nullptr));
        known = statements_.try_emplace(std::string(sql), prepared, sqlite3_finalize).first;
    }
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> in_use(known->second.get(),
                                                                         sqlite3_reset);
    sqlite3_stmt* statement = in_use.get();
    int place = 0;
    const Overloaded bind{
        [&](std::int64_t number) { return sqlite3_bind_int64(statement, ++place, number); },
        [&](std::string_view text) {
            return sqlite3_bind_text64(statement, ++place, text.data(), text.size(), SQLITE_STATIC,
                                       SQLITE_UTF8);
        },
        [&](ByteSpan bytes) {
            return sqlite3_bind_blob64(statement, ++place, bytes.data(), bytes.size(),
                                       SQLITE_STATIC);
        },
    };
    for (const Value& value : values) check(std::visit(bind, value));
    int result = SQLITE_OK;
    while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
        if (each_row) each_row(Row(statement));
    }
    if (result != SQLITE_DONE) check(result);
}

std::int64_t Sqlite::number(std::string_view sql) {
    std::int64_t found = 0;
    run(sql, {}, [&](const Row& row) { found = row.number(0); });
    return found;
}

}  // namespace lanekeep

#pragma once

#include <sqlite3.h>

#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <variant>

#include "shared/support/bytes.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

struct SqliteError : std::runtime_error {
    SqliteError(int result, const char* message) : std::runtime_error(message), code(result) {}
    int code;
};

/// One connection. Every failure throws SqliteError.
class Sqlite {
public:
    /// Good until the next row.
    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
        [[nodiscard]] std::int64_t number(int column) const {
            return sqlite3_column_int64(statement_, column);
        }
        [[nodiscard]] Bytes bytes(int column) const;
        [[nodiscard]] std::string text(int column) const;

    private:
        sqlite3_stmt* statement_;
    };
    using Value = std::variant<std::int64_t, std::string_view, ByteSpan>;

    explicit Sqlite(const FilePath& file);

    /// Values are bound, never spliced into `sql`, which is prepared once.
    void run(std::string_view sql, std::initializer_list<Value> values = {},
             const std::function<void(const Row&)>& each_row = {});
    [[nodiscard]] std::int64_t number(std::string_view sql);
    [[nodiscard]] sqlite3* handle() const { return database_.get(); }

private:
    void check(int result) const;

    std::unique_ptr<sqlite3, decltype(&sqlite3_close_v2)> database_{nullptr, sqlite3_close_v2};
    std::map<std::string, std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>, std::less<>>
        statements_;
};

}  // namespace lanekeep

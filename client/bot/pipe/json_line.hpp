#pragma once

#include <fmt/compile.h>
#include <fmt/format.h>

#include "shared/protocol/view.hpp"

namespace lanekeep {

/// Writes JSON straight into one line, in the order given. A tree of values would cost more than
/// the simulation behind a reply.
class JsonLine {
public:
    /// Thousandths, written as a plain number: `Real` always with a point, `Amount` only if needed.
    struct Real {
        std::int64_t thousandths;
    };
    struct Amount {
        std::int64_t thousandths;
    };
    struct Seat {
        SeatId id;  ///< `no_seat` is null.
    };

    JsonLine() { text_.push_back('{'); }

    JsonLine& add(std::string_view key, const auto& value) {
        name(key);
        write(value);
        return *this;
    }
    void item(const auto& value) {
        separate();
        write(value);
    }
    /// `fill` adds the members, or the items.
    void object(std::string_view key, auto fill) { enclose(key, '{', fill, '}'); }
    void list(std::string_view key, auto fill) { enclose(key, '[', fill, ']'); }
    void object(auto fill) { object("", fill); }

    [[nodiscard]] std::string finish() {
        text_.push_back('}');
        return fmt::to_string(text_);
    }

private:
    void enclose(std::string_view key, char opening, auto fill, char closing) {
        name(key);
        text_.push_back(opening);
        fill();
        text_.push_back(closing);
    }

    void separate();
    void name(std::string_view key);
    void write(std::string_view text);
    void write(Real number);
    void write(Amount number);
    void write(Seat seat);
    void write(std::nullopt_t /*null*/) { text_.append(std::string_view("null")); }
    template <class Number>
        requires std::is_arithmetic_v<Number>
    void write(Number number) {
        fmt::format_to(fmt::appender(text_), FMT_COMPILE("{}"), number);
    }

    fmt::memory_buffer text_;
};

}  // namespace lanekeep

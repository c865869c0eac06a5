#include "client/bot/pipe/json_line.hpp"

#include <json/writer.h>

#include <algorithm>

namespace lanekeep {

void JsonLine::separate() {
    const char last = text_[text_.size() - 1];
    if (last != '{' && last != '[') text_.append(std::string_view(", "));
}

void JsonLine::name(std::string_view key) {
    separate();
    if (key.empty()) return;
    text_.push_back('"');
    text_.append(key);
    text_.append(std::string_view("\": "));
}

void JsonLine::write(std::string_view text) {
    const auto is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, is_plain)) {
        text_.push_back('"');
        text_.append(text);
        text_.push_back('"');
    } else {
        text_.append(Json::valueToQuotedString(std::string(text).c_str()));
    }
}

void JsonLine::write(Real number) {
    write(Amount{number.thousandths});
    if (number.thousandths % thousand == 0) text_.append(std::string_view(".0"));
}

void JsonLine::write(Amount number) {
    if (number.thousandths % thousand == 0) {
        write(number.thousandths / thousand);
    } else {
        write(plain(number.thousandths));
    }
}

void JsonLine::write(Seat seat) {
    if (seat.id == no_seat) {
        write(std::nullopt);
    } else {
        write(int{seat.id});
    }
}

}  // namespace lanekeep

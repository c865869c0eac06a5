#include "client/bot/pipe.hpp"

#include <fmt/format.h>

#include <cmath>
#include <istream>
#include <limits>
#include <ostream>

#include "client/bot/state_json.hpp"
#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

struct BadRequest : std::runtime_error {
    using runtime_error::runtime_error;
};

class Request {
public:
    explicit Request(std::string_view line) : document_(line) {
        static const std::vector<std::string> keys{"do", "card",    "row", "col",
                                                   "id", "seconds", "seat"};
        if (!document_.root().isObject()) throw BadRequest("a request is a JSON object");
        for (const std::string& key : document_.root().getMemberNames()) {
            if (std::ranges::find(keys, folded(key)) != keys.end()) continue;
            throw BadRequest(
                fmt::format("unknown key \"{}\"{}", printable(key, 64), suggestion(key, keys)));
        }
    }

    [[nodiscard]] bool has(std::string_view key) const {
        return find_member(document_.root(), key) != nullptr;
    }

    [[nodiscard]] std::string text(std::string_view key) const {
        return member(key, "text", [](const Json::Value& value) { return value.isString(); })
            .asString();
    }

    /// One that is out of any range stays out of range, for the server to refuse.
    [[nodiscard]] std::int32_t whole(std::string_view key) const {
        const auto is_whole = [](const Json::Value& value) {
            return value.isNumeric() && std::trunc(value.asDouble()) == value.asDouble();
        };
        return static_cast<std::int32_t>(
            std::clamp<double>(member(key, "a whole number", is_whole).asDouble(), -1,
                               std::numeric_limits<int>::max()));
    }

    [[nodiscard]] Cell cell() const { return {.row = whole("row"), .col = whole("col")}; }

    [[nodiscard]] Tick ticks() const {
        const auto in_range = [](const Json::Value& value) {
            return value.isNumeric() && value.asDouble() >= 0 && value.asDouble() <= 3600;
        };
        const double seconds = member("seconds", "a number from 0 to 3600", in_range).asDouble();
        // 0.15 s is three ticks, whichever way its binary form leans.
        return static_cast<Tick>(std::ceil(seconds * thousand / tick_length - 1e-9));
    }

private:
    [[nodiscard]] const Json::Value& member(std::string_view key, std::string_view expected,
                                            auto fits) const {
        const Json::Value* value = find_member(document_.root(), key);
        if (value == nullptr || !fits(*value)) {
            throw BadRequest(fmt::format("\"{}\" must be {}", key, expected));
        }
        return *value;
    }

    JsonDocument document_;
};

SeatId seat_for(Table& table, const Request& request) {
    const std::vector<SeatId> seats = table.seats();
    if (!request.has("seat")) return seats.front();
    const auto seat = std::ranges::find(seats, request.whole("seat"));
    if (seat == seats.end())
        throw BadRequest(fmt::format("\"seat\" must be {}", fmt::join(seats, " or ")));
    return *seat;
}

/// An unknown name gives a position beyond the hand, so that the server refuses it in its turn.
std::uint8_t card_named(const Keyframe& state, SeatId seat, const std::string& name) {
    const std::vector<Card>& cards = state.view.seats[seat].cards;
    const auto type = state.setup->catalog->find(Kind::defender, name);
    const auto card =
        std::ranges::find_if(cards, [&](const Card& held) { return held.type == type; });
    return static_cast<std::uint8_t>(card - cards.begin());
}

Command command_for(Table& table, SeatId seat, const std::string& verb, const Request& request) {
    if (verb == "place") {
        return Place{card_named(table.look(), seat, request.text("card")), request.cell()};
    }
    if (verb == "collect") return Collect{static_cast<EntityId>(std::max(request.whole("id"), 0))};
    if (verb == "pitchfork") return Pitchfork{request.cell()};
    if (verb == "resume") return Resume{};
    const std::vector<std::string> verbs{"place", "collect", "pitchfork", "resume", "look", "wait"};
    throw BadRequest(
        fmt::format("\"do\" must be one of {}{}", fmt::join(verbs, ", "), suggestion(verb, verbs)));
}

std::string answer(Table& table, const Request& request) {
    const std::string verb = folded(request.text("do"));
    const SeatId seat = seat_for(table, request);
    if (verb == "wait") table.wait(request.ticks());
    if (verb == "wait" || verb == "look") {
        const Keyframe& state = table.look();
        return state_json(*state.setup, state.view);
    }
    const Verdict refusal = table.command(seat, command_for(table, seat, verb, request));
    return refusal ? fmt::format(R"({{"ok": false, "why": "{}"}})", name_of(*refusal))
                   : R"({"ok": true})";
}

/// Keeps just enough of an overlong line to tell that it is one.
bool read_line(std::istream& in, std::string& line) {
    line.clear();
    for (int next = in.rdbuf()->sbumpc(); next != '\n'; next = in.rdbuf()->sbumpc()) {
        if (next == std::char_traits<char>::eof()) return !line.empty();
        if (line.size() <= max_request_bytes) line += static_cast<char>(next);
    }
    return true;
}

}  // namespace

std::string answer_request(Table& table, std::string_view line) {
    try {
        if (line.size() > max_request_bytes) throw BadRequest("the line is longer than 64 KiB");
        return answer(table, Request(line));
    } catch (const BadRequest& error) {
        return failure_json("bad_request", error.what());
    } catch (const JsonError& error) {
        return failure_json("bad_request", error.what());
    }
}

void run_pipe(Table& table, std::istream& in, std::ostream& out) {
    out << seated_json(table) << '\n' << std::flush;
    for (std::string line; out && read_line(in, line);) {
        out << answer_request(table, line) << '\n' << std::flush;
    }
}

std::string seated_json(Table& table) {
    return fmt::format(R"({{"ok": true, "room": "{}", "seat": {}}})", table.room(),
                       table.seats().front());
}

std::string failure_json(std::string_view why, const std::string& message) {
    return fmt::format(R"({{"ok": false, "why": "{}", "message": {}}})", why, quoted_json(message));
}

}  // namespace lanekeep

#pragma once

#include "client/bot/pipe/pipe.hpp"
#include "tests/support/packs.hpp"

namespace lanekeep {

/// An offline pipe that holds every seat.
struct Piped {
    explicit Piped(const PackText& text, Join join = {.name = "Bot", .seats = 2, .seed = 1},
                   const FilePath& record = {}, const Weather& weather = {})
        : party(open_offline_table(pack_from(text), weather), {std::move(join), true, record}) {}

    Party party;
    Pipe pipe{party};

    Json::Value ask(std::string_view line) { return JsonDocument(pipe.answer(line)).root(); }
    /// Empty if it is accepted.
    std::string why(std::string_view line) { return ask(line)["why"].asString(); }
    Json::Value look() { return ask(R"({"do": "look"})"); }
    Json::Value wait(double seconds) {
        return ask(R"({"do": "wait", "seconds": )" + std::to_string(seconds) + "}");
    }
};

}  // namespace lanekeep

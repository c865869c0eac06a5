#include "shared/protocol/room_code.hpp"

#include <algorithm>

namespace lanekeep {
namespace {

constexpr std::size_t half = 4;
constexpr std::string_view words =
    "FROGBEARWOLFHAWKDEERHARESWANDUCKGOATMOLENEWTTOADCROWLARKWRENMOTH"
    "FERNMOSSPINELEAFREEDROSECORNPEARPLUMBEANKALEMINTSAGEVINESEEDROOT"
    "MOATKEEPGATEWALLFORTHELMFLAGDRUMHORNBELLLAMPROPECARTBARNMILLWELL"
    "GOLDRUBYJADEMOONSTARRAINSNOWWINDDAWNDUSKLAKEHILLCAVEPONDGLENPEAK";
constexpr std::string_view symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

}  // namespace

std::string make_room_code(std::uint64_t entropy) {
    constexpr std::size_t word_count = words.size() / half;
    std::string code(words.substr(entropy % word_count * half, half));
    entropy /= word_count;
    code += '-';
    for (std::size_t i = 0; i < half; ++i, entropy /= symbols.size()) {
        code += symbols[entropy % symbols.size()];
    }
    return code;
}

std::optional<std::string> parse_room_code(std::string_view typed) {
    std::string code;
    for (char symbol : typed) {
        if (symbol == ' ' || symbol == '\t' || symbol == '-') continue;
        if (symbol >= 'a' && symbol <= 'z') symbol += 'A' - 'a';
        if (code.size() == half) code += '-';
        if (code.size() > half && symbol == 'O') symbol = '0';
        if (code.size() > half && (symbol == 'I' || symbol == 'L')) symbol = '1';
        const bool letter = symbol >= 'A' && symbol <= 'Z';
        if (!letter && (code.size() < half || symbol < '0' || symbol > '9')) return std::nullopt;
        code += symbol;
    }
    if (code.size() != 2 * half + 1) return std::nullopt;
    return code;
}

std::string room_code_as_typed(std::string_view typed) {
    return parse_room_code(typed).value_or("?");
}

}  // namespace lanekeep

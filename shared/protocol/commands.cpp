#include "shared/protocol/commands.hpp"

#include <array>

namespace lanekeep {
namespace {

constexpr auto wordings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"too_fast", "Not so fast!"},
    {"not_playing", "The match is not running"},
    {"unknown_card", "No such card"},
    {"off_field", "Not on the field"},
    {"cell_taken", "That spot is taken"},
    {"recharging", "Still recharging"},
    {"not_enough_gold", "Not enough gold"},
    {"field_full", "The field is full"},
    {"no_such_coin", "That coin is gone"},
    {"nothing_there", "Nobody is there"},
    {"not_yours", "That one is your partner's"},
    {"not_paused", "The match is not paused"},
    {"no_partner", "You have no partner"},
    {"not_in_lobby", "The match has begun"},
    {"hand_full", "Your hand is full"},
    {"only_watching", "You are only watching"},
    {"not_owner", "Only the room's owner can do that"},
    {"not_over", "The match is not over"},
    {"no_such_level", "No such level"},
    {"interrupted", "The connection dropped"},
});
static_assert(wordings.size() == static_cast<std::size_t>(Refusal::count));

}  // namespace

std::string_view name_of(Refusal refusal) {
    return wordings.at(static_cast<std::size_t>(refusal)).first;
}

std::string_view explanation_of(Refusal refusal) {
    return wordings.at(static_cast<std::size_t>(refusal)).second;
}

}  // namespace lanekeep

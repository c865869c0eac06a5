#include "shared/protocol/commands.hpp"

#include <array>

namespace lanekeep {
namespace {

constexpr auto wordings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"too_fast", "Not so fast!"},
    {"not_playing", "The match is not running"},
    {"unknown_card", "No such card"},
    {"off_field", "Not on the field"},
    {"blocked", "Nothing can go there"},
    {"truce", "No goblins may march just now"},
    {"nothing_to_clear", "There is nothing to clear there"},
    {"needs_base", "It must go on the unit that it upgrades"},
    {"cell_taken", "That spot is taken"},
    {"stolen", "A thief has that card"},
    {"recharging", "Still recharging"},
    {"not_enough_gold", "Not enough gold"},
    {"field_full", "The field is full"},
    {"no_such_coin", "That coin is gone"},
    {"nothing_there", "Nobody is there"},
    {"not_yours", "That one is your partner's"},
    {"cannot_do_that", "It cannot do that"},
    {"not_loaded", "It is not loaded"},
    {"needs_partner", "You loaded it, so your partner aims"},
    {"no_way", "There is no way there"},
    {"no_wave", "No wave is waiting"},
    {"not_paused", "The match is not paused"},
    {"no_partner", "You have no partner"},
    {"not_in_lobby", "The match has begun"},
    {"hand_full", "Your hand is full"},
    {"only_watching", "You are only watching"},
    {"not_owner", "Only the room's owner can do that"},
    {"not_over", "The match is not over"},
    {"no_such_level", "No such level"},
    {"no_free_seat", "The other side has no free seat"},
    {"warlord_seated", "That level has no seat for the Warlord"},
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

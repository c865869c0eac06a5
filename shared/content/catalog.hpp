#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "shared/content/unit_type.hpp"

namespace lanekeep {

using CueId = std::uint16_t;

constexpr std::size_t max_types_per_file = 1000;

/// Cues that the rules give by themselves. A pay-off's amount is 1 if the partner struck.
namespace cues {
constexpr std::string_view blow = "blow";
constexpr std::string_view splash = "splash";
constexpr std::array<std::string_view, 3> pay_offs{"shatter", "flare", "sunder"};
constexpr std::string_view charm = "charm";
constexpr std::string_view cleared = "cleared";
constexpr std::string_view divert = "divert";  ///< Its amount is 1 downwards, or -1.
constexpr std::string_view leap = "leap";
constexpr std::string_view parry = "parry";
constexpr std::string_view roar = "roar";
constexpr std::string_view snatch = "snatch";
constexpr std::string_view strip = "strip";
constexpr std::string_view summon = "summon";
inline constexpr std::array stock{blow,  splash,  pay_offs[0], pay_offs[1], pay_offs[2],
                                  charm, cleared, divert,      leap,        parry,
                                  roar,  snatch,  strip,       summon};
}  // namespace cues

/// Every type in a match: the authored ones, then the coin and the projectiles derived from them.
/// Server and client build the same catalog from the same authored types.
class Catalog {
public:
    static constexpr std::size_t max_authored = 4 * max_types_per_file;

    explicit Catalog(std::vector<UnitType> authored);

    [[nodiscard]] const UnitType& operator[](TypeId id) const { return types_[id]; }
    [[nodiscard]] std::size_t size() const { return types_.size(); }
    [[nodiscard]] std::span<const UnitType> authored() const { return {types_.data(), coin_}; }
    [[nodiscard]] TypeId coin() const { return coin_; }

    /// Among the authored types, in any letter case.
    [[nodiscard]] std::optional<TypeId> find(Kind kind, std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names(Kind kind) const;

    /// The stock cues and those that the types mention; a CueId is a position here.
    [[nodiscard]] std::span<const std::string> cues() const { return cues_; }
    [[nodiscard]] CueId cue(std::string_view name) const;

private:
    std::vector<UnitType> types_;
    TypeId coin_;
    std::map<std::pair<Kind, std::string>, TypeId> by_name_;
    std::vector<std::string> cues_;
};

}  // namespace lanekeep

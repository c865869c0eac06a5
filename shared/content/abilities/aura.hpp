#pragma once

#include "shared/content/abilities/blow.hpp"

namespace lanekeep {

struct AuraSpec {
    static constexpr Key key{
        "aura",
        "Strikes every enemy in a ring about it, or in a strip ahead of it, and passes shields."};

    enum class Shape : std::uint8_t { ring, strip };

    Shape shape = Shape::ring;
    Distance range = 120_units;
    Duration interval = 1500_ms;
    std::string cue = "peal";
    BlowSpec blow;

    void describe(Fields& fields) {
        constexpr std::array<std::string_view, 2> shapes{"ring", "strip"};
        fields.choice({"shape", "All round, or along its row."}, shape, shapes);
        fields.number({"range", "Centre to centre."}, range, ranges::distance);
        fields.number({"interval", "Time between strikes."}, interval,
                      ranges::seconds(tick_length));
        fields.text({"cue", "The effect that clients show: peal, flames or prickle."}, cue,
                    Text::cue);
        blow.describe(fields);
    }
};

}  // namespace lanekeep

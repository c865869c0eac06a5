#pragma once

#include <string>
#include <utility>
#include <vector>

#include "client/controls/picking.hpp"
#include "shared/protocol/changes.hpp"
#include "shared/protocol/commands.hpp"

namespace lanekeep {

struct Sound {
    std::string event;
    std::string detail;        ///< Chooses the file EVENT.DETAIL over EVENT, if there is one.
    std::optional<float> pan;  ///< From -1 at the left to 1. None if it is not on the field.

    bool operator==(const Sound&) const = default;
};

enum class Tune : std::uint8_t { none, menu, calm, lively };

/// What should be heard. It makes no sound itself: a Speaker does.
class Soundscape {
public:
    static constexpr std::size_t most_in_a_frame = 16;

    Tune tune = Tune::menu;
    Land land = Land::meadow;

    /// The name of the tune's file; empty for none.
    [[nodiscard]] std::string music() const;

    void announce(std::string_view event) { add({std::string(event)}); }
    /// `sight` is from just before the change, or the command, takes effect.
    void hear(const Sight& sight, const Change& change);
    void hear(const Sight& sight, const Command& own_command);
    /// For each frame of a match: chooses the tune, and warns of a big wave.
    void follow(const Sight& sight);

    /// What has been asked for since the last call, each kind of sound once.
    [[nodiscard]] std::vector<Sound> take() { return std::exchange(wanted_, {}); }

private:
    void add(Sound sound);
    void add(const Sight& sight, Point at, std::string_view event, std::string_view detail = {});
    void hear(const Sight& sight, const Appearance& appearance);
    void hear(const Sight& sight, const Update& update);
    void hear(const Sight& sight, const Removal& removal);
    void hear(const Sight& sight, const Standing& standing);

    std::vector<Sound> wanted_;
    bool warned_ = false;
};

}  // namespace lanekeep

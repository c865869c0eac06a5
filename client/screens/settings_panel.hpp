#pragma once

#include "client/player/profile.hpp"
#include "client/ui/ui.hpp"

namespace lanekeep {

/// Lies over any screen, and changes the preferences and the keys.
class SettingsPanel {
public:
    /// False once it has been closed.
    bool run(Ui& ui, Preferences& preferences);

private:
    void run_keys(Ui& ui, Box box);

    std::optional<Control> awaited_;  ///< The next key pressed is for this.
};

}  // namespace lanekeep

#pragma once

#include <future>
#include <memory>
#include <vector>

#include "client/player/unfinished.hpp"
#include "client/replay/replay.hpp"
#include "client/replay/shelf.hpp"
#include "client/screens/pack_watch.hpp"
#include "client/screens/session.hpp"
#include "client/screens/settings_panel.hpp"
#include "client/ui/ui.hpp"

namespace lanekeep {

[[nodiscard]] inline TextBox password_box() {
    return {.max_characters = max_password_bytes, .secret = true, .max_bytes = max_password_bytes};
}

class Screen {
public:
    virtual ~Screen() = default;
    /// Handles the current input and draws.
    virtual void run() = 0;

    /// Whether a newly saved pack may end it now, and the level to start again if there is one.
    [[nodiscard]] virtual bool yields_to_new_pack() const { return false; }
    [[nodiscard]] virtual std::string level_in_play() const { return ""; }
};

/// What every screen shares, and the way from one to the next.
class Game {
public:
    Game(Ui& with, PackAndLevel content, Profile folder, const std::string& player_name);

    Ui& ui;
    std::shared_ptr<const Pack> pack;
    std::string level;
    Profile profile;
    Shelf shelf{profile.folder()};
    TextBox name;
    Preferences preferences = profile.preferences();  ///< A change is kept in the profile.
    Progress progress = profile.progress();
    Difficulty difficulty = Difficulty::normal;
    Weather weather;
    std::string typed_address;  ///< On the Join screen, to which a failure leads back.
    std::string typed_room;
    bool debugging = false;
    bool quitting = false;
    std::optional<PackWatch> pack_watch;

    void run();

    // Each takes effect after the running screen has returned.
    void show_title();
    void show_map();
    void show_almanac();
    void show_records();
    void show_settings() { settings_.emplace(); }
    void show_join();
    void show_replays();
    void watch(Replay replay);
    /// The chosen level, alone, by way of the draft if it has one.
    void play();
    void go_on_with(const Unfinished& match);
    /// A failure to start is shown on screen.
    void enter_room(SessionPlan plan);

    [[nodiscard]] SessionPlan plan_for(Venue venue, Invite invite = {}) const;
    void earn(const Progress& earned);
    /// Leaving takes a round trip, which no frame should wait for.
    void retire(std::unique_ptr<Session> session);

private:
    struct Retiring {
        bool holds_port = false;
        std::future<void> done;
    };

    void take_up(PackAndLevel content);

    std::optional<PackAndLevel> saved_pack_;  ///< Waiting for the screen to yield.
    Preferences kept_preferences_ = preferences;
    std::optional<SettingsPanel> settings_;
    std::vector<Retiring> retiring_;
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Screen> next_;
};

}  // namespace lanekeep

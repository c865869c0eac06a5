#include "client/screens/game.hpp"

#include "client/screens/almanac.hpp"
#include "client/screens/join_screen.hpp"
#include "client/screens/map_screen.hpp"
#include "client/screens/online_session.hpp"
#include "client/screens/records_screen.hpp"
#include "client/screens/replay_list.hpp"
#include "client/screens/replay_screen.hpp"
#include "client/screens/room_screen.hpp"
#include "client/screens/title_screen.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {

Game::Game(Ui& with, PackAndLevel content, Profile folder, const std::string& player_name)
    : ui(with),
      pack(std::move(content.pack)),
      level(std::move(content.level_id)),
      profile(std::move(folder)),
      name{printable(player_name.empty() ? profile.name() : player_name, max_name_characters),
           max_name_characters} {
    ui.keys = Keys(preferences.keys);
    next_ = std::make_unique<TitleScreen>(*this, profile.damage());
}

void Game::run() {
    if (next_) screen_ = std::move(next_);
    if (auto content = pack_watch ? pack_watch->poll(ui.painter.time) : std::nullopt)
        saved_pack_ = std::move(content);
    if (screen_->yields_to_new_pack()) {
        if (auto content = std::exchange(saved_pack_, std::nullopt)) take_up(std::move(*content));
    }
    if (ui.input.hit(SDLK_F3)) debugging = !debugging;
    ui.painter.reduced_motion = preferences.reduced_motion;
    if (settings_) {
        // The screen under it runs on, as it may hold a connection.
        const Input input = std::exchange(ui.input, {});
        screen_->run();
        ui.input = input;
        ui.claims = {};
        if (settings_ && !settings_->run(ui, preferences)) settings_.reset();
    } else {
        screen_->run();
    }
    if (pack_watch) pack_watch->draw(ui);
    ui.end();
    if (preferences != kept_preferences_)
        try_to_remember([&] { profile.set_preferences(kept_preferences_ = preferences); });
}

void Game::earn(const Progress& earned) {
    const Progress before = progress;
    progress.merge(earned);
    if (progress != before) try_to_remember([&] { profile.add_progress(progress); });
}

void Game::go_on_with(const Unfinished& match) {
    retiring_.clear();  // Its last server may not have let go yet.
    SessionPlan plan = plan_for(match.for_friends ? Venue::here_for_friends : Venue::here_alone,
                                {.room = match.room});
    plan.state = match.folder;
    plan.online.player.join.stored_token = match.token;
    try_to_remember([&] { match.note(); });
    enter_room(std::move(plan));
}

void Game::play() {
    SessionPlan plan = plan_for(Venue::here_alone);
    const auto chosen = pack->find_level(level);
    plan.online.player.join.drafts = chosen->in_campaign || !chosen->hand.empty();
    enter_room(std::move(plan));
}

void Game::take_up(PackAndLevel content) {
    const std::string playing = screen_->level_in_play();
    screen_.reset();
    pack = std::move(content.pack);
    ui.painter.art.replace(pack->sprites);
    if (!playing.empty()) level = playing;
    const bool level_remains = pack->find_level(level) != nullptr;
    if (!level_remains) level = std::move(content.level_id);
    if (level_remains && !playing.empty()) {
        enter_room(plan_for(Venue::here_alone));
    } else {
        show_title();
    }
    screen_ = std::move(next_);
}

void Game::show_title() { next_ = std::make_unique<TitleScreen>(*this); }

void Game::show_map() { next_ = std::make_unique<MapScreen>(*this); }

void Game::show_almanac() { next_ = std::make_unique<Almanac>(*this); }

void Game::show_records() { next_ = std::make_unique<RecordsScreen>(*this); }

void Game::show_join() { next_ = std::make_unique<JoinScreen>(*this); }

void Game::show_replays() { next_ = std::make_unique<ReplayList>(*this); }

void Game::watch(Replay replay) {
    next_ = std::make_unique<ReplayScreen>(*this, std::move(replay));
}

void Game::enter_room(SessionPlan plan) {
    // A server of ours that is still stopping holds the port.
    if (plan.venue == Venue::here_for_friends)
        std::erase_if(retiring_, [](const Retiring& old) { return old.holds_port; });
    try {
        next_ = std::make_unique<RoomScreen>(
            *this, std::make_unique<OnlineSession>(std::move(plan), pack, profile));
    } catch (const std::runtime_error& error) {
        next_ = std::make_unique<TitleScreen>(*this, error.what());
    }
}

SessionPlan Game::plan_for(Venue venue, Invite invite) const {
    const Join join{.name = name.text,
                    .level = venue == Venue::elsewhere ? "" : level,
                    .seats = venue == Venue::here_alone ? SeatId{1} : max_partners,
                    .difficulty = difficulty,
                    .role = Join::Role::person};
    return {venue,
            {.invite = std::move(invite),
             .player = {.join = join, .patience = empty_room_kept_for},
             .weather = weather}};
}

void Game::retire(std::unique_ptr<Session> session) {
    std::erase_if(retiring_, [](const Retiring& old) {
        return old.done.wait_for(0s) == std::future_status::ready;
    });
    const bool holds_port = session->plan().venue != Venue::elsewhere;
    retiring_.push_back(
        {holds_port, std::async(std::launch::async,
                                [ending = std::move(session)]() mutable { ending.reset(); })});
}

}  // namespace lanekeep

#include "client/screens/room_state.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "client/player/unfinished.hpp"
#include "client/screens/rewards.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {

RoomState::RoomState(Game& owner, std::unique_ptr<Session> session)
    : game(owner), ui(owner.ui), company(ui.painter), chat(ui), session_(std::move(session)) {}

RoomState::~RoomState() {
    ui.painter.art.give_back();
    session_->flush_replay();
    game.retire(std::move(session_));
}

void RoomState::update() {
    const Contact before = status.contact;
    const bool replay_was_fine = status.replay_problem.empty();
    status = session_->poll(news_);
    if (invite.room.empty() && status.contact == Contact::seated) note_arrival();
    invite.port = session_->plan().online.invite.port;  // Our own server may have moved.
    if (before != Contact::ended && status.contact == Contact::ended) {
        spdlog::warn("{}", explanation_of(status.goodbye));
        if (hosting() && !match) Unfinished::put_last(session_->plan().state);
    }

    for (const News& news : news_) {
        const Overloaded read{
            [&](const Keyframe& keyframe) { take(keyframe, news.arrived); },
            [&](const Step& step) {
                if (match) match->take(step, news.arrived);
            },
            [&](const Answer& answer) {
                if (match) match->take(answer);
            },
            [&](const Notice& notice) { take(notice); },
        };
        std::visit(read, news.item);
    }
    note_replay(replay_was_fine);
    if (marker_) marker_->renew(status.now);
    if (!match) return;
    match->move_to(status.seat);
    match->update(status.now);
    if (match->sight().view.phase() != Phase::lobby) aftermath.reset();
    company.follow(match->sight().view.seats);
    note_seats(match->sight().view.seats);
    if (!noted_ || match->sight().view.now() < 5_s) played_ = info;
    if (!watching()) note_earnings(match->sight());
    if (hosting()) note_unfinished(match->sight());
}

void RoomState::note_unfinished(const Sight& sight) {
    const bool under_way = sight.view.tick > 0 && !is_over(sight.view.phase());
    if (std::exchange(session_->keeps_match, under_way) || !under_way) return;
    const SessionPlan& plan = session_->plan();
    try_to_remember([&] {
        Unfinished{plan.state, status.room, status.token, sight.setup.title,
                   plan.venue == Venue::here_for_friends}
            .note();
    });
}

void RoomState::note_earnings(const Sight& sight) {
    const std::pair now{sight.view.phase(), sight.view.standing.course.wave};
    if (noted_ == now || (!noted_ && now.first != Phase::playing)) return;
    noted_ = now;
    const Progress earned = earnings_of(*game.pack, played_, sight);
    const Progress before = game.progress;
    game.earn(earned);
    haul.record = haul.record || (earned.stars.empty() && before != game.progress);
    haul.stars = earned.stars_in(played_.level, played_.difficulty);
    if (haul.stars > 0) ui.sounds.announce("award");
    for (const std::string& card : earned.cards) {
        const auto type = game.pack->catalog->find(Kind::defender, card);
        if (type && !before.cards.contains(card)) haul.new_cards.push_back(*type);
    }
    if (!haul.new_cards.empty()) ui.sounds.announce("unlocked");
}

void RoomState::leave() {
    const auto level = game.pack->find_level(info.level);
    if (hosting() && level && level->in_campaign) {
        game.show_map();
    } else if (!hosting() && !match) {
        game.show_join();
    } else {
        game.show_title();
    }
}

void RoomState::restart() {
    session_->keeps_match = false;
    game.level = info.level;
    game.difficulty = info.difficulty;
    game.play();
}

void RoomState::take(const Keyframe& keyframe, Instant arrived) {
    if (std::exchange(match_number_, keyframe.match) != keyframe.match) {
        // The partner may have gone on before this window had shown the end.
        if (match) match->show_all_that_has_come();
        if (match && !watching()) note_earnings(match->sight());
        if (!std::exchange(asked_for_more_, false) && match && report &&
            is_over(match->sight().view.phase())) {
            const Sight last = match->sight();
            aftermath = {setup_, last.view, last.seat, *report, haul, replay_file};
        }
        report.reset();
        haul = {};
        noted_.reset();
    }
    const auto send = [this](const Command& command) {
        Ticket ticket;
        session_->with_player([&](Player& player) { ticket = player.send(command); });
        return ticket;
    };
    setup_ = keyframe.setup;
    match.emplace(ui, keyframe, status.seat,
                  MatchView::Line{send, [this](const ToServer& message) { tell(message); }},
                  arrived);
}

void RoomState::play_again(const PlayAgain& wish) {
    asked_for_more_ = true;
    tell(wish);
}

void RoomState::take(const Notice& notice) {
    const Overloaded read{
        [&](const RoomInfo& newest) {
            // Also when a match that was open is taken up again.
            if (newest.open && is_private()) session_->open_to_network();
            info = newest;
        },
        [&](const Menu& newest) { menu = newest; },
        [&](const Report& newest) { report = newest; },
        [&](const Chat& said) {
            chat.add(said.seat,
                     said.seat < noted_seats_.size() ? noted_seats_[said.seat].name : "Partner",
                     said.text);
            ui.sounds.announce("chat");
        },
        [&](const Ping& ping) {
            company.take(ping);
            ui.sounds.announce("pinged");
        },
        [&](const Cursor& cursor) { company.take(cursor); },
        [&](const Receipt& receipt) {
            if (!receipt.verdict) return;
            chat.add(no_seat, "",
                     receipt.verdict == Refusal::too_fast
                         ? "Too many at once. That one was not sent."
                         : std::string(explanation_of(*receipt.verdict)));
        },
        [](const auto&) {},
    };
    std::visit(read, notice);
}

void RoomState::note_replay(bool was_fine) {
    // Keeping a replay moves it, so its name is taken only once.
    if (replay_file.empty() || status.replay_file.empty()) replay_file = status.replay_file;
    if (!was_fine || status.replay_problem.empty()) return;
    spdlog::warn("{}", status.replay_problem);
    chat.add(no_seat, "", "The replay of this match could not be saved.");
}

void RoomState::note_arrival() {
    invite = session_->plan().online.invite;
    invite.room = status.room;
    invite.key = status.server_key;
    if (!hosting() && !watching())
        marker_.emplace(game.profile.folder(), MarkedSeat{invite, status.token});
    if (session_->plan().venue == Venue::here_alone) return;
    fmt::print("{}\n", invite.text());
    std::fflush(stdout);
}

void RoomState::note_seats(const std::vector<Seat>& seats) {
    const auto seated_among = [](const std::vector<Seat>& list, const Seat& sitter) {
        return std::ranges::count_if(
            list, [&](const Seat& other) { return other.is_taken() && other.name == sitter.name; });
    };
    const bool first = noted_seats_.empty();
    noted_seats_.resize(seats.size());
    for (std::size_t index = 0; index < seats.size() && !first; ++index) {
        const Seat& now = seats[index];
        const Seat& noted = noted_seats_[index];
        if (index == status.seat) continue;
        const bool came = now.presence == Presence::here &&
                          (noted.presence != Presence::here || now.stand_in != noted.stand_in);
        if (came) chat.add(no_seat, "", now.name + " is here.");
        // Whoever changed sides is still in another seat.
        if (!now.is_taken() && seated_among(seats, noted) < seated_among(noted_seats_, noted) &&
            noted.is_taken())
            chat.add(no_seat, "", noted.name + " has left.");
    }
    for (std::size_t index = 0; index < seats.size(); ++index) {
        noted_seats_[index].name = seats[index].name;
        noted_seats_[index].presence = seats[index].presence;
        noted_seats_[index].stand_in = seats[index].stand_in;
    }
}

std::optional<Elapsed> RoomState::round_trip() const {
    return status.contact == Contact::seated ? std::optional(status.round_trip) : std::nullopt;
}

void RoomState::tell(const ToServer& message) {
    session_->with_player([&](Player& player) { player.tell(message); });
}

}  // namespace lanekeep

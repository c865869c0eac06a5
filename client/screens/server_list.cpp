#include "client/screens/server_list.hpp"

namespace lanekeep {

ServerList::ServerList(Game& game)
    : game_(game), ui_(game.ui), recent_(game.profile.recent_servers()) {}

void ServerList::on_notice(const Notice& notice) {
    const auto* room = std::get_if<ListedRoom>(&notice);
    if (room != nullptr && rooms_.size() < ListedRoom::most) rooms_.push_back(*room);
}

void ServerList::browse(SessionPlan plan) {
    browser_.reset();
    rooms_.clear();
    lan_.reset();
    page_ = 0;
    plan_ = std::move(plan);
    OnlinePlan asking = plan_.online;
    asking.invite.room.clear();
    asking.player.join.role = Join::Role::browser;
    asking.player.patience = 10s;
    asking.profile = game_.profile;
    browser_ =
        std::make_unique<OnlinePlayer>(std::move(asking), static_cast<PlayerListener&>(*this));
}

void ServerList::choose(Invite invite, const std::string& password, bool lasting_address) {
    SessionPlan plan = game_.plan_for(Venue::elsewhere, std::move(invite));
    plan.online.player.join.password = password;
    plan.online.lasting_address = lasting_address;
    browse(std::move(plan));
}

void ServerList::each_row(Box area, std::size_t count, std::string_view if_none, auto row) {
    if (count == 0) ui_.prose(area.inset(30), area.y + 120, if_none);
    const auto [first, shown] = ui_.pager(area.inset(-22), page_, count, rows_per_page);
    for (std::size_t place = 0; place < shown; ++place) {
        const Box box{area.x, area.y + 64 * static_cast<float>(place), area.w, 58};
        ui_.painter.canvas.rounded(box, 10, colours::brown.faded(0.14f));
        row(first + place, box);
    }
}

void ServerList::label(Box row, std::string_view title, std::string_view detail) {
    TextStyle style{.size = 19,
                    .colour = colours::ink,
                    .align = Align::left,
                    .face = Face::plain,
                    .outlined = false,
                    .max_width = row.w - 240};
    ui_.painter.text.draw(title, {row.x + 14, detail.empty() ? row.centre().y : row.y + 18}, style);
    style.size = 15;
    style.colour = colours::brown;
    ui_.painter.text.draw(detail, {row.x + 14, row.y + 41}, style);
}

void ServerList::run(Box box, const std::string& password) {
    const Box paper = ui_.board(box, browser_ ? "Rooms" : "Servers");
    const auto tab = [&](float x, std::string_view title, bool current) {
        const bool clicked = ui_.button({paper.x + x, paper.y + 12, 130, 44}, title,
                                        current ? colours::green : colours::grey);
        if (clicked) browser_.reset();
        return clicked;
    };
    if (tab(0, "Recent", !browser_ && !lan_)) lan_.reset();
    if (tab(138, "LAN", lan_.has_value())) lan_.emplace(lan_broadcast_addresses());

    const Box area{paper.x, paper.y + 68, paper.w, paper.h - 68};
    if (browser_) {
        show_rooms(area, *browser_);
    } else if (lan_) {
        show_lan(area, password);
    } else {
        show_recent(area, password);
    }
}

void ServerList::show_recent(Box area, const std::string& password) {
    each_row(area, recent_.size(), "Servers that you join will be listed here.",
             [&](std::size_t index, Box row) {
                 label(row, recent_[index], "");
                 if (!ui_.button({row.right() - 126, row.y + 7, 120, 44}, "Rooms")) return;
                 try {
                     choose(Invite::parse(recent_[index]), password, true);
                 } catch (const std::invalid_argument& error) {
                     recent_[index] = error.what();
                 }
             });
}

void ServerList::show_lan(Box area, const std::string& password) {
    if (!lan_) return;
    lan_->poll(Clock::now());
    const std::vector<LanServer> servers = lan_->found();
    const std::string_view advice =
        "Looking on your network... A host appears once they tick \"Show in the LAN list\".";
    each_row(area, servers.size(), advice, [&](std::size_t index, Box row) {
        const LanServer& server = servers[index];
        if (!known_keys_.contains(server.key))
            known_keys_[server.key] = game_.profile.knows(server.key);
        const Invite invite{
            .host = host_text(server.address), .port = server.address.port, .key = server.key};
        label(row, server.name,
              Label("{}, {}", invite.server(),
                    known_keys_[server.key] ? "played before" : "new to you"));
        if (ui_.button({row.right() - 126, row.y + 7, 120, 44}, "Rooms"))
            choose(invite, password, false);
    });
}

void ServerList::show_rooms(Box area, OnlinePlayer& browser) {
    std::vector<ListedRoom> rooms;
    std::string_view if_none = "Asking the server...";
    bool answered = false;
    browser.with([&](const Player& player) {
        if (player.contact() != Contact::ended) return;
        rooms = rooms_;
        answered = player.goodbye() == Goodbye::left;
        if_none = answered ? "No room is listed on this server." : explanation_of(player.goodbye());
        if (answered) plan_.online.invite.key = player.server_key();
    });
    const auto enter = [&](const std::string& code, Join::Role role) {
        SessionPlan plan = plan_;
        plan.online.invite.room = code;
        plan.online.player.join.role = role;
        game_.enter_room(std::move(plan));
    };
    // Also the way on after a failure, whose own dialog can take a password or a new key.
    if (ui_.button({area.right() - 160, area.y - 56, 160, 44}, "New room", colours::orange))
        enter("", Join::Role::person);
    each_row(area, rooms.size(), if_none, [&](std::size_t index, Box row) {
        const ListedRoom& room = rooms[index];
        label(row, room.owner, room.title);
        if (ui_.button({row.right() - 216, row.y + 7, 104, 44}, "Watch", colours::blue))
            enter(room.code, Join::Role::spectator);
        if (room.has_seat &&
            ui_.button({row.right() - 106, row.y + 7, 100, 44}, "Join", colours::green))
            enter(room.code, Join::Role::person);
    });
}

}  // namespace lanekeep

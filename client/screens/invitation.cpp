#include "client/screens/invitation.hpp"

#include "shared/net/interfaces.hpp"

namespace lanekeep {

Invitation::Invitation(RoomState& room) : room_(room) {
    for (const NetworkInterface& network : network_interfaces())
        own_hosts_.push_back(host_text({network.host}));
    own_hosts_.push_back(host_text(loopback(0)));
}

Invite Invitation::for_friends() const {
    Invite invite = room_.invite;
    if (room_.hosting()) invite.host = own_hosts_[chosen_host_];
    return invite;
}

void Invitation::draw_code(Box box) {
    Ui& ui = room_.ui;
    const Box button{box.right() - 132, box.y, 132, box.h};
    const Box well{box.x, box.y, box.w - 142, box.h};
    ui.painter.canvas.rounded(well, 11, colours::ink);
    ui.painter.canvas.rounded(well.inset(2), 9, colours::well);
    ui.painter.text.draw(room_.invite.room, well.centre(),
                         {.size = 34,
                          .colour = colours::bright_gold,
                          .face = Face::plain,
                          .outlined = false,
                          .max_width = well.w - 16});
    if (ui.button(button, ui.painter.since(copied_at_) < 2 ? "Copied!" : "Copy invite") ||
        (ui.input.ctrl && ui.input.hit(SDLK_c))) {
        Ui::copy_to_clipboard(for_friends().text());
        copied_at_ = ui.painter.time;
    }
}

void Invitation::draw_address(Box box) {
    Ui& ui = room_.ui;
    const Invite invite = for_friends();
    TextStyle style{.size = 19,
                    .colour = colours::brown,
                    .face = Face::plain,
                    .outlined = false,
                    .max_width = box.w - 76};
    const Box line = Box::around({box.centre().x, box.y + 23}, std::min(box.w - 34, 280.0f), 46);
    ui.painter.text.draw(Label("{}:{}", invite.host, invite.port), line.centre() - Vec{0, 2},
                         style);
    if (!room_.hosting()) return;
    ui.pager(line, chosen_host_, own_hosts_.size(), 1);
    style.size = 15;
    style.max_width = box.w;
    const Label advice(
        "A friend outside your network types your public address and the code. Forward UDP port "
        "{}.",
        invite.port);
    ui.painter.text.paragraph(advice, {box.centre().x, line.bottom() + 14}, style);
}

void Invitation::draw_listing_toggle(Box box) {
    const std::string_view label =
        room_.hosting() ? "Show in the LAN list" : "Show in the server's list";
    if (room_.owns_room() && room_.ui.toggle(box, label, room_.info.listed))
        room_.tell(Configure{.listed = !room_.info.listed});
}

void Invitation::draw_stand_in_button(Box box) {
    Session& session = room_.session();
    if (room_.ui.button(box, session.has_stand_in() ? "Dismiss bot" : "Seat the bot",
                        colours::blue))
        session.toggle_stand_in();
}

}  // namespace lanekeep

#include "client/screens/art_loan.hpp"

namespace lanekeep {
namespace {

constexpr TextStyle notice{.size = 16,
                           .colour = colours::brown,
                           .align = Align::left,
                           .face = Face::plain,
                           .outlined = false,
                           .max_width = 360};

}  // namespace

void ArtLoan::run() {
    if (!room_.menu) return;
    if (stage_ == Stage::awaiting_menu) begin(*room_.menu);
    if (stage_ == Stage::fetching) fetch(*room_.menu);
    if (stage_ == Stage::asking) ask(*room_.menu);
}

void ArtLoan::begin(const Menu& menu) {
    stage_ = Stage::settled;
    if (menu.art_bytes == 0 || digest_of(encode(room_.game.pack->own_art)) == menu.art_digest)
        return;
    if (auto cached = cache_.find(menu.art_digest)) {
        offer(menu, std::move(cached));
        return;
    }
    room_.session().with_player([&](Player& player) { player.fetch_art(menu.art_bytes); });
    stage_ = Stage::fetching;
}

void ArtLoan::fetch(const Menu& menu) {
    if (room_.status.art_received >= menu.art_bytes) {
        Bytes bytes;
        room_.session().with_player([&](const Player& player) { bytes = player.art(); });
        auto art = ArtCache::unpack(menu.art_digest, bytes);
        if (art) try_to_remember([&] { cache_.keep(menu.art_digest, bytes); });
        offer(menu, std::move(art));
        return;
    }
    Painter& painter = room_.ui.painter;
    const float share =
        static_cast<float>(room_.status.art_received) / static_cast<float>(menu.art_bytes);
    const Box track{box.x + 300, box.y + 20, 300, 18};
    room_.ui.panel(box, colours::paper);
    painter.text.draw(Label("Fetching this server's art: {:.0f}%", 100 * share),
                      {box.x + 18, track.centre().y}, notice);
    painter.canvas.rounded(track, 9, colours::ink);
    painter.canvas.rounded({track.x + 2, track.y + 2, 14 + (track.w - 18) * share, track.h - 4}, 7,
                           colours::lime);
}

void ArtLoan::offer(const Menu& menu, std::optional<ArtBundle> art) {
    stage_ = Stage::settled;
    if (!art) {
        room_.chat.add(no_seat, "", "This server's art is damaged, so stock pictures stand in.");
    } else if (room_.game.profile.trusts_art(menu.art_digest)) {
        room_.ui.painter.art.borrow(*art);
    } else {
        art_ = std::move(*art);
        stage_ = Stage::asking;
        room_.ui.ignore_stray_clicks();
    }
}

void ArtLoan::ask(const Menu& menu) {
    Ui& ui = room_.ui;
    ui.panel(box, colours::paper);
    ui.painter.text.paragraph("This server has art of its own. Open it only if you trust its host.",
                              {box.x + 18, box.y + 20}, notice);
    if (ui.button({box.right() - 112, box.y + 8, 100, 44}, "No", colours::grey))
        stage_ = Stage::settled;
    if (!ui.button({box.right() - 232, box.y + 8, 112, 44}, "Use it", colours::green)) return;
    ui.painter.art.borrow(art_);
    try_to_remember([&] { room_.game.profile.trust_art(menu.art_digest); });
    stage_ = Stage::settled;
}

}  // namespace lanekeep

#include "client/ui/match_picture.hpp"

#include "client/ui/course_panel.hpp"
#include "client/ui/status_bar.hpp"

namespace lanekeep {

void MatchPicture::draw(const Sight& sight, std::span<const Aim> aims, const HeldTools& held) {
    const SeatId partner = partner_of(sight.seat);
    ui_.sounds.follow(sight);
    scene.draw(sight, aims);
    tray.draw(sight, held.at(sight.seat), scene.effects().purse_filled_at());
    if (partner < sight.view.seats.size() && sight.view.seats[partner].presence != Presence::unused)
        tray.draw_partner(sight, partner, held.at(partner));
    draw_hearts(ui_, sight);
    draw_course_panel(ui_, sight);
    draw_boss_bar(ui_, sight);
    draw_wave_warning(ui_, sight);
    scene.effects().draw_over_tray();
}

void MatchPicture::draw_progress(const Sight& sight) {
    const float goal = std::min(static_cast<float>(sight.view.standing.progress) / 100, 1.0f);
    progress_ =
        std::lerp(progress_, goal, std::min(4 * ui_.painter.since(progress_drawn_at_), 1.0f));
    progress_drawn_at_ = ui_.painter.time;
    draw_progress_bar(ui_, sight.setup, progress_);
}

}  // namespace lanekeep

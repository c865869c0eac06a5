#include "client/screens/replay_view.hpp"

#include "client/ui/easel.hpp"

namespace lanekeep {

ReplayView::ReplayView(Ui& ui, const Replay& replay) : ui_(ui), replay_(replay), playhead_(replay) {
    seek(replay.start());
}

void ReplayView::seek(Moment moment) {
    playhead_.seek(moment);
    picture_ = std::make_unique<MatchPicture>(ui_, replay_.setup()->field);
}

void ReplayView::play_to(Moment moment) {
    Scene& scene = picture_->scene;
    playhead_.play_to(moment,
                      {.on_step = [&](const Step& step,
                                      Tick tick) { scene.foresee(step, tick, playhead_.moment()); },
                       .on_change =
                           [&](const Change& change) {
                               const Sight before = sight_at(playhead_.view().now());
                               scene.show(before, change);
                               ui_.sounds.hear(before, change);
                           }});
}

void ReplayView::draw() {
    picture_->draw(sight());
    picture_->draw_progress(sight());
}

/// A partner who dropped in has no seat before that.
Sight ReplayView::sight_at(Moment moment) const {
    const View& view = playhead_.view();
    return {*replay_.setup(), view, moment, seat < view.seats.size() ? seat : SeatId{0}};
}

void save_moment(const Replay& replay, Moment moment, const Pack& art, int width,
                 const FilePath& file) {
    Easel easel(art, width);
    ReplayView view(easel.ui, replay);
    // A second's run-up, so that dust, blasts and flying coins are there.
    view.seek(moment - 1_s);
    for (Moment now = moment - 1_s; now <= moment; now += tick_length) {
        easel.painter.time = plain(now);
        view.play_to(now);
    }
    easel.save(file, [&] { view.draw(); });
}

}  // namespace lanekeep

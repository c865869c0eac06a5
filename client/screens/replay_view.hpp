#pragma once

#include "client/replay/playhead.hpp"
#include "client/ui/match_picture.hpp"
#include "shared/content/pack.hpp"

namespace lanekeep {

/// A replay as it is drawn, from one seat.
class ReplayView {
public:
    /// `replay` must outlive it.
    ReplayView(Ui& ui, const Replay& replay);

    SeatId seat = 0;

    void seek(Moment moment);
    /// With the effects of whatever happens on the way.
    void play_to(Moment moment);
    void draw();

    [[nodiscard]] Sight sight() const { return sight_at(playhead_.moment()); }
    [[nodiscard]] MatchPicture& picture() { return *picture_; }

private:
    [[nodiscard]] Sight sight_at(Moment moment) const;

    Ui& ui_;
    const Replay& replay_;
    Playhead playhead_;
    std::unique_ptr<MatchPicture> picture_;
};

/// Draws one moment as its player saw it, with no display. Throws if the file cannot be written.
void save_moment(const Replay& replay, Moment moment, const Pack& art, int width,
                 const FilePath& file);

}  // namespace lanekeep

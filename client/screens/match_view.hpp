#pragma once

#include <functional>

#include "client/controls/hand.hpp"
#include "client/player/prediction.hpp"
#include "client/player/timeline.hpp"
#include "client/ui/tray.hpp"
#include "client/view/scene.hpp"

namespace lanekeep {

/// One match as one seat sees and plays it: steps and input in, pictures and commands out.
class MatchView {
public:
    using Send = std::function<Ticket(const Command&)>;

    MatchView(Ui& ui, const Keyframe& keyframe, SeatId seat, Send send, Instant now);

    void take(const Step& step, Instant arrived);
    void take(const Answer& answer);

    /// Without `hands_on` it only draws, as under a dialog.
    void run(Instant now, bool hands_on);

    [[nodiscard]] Sight sight() const {
        return {timeline_.setup(), shown_, timeline_.moment(), seat_};
    }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Pick& hovered() const { return hovered_; }
    [[nodiscard]] bool holds_tool() const { return hand_.held().has_value(); }

private:
    void play_steps(Instant now);
    [[nodiscard]] bool was_predicted(const Change& change) const;
    void predict();
    void handle_input();
    void act(const Intent& intent);
    void refuse(Refusal refusal, Vec where);
    void draw();
    void draw_held_tool(Vec pointer);

    Ui& ui_;
    SeatId seat_;
    Send send_;
    Timeline timeline_;
    Prediction prediction_;
    View shown_;
    Scene scene_;
    Tray tray_;
    Hand hand_;
    Pick hovered_;
    float progress_ = 0;
    double drawn_at_ = 0;

    Refusal refusal_ = Refusal::not_playing;
    Vec refused_where_;
    double refused_at_ = long_ago;
};

}  // namespace lanekeep

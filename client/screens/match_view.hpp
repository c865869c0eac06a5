#pragma once

#include <functional>

#include "client/controls/hand.hpp"
#include "client/player/prediction.hpp"
#include "client/player/timeline.hpp"
#include "client/screens/company.hpp"
#include "client/ui/match_picture.hpp"

namespace lanekeep {

/// One match as one seat sees and plays it: steps and input in, pictures and commands out.
class MatchView {
public:
    /// The way to the server.
    struct Line {
        std::function<Ticket(const Command&)> send;
        std::function<void(const ToServer&)> tell;
    };

    /// With `no_seat` it watches over the first seat's shoulder.
    MatchView(Ui& ui, const Keyframe& keyframe, SeatId seat, Line line, Instant now);

    void take(const Step& step, Instant arrived);
    void take(const Answer& answer);

    /// After a change of sides.
    void move_to(SeatId seat);
    /// Brings the sight up to `now`.
    void update(Instant now);
    void show_all_that_has_come();
    /// Without `hands_on` it only draws, as under a dialog.
    void run(bool hands_on, const Company& company, bool hover_collects);
    /// Sends a command, and shows its effect at once.
    void issue(const Command& command);

    [[nodiscard]] Sight sight() const {
        return {timeline_.setup(), shown_, timeline_.moment(), seat_};
    }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Pick& hovered() const { return hovered_; }
    [[nodiscard]] std::optional<Tool> held() const { return hand_.held(); }

private:
    [[nodiscard]] bool was_predicted(const Change& change) const;
    void predict();
    void handle_input(bool hover_collects);
    void offer_targets();
    /// The one nearest to going, or a royal one that the partner is waiting on.
    void collect_by_key();
    void choose_by_key();
    void act(const Intent& intent);
    void refuse(Refusal refusal, Vec where);
    void handle_partner_input();
    void ping();
    void draw(const Company& company);
    void draw_picture(const Company& company);
    void draw_pace_buttons(bool hands_on);
    void draw_refusal();
    void draw_held_tool(Vec pointer);

    Ui& ui_;
    SeatId seat_;
    bool watching_;
    Line line_;
    Timeline timeline_;
    Prediction prediction_;
    View shown_;
    MatchPicture picture_;
    Hand hand_;
    Pick hovered_;
    bool has_collected_ = false;

    Refusal refusal_ = Refusal::not_playing;
    Vec refused_where_;
    double refused_at_ = long_ago;
};

}  // namespace lanekeep

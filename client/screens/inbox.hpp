#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "client/player/player.hpp"

namespace lanekeep {

struct News {
    Instant arrived;
    std::variant<Keyframe, Step, Answer, Notice> item;
};

/// Holds what a player hears between two frames.
class Inbox final : public PlayerListener {
public:
    /// `also` hears everything at once.
    Inbox(std::function<Instant()> clock, PlayerListener& also)
        : clock_(std::move(clock)), also_(also) {}

    /// Replaces `news` with what has come since the last call, once there is a seat to see it from.
    void hand_over(Player& player, std::vector<News>& news);

private:
    /// An hour of the busiest play, and some 50 MB. A server that sends more between two frames is
    /// left.
    static constexpr std::size_t most_parts = 500'000;

    void on_keyframe(const Keyframe& keyframe) override;
    void on_step(const Step& step) override;
    void on_answer(const Answer& answer) override;
    void on_notice(const Notice& notice) override;

    /// `parts` says how many things it holds.
    void post(const auto& item, std::size_t parts) {
        parts_ += parts + 1;
        if (parts_ > most_parts) return;
        News& news = news_.emplace_back();
        news.arrived = clock_();
        news.item = item;
    }

    std::function<Instant()> clock_;
    PlayerListener& also_;
    std::vector<News> news_;
    std::size_t parts_ = 0;
};

}  // namespace lanekeep

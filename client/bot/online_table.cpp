#include "client/bot/last_answer.hpp"
#include "client/bot/table.hpp"

namespace lanekeep {
namespace {

class OnlineTable final : public Table {
public:
    explicit OnlineTable(OnlinePlan plan) : online_(std::move(plan), last_) {
        await([](const Player& player) { return player.contact() == Contact::seated; });
        online_.with([&](const Player& player) {
            room_ = player.room();
            seat_ = player.seat();
        });
    }

    std::string room() override { return room_; }
    std::vector<SeatId> seats() override { return {seat_}; }

    const Keyframe& look() override {
        await([](const Player& player) {
            return player.replica().in_step() || player.contact() != Contact::seated;
        });
        return seen_;
    }

    Verdict command(SeatId /*seat*/, const Command& command) override {
        const Ticket ticket = online_.with([&](Player& player) { return player.send(command); });
        await([&](const Player&) { return last_.answer.ticket == ticket; });
        return online_.with([&](const Player&) { return last_.answer.verdict; });
    }

    void wait(Tick ticks) override {
        const auto in_play = [](const Player& player) {
            const Phase phase = player.replica().view().phase();
            return player.contact() == Contact::seated && player.replica().in_step() &&
                   phase != Phase::lobby && phase != Phase::paused;
        };
        const Tick end = look().view.tick + ticks;
        const std::uint32_t match = seen_.match;
        await([&](const Player& player) {
            return in_play(player) || is_over(player.replica().view().phase());
        });
        await([&](const Player& player) {
            const Keyframe& state = player.replica().state();
            return player.replica().in_step() &&
                   (state.view.tick >= end || is_over(state.view.phase()) || state.match != match);
        });
    }

private:
    /// The outcome of a finished match can still be read after its server has gone.
    void await(auto ready) {
        online_.when(ready, [&](const Player& player) {
            if (player.replica().in_step()) seen_ = player.replica().state();
            const bool outcome_will_do = is_over(seen_.view.phase()) && ready(player);
            if (player.contact() == Contact::ended && !outcome_will_do) {
                throw Disconnected(player.goodbye());
            }
        });
    }

    LastAnswer last_;
    OnlinePlayer online_;
    std::string room_;
    SeatId seat_ = 0;
    Keyframe seen_;
};

}  // namespace

std::unique_ptr<Table> open_online_table(OnlinePlan plan) {
    return std::make_unique<OnlineTable>(std::move(plan));
}

}  // namespace lanekeep

#include <utility>

#include "client/bot/table/table.hpp"

namespace lanekeep {
namespace {

class OnlineLine final : public Line {
public:
    OnlineLine(OnlinePlan plan, PlayerListener& listener, std::function<bool()> abandoned)
        : online_(std::move(plan), listener), abandoned_(std::move(abandoned)) {}

    void until(const std::function<bool(Player&, Instant)>& done) override {
        online_.until([&](Player& player) {
            if (done(player, Clock::now())) return true;
            if (abandoned_()) player.leave();
            return false;
        });
    }

private:
    OnlinePlayer online_;
    std::function<bool()> abandoned_;
};

class OnlineTable final : public Table {
public:
    OnlineTable(OnlinePlan plan, std::function<bool()> abandoned)
        : plan_(std::move(plan)), abandoned_(std::move(abandoned)) {}

    std::unique_ptr<Line> call(const Join& join, PlayerListener& listener) override {
        OnlinePlan plan = plan_;
        plan.invite.room = join.room;
        plan.player.join = join;
        // A profile has one token for a room, so a second line would take the first one's seat.
        if (std::exchange(has_called_, true) && plan.profile) {
            if (!plan.invite.key) plan.invite.key = plan.profile->key_of(plan.invite.server());
            plan.profile.reset();
        }
        return std::make_unique<OnlineLine>(std::move(plan), listener, abandoned_);
    }

private:
    OnlinePlan plan_;
    std::function<bool()> abandoned_;
    bool has_called_ = false;
};

}  // namespace

std::unique_ptr<Table> open_online_table(OnlinePlan plan, std::function<bool()> abandoned) {
    return std::make_unique<OnlineTable>(std::move(plan), std::move(abandoned));
}

}  // namespace lanekeep

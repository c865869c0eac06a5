#include "client/bot/swarm/swarm.hpp"

#include <deque>
#include <thread>
#include <utility>

#include "client/bot/strategy/pilot.hpp"
#include "client/bot/swarm/switchboard.hpp"
#include "shared/support/usage.hpp"

namespace lanekeep {
namespace {

/// Few enough that a step for each of them at once fits a socket's default buffer.
constexpr std::size_t bots_per_socket = 200;
constexpr Elapsed idle_pump = 50ms;

class Bot final : public Pilot {
public:
    Bot(Switchboard& board, const SwarmPlan& plan, Join join, SwarmFigures& figures, Instant now)
        : Pilot(*plan.strategy),
          figures_(figures),
          link_(board),
          player_(link_, {std::move(join), plan.player.server_key, plan.player.patience}, *this,
                  now) {
        player_.connect(plan.server);
    }

    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] Phase phase() const { return player_.replica().view().phase(); }

    /// False if it had nothing to do.
    bool pump(Instant now, bool playing) {
        if (!link_.has_mail() && now - pumped_at_ < idle_pump) return false;
        pumped_at_ = now;
        player_.pump(now);
        if (playing && (fly(player_) || start_without_warlord())) sent_at_ = Clock::now();
        return true;
    }

    void on_answer(const Answer& answer) override {
        Pilot::on_answer(answer);
        ++figures_.commands;
        figures_.refused += answer.verdict ? 1 : 0;
        figures_.latency.add(Clock::now() - sent_at_);
    }

private:
    /// In a versus level, the computer takes the third seat.
    bool start_without_warlord() {
        const View& view = player_.replica().view();
        const bool only_it_is_missing = view.tick == 0 && view.phase() == Phase::lobby &&
                                        view.two_are_playing() && view.seats[0].ready &&
                                        view.seats[1].ready;
        return player_.seat() == 0 && only_it_is_missing && order(player_, Resume{});
    }

    SwarmFigures& figures_;
    Switchboard::Extension link_;
    Instant pumped_at_;
    Instant sent_at_;
    Player player_;
};

struct Pair {
    Switchboard* board;
    std::unique_ptr<Bot> host;
    std::unique_ptr<Bot> guest;
    bool settled = false;  ///< Both are seated, or one never will be.
    std::optional<std::uint32_t> last_counted;
    Instant asked_again_at;

    void each(auto visit) const {
        visit(*host);
        if (guest) visit(*guest);
    }
    [[nodiscard]] int count(Contact contact) const {
        int found = 0;
        each([&](Bot& bot) { found += bot.player().contact() == contact ? 1 : 0; });
        return found;
    }
};

class Swarm {
public:
    explicit Swarm(const SwarmPlan& plan) : plan_(plan), figures_{.wanted = plan.matches} {}

    SwarmFigures run(const std::function<bool(const SwarmFigures&)>& on_progress) {
        Instant next_report;
        for (Instant now = Clock::now(); now < plan_.launched + plan_.duration;
             now = Clock::now()) {
            launch(now);
            pump(true);
            if (now < next_report) continue;
            next_report = now + 250ms;
            if (!take_stock() || !on_progress(figures_)) break;
        }
        take_stock();
        const Elapsed elapsed = figures_.elapsed;
        await_signs_of_life();
        take_stock();
        figures_.elapsed = elapsed;
        const SwarmFigures final = figures_;
        leave();
        return final;
    }

private:
    /// A server has few spare slots for handshakes, but a long round trip needs more under way.
    void launch(Instant now) {
        const int most_unsettled = plan_.weather.calm() ? 24 : 128;
        while (std::ssize(pairs_) < plan_.matches && unsettled_ < most_unsettled && !refused_) {
            if (2 * pairs_.size() % bots_per_socket == 0)
                boards_.emplace_back(
                    SocketOptions{.peers = 2 * bots_per_socket, .weather = plan_.weather});
            Join join = plan_.player.join;
            if (join.seed) *join.seed += pairs_.size();
            pairs_.push_back(
                {&boards_.back(),
                 std::make_unique<Bot>(boards_.back(), plan_, std::move(join), figures_, now)});
            ++unsettled_;
        }
    }

    void pump(bool playing) {
        const Instant began = Clock::now();
        auto pair = pairs_.begin();
        for (Switchboard& board : boards_) {
            const Instant now = Clock::now();
            board.poll(now);
            for (; pair != pairs_.end() && pair->board == &board; ++pair) {
                bool stirred = false;
                pair->each([&](Bot& bot) { stirred = bot.pump(now, playing) || stirred; });
                if (stirred && playing) tend(*pair, now);
            }
            board.socket().flush();
        }
        // Each round walks every bot, so it is worth letting mail gather.
        std::this_thread::sleep_until(began + 1ms + 500ns * pairs_.size());
    }

    void tend(Pair& pair, Instant now) {
        Player& host = pair.host->player();
        if (!pair.guest && host.contact() == Contact::seated) {
            Join join = plan_.player.join;
            join.room = host.room();
            pair.guest = std::make_unique<Bot>(*pair.board, plan_, std::move(join), figures_, now);
        }
        if (!pair.settled && (pair.count(Contact::seated) == 2 || pair.count(Contact::ended) > 0))
            settle(pair, now);
        if (!is_over(pair.host->phase()) || now - pair.asked_again_at < 1s) return;
        const std::uint32_t match = host.replica().state().match;
        if (std::exchange(pair.last_counted, match) != match)
            ++(pair.host->phase() == Phase::won ? figures_.won : figures_.lost);
        pair.asked_again_at = now;
        host.tell(PlayAgain{});
    }

    void settle(Pair& pair, Instant now) {
        pair.settled = true;
        --unsettled_;
        if (pair.count(Contact::ended) > 0) {
            refused_ = true;
        } else if (++figures_.seated == plan_.matches) {
            figures_.seated_after = now - plan_.launched;
        }
    }

    /// False if there is no point in going on.
    bool take_stock() {
        figures_.matches = figures_.disconnects = figures_.mismatches = 0;
        figures_.failures.clear();
        bool anyone = false;
        for (const Pair& pair : pairs_) {
            // A match that has just ended is a round trip from being played again.
            const Phase phase = pair.host->phase();
            figures_.matches +=
                pair.count(Contact::seated) == 2 && (phase == Phase::playing || is_over(phase)) ? 1
                                                                                                : 0;
            pair.each([&](Bot& bot) { anyone = count_troubles(bot.player()) || anyone; });
        }
        for (Switchboard& board : boards_) board.socket().count_into(figures_.wire);
        figures_.elapsed = Clock::now() - plan_.launched;
        figures_.cpu_seconds = Usage::now().cpu_seconds;
        return anyone && !refused_;
    }

    /// False if it has ended.
    bool count_troubles(const Player& player) {
        const bool ended = player.contact() == Contact::ended;
        const bool dismissed =
            ended && player.seat() != no_seat && player.goodbye() != Goodbye::timed_out;
        figures_.disconnects += player.traffic().reconnects + (dismissed ? 1 : 0);
        figures_.mismatches += player.replica().mismatches();
        if (ended) ++figures_.failures[player.goodbye()];
        return !ended;
    }

    /// A link takes seconds to count as silent, so a server that has just died would pass
    /// unnoticed.
    void await_signs_of_life() {
        std::vector<std::pair<const Player*, std::uint64_t>> unheard;
        for (const Pair& pair : pairs_)
            pair.each([&](Bot& bot) {
                unheard.emplace_back(&bot.player(), bot.player().traffic().bytes_received);
            });
        while (!unheard.empty()) {
            pump(false);
            std::erase_if(unheard, [](const auto& one) {
                return one.first->contact() != Contact::seated ||
                       one.first->traffic().bytes_received > one.second;
            });
        }
    }

    /// Otherwise the server would keep every room for its players to come back to.
    void leave() {
        const Instant deadline =
            Clock::now() + 5s + 10 * (plan_.weather.delay + plan_.weather.jitter);
        const auto is_gone = [](const Pair& pair) {
            return pair.count(Contact::ended) == (pair.guest ? 2 : 1);
        };
        for (auto first = pairs_.begin(); first != pairs_.end() && Clock::now() < deadline;
             first = std::find_if_not(first, pairs_.end(), is_gone)) {
            int leaving = 0;
            for (auto pair = first; pair != pairs_.end() && leaving < 200; ++pair) {
                if (is_gone(*pair)) continue;
                ++leaving;
                // A guest that found its room gone would count as guessing codes.
                if (pair->count(Contact::connecting) == 0)
                    pair->each([](Bot& bot) { bot.player().leave(); });
            }
            pump(false);
        }
    }

    const SwarmPlan& plan_;
    SwarmFigures figures_;
    std::deque<Switchboard> boards_;
    std::vector<Pair> pairs_;  ///< In the order of their boards.
    int unsettled_ = 0;
    bool refused_ = false;
};

}  // namespace

SwarmFigures run_swarm(const SwarmPlan& plan,
                       const std::function<bool(const SwarmFigures&)>& on_progress) {
    return Swarm(plan).run(on_progress);
}

}  // namespace lanekeep

#include "client/bot/table/table.hpp"
#include "shared/net/memory_link.hpp"

namespace lanekeep {
namespace {

constexpr Address server_address{.host = 1};

class OfflineTable final : public Table {
public:
    OfflineTable(std::shared_ptr<const Pack> pack, const Weather& weather,
                 std::uint64_t weather_seed)
        : calm_(weather.calm()),
          network_(weather_seed),
          server_link_(network_, server_address),
          server_(std::move(pack), server_link_) {
        network_.set_weather(weather);
    }

    std::unique_ptr<Line> call(const Join& join, PlayerListener& listener) override {
        return std::make_unique<OfflineLine>(*this, join, listener);
    }

    std::optional<Backstage> backstage() override { return Backstage{server_, network_.now()}; }

private:
    class OfflineLine final : public Line {
    public:
        OfflineLine(OfflineTable& table, const Join& join, PlayerListener& listener)
            : table_(table),
              link_(table.network_, {.host = ++table.last_host_}),
              player_(link_, {join}, listener, table.network_.now()) {
            player_.connect(server_address);
            table_.players_.push_back(&player_);
        }
        OfflineLine(const OfflineLine&) = delete;
        OfflineLine& operator=(const OfflineLine&) = delete;
        ~OfflineLine() override { std::erase(table_.players_, &player_); }

        void until(const std::function<bool(Player&, Instant)>& done) override {
            // A calm link needs a few rounds and no time. Past those, time is what is awaited.
            constexpr int timeless_rounds = 2000;
            for (int round = 0;
                 !done(player_, table_.network_.now()) && player_.contact() != Contact::ended;
                 ++round) {
                if (!table_.calm_ || round >= timeless_rounds) table_.network_.advance(10ms);
                table_.exchange();
            }
        }

        bool play(Tick ticks) override {
            if (!table_.calm_) return stands_still();
            constexpr int stride = 4;  // Short enough that neither side misses a heartbeat.
            const Standing& standing = player_.replica().view().standing;
            while (ticks > 0 && standing.pace() > 0 && player_.contact() == Contact::seated) {
                const int beats = std::min(stride, (ticks + standing.pace() - 1) / standing.pace());
                ticks -= beats * standing.pace();
                table_.network_.advance(beats * std::chrono::milliseconds(tick_length));
                if (ticks <= 0) table_.publish();
                table_.exchange();
            }
            return true;
        }

    private:
        /// Nobody else is there to end a lobby or a pause, but news of its end may be on its way.
        bool stands_still() {
            const auto waiting = [&] {
                const Standing& standing = player_.replica().view().standing;
                return standing.phase == Phase::lobby || standing.paused_by != no_seat;
            };
            const Instant deadline = table_.network_.now() + 10s;
            until([&](const Player&, Instant now) { return !waiting() || now >= deadline; });
            return waiting();
        }

        OfflineTable& table_;
        MemoryLink link_;
        Player player_;
    };

    void publish() {
        server_.pump(network_.now());
        server_.publish(network_.now());
    }

    /// A very large step is paced, and takes more than one round.
    void exchange() {
        constexpr int most_rounds = 10'000;
        bool behind = true;
        for (int round = 0; behind && round < most_rounds; ++round) {
            server_.pump(network_.now());
            behind = false;
            for (Player* player : players_) {
                player->pump(network_.now());
                behind = behind || (calm_ && player->contact() == Contact::seated &&
                                    player->replica().want() != Ack::Want::nothing);
            }
        }
    }

    bool calm_;
    MemoryNetwork network_;
    MemoryLink server_link_;
    OfflineServer server_;
    std::vector<Player*> players_;
    std::uint32_t last_host_ = server_address.host;
};

}  // namespace

std::unique_ptr<Table> open_offline_table(std::shared_ptr<const Pack> pack, const Weather& weather,
                                          std::uint64_t weather_seed) {
    return std::make_unique<OfflineTable>(std::move(pack), weather, weather_seed);
}

}  // namespace lanekeep

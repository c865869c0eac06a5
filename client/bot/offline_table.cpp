#include <deque>
#include <numeric>

#include "client/bot/last_answer.hpp"
#include "client/bot/table.hpp"
#include "server/embedded/embedded.hpp"
#include "shared/net/memory_link.hpp"

namespace lanekeep {
namespace {

constexpr Address server_address{.host = 1};

class OfflineTable final : public Table {
public:
    OfflineTable(std::shared_ptr<const Pack> pack, Join join)
        : server_link_(network_, server_address), server_(std::move(pack), server_link_) {
        for (SeatId seat = 0; seat < join.seats; ++seat) {
            Player& player = clients_.emplace_back(network_, seat, join).player;
            player.connect(server_address);
            exchange_until([&] { return player.contact() == Contact::seated; });
            join.room = player.room();
        }
    }

    std::string room() override { return first().room(); }

    std::vector<SeatId> seats() override {
        std::vector<SeatId> all(clients_.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }

    const Keyframe& look() override { return first().replica().state(); }

    Verdict command(SeatId seat, const Command& command) override {
        Client& client = clients_.at(seat);
        const Ticket ticket = client.player.send(command);
        exchange_until([&] { return client.last.answer.ticket == ticket; });
        catch_up();
        return client.last.answer.verdict;
    }

    void wait(Tick ticks) override {
        constexpr Tick stride = 4;  // Short enough that neither side misses a heartbeat.
        for (; ticks > 0 && !is_over(look().view.phase()); ticks -= stride) {
            network_.advance(std::chrono::milliseconds(moment_of(std::min(ticks, stride))));
            exchange();
            catch_up();
        }
        server_.publish(network_.now());
        exchange();
        catch_up();
    }

private:
    struct Client {
        Client(MemoryNetwork& network, SeatId seat, const Join& join)
            : link(network, {.host = 2, .port = seat}), player(link, {join}, last, network.now()) {}

        MemoryLink link;
        LastAnswer last;
        Player player;
    };

    Player& first() { return clients_.front().player; }

    void exchange() {
        server_.pump(network_.now());
        for (Client& client : clients_) {
            client.player.pump(network_.now());
            if (client.player.contact() == Contact::ended)
                throw Disconnected(client.player.goodbye());
        }
    }

    /// A very large step is paced, and takes more than one exchange.
    void catch_up() {
        exchange_until([&] {
            return std::ranges::all_of(clients_, [](const Client& client) {
                return client.player.replica().want() == Ack::Want::nothing;
            });
        });
    }

    void exchange_until(auto done) {
        for (int round = 0; !done(); ++round) {
            if (round == 10'000) throw Disconnected(Goodbye::timed_out);
            exchange();
        }
    }

    MemoryNetwork network_;
    MemoryLink server_link_;
    OfflineServer server_;
    std::deque<Client> clients_;
};

}  // namespace

std::unique_ptr<Table> open_offline_table(std::shared_ptr<const Pack> pack, const Join& join) {
    return std::make_unique<OfflineTable>(std::move(pack), join);
}

}  // namespace lanekeep

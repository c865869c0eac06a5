#include "server/embedded/embedded.hpp"

#include <spdlog/spdlog.h>

#include <atomic>
#include <thread>
#include <utility>

#include "server/rooms/serve.hpp"
#include "server/store/store.hpp"
#include "shared/net/lan.hpp"

namespace lanekeep {

namespace {

Room& room_in(Server& server, const std::string& code) {
    Room* room = server.find_room(code);
    if (room == nullptr) throw std::runtime_error("the room has closed");
    return *room;
}

}  // namespace

class HostedServer::Loop {
public:
    Loop(std::shared_ptr<const Pack> pack, const ServerKey& key, Address listen, std::string name,
         const FilePath& state)
        : store_(open_store(state)),
          socket_(listen_on(listen, settings())),
          server_(*socket_, key, std::move(pack), settings()),
          identity_{{.port = socket_->port()}, key.public_key, std::move(name)},
          public_(listen.host == 0) {
        if (store_) server_.restore(Clock::now());
        thread_ = std::jthread([this](const std::stop_token& stop) {
            std::mutex unshared;
            serve(server_, *socket_, unshared, Goodbye::server_stopped, [&] {
                tend_network();
                return !stop.stop_requested();
            });
        });
    }

    [[nodiscard]] std::uint16_t port() const { return port_; }
    void open_to_network() { opening_ = true; }

private:
    [[nodiscard]] ServerSettings settings() const {
        return {.one_room = true, .storage = store_.get()};
    }

    /// A player whose profile cannot be written can still play.
    static std::unique_ptr<Store> open_store(const FilePath& state) try {
        return std::make_unique<Store>(state);
    } catch (const std::runtime_error& error) {
        spdlog::warn("this match will not be saved: {}", error.what());
        return nullptr;
    }

    /// It answers the LAN only while a room is listed.
    void tend_network() {
        try {
            if (opening_.exchange(false) && !public_) {
                socket_->listen_everywhere(default_port);
                port_ = identity_.address.port = socket_->port();
                public_ = true;
            }
            const bool findable = public_ && !server_.listed_rooms().empty();
            if (std::exchange(findable_, findable) != findable) {
                beacon_ = findable
                              ? std::make_unique<LanBeacon>(identity_, Address{.port = lan_port})
                              : nullptr;
            }
        } catch (const std::system_error& error) {
            spdlog::warn("{}", error.what());
        }
        if (beacon_) beacon_->poll(Clock::now());
    }

    std::unique_ptr<Store> store_;
    std::unique_ptr<SocketLink> socket_;
    Server server_;
    LanServer identity_;
    std::atomic<std::uint16_t> port_{identity_.address.port};
    bool public_;
    bool findable_ = false;
    std::atomic<bool> opening_;
    std::unique_ptr<LanBeacon> beacon_;
    std::jthread thread_;
};

HostedServer::HostedServer(std::shared_ptr<const Pack> pack, const ServerKey& key, Address listen,
                           std::string name, const FilePath& state)
    : loop_(std::make_unique<Loop>(std::move(pack), key, listen, std::move(name), state)) {}

HostedServer::~HostedServer() = default;

std::uint16_t HostedServer::port() const { return loop_->port(); }

void HostedServer::open_to_network() { loop_->open_to_network(); }

OfflineServer::OfflineServer(std::shared_ptr<const Pack> pack, Link& link)
    : server_(std::make_unique<Server>(link, ServerKey::generate(), std::move(pack),
                                       ServerSettings{.limit_commands = false})) {}

OfflineServer::~OfflineServer() = default;

void OfflineServer::pump(Instant now) { server_->pump(now); }

void OfflineServer::publish(Instant now) { server_->publish(now); }

Verdict OfflineServer::stage(const std::string& room, const Staging& staging, Instant now) {
    return room_in(*server_, room).stage(staging, now);
}

StepNumber OfflineServer::newest_step(const std::string& room) {
    return room_in(*server_, room).log().newest();
}

EntityId OfflineServer::last_id(const std::string& room) {
    return room_in(*server_, room).match().world().ids_issued;
}

SavedMatch OfflineServer::save(const std::string& room) {
    return std::make_shared<const Match>(room_in(*server_, room).match());
}

void OfflineServer::restore(const std::string& room, const SavedMatch& saved, Instant now) {
    room_in(*server_, room).replace_match(*saved, now);
}

void OfflineServer::reset(const std::string& room, std::optional<std::uint64_t> seed, Instant now) {
    Room& found = room_in(*server_, room);
    MatchPlan plan = found.match().plan();
    plan.seed = seed.value_or(plan.seed);
    found.replace_match(Match(std::move(plan)), now);
}

}  // namespace lanekeep

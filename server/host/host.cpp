#include "server/host/host.hpp"

#include <spdlog/spdlog.h>

#include "server/host/admin_socket.hpp"
#include "server/host/log.hpp"
#include "server/host/platform.hpp"
#include "server/host/web.hpp"
#include "server/rooms/serve.hpp"
#include "shared/net/lan.hpp"

namespace lanekeep {
namespace {

/// Whoever mounts a volume needs to know which user could not use it.
auto naming_the_user(auto open) {
    try {
        return open();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{} (running as {})", error.what(), user_in_words()));
    }
}

void log_the_way_in(const HostOptions& options, Address address, const ServerKey& key) {
    std::string reach = options.public_address;
    if (reach.empty()) reach = address.host != 0 ? host_text(address) : "YOUR-ADDRESS";
    if (reach.find(':') == std::string::npos) reach += fmt::format(":{}", address.port);
    spdlog::info("to invite: open UDP port {}, and have a player paste lanekeep://{}/{} into Join",
                 address.port, reach, to_hex(key.public_key));
    spdlog::info("listening on {}:{}/udp", host_text(address), address.port);
}

}  // namespace

void host(const HostOptions& options) {
    set_up_log(options);
    catch_stop_signals();
    guard_own_files();
    if (options.until_eof) stop_at_end_of_input();
    ServerSettings settings = options.settings;
    settings.password = options.password();
    const auto pack = std::make_shared<const Pack>(load_pack(options.pack));
    auto address = resolve(options.bind, static_cast<std::uint16_t>(options.port));
    if (!address)
        throw std::runtime_error("--bind: " + options.bind +
                                 " is not an IPv4 address to listen on");

    const FilePath state = options.state_folder();
    const auto socket = listen_on(*address, settings);
    address->port = socket->port();
    const auto store = naming_the_user([&] { return std::make_unique<Store>(state); });
    const ServerKey key = naming_the_user([&] {
        return options.key_file.empty() ? ServerKey::kept_in(state)
                                        : ServerKey::read(options.key_file);
    });
    std::optional<LanBeacon> beacon;
    if (!options.lan.empty())
        beacon.emplace(LanServer{{.port = address->port}, key.public_key, options.lan},
                       Address{.port = lan_port});
    spdlog::info("Lanekeep {} with {} levels; state in {}, key {}", LANEKEEP_VERSION,
                 pack->levels.size(), state.string(), to_hex(key.public_key));

    settings.storage = store.get();
    settings.stopwatch = Clock::now;
    Server server(*socket, key, pack, settings);
    server.restore(Clock::now());
    Station station{server, *store, address->port};
    const AdminSocket admin(station, state);
    // Listed rooms are for those who have the password.
    std::optional<Web> web;
    if (!options.http.empty()) web.emplace(station, options.http, settings.password.empty());
    log_the_way_in(options, *address, key);

    const Goodbye farewell = options.until_eof ? Goodbye::server_stopped : Goodbye::restarting;
    serve(server, *socket, station.turn, farewell, [&] {
        station.pumped_at = Clock::now();
        if (beacon) beacon->poll(Clock::now());
        return !stop_requested();
    });
    spdlog::info(store->failing() ? "stopped, but saving had stopped too, so recent play is lost"
                                  : "stopped");
}

}  // namespace lanekeep

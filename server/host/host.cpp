#include "server/host/host.hpp"

#include <spdlog/spdlog.h>

#include "server/host/admin_socket.hpp"
#include "server/host/log.hpp"
#include "server/host/platform.hpp"
#include "server/host/web.hpp"
#include "server/rooms/serve.hpp"
#include "shared/net/lan.hpp"
#include "shared/protocol/invite.hpp"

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

void log_the_way_in(const HostOptions& options, Address address, const ServerKey& key,
                    bool has_password) {
    Invite invite{.host = address.host != 0 ? host_text(address) : "YOUR-ADDRESS"};
    if (!options.public_address.empty()) invite = Invite::parse(options.public_address);
    if (options.public_address.find(':') == std::string::npos) invite.port = address.port;
    invite.key = key.public_key;
    const std::string door =
        invite.port == address.port
            ? fmt::format("open UDP port {}", address.port)
            : fmt::format("forward UDP port {} to {}", invite.port, address.port);
    spdlog::info("to invite: {}, and have a player paste {} into Join", door, invite.text());
    spdlog::info(has_password ? "players need the password"
                              : "there is no password, so anyone can make a room");
    if (!options.lan.empty()) spdlog::info("answering the LAN on UDP port {}", lan_port);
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

    const FilePath state = std::filesystem::absolute(options.state_folder());
    const auto socket = listen_on(*address, settings);
    address->port = socket->port();
    const auto is_new = [&](const char* file) {
        std::error_code ignored;
        return !std::filesystem::exists(state / file, ignored);
    };
    const bool new_database = is_new(Store::file_name);
    const bool new_key = options.key_file.empty() && is_new(ServerKey::file_name);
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
    if (new_database) spdlog::info("made a new, empty {}", Store::file_name);
    if (new_key)
        spdlog::log(new_database ? spdlog::level::info : spdlog::level::warn,
                    "made a new {}, which no earlier invite has", ServerKey::file_name);

    settings.storage = store.get();
    settings.stopwatch = Clock::now;
    Server server(*socket, key, pack, settings);
    server.restore(Clock::now());
    Station station{server, *store, address->port};
    const AdminSocket admin(station, state);
    // Listed rooms are for those who have the password.
    std::optional<Web> web;
    if (!options.http.empty()) web.emplace(station, options.http, settings.password.empty());
    log_the_way_in(options, *address, key, !settings.password.empty());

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

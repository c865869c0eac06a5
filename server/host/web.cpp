#include "server/host/web.hpp"

#include <CLI/Error.hpp>
#include <spdlog/spdlog.h>

#include <charconv>

#include "server/host/bulletin.hpp"
#include "server/host/listener.hpp"
#include "shared/net/address.hpp"
#include "shared/net/sockets.hpp"

namespace lanekeep {

struct Web::Pages {
    Station& station;
    bool lists_rooms;
    std::mutex mutex;
    Bulletin bulletin;
    double load = 0;
    Listener listener;

    /// However often it is asked, the server is disturbed a few times a second at most.
    std::pair<Bulletin, double> latest() {
        const std::scoped_lock lock(mutex);
        if (bulletin.condition.empty() ||
            Clock::now() - station.started_at - bulletin.uptime > 250ms) {
            const Bulletin before = std::exchange(bulletin, Bulletin::of(station, lists_rooms));
            load = (bulletin.cpu_seconds - before.cpu_seconds) /
                   in_seconds(bulletin.uptime - before.uptime);
        }
        return {bulletin, load};
    }

    void route() {
        const auto probe = [this](httplib::Response& response, bool good) {
            response.status = good ? 200 : 503;
            response.set_content(fmt::format("{}\n", station.condition()), "text/plain");
        };
        httplib::Server& http = listener.http;
        http.set_default_headers(
            {{"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"},
             {"X-Content-Type-Options", "nosniff"},
             {"Cache-Control", "no-store"}});
        http.Get("/healthz", [this, probe](const auto&, auto& response) {
            probe(response, station.is_ticking());
        });
        http.Get("/readyz", [this, probe](const auto&, auto& response) {
            probe(response, station.condition() == "ok");
        });
        http.Get("/metrics", [this](const auto&, auto& response) {
            response.set_content(metrics_text(latest().first),
                                 "text/plain; version=0.0.4; charset=utf-8");
        });
        http.Get("/", [this](const auto&, auto& response) {
            response.set_content(std::apply(status_page, latest()), "text/html; charset=utf-8");
        });
    }
};

Web::Web(Station& station, const std::string& address, bool lists_rooms)
    : pages_(new Pages{station, lists_rooms}) {
    const std::size_t colon = address.rfind(':');
    std::uint16_t wanted = 0;
    const char* end = address.data() + address.size();
    if (colon == 0 || colon == std::string::npos ||
        std::from_chars(&address[colon + 1], end, wanted) != std::from_chars_result{end, {}})
        throw CLI::ValidationError("--http", "expected ADDR:PORT, such as 127.0.0.1:8080");
    const std::string host = address.substr(0, colon);
    if (!resolve(host, wanted))
        throw std::runtime_error("--http: " + host + " is not an IPv4 address");
    pages_->route();
    const auto port = pages_->listener.bind(host, wanted);
    if (!port)
        throw std::system_error(last_socket_error(),
                                "--http: cannot listen on " + address + "/tcp");
    pages_->listener.start();
    spdlog::info("status page at http://{}:{}/", host, *port);
}

Web::~Web() = default;

}  // namespace lanekeep

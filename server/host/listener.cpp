#include "server/host/listener.hpp"

#include "shared/support/clock.hpp"

namespace lanekeep {

Listener::Listener() {
    // An idle connection holds one of the few threads.
    http.set_keep_alive_max_count(1)
        .set_keep_alive_timeout(1)
        .set_read_timeout(1)
        .set_write_timeout(1);
    // Its own choice would let a second server share the port.
    http.set_socket_options([]([[maybe_unused]] socket_t socket) {
#ifndef _WIN32  // There, this one too would let it.
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
    });
    // A chunked body gets past its limit on size, so none is read.
    http.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        if (request.method == "GET" || request.method == "HEAD")
            return httplib::Server::HandlerResponse::Unhandled;
        response.status = 405;
        response.set_header("Allow", "GET, HEAD");
        return httplib::Server::HandlerResponse::Handled;
    });
    // Otherwise the exception's text goes out in a header.
    http.set_exception_handler(
        [](const auto&, httplib::Response& response, const auto&) { response.status = 500; });
}

std::optional<int> Listener::bind(const std::string& host, int port) {
    if (port != 0) return http.bind_to_port(host, port) ? std::optional(port) : std::nullopt;
    port = http.bind_to_any_port(host);
    return port > 0 ? std::optional(port) : std::nullopt;
}

void Listener::start() {
    thread_ = std::thread([this] {
        http.listen_after_bind();
        done_ = true;
    });
    // Until it runs, a stop would be lost.
    while (!http.is_running() && !done_) std::this_thread::sleep_for(1ms);
}

Listener::~Listener() {
    http.stop();
    if (thread_.joinable()) thread_.join();
}

}  // namespace lanekeep

#include "server/host/admin_socket.hpp"

#include <fmt/core.h>

#include "server/host/listener.hpp"
#include "server/host/platform.hpp"
#include "shared/net/address.hpp"
#include "shared/net/sockets.hpp"

namespace lanekeep {
namespace {

constexpr const char* secret_header = "X-Secret";

void answer_admin(Station& station, const httplib::Request& request, httplib::Response& response) {
    std::vector<std::string> arguments;
    while (request.has_param(std::to_string(arguments.size())))
        arguments.push_back(request.get_param_value(std::to_string(arguments.size())));
    const AdminReply reply = administer(station, request.matches[1].str(), arguments);
    response.status = reply.ok ? 200 : 409;
    response.set_content(reply.text, "text/plain");
}

}  // namespace

AdminSocket::AdminSocket(Station& station, const FilePath& state)
    : file_(AdminDoor::file_in(state)), listener_(std::make_unique<Listener>()) {
    AdminDoor::make(state, [&](const AdminDoor& door) {
        httplib::Server& http = listener_->http.set_address_family(door.family);
        http.Get("/([a-z]{1,20})",
                 [&station, secret = digest_of(door.secret)](const auto& request, auto& response) {
                     response.status = 403;
                     if (same_digest(digest_of(request.get_header_value(secret_header)), secret))
                         answer_admin(station, request, response);
                 });
        const auto port = listener_->bind(door.host, door.port);
        if (!port) throw std::system_error(last_socket_error(), "cannot make " + file_.string());
        return *port;
    });
    listener_->start();
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

AdminReply ask_server(const FilePath& state, std::string_view verb,
                      std::span<const std::string> arguments) {
    const AdminDoor door = AdminDoor::find(state);
    httplib::Client client(door.host, door.port);
    client.set_address_family(door.family);
    client.set_read_timeout(verb == "health" ? 3 : 60);
    httplib::Params named;
    for (const std::string& argument : arguments)
        named.emplace(std::to_string(named.size()), argument);
    const httplib::Result result =
        client.Get(fmt::format("/{}", verb), named, {{secret_header, door.secret}});
    if (result.error() == httplib::Error::Read)
        throw std::runtime_error("the server is there, but does not answer");
    if (!result) {
        throw std::runtime_error(
            fmt::format("no server answers at {} for {}; is it running, with the same --state, as "
                        "the same user?",
                        AdminDoor::file_in(state).string(), user_in_words()));
    }
    return {result->status == 200, result->body};
}

}  // namespace lanekeep

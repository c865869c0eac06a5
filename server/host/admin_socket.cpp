#include "server/host/admin_socket.hpp"

#include <dirent.h>
#include <fmt/core.h>
#include <sys/un.h>

#include "server/host/listener.hpp"

namespace lanekeep {
namespace {

constexpr const char* socket_name = "admin.sock";

/// A socket's path has room for only about a hundred bytes, so a long one goes by way of its
/// folder.
class SocketPath {
public:
    explicit SocketPath(const FilePath& folder) : text((folder / socket_name).string()) {
        if (text.size() < sizeof(sockaddr_un::sun_path)) return;
        folder_.reset(opendir(folder.c_str()));
        if (folder_) text = fmt::format("/proc/self/fd/{}/{}", dirfd(folder_.get()), socket_name);
    }

    std::string text;

private:
    std::unique_ptr<DIR, int (*)(DIR*)> folder_{nullptr, closedir};
};

}  // namespace

AdminSocket::AdminSocket(Station& station, const FilePath& state)
    : file_(state / socket_name), listener_(std::make_unique<Listener>()) {
    httplib::Server& http = listener_->http;
    http.Get("/([a-z]{1,20})",
             [&station](const httplib::Request& request, httplib::Response& response) {
                 std::vector<std::string> arguments;
                 while (request.has_param(std::to_string(arguments.size())))
                     arguments.push_back(request.get_param_value(std::to_string(arguments.size())));
                 const AdminReply reply = administer(station, request.matches[1].str(), arguments);
                 response.status = reply.ok ? 200 : 409;
                 response.set_content(reply.text, "text/plain");
             });
    std::filesystem::remove(file_);
    // The process's umask has made it private from its first moment.
    if (!http.set_address_family(AF_UNIX).bind_to_port(SocketPath(state).text, 1))
        throw std::system_error(errno, std::generic_category(), "cannot make " + file_.string());
    listener_->start();
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

AdminReply ask_server(const FilePath& state, std::string_view verb,
                      std::span<const std::string> arguments) {
    const SocketPath path(state);
    httplib::Client client(path.text, 1);
    client.set_address_family(AF_UNIX);
    client.set_read_timeout(verb == "health" ? 3 : 60);
    httplib::Params named;
    for (const std::string& argument : arguments)
        named.emplace(std::to_string(named.size()), argument);
    const httplib::Result result = client.Get(fmt::format("/{}", verb), named, {});
    if (!result) {
        throw std::runtime_error(
            fmt::format("no server answers at {} for uid {}; give the same --state as the server, "
                        "as the same user",
                        (state / socket_name).string(), getuid()));
    }
    return {result->status == 200, result->body};
}

}  // namespace lanekeep

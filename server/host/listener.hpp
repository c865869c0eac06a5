#pragma once

#include <httplib.h>

#include <atomic>
#include <optional>
#include <thread>

namespace lanekeep {

/// A cpp-httplib server on a thread of its own, with that library's unsafe defaults undone.
class Listener {
public:
    Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener();

    /// Add its routes and bind it, and then call `start`.
    httplib::Server http;
    /// Port 0 takes any free one. Returns the port, or nothing if it cannot.
    std::optional<int> bind(const std::string& host, int port);
    void start();

private:
    std::atomic<bool> done_;
    std::thread thread_;
};

}  // namespace lanekeep

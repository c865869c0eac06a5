#pragma once

#include <map>

#include "shared/net/datagram_socket.hpp"
#include "shared/net/weather.hpp"

namespace lanekeep {

/// Stands between one socket of this process and a server, and mistreats their datagrams both
/// ways. It works under ENet, so what is tested is the real recovery.
class WeatherRelay {
public:
    WeatherRelay(Address server, const Weather& weather);

    /// To be called in place of the server.
    [[nodiscard]] Address address() const;
    void poll(Instant now);

private:
    struct Flight {
        bool outwards = false;
        Bytes datagram;
    };

    void take_off(bool outwards, ByteSpan datagram, Instant now);

    Address server_;
    Weather weather_;
    Random random_;
    DatagramSocket inner_;
    DatagramSocket outer_;
    Address client_;
    std::multimap<Instant, Flight> flights_;
};

}  // namespace lanekeep

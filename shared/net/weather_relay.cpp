#include "shared/net/weather_relay.hpp"

#include "shared/net/address.hpp"
#include "shared/net/crypto.hpp"

namespace lanekeep {
namespace {

constexpr int most_per_call = 1024;
constexpr std::size_t most_in_flight = 16'384;

}  // namespace

WeatherRelay::WeatherRelay(Address server, const Weather& weather)
    : server_(server),
      weather_(weather),
      random_{random_number()},
      inner_(loopback(0), DatagramSocket::Use::own),
      outer_({}, DatagramSocket::Use::own) {}

Address WeatherRelay::address() const { return loopback(inner_.port()); }

void WeatherRelay::poll(Instant now) {
    inner_.each_received(most_per_call, [&](Address sender, ByteSpan datagram) {
        if (client_ == Address{}) client_ = sender;
        if (sender == client_) take_off(true, datagram, now);
    });
    outer_.each_received(most_per_call, [&](Address sender, ByteSpan datagram) {
        if (sender == server_) take_off(false, datagram, now);
    });
    while (!flights_.empty() && flights_.begin()->first <= now) {
        const Flight flight = std::move(flights_.extract(flights_.begin()).mapped());
        (flight.outwards ? outer_ : inner_)
            .send(flight.outwards ? server_ : client_, flight.datagram);
    }
}

void WeatherRelay::take_off(bool outwards, ByteSpan datagram, Instant now) {
    if (flights_.size() >= most_in_flight) return;
    weather_.carry(random_, [&](Elapsed travel_time) {
        flights_.emplace(now + travel_time, Flight{outwards, {datagram.begin(), datagram.end()}});
    });
}

}  // namespace lanekeep

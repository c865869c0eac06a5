#include "server/rooms/server.hpp"
#include "tests/fuzz/targets/stranger.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/memory_storage.hpp"

namespace lanekeep {
namespace {

constexpr int callers = 4;  // The last does not seal.

/// Codes are random, so a Join names the first room as "?".
Bytes with_real_code(ByteSpan message, const Server& server) {
    auto decoded = decode<ToServer>(message);
    insist(!decoded || std::ranges::equal(encode(*decoded), message),
           "one encoding for each message");
    auto* join = decoded ? std::get_if<Join>(&*decoded) : nullptr;
    if (join == nullptr || join->room != "?" || server.rooms().empty())
        return {message.begin(), message.end()};
    join->room = server.rooms().front()->code();
    return encode(ToServer(*join));
}

/// A piece's first byte has its channel, its caller, and how long to wait after it.
void call_a_server(ByteSpan input) {
    constexpr Address address{1};
    MemoryNetwork network;
    MemoryLink link(network, address);
    MemoryStorage storage;
    Server server(link, any_key(), sample_packs()[input.size() % sample_packs().size()].second,
                  {.storage = &storage});
    server.restore(network.now());
    std::array<std::unique_ptr<Stranger>, callers> strangers;
    for (const ByteSpan piece : pieces_of(input)) {
        if (piece.empty()) continue;
        const std::uint32_t caller = piece[0] / 4 % callers;
        auto& stranger = strangers.at(caller);
        if (!stranger)
            stranger =
                std::make_unique<Stranger>(network, Address{2 + caller}, caller + 1 < callers);
        if (stranger->pump(); !stranger->is_open()) stranger->call(address);
        for (int round = 0; round < 4 && !stranger->is_open(); ++round) {
            server.pump(network.now());
            stranger->pump();
        }
        stranger->send(static_cast<Channel>(piece[0] % 4 % 3),
                       with_real_code(piece.subspan(1), server));
        network.advance(piece[0] / 16 * 50ms);
        server.pump(network.now());
    }
    insist(server.figures().rooms_failed == 0, "no message makes a match throw");
}

std::vector<Bytes> calls_to_a_server() {
    const auto by = [](int caller, const ToServer& message) {
        return on_its_channel(message, caller + callers);
    };
    const Bytes opening =
        by(0, Join{.name = "Ann", .seats = 2, .seed = 1, .role = Join::Role::person, .token = {1}});
    const Bytes partner = by(1, Join{.name = "Bo", .room = "?", .token = {2}});
    Bytes hello = as_bytes("\x0cLNKP");
    hello.push_back(protocol_version);
    hello.push_back(0);
    hello.resize(hello.size() + sizeof(PublicKey), 9);
    return {
        hello,
        joined({opening, partner,
                by(0, Configure{.level = "test", .difficulty = Difficulty::hard, .listed = true}),
                by(1, ChangeSides{}), by(0, Order{1, Draft{1}}),
                by(2, Join{.role = Join::Role::browser}), by(0, Kick{1}), by(0, Leave{})}),
        joined({opening, partner, by(0, Order{1, Ready{}}), by(0, Order{2, Resume{}}),
                by(0, Order{3, Place{1, {1, 3}}}),
                by(1, Order{1, Use{2, Use::Action::walk, {1, 1}}}), by(1, Order{2, Collect{5}}),
                by(1, Order{3, Give{5}}), by(0, Order{4, Pitchfork{{1, 3}}}),
                by(0, Order{5, Call{}}), by(0, Ack{2, Ack::Want::missing_steps}),
                by(1, Chat{0, "hi"}), by(1, Ping{}), by(0, Cursor{}), by(0, FetchArt{}),
                by(0, PlayAgain{})}),
        joined(
            {opening,
             by(2, Join{.room = "?", .role = Join::Role::stand_in, .stored_token = SeatToken{1}}),
             by(1, Join{.room = "?", .role = Join::Role::spectator, .token = {3}}),
             by(1, Ack{0, Ack::Want::keyframe})})};
}

}  // namespace

const FuzzTarget fuzz_to_server{"to_server", call_a_server, calls_to_a_server};

}  // namespace lanekeep

// Real sockets on loopback. A bare ENet host plays the client that misbehaves.
#include "shared/net/enet_link.hpp"

#include <enet/enet.h>
#include <gmock/gmock.h>

#include <functional>

#include "tests/support/heard.hpp"

namespace lanekeep {
namespace {

using testing::ElementsAre;

class EnetLink : public testing::Test {
protected:
    EnetLink() { bare->checksum = enet_crc32; }

    bool run_until(const std::function<bool()>& done) {
        for (const Instant end = Clock::now() + 5s; !done(); server->wait(1ms)) {
            if (Clock::now() > end) return false;
            server->poll(Clock::now() + skipped, at_server);
            client->poll(Clock::now(), at_client);
        }
        return true;
    }

    PeerId connect() {
        const std::size_t before = at_server.opened.size();
        const PeerId peer = client->connect(loopback(server->port())).value_or(0);
        EXPECT_TRUE(run_until([&] { return at_server.opened.size() > before; }));
        return peer;
    }

    std::unique_ptr<SocketLink> server = open_enet_link({.listen = loopback(0), .peers = 2});
    std::unique_ptr<SocketLink> client = open_enet_link({});
    Heard at_server;
    Heard at_client;
    Elapsed skipped{};
    ENetAddress server_address{loopback(0).host, server->port()};
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> bare{enet_host_create(nullptr, 4, 3, 0, 0),
                                                        enet_host_destroy};
};

TEST_F(EnetLink, AClosedConnectionStillDeliversItsLastMessageAndItsReason) {
    const PeerId peer = connect();
    client->send(peer, Channel::control, Bytes{1, 2});
    EXPECT_EQ(client->backlog(peer), 2);
    client->close(peer, Goodbye::room_full);
    ASSERT_TRUE(run_until([&] { return !at_server.closed.empty(); }));
    EXPECT_THAT(at_server.messages, ElementsAre(Bytes{1, 2}));
    EXPECT_THAT(at_server.closed, ElementsAre(Goodbye::room_full));
}

TEST_F(EnetLink, NoDatagramPassesTheLimitHoweverItIsFilled) {
    const PeerId peer = connect();
    std::uint64_t largest = 0;
    for (std::size_t size = 60; size < 100; ++size) {
        WireCount count;
        client->flush();
        client->count_into(count);
        client->send(peer, Channel::control, Bytes(max_message_bytes));
        client->send(peer, Channel::stream, Bytes(size));
        client->flush();
        client->count_into(count = {});
        if (count.sent_datagrams == 1) largest = std::max(largest, count.sent_bytes);
        ASSERT_TRUE(run_until([&] { return client->backlog(peer) == 0; }));
    }
    EXPECT_EQ(largest, max_datagram_bytes);
}

TEST_F(EnetLink, AnOldIdDoesNotReachWhoeverHasItsSlotNow) {
    client->close(connect(), Goodbye::left);
    ASSERT_TRUE(run_until([&] { return !at_server.closed.empty(); }));
    connect();
    server->send(at_server.opened[0], Channel::control, Bytes{1});
    server->send(at_server.opened[1], Channel::control, Bytes{2});
    ASSERT_TRUE(run_until(
        [&] { return !at_client.messages.empty() && server->backlog(at_server.opened[1]) == 0; }));
    EXPECT_THAT(at_client.messages, ElementsAre(Bytes{2}));
}

TEST_F(EnetLink, AfterARestartAnOldConnectionsDatagramsDoNotEnterTheNewOne) {
    const PeerId old = connect();
    server.reset();
    server = open_enet_link({.listen = loopback(server_address.port), .peers = 2});
    const PeerId fresh = connect();
    client->send(old, Channel::control, Bytes{1});
    client->flush();
    client->send(fresh, Channel::control, Bytes{2});
    ASSERT_TRUE(run_until([&] { return !at_server.messages.empty(); }));
    EXPECT_THAT(at_server.messages, ElementsAre(Bytes{2}));
}

TEST_F(EnetLink, AnOversizedDatagramHarmsNobody) {
    const PeerId peer = connect();
    Bytes junk(9000, 0xff);
    ENetBuffer buffer{};
    buffer.data = junk.data();
    buffer.dataLength = junk.size();
    for (int count = 0; count < 5; ++count)
        enet_socket_send(bare->socket, &server_address, &buffer, 1);
    client->send(peer, Channel::control, Bytes{1});
    EXPECT_TRUE(run_until([&] { return !at_server.messages.empty(); }));
}

TEST_F(EnetLink, HalfOpenConnectionsGiveTheirSlotsBack) {
    for (int count = 0; count < 2; ++count) enet_host_connect(bare.get(), &server_address, 3, 0);
    enet_host_flush(bare.get());
    for (int second = 0; second < 6; ++second, skipped += 1s) {
        server->wait(10ms);
        server->poll(Clock::now() + skipped, at_server);
    }
    EXPECT_TRUE(at_server.opened.empty());
    connect();
}

TEST_F(EnetLink, AClientThatProposesTinyDatagramsIsRefused) {
    bare->peers[0].mtu = 576;
    enet_host_connect(bare.get(), &server_address, 3, 0);
    ENetEvent event;
    EXPECT_TRUE(run_until(
        [&] { return enet_host_service(bare.get(), &event, 0), !at_server.closed.empty(); }));
    EXPECT_TRUE(at_server.opened.empty());
}

TEST_F(EnetLink, AnAddressThatKeepsConnectingIsRefusedUntilItHasRested) {
    server = open_enet_link({.listen = loopback(0), .peers_per_address = 2});
    Instant servers_time = Clock::now();
    const auto is_let_in = [&] {
        const std::size_t before = at_server.opened.size();
        Heard caller;
        client->connect(loopback(server->port()));
        for (const Instant end = Clock::now() + 5s; caller.closed.empty() && Clock::now() < end;) {
            server->poll(servers_time, at_server);
            if (at_server.opened.size() > before)
                server->close(at_server.opened.back(), Goodbye::left);
            client->poll(Clock::now(), caller);
        }
        const bool let_in = at_server.opened.size() > before;
        EXPECT_THAT(caller.closed,
                    ElementsAre(let_in ? Goodbye::left : Goodbye::too_many_messages));
        return let_in;
    };

    for (int count = 0; count < 40; ++count) ASSERT_TRUE(is_let_in());
    EXPECT_FALSE(is_let_in());
    servers_time += 125ms;
    EXPECT_TRUE(is_let_in());
    EXPECT_FALSE(is_let_in());
}

TEST_F(EnetLink, APortInUseIsAnErrorThatNamesIt) {
    EXPECT_THAT([&] { return open_enet_link({.listen = loopback(server->port())}); },
                testing::ThrowsMessage<std::system_error>(
                    testing::HasSubstr(std::to_string(server->port()) + "/udp")));
}

}  // namespace
}  // namespace lanekeep

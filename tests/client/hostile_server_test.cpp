#include <gmock/gmock.h>

#include "client/replay/replay.hpp"
#include "client/screens/online_session.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

/// Seats whoever calls, and then sends reports without end.
struct Flooder : LinkListener {
    std::unique_ptr<SocketLink> socket = open_enet_link({.listen = loopback(0)});
    SealedLink link{*socket, protocol_version, ServerKey::generate()};
    PeerId caller = 0;

    void pump() {
        link.poll(Clock::now(), *this);
        link.send(caller, Channel::bulk, encode(ToClient(Chunk{encode(Parcel(Report{})), true})));
        link.flush();
        socket->wait(1ms);
    }

    void on_open(PeerId peer) override {
        link.send(caller = peer, Channel::control, encode(ToClient(Seated{"FROG-7K42"})));
    }
    void on_message(PeerId /*peer*/, Channel /*channel*/, ByteSpan /*message*/) override {}
    void on_close(PeerId /*peer*/, Goodbye /*why*/) override { caller = 0; }
};

TEST(AHostileServer, IsLeftOnceItHasSentMoreThanAWindowWillHold) {
    const Scratch folder;
    Flooder server;
    OnlineSession session({.online = {.invite = {"127.0.0.1", server.socket->port()}}},
                          built_in_pack(), Profile(folder.path()));
    std::vector<News> news;
    const Instant deadline = Clock::now() + 30s;
    while (session.poll(news).contact != Contact::ended && Clock::now() < deadline) server.pump();
    EXPECT_EQ(session.poll(news).goodbye, Goodbye::bad_message);
}

TEST(AHostileReplay, CannotMakeItsReaderKeepEndlessMarks) {
    Bytes file = replay_heading();
    append_block(file, std::make_shared<const lanekeep::Setup>(
                           lanekeep::Setup{.catalog = built_in_pack()->catalog}));
    for (int gap = 0; gap < 11'000; ++gap) append_block(file, View{.seats = {{}}});
    EXPECT_THAT([&] { return Replay(file); },
                testing::Throws<BadReplay>(testing::Field(&BadReplay::why, "too_long")));
}

}  // namespace

}  // namespace lanekeep

// On loopback alone. Broadcasts between network namespaces are in e2e/test_lan.py.
#include "shared/net/lan.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "shared/net/enet_link.hpp"

namespace lanekeep {
namespace {

TEST(Lan, ASearchFindsABeaconAndForgetsItWhenItFallsSilent) {
    const Address address = loopback(open_enet_link({.listen = loopback(0)})->port());
    LanBeacon beacon({{.port = 4242}, PublicKey{7}, "Zo\xc3\xab\n" + std::string(200, 'x')},
                     address);
    LanSearch search({address});
    const Instant now = Clock::now();
    for (int tries = 0; tries < 1000 && search.found().empty(); ++tries) {
        beacon.poll(now);
        search.poll(now);
        std::this_thread::sleep_for(1ms);
    }
    ASSERT_EQ(search.found().size(), 1);
    EXPECT_EQ(search.found()[0].address, loopback(4242));
    EXPECT_EQ(search.found()[0].key, PublicKey{7});
    EXPECT_EQ(search.found()[0].name, "Zo\xc3\xab" + std::string(17, 'x'));
    search.poll(now + 5s);
    EXPECT_TRUE(search.found().empty());
}

}  // namespace
}  // namespace lanekeep

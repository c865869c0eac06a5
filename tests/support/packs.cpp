#include "tests/support/packs.hpp"

#include <fmt/format.h>

namespace lanekeep {
namespace {

// Each draw is a statement of its own: compilers evaluate arguments in different orders.
std::string between(Random& random, const char* key, int low, int high, int divisor = 1) {
    const int value = low + random.below(high - low + 1);
    return fmt::format(R"("{}": {}, )", key, static_cast<double>(value) / divisor);
}

std::string random_abilities(Random& random) {
    std::string text;
    if (random.percent(50)) {
        text += R"("shooter": {)" + between(random, "interval", 20, 300, 100);
        text += between(random, "shots", 1, 3);
        text += between(random, "damage", 1, 40, 10);
        text += between(random, "speed", 100, random.percent(20) ? 4000 : 500);
        if (random.percent(20)) text += between(random, "range", 80, 400);
        if (random.percent(20)) text += R"("oneAtATime": true, )";
        if (random.percent(30))
            text += R"("onHit": {"slow": {)" + between(random, "factor", 3, 9, 10) + "}}";
        text += "}, ";
    }
    if (random.percent(30))
        text += R"("goldProducer": {)" + between(random, "interval", 10, 90, 10) + "}, ";
    if (random.percent(30))
        text += R"("armour": {)" + between(random, "health", 1, 200, 10) + "}, ";
    if (random.percent(15)) text += R"("explode": {)" + between(random, "fuse", 0, 80, 10) + "}, ";
    return text;
}

}  // namespace

std::shared_ptr<const Pack> built_in_pack() {
    static const auto pack = std::make_shared<const Pack>(load_pack({}));
    return pack;
}

std::shared_ptr<const Pack> pack_from(const PackText& text) {
    const PackFiles files{.types = {{Kind::defender, {"defenders.json", text.defenders}},
                                    {Kind::goblin, {"goblins.json", text.goblins}},
                                    {Kind::castle, {"castles.json", text.castles}}},
                          .levels = {{"test", {"test.json", text.level}}},
                          .sprites = built_in_pack()->sprites};
    return std::make_shared<const Pack>(read_pack({&files, 1}));
}

PackText random_pack(Random& random) {
    constexpr int types = 5;
    PackText pack{.defenders = "[", .goblins = "["};
    for (int type = 0; type < types; ++type) {
        pack.defenders +=
            fmt::format(R"({{"name": "d{}", )", type) + between(random, "cost", 0, 100);
        pack.defenders += between(random, "recharge", 0, 40, 10);
        pack.defenders += between(random, "health", 1, 200, 10);
        if (random.percent(15))
            pack.defenders += R"("attack": 2, )" + between(random, "speed", 10, 200);
        if (random.percent(15)) pack.defenders += R"("layer": "cover", )";
        pack.defenders += random_abilities(random) + "},";

        pack.goblins +=
            fmt::format(R"({{"name": "g{}", )", type) + between(random, "health", 5, 300, 10);
        pack.goblins += between(random, "speed", 40, random.percent(15) ? 4000 : 120);
        pack.goblins += between(random, "attack", 20, 80, 10);
        pack.goblins += random_abilities(random) + "},";
    }
    pack.defenders += "]";
    pack.goblins += "]";
    pack.level = R"({"startingGold": 400, "skyGoldInterval": 2, )" + between(random, "rows", 1, 8);
    pack.level += between(random, "columns", 3, 12);
    pack.level += between(random, "castle", 1, 12);
    pack.level += R"("spawns": [)";
    for (int spawn = 10 + random.below(30); spawn > 0; --spawn) {
        pack.level += "{" + between(random, "time", 0, 3000, 100);
        if (random.percent(20)) pack.level += R"("forTwo": true, )";
        pack.level += fmt::format(R"("goblin": "g{}"}},)", random.below(types));
    }
    pack.level += "]}";
    return pack;
}

}  // namespace lanekeep

#include "tests/support/packs.hpp"

#include <fmt/format.h>

namespace lanekeep {
namespace {

// Each draw is a statement of its own: compilers evaluate arguments in different orders.
std::string between(Random& random, const char* key, int low, int high, int divisor = 1) {
    const int value = low + random.below(high - low + 1);
    return fmt::format(R"("{}": {}, )", key, static_cast<double>(value) / divisor);
}

std::string random_blow(Random& random) {
    constexpr std::array forces{"plain", "fire", "heavy"};
    constexpr std::array on_hits{R"("slow": {})",
                                 R"("oil": {})",
                                 R"("crack": {})",
                                 R"("burn": {})",
                                 R"("stun": {"seconds": 0.3})",
                                 R"("strip": true)",
                                 R"("divert": true)",
                                 R"("charm": true)"};
    std::string text = between(random, "damage", 1, 60, 10);
    text += fmt::format(R"("force": "{}", )", forces.at(random.below(3)));
    if (random.percent(30)) text += between(random, "splash", 10, 200);
    if (random.percent(60))
        text += fmt::format(R"("onHit": {{{}}}, )", on_hits.at(random.below(on_hits.size())));
    return text;
}

std::string wild_shooter(Random& random) {
    std::string text = R"("shooter": {)" + random_blow(random);
    if (random.percent(50)) text += R"("allRound": true, )";
    if (random.percent(30)) text += R"("halts": true, )";
    for (const char* twist : {R"("arc": true, )", R"("spread": 2, )", R"("backwards": true, )"})
        text += random.percent(20) ? twist : "";
    if (random.percent(20))
        text += random.percent(50) ? R"("aim": "farthest", )" : R"("aim": "armoured", )";
    return text + between(random, "range", 0, 600) + "}, ";
}

std::string wild_weapons(Random& random) {
    std::string text = random.percent(40) ? wild_shooter(random) : "";
    if (random.percent(30)) {
        // One draw a statement, or each compiler would make other packs from a seed.
        text += random.percent(30) ? R"("melee": {"spent": true, )" : R"("melee": {)";
        text += random_blow(random) + "}, ";
    }
    if (random.percent(25)) text += R"("artillery": {"reload": 1, )" + random_blow(random) + "}, ";
    if (random.percent(30)) text += R"("armour": {}, )";
    if (random.percent(15)) text += R"("goldProducer": {"interval": 2}, )";
    if (random.percent(12))
        text += random.percent(50) ? R"("explode": {"fuse": 9}, )"
                                   : R"("explode": {"trigger": 90, "lane": true}, )";
    if (random.percent(15)) text += R"("aura": {)" + random_blow(random) + "}, ";
    for (const char* gift :
         {R"("canopy": {}, )", R"("kindler": {}, )", R"("lantern": {}, )", R"("collector": {}, )",
          R"("hits": ["ground", "flying", "burrowed"], )"})
        text += random.percent(10) ? gift : "";
    return text;
}

/// Its kin come before it, so that there are no circles.
std::string wild_tricks(Random& random, char letter, int type) {
    std::string text;
    if (type < 3 && (letter == 'g' || type == 2) && random.percent(40))
        text += fmt::format(R"("travel": {{"by": "{}"}}, )", plane_names.at(random.below(5)));
    if (random.percent(25))
        text +=
            random.percent(50) ? R"("leaper": {"leaps": 2}, )" : R"("leaper": {"ladder": true}, )";
    if (random.percent(10)) text += R"("tall": true, "boss": true, )";
    if (type == 6) return text + R"("obstacle": {"seconds": 20}, )";
    if (random.percent(15)) text += fmt::format(R"("trail": {{"leaves": "{}6"}}, )", letter);
    if (type == 0) return text;
    const int elder = random.below(std::min(type, 4));
    constexpr std::array kin{
        R"("nextPhase": {{"into": "{}{}"}}, )",
        R"("nextPhase": {{"into": "{}{}", "when": "unarmoured"}}, )",
        R"("summoner": {{"brood": "{}{}", "count": 3, "times": 1, "interval": 2}}, )",
        R"("summoner": {{"brood": "{}{}", "throw": 300, "times": 2, "interval": 1}}, )",
        R"("upgrade": {{"of": "{}{}"}}, )"};
    if (random.percent(40))
        text += fmt::format(fmt::runtime(kin.at(random.below(kin.size()))), letter, elder);
    return random.percent(8) ? text + R"("clearer": {}, )" : text;
}

/// Types 0 to 3 march, 4 patrols, 5 is a burrow and 6 an obstacle.
std::string wild_types(Random& random, char letter) {
    std::string text = "[";
    for (int type = 0; type < 7; ++type) {
        text += fmt::format(R"({{"name": "{}{}", "attack": 3, "recharge": 1, )", letter, type) +
                between(random, "cost", 1, 60);
        text += between(random, "health", 1, 30);
        text += letter == 'd' && type < 2
                    ? ""
                    : between(random, "speed", 40, random.percent(15) ? 4000 : 150);
        if (random.percent(30)) text += between(random, "acceleration", 10, 300);
        if (type == 3 && random.percent(70))
            text += letter == 'g' && random.percent(40) ? R"("snatcher": {"seconds": 1}, )"
                                                        : R"("thief": {"seconds": 3}, )";
        text += wild_tricks(random, letter, type);
        if (type == 4)
            text += random.percent(50) ? R"("patrol": {}, )"
                                       : R"("patrol": {"direction": "horizontal"}, )";
        if (type == 5)
            text += fmt::format(R"("burrow": {{"brood": "{}{}"}}, )", letter, random.below(5));
        text += wild_weapons(random) + "},";
    }
    return text;
}

std::string wild_cell(Random& random) {
    const int row = random.below(5);
    return fmt::format(R"("row": {}, "col": {})", row, random.below(8));
}

/// `landmarks` go along the bottom row, from the right.
std::string wild_area(Random& random, std::string_view landmarks) {
    std::string text = R"("map": [)";
    for (int row = 0; row < 5; ++row) {
        std::string line(8, '.');
        for (char& symbol : line) symbol = random.percent(8) ? "#~:"[random.below(3)] : '.';
        if (row == 4) line.replace(line.size() - landmarks.size(), landmarks.size(), landmarks);
        text += '"' + line + "\",";
    }
    text += R"(], "lurking": [)";
    for (int count = random.below(3); count > 0; --count) {
        text += fmt::format(R"({{"goblin": "g{}", )", 4 + random.below(3));
        text += wild_cell(random) + "},";
    }
    return text + "], ";
}

std::string wild_level(Random& random) {
    constexpr const char* ward = R"("placed": [{"defender": "ward", "row": 0, "col": 0}], )";
    const int kind = random.below(5);
    std::string text =
        R"({"castle": 4, "castleType": "gun", "startingGold": 300, "skyGoldInterval": 2, "royalCoinInterval": 5, )";
    text += wild_area(random, kind == 0 ? "1" : "");
    if (kind == 0) return text + ward + R"("rooms": [{)" + wild_area(random, "*..0") + "}]}";
    if (random.percent(15)) text += ward;
    text += random.percent(50) ? R"("lanes": [2], "roads": [)" : R"("roads": [)";
    for (int road = random.below(3); road > 0; --road) {
        text += R"({"waypoints": [)";
        for (int point = 2 + random.below(3); point > 0; --point)
            text += '{' + wild_cell(random) + "},";
        text += "]},";
    }
    if (kind == 1) {
        return text +
               R"(], "firstWave": 2, "pool": [{"goblin": "g0"}, {"goblin": "g1"}, {"goblin": "g3"}],
            "waves": [{"budget": 100, "deadline": 5}, {"big": true, "budget": 200, "spawns": [{"time": 1, "goblin": "g2", "forTwo": true}]}]})";
    }
    constexpr std::array endings{R"("camp": "camp")", R"("versus": true, "timeLimit": 40)",
                                 R"("endless": {"waveSeconds": 5, "wavesPerRound": 2})"};
    return text +
           R"(], "warlord": {"cards": ["g0", "g1", "g2", "g3"], "delay": 1, "income": 10, "growth": 60, )" +
           endings.at(kind - 2) + "}}";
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

PackText wild_pack(Random& random) {
    PackText pack{.defenders =
                      wild_types(random, 'd') +
                      R"({"name": "ward", "cost": 0, "health": 1, "ward": {"speed": 200}}])"};
    pack.goblins = wild_types(random, 'g') + "]";
    pack.castles = R"([{"name": "gun", )" + wild_weapons(random);
    pack.castles += R"(}, {"name": "camp", "health": 60, )" + wild_weapons(random) + "}]";
    pack.level = wild_level(random);
    return pack;
}

}  // namespace lanekeep

#include "client/view/lands.hpp"

#include "shared/support/files.hpp"
#include "shared/support/json.hpp"

namespace lanekeep {
namespace {

Colour colour_in(const Json::Value& hex) {
    return {static_cast<std::uint32_t>(std::stoul(hex.asString().substr(1), nullptr, 16))};
}

std::vector<LandLook> read_looks() {
    const JsonDocument lands(
        read_file(installed_folder("data") / "lands.json", std::size_t{1} << 20));
    std::vector<LandLook> looks;
    for (const std::string_view land : land_names) {
        const std::string name(land);
        const Json::Value& entry = lands.root()[name];
        LandLook& look = looks.emplace_back(LandLook{.title = entry["title"].asString(),
                                                     .twist = entry["twist"].asString(),
                                                     .backdrop = "backdrops/" + name,
                                                     .tuft = "terrain/" + name + "-tuft",
                                                     .flower = "terrain/" + name + "-flower",
                                                     .verge = colour_in(entry["verge"])});
        for (Json::ArrayIndex index = 0; index < look.cells.size(); ++index)
            look.cells.at(index) = colour_in(entry["cells"][index]);
        for (Json::ArrayIndex index = 0; index < look.road.size(); ++index)
            look.road.at(index) = colour_in(entry["road"][index]);
    }
    return looks;
}

}  // namespace

const LandLook& look_of(Land land) {
    static const std::vector<LandLook> looks = read_looks();
    return looks.at(static_cast<std::size_t>(land));
}

}  // namespace lanekeep

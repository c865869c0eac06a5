#include "client/graphics/sprite.hpp"

#include <pugixml.hpp>

#include <charconv>
#include <sstream>
#include <stdexcept>

namespace lanekeep {
namespace {

Vec two_numbers(const pugi::xml_attribute& attribute) {
    Vec numbers;
    std::istringstream(attribute.value()) >> numbers.x >> numbers.y;
    return numbers;
}

Vec size_of(const pugi::xml_node& root) {
    Vec size{root.attribute("width").as_float(), root.attribute("height").as_float()};
    float corner = 0;
    std::istringstream(root.attribute("viewBox").value()) >> corner >> corner >> size.x >> size.y;
    const auto sensible = [](float side) { return side >= 8 && side <= 2048; };
    if (!sensible(size.x) || !sensible(size.y)) {
        throw std::runtime_error("its viewBox must be from 8 to 2048 wide and high");
    }
    return size;
}

/// What is not a number counts as the least.
float bounded(float value, float least, float most) {
    return value > least ? std::min(value, most) : least;
}

bool is_part(const pugi::xml_node& node) { return !node.attribute("data-pivot").empty(); }

/// Whatever is not a part, such as definitions, stays in every part's document.
std::string document_with_only(const pugi::xml_node& root, const pugi::xml_node& part) {
    pugi::xml_document document;
    pugi::xml_node copy = document.append_child("svg");
    for (const pugi::xml_attribute& attribute : root.attributes()) copy.append_copy(attribute);
    for (const pugi::xml_node& child : root.children()) {
        if (child == part || !is_part(child)) copy.append_copy(child);
    }
    std::ostringstream text;
    document.save(text, "", pugi::format_raw);
    return text.str();
}

}  // namespace

Sprite Sprite::parse(std::string text, std::uint32_t id) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
    const pugi::xml_node root = document.child("svg");
    if (!parsed || !root) throw std::runtime_error(parsed ? "it is not SVG" : parsed.description());

    Sprite sprite{
        .id = id,
        .svg = std::move(text),
        .size = size_of(root),
        .scale = bounded(root.attribute("data-scale").as_float(1), 0.25f, 3),
        .middle = bounded(root.attribute("data-middle").as_float(size_of(root).y / 2), 0, 2048),
        .spin = bounded(root.attribute("data-spin").as_float(0), 0, 3600),
        .faces_left = std::string_view(root.attribute("data-faces").value()) == "left",
        .replaces = root.attribute("data-replaces").value()};
    if (const std::string_view card = root.attribute("data-card").value(); card.starts_with('#')) {
        std::from_chars(card.data() + 1, card.data() + card.size(), sprite.card_colour.rgb, 16);
    }

    std::vector<std::string_view> follows;
    for (const pugi::xml_node& node : root.children()) {
        if (!is_part(node)) continue;
        if (sprite.parts.size() == max_parts) throw std::runtime_error("it has more than 30 parts");
        const Vec attack = two_numbers(node.attribute("data-attack"));
        sprite.parts.push_back(
            {.name = node.attribute("id").value(),
             .svg = document_with_only(root, node),
             .pivot = two_numbers(node.attribute("data-pivot")),
             .wind_up_degrees = attack.x,
             .strike_degrees = attack.y,
             .hidden_after_strike =
                 std::string_view(node.attribute("data-released").value()) == "hidden"});
        follows.emplace_back(node.attribute("data-follows").value());
    }
    for (std::size_t index = 0; index < follows.size(); ++index) {
        const auto parent = std::ranges::find(sprite.parts, follows[index], &Part::name);
        if (!follows[index].empty() && parent != sprite.parts.end()) {
            sprite.parts[index].parent = parent - sprite.parts.begin();
        }
    }
    if (sprite.parts.empty()) sprite.parts.push_back({"body", sprite.svg, sprite.feet()});
    return sprite;
}

}  // namespace lanekeep

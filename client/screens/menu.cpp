#include "client/screens/menu.hpp"

#include <cmath>

#include "client/view/lawn.hpp"
#include "client/view/puppet.hpp"

namespace lanekeep {

void draw_menu_backdrop(Painter& painter) {
    struct Extra {
        std::string_view sprite;
        std::string_view armour;
        Vec feet;
    };
    constexpr std::array<Extra, 8> cast{{{"wizard", "", {290, 330}},
                                         {"archer", "", {400, 430}},
                                         {"chest", "", {270, 530}},
                                         {"knight", "", {410, 630}},
                                         {"runner", "", {1105, 352}},
                                         {"goblin", "", {960, 352}},
                                         {"ironclad", "iron-shield", {1090, 530}},
                                         {"goblin", "wooden-shield", {940, 630}}}};
    constexpr float scale = 1.25f;
    draw_lawn(painter, {.rows = 5, .columns = 9}, Land::meadow);
    for (const Extra& extra : cast) {
        const Sprite& sprite = painter.art.piece(extra.sprite);
        const Sprite* armour = extra.armour.empty() ? nullptr : &painter.art.piece(extra.armour);
        const double time = painter.time + extra.feet.x * 0.37 + extra.feet.y * 0.11;
        painter.piece("ui/shadow", extra.feet, 1.4f);
        draw_puppet(painter.canvas, {&sprite, armour, extra.feet, scale, sprite.faces_left},
                    {.time = time, .since_strike = static_cast<float>(std::fmod(time, 5)) - 1});
    }
}

bool back_button(Ui& ui) {
    return ui.button({24, 24, 112, 50}, "Back", colours::grey) || ui.input.hit(SDLK_ESCAPE);
}

}  // namespace lanekeep

#include "client/screens/settings_panel.hpp"

namespace lanekeep {
namespace {

constexpr TextStyle setting_name{
    .size = 20, .colour = colours::ink, .align = Align::left, .outlined = false, .max_width = 150};

void run_volume(Ui& ui, Box box, std::string_view name, int& percent) {
    constexpr int step = 20;
    ui.painter.text.draw(name, {box.x, box.centre().y}, setting_name);
    ui.painter.text.draw(percent > 0 ? Label("{}%", percent) : Label("off"),
                         {box.x + 184, box.centre().y},
                         {.size = 20, .colour = colours::ink, .outlined = false});
    if (ui.button({box.x + 100, box.y, 44, box.h}, "-", colours::wood)) percent -= step;
    if (ui.button({box.x + 224, box.y, 44, box.h}, "+", colours::wood)) percent += step;
    percent = std::clamp(percent, 0, 100);
}

}  // namespace

bool SettingsPanel::run(Ui& ui, Preferences& preferences) {
    ui.cover();
    ui.painter.canvas.fill(screen_box, colours::shade.faded(0.6f));
    const bool escaped = ui.input.hit(SDLK_ESCAPE) && !awaited_;
    const Box paper = ui.board({110, 60, 1060, 620}, "Settings");
    run_volume(ui, {paper.x + 14, paper.y + 36, 270, 44}, "Sound", preferences.effects_volume);
    run_volume(ui, {paper.x + 14, paper.y + 92, 270, 44}, "Music", preferences.music_volume);
    Box row{paper.x + 14, paper.y + 166, 270, 36};
    for (const auto& [label, on] : {std::pair{"Full screen", &preferences.fullscreen},
                                    {"Reduced motion", &preferences.reduced_motion},
                                    {"Collect coins by hovering", &preferences.hover_collects}}) {
        if (ui.toggle(row, label, *on, colours::ink)) *on = !*on;
        row.y += 48;
    }
    run_keys(ui, {paper.x + 316, paper.y + 30, 720, 520});
    if (ui.button({paper.x + 14, paper.bottom() - 136, 268, 48}, "Usual keys", colours::wood))
        ui.keys = Keys();
    if (ui.input.key != SDLK_UNKNOWN || ui.input.released) preferences.keys = ui.keys.changed();
    return !ui.button({paper.x + 14, paper.bottom() - 72, 268, 62}, "Done", colours::green) &&
           !escaped;
}

void SettingsPanel::run_keys(Ui& ui, Box box) {
    constexpr std::size_t per_column = 11;
    if (awaited_ &&
        (ui.input.hit(SDLK_ESCAPE) || ui.input.pressed || ui.keys.bind(*awaited_, ui.input.key)))
        awaited_.reset();
    for (std::size_t index = 0; index < static_cast<std::size_t>(Control::count); ++index) {
        const auto control = static_cast<Control>(index);
        const Vec at{box.x + (index < per_column ? 0 : box.w / 2),
                     box.y + 47 * static_cast<float>(index % per_column)};
        ui.painter.text.draw(spec_of(control).label, at + Vec{0, 20}, setting_name);
        ui.painter.text.draw(spec_of(control).button_name, at + Vec{282, 20},
                             {.size = 15,
                              .colour = colours::brown,
                              .align = Align::left,
                              .face = Face::plain,
                              .outlined = false});
        const bool waits = awaited_ == control;
        if (ui.button({at.x + 152, at.y, 122, 42},
                      waits ? "Press a key" : SDL_GetKeyName(ui.keys.key_for(control)),
                      waits ? colours::gold : colours::wood))
            awaited_ = control;
    }
    ui.claims.every_key = awaited_.has_value();
}

}  // namespace lanekeep

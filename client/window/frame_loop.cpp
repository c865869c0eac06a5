#include "client/window/frame_loop.hpp"

#include <thread>

#include "client/audio/speaker.hpp"
#include "client/ui/gamepads.hpp"

namespace lanekeep {
namespace {

/// The number row works by position, so that it needs no Shift on any layout.
SDL_Keycode key_of(const SDL_Keysym& key) {
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        return SDLK_1 + (key.scancode - SDL_SCANCODE_1);
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_9)
        return SDLK_1 + (key.scancode - SDL_SCANCODE_KP_1);
    return key.sym;
}

class FrameLoop {
public:
    FrameLoop(const Display& display, Game& game)
        : display_(display), game_(game), viewport_(display.viewport()) {}

    void run() {
        while (!game_.quitting) {
            const Instant began = Clock::now();
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                if (const auto input = input_from(event)) pass(*input);
            }
            pass(gamepads_.repeat(began).value_or(Input{}));
            if (std::exchange(fullscreen_, game_.preferences.fullscreen) !=
                game_.preferences.fullscreen)
                display_.set_fullscreen(fullscreen_);
            speaker_.play(game_.ui.sounds, game_.preferences.effects_volume,
                          game_.preferences.music_volume, began);
            const bool visible =
                (SDL_GetWindowFlags(&display_.window()) & SDL_WINDOW_MINIMIZED) == 0;
            if (visible) present();
            // Where vsync works, it has already taken this long.
            std::this_thread::sleep_until(began + (visible ? frame_period() : 200ms));
        }
    }

private:
    [[nodiscard]] Elapsed frame_period() const {
        SDL_DisplayMode mode{};
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(&display_.window()), &mode);
        return Elapsed(970ms) / std::max(mode.refresh_rate, 60);
    }

    std::optional<Input> input_from(const SDL_Event& event) {
        switch (event.type) {
            case SDL_QUIT: game_.quitting = true; break;
            case SDL_RENDER_DEVICE_RESET: game_.ui.painter.canvas.forget_textures(); break;
            case SDL_WINDOWEVENT:
                if (event.window.event == SDL_WINDOWEVENT_LEAVE) mouse_.reset();
                break;
            case SDL_MOUSEMOTION: move_mouse(event.motion.x, event.motion.y); break;
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP: {
                move_mouse(event.button.x, event.button.y);
                const bool down = event.type == SDL_MOUSEBUTTONDOWN;
                const bool left = event.button.button == SDL_BUTTON_LEFT;
                return Input{.pressed = down && left,
                             .released = !down && left,
                             .right_pressed = down && event.button.button == SDL_BUTTON_RIGHT};
            }
            case SDL_KEYDOWN: return key_input(event.key);
            case SDL_TEXTINPUT: return Input{.typed = event.text.text};
            default: return gamepads_.take(event, Clock::now());
        }
        return std::nullopt;
    }

    std::optional<Input> key_input(const SDL_KeyboardEvent& event) {
        const SDL_Keysym& key = event.keysym;
        if (key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && (key.mod & KMOD_ALT) != 0)) {
            if (event.repeat == 0) game_.preferences.fullscreen = !fullscreen_;
            return std::nullopt;
        }
        return Input{.key = key_of(key),
                     .repeated = event.repeat != 0,
                     .ctrl = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0};
    }

    void move_mouse(int x, int y) {
        const Vec to{static_cast<float>(x), static_cast<float>(y)};
        mouse_moved_ = std::exchange(mouse_, to) != to || mouse_moved_;
    }

    void pass(Input input) {
        const Instant now = Clock::now();
        const Viewport viewport = display_.viewport();
        if (viewport.pixels != viewport_.pixels) resized_at_ = now;
        viewport_ = viewport;
        input.pointer = mouse_ ? viewport_.to_virtual(*mouse_) : std::nullopt;

        input.mouse_moved = std::exchange(mouse_moved_, false);
        Ui& ui = game_.ui;
        ui.painter.time = in_seconds(now - started_);
        // While the window is being dragged to size, the art is stretched rather than made anew.
        ui.painter.canvas.begin(viewport_, now - resized_at_ > 150ms);
        ui.begin(std::move(input));
        game_.run();
    }

    void present() {
        const Ui& ui = game_.ui;
        SDL_Cursor* cursor =
            ui.wants_hand_cursor && hand_cursor_ ? hand_cursor_.get() : SDL_GetDefaultCursor();
        if (cursor != SDL_GetCursor()) SDL_SetCursor(cursor);
        ui.painter.canvas.submit();
        SDL_RenderPresent(&display_.renderer());
    }

    const Display& display_;
    Game& game_;
    Viewport viewport_;
    Speaker speaker_{installed_folder("data") / "audio"};
    Owned<SDL_Cursor> hand_cursor_{SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND)};
    std::optional<Vec> mouse_;
    Instant started_ = Clock::now();
    Instant resized_at_;
    Gamepads gamepads_;
    bool mouse_moved_ = false;
    bool fullscreen_ = false;
};

}  // namespace

void run_frames(const Display& display, Game& game) { FrameLoop(display, game).run(); }

}  // namespace lanekeep

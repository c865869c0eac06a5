#include "client/graphics/display.hpp"

#include <SDL_image.h>

#include <cerrno>
#include <fstream>
#include <vector>

namespace lanekeep {

Display::Video::Video(Mode mode) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (mode == Mode::off_screen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw_sdl_error("open a window");
    // With no display SDL succeeds all the same, on a driver that shows nothing.
    if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr &&
        std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen") {
        SDL_Quit();
        throw std::runtime_error("there is no display to open a window on");
    }
}

Display::Display(Mode mode, int width, int height)
    : video_(mode),
      window_(own(SDL_CreateWindow("Lanekeep", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                  "open a window")),
      renderer_(own(SDL_CreateRenderer(window_.get(), -1,
                                       mode == Mode::on_screen ? SDL_RENDERER_PRESENTVSYNC : 0),
                    "start drawing")) {
    SDL_SetWindowMinimumSize(window_.get(), 320, 180);
}

Viewport Display::viewport() const {
    SDL_Point units{};
    SDL_Point pixels{};
    SDL_GetWindowSize(window_.get(), &units.x, &units.y);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
    const auto size = [](SDL_Point point) {
        return Vec{static_cast<float>(std::max(point.x, 1)),
                   static_cast<float>(std::max(point.y, 1))};
    };
    return {size(units), size(pixels)};
}

void Display::set_fullscreen(bool on) const {
    SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Display::save_png(const FilePath& file) const {
    const Vec size = viewport().pixels;
    const auto picture =
        own(SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(size.x), static_cast<int>(size.y),
                                           24, SDL_PIXELFORMAT_RGB24),
            "make a picture");
    // Through memory, as SDL_image does not notice a write that fails. The slack is for PNG's
    // framing.
    std::vector<char> png(static_cast<std::size_t>(picture->pitch) * picture->h * 9 / 8 + 4096);
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> memory(
        SDL_RWFromMem(png.data(), static_cast<int>(png.size())), SDL_RWclose);
    if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGB24, picture->pixels,
                             picture->pitch) != 0 ||
        IMG_SavePNG_RW(picture.get(), memory.get(), 0) != 0) {
        throw_sdl_error("make a picture");
    }
    if (!std::ofstream(file, std::ios::binary)
             .write(png.data(), SDL_RWtell(memory.get()))
             .flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
    }
}

}  // namespace lanekeep

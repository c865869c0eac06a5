#pragma once

#include "client/controls/viewport.hpp"
#include "client/graphics/sdl.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

/// The window and its renderer.
class Display {
public:
    enum class Mode : std::uint8_t { on_screen, off_screen };

    /// On screen, it throws if there is no display to open a window on.
    Display(Mode mode, int width, int height);

    [[nodiscard]] SDL_Window& window() const { return *window_; }
    [[nodiscard]] SDL_Renderer& renderer() const { return *renderer_; }
    [[nodiscard]] Viewport viewport() const;

    void set_fullscreen(bool on) const;
    /// What has been drawn and not yet presented.
    void save_png(const FilePath& file) const;

private:
    struct Video {
        explicit Video(Mode mode);
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };

    Video video_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
};

}  // namespace lanekeep

#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace lanekeep {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_Cursor* cursor) const { SDL_FreeCursor(cursor); }
    void operator()(char* text) const { SDL_free(text); }
};

template <class Resource>
using Owned = std::unique_ptr<Resource, SdlDeleter>;

[[noreturn]] inline void throw_sdl_error(const std::string& action) {
    throw std::runtime_error("cannot " + action + ": " + SDL_GetError());
}

template <class Resource>
[[nodiscard]] Owned<Resource> own(Resource* resource, const char* action) {
    if (resource == nullptr) throw_sdl_error(action);
    return Owned<Resource>(resource);
}

}  // namespace lanekeep

#pragma once

#include <memory>

#include "client/audio/soundscape.hpp"
#include "shared/support/clock.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

/// Plays a soundscape through SDL2_mixer. Only one can exist at a time.
class Speaker {
public:
    /// `folder` holds effects/ and music/. With no sound device, it says so and stays silent.
    explicit Speaker(const FilePath& folder);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Once a frame. Volumes are in percent.
    void play(Soundscape& soundscape, int effects_volume, int music_volume, Instant now);

private:
    class Device;

    std::unique_ptr<Device> device_;
};

}  // namespace lanekeep

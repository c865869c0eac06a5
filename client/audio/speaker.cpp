#include "client/audio/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <spdlog/spdlog.h>

#include <map>

#include "shared/support/random.hpp"

namespace lanekeep {
namespace {

constexpr int sample_rate = 44'100;
constexpr int voices = 16;
constexpr int announcers = 4;  // Of the voices, so that no din on the field drowns a warning.
constexpr Elapsed between_repeats = 70ms;
constexpr int fade_ms = 400;

struct MixerDeleter {
    void operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }
    void operator()(Mix_Music* music) const { Mix_FreeMusic(music); }
    void operator()(SDL_AudioStream* stream) const { SDL_FreeAudioStream(stream); }
};

template <class Resource>
using Held = std::unique_ptr<Resource, MixerDeleter>;

template <class Resource>
Held<Resource> hold(Resource* resource) {
    if (resource == nullptr) throw std::runtime_error(SDL_GetError());
    return Held<Resource>(resource);
}

/// The mixer cannot bend pitch, so a sound is resampled as if it had been recorded faster.
std::vector<Uint8> pitched(const Mix_Chunk& sound, int percent) {
    const auto stream = hold(SDL_NewAudioStream(AUDIO_S16SYS, 2, sample_rate * percent / 100,
                                                AUDIO_S16SYS, 2, sample_rate));
    SDL_AudioStreamPut(stream.get(), sound.abuf, static_cast<int>(sound.alen));
    SDL_AudioStreamFlush(stream.get());
    std::vector<Uint8> samples(SDL_AudioStreamAvailable(stream.get()));
    SDL_AudioStreamGet(stream.get(), samples.data(), static_cast<int>(samples.size()));
    return samples;
}

/// Ears hear loudness as roughly the root of amplitude.
int mixer_volume(int percent) { return MIX_MAX_VOLUME * percent * percent / 10'000; }

struct Mixer {
    Mixer() {
        // With no changes allowed, SDL converts for a device that wants another format.
        if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, 512, nullptr, 0) != 0)
            throw std::runtime_error(SDL_GetError());
        Mix_AllocateChannels(voices);

        Mix_GroupChannels(0, announcers - 1, announcing);
        Mix_GroupChannels(announcers, voices - 1, on_the_field);
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() {
        Mix_CloseAudio();
        Mix_Quit();
    }

    static constexpr int announcing = 1;
    static constexpr int on_the_field = 2;
};

}  // namespace

class Speaker::Device {
public:
    explicit Device(const FilePath& folder) : music_folder_(folder / "music") {
        for (const auto& file : std::filesystem::directory_iterator(folder / "effects"))
            effects_[file.path().stem().string()].file = file.path();
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() { Mix_HaltMusic(); }  // Freeing a tune would wait for its fade.

    void play(const Sound& sound, Instant now) {
        auto found = effects_.find(sound.event + '.' + sound.detail);
        if (found == effects_.end()) found = effects_.find(sound.event);
        if (found == effects_.end() || now < found->second.next_allowed) return;
        const int voice = free_voice(sound);
        if (voice < 0) return;
        Effect& effect = found->second;
        effect.next_allowed = now + between_repeats;
        // Tunes and fanfares stay in key; what is heard a hundred times should not sound alike.
        Mix_Chunk* take = effect.take(sound.pan ? 94 + 3 * random_.below(5) : 100);
        const float pan = 0.6f * sound.pan.value_or(0);
        Mix_SetPanning(voice, static_cast<Uint8>(255 * std::min(1 - pan, 1.0f)),
                       static_cast<Uint8>(255 * std::min(1 + pan, 1.0f)));
        Mix_PlayChannel(voice, take, 0);
    }

    /// Starting a tune while another fades would block, so it waits for a later frame.
    void play(const std::string& tune) {
        if (tune == playing_ && Mix_PlayingMusic() != 0) return;
        if (Mix_PlayingMusic() != 0) {
            if (Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(fade_ms);
        } else if (!tune.empty()) {
            playing_ = tune;
            music_ = hold(Mix_LoadMUS((music_folder_ / (tune + ".ogg")).string().c_str()));
            Mix_PlayMusic(music_.get(), -1);
        }
    }

private:
    struct Effect {
        struct Take {
            std::vector<Uint8> samples;
            Held<Mix_Chunk> chunk;  ///< It points into the samples.
        };

        FilePath file;
        Held<Mix_Chunk> recording;
        std::map<int, Take> by_pitch;
        Instant next_allowed;

        /// Each is made on first use, which keeps them all out of the start-up time.
        Mix_Chunk* take(int percent) {
            if (!recording) recording = hold(Mix_LoadWAV(file.string().c_str()));
            if (percent == 100) return recording.get();
            auto& [samples, chunk] = by_pitch[percent];
            if (!chunk) {
                samples = pitched(*recording, percent);
                chunk =
                    hold(Mix_QuickLoad_RAW(samples.data(), static_cast<Uint32>(samples.size())));
            }
            return chunk.get();
        }
    };

    /// An announcement cuts the oldest short if it must. A sound on the field is dropped.
    static int free_voice(const Sound& sound) {
        if (!sound.pan) {
            const int idle = Mix_GroupAvailable(Mixer::announcing);
            if (idle >= 0) return idle;
            const int oldest = Mix_GroupOldest(Mixer::announcing);
            if (oldest >= 0) Mix_HaltChannel(oldest);
            return oldest;
        }
        return Mix_GroupAvailable(Mixer::on_the_field);
    }

    Mixer mixer_;
    std::map<std::string, Effect> effects_;
    FilePath music_folder_;
    Held<Mix_Music> music_;
    std::string playing_;
    Random random_;
};

Speaker::Speaker(const FilePath& folder) {
    try {
        device_ = std::make_unique<Device>(folder);
    } catch (const std::runtime_error& error) {
        spdlog::info("There will be no sound: {}", error.what());
    }
}

Speaker::~Speaker() = default;

void Speaker::play(Soundscape& soundscape, int effects_volume, int music_volume, Instant now) {
    const std::vector<Sound> sounds = soundscape.take();
    if (!device_) return;
    Mix_Volume(-1, mixer_volume(effects_volume));
    Mix_VolumeMusic(mixer_volume(music_volume));
    try {
        for (const Sound& sound : sounds) device_->play(sound, now);
        device_->play(music_volume > 0 ? soundscape.music() : "");
    } catch (const std::runtime_error& error) {
        spdlog::warn("There will be no more sound: {}", error.what());
        device_.reset();
    }
}

}  // namespace lanekeep

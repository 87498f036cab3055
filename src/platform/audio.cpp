#include "platform/audio.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "files/mods.hpp"
#include "platform/sound_file.hpp"

namespace towline {
namespace {

constexpr int kLoops = 12;
constexpr int kChannels = 44;
constexpr double kLoopFade = 0.08;  // s
constexpr double kMusicFade = 1.2;  // s
constexpr double kQuietest = 0.01;
/// A sound is not started again within this many milliseconds, or a volley would add up to one loud shot.
constexpr Uint64 kMinGap = 45;

using Chunk = std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)>;
using Music = std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)>;

SDL_RWops* stream_of(const std::string& bytes) {
  return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*code*/,
                      const char* /*format*/, ...) {}

/// ALSA prints eight lines of its own about a machine with no sound card.
void hush_alsa() {
  using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
  // The library stays loaded, or the handler would be forgotten.
  static void* const alsa = SDL_LoadObject("libasound.so.2");
  const auto set_handler = reinterpret_cast<int (*)(Handler)>(
      alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr);
  if (set_handler != nullptr) set_handler(ignore_complaint);
}

int to_volume(double gain) { return static_cast<int>(std::lround(std::clamp(gain, 0.0, 1.0) * MIX_MAX_VOLUME)); }

void set_channel(int channel, double gain, double pan) {
  const auto side = [](double away) { return static_cast<Uint8>(255 - 200 * std::clamp(away, 0.0, 1.0)); };
  Mix_Volume(channel, to_volume(gain));
  Mix_SetPanning(channel, side(pan), side(-pan));
}

}  // namespace

class Audio::Mixer {
 public:
  Mixer() {
    Mix_AllocateChannels(kChannels);
    Mix_ReserveChannels(kLoops);
  }

  ~Mixer() {
    use(nullptr);
    Mix_CloseAudio();
    Mix_Quit();
  }

  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  void use(const Mods* mods) {
    Mix_HaltChannel(-1);
    loops_ = {};
    sounds_.clear();
    mods_ = mods;
    // The same piece plays on through an edit of something else.
    const std::string* bytes = find(playing_, true);
    if (bytes == nullptr || *bytes != music_bytes_) start_music("");
  }

  void play(const std::string& name, double gain, double pan) {
    if (gain * effects < kQuietest) return;
    Sound& sound = sound_named(name);
    const int channel = free_channel();
    if (!sound.chunk || channel < 0 || (SDL_GetTicks64() < sound.started + kMinGap && gain <= sound.gain)) return;
    sound.started = SDL_GetTicks64();
    sound.gain = gain;
    set_channel(channel, gain * effects, pan);
    Mix_PlayChannel(channel, sound.chunk.get(), 0);
  }

  void sustain(const std::string& name, double gain, double pan) {
    auto loop = std::ranges::find(loops_, name, &Loop::name);
    if (loop == loops_.end() && gain >= kQuietest && sound_named(name).chunk)
      loop = std::ranges::find(loops_, "", &Loop::name);
    if (loop != loops_.end() && gain > loop->wanted) *loop = {name, loop->gain, gain, pan};
  }

  void update(const std::string& piece, double elapsed) {
    for (int channel = 0; channel < kLoops; ++channel) {
      Loop& loop = loops_.at(static_cast<std::size_t>(channel));
      if (loop.name.empty()) continue;
      const double wanted = std::exchange(loop.wanted, 0);
      loop.gain += (wanted - loop.gain) * std::min(elapsed / kLoopFade, 1.0);
      set_channel(channel, loop.gain * effects, loop.pan);
      if (wanted < kQuietest && loop.gain < kQuietest) {
        Mix_HaltChannel(channel);
        loop = {};
      } else if (Mix_Playing(channel) == 0) {
        Mix_PlayChannel(channel, sound_named(loop.name).chunk.get(), -1);
      }
    }
    // Mix_FadeOutMusic would have the next piece's start wait for it, and the frame with it.
    music_gain_ = std::clamp(music_gain_ + (piece == playing_ ? elapsed : -elapsed) / kMusicFade, 0.0, 1.0);
    Mix_VolumeMusic(to_volume(music_gain_ * music));
    if (piece != playing_ && (music_gain_ == 0 || !music_)) start_music(piece);
  }

  double effects = 1;
  double music = 1;

 private:
  struct Sound {
    Chunk chunk{nullptr, Mix_FreeChunk};
    Uint64 started = 0;
    double gain = 0;
  };

  struct Loop {
    std::string name;
    double gain = 0;
    double wanted = 0;
    double pan = 0;
  };

  static int free_channel() {
    for (int channel = kLoops; channel < kChannels; ++channel) {
      if (Mix_Playing(channel) == 0) return channel;
    }
    return -1;
  }

  /// Finds a sound in either format.
  [[nodiscard]] const std::string* find(const std::string& name, bool is_music) const {
    if (mods_ == nullptr || name.empty()) return nullptr;
    try {
      const Mods::File* file = mods_->keep("snd/" + name + ".ogg");
      return file != nullptr && sound_fault(file->bytes, is_music).empty() ? &file->bytes : nullptr;
    } catch (const Fault&) {
      return nullptr;
    }
  }

  Sound& sound_named(const std::string& name) {
    const auto [place, is_new] = sounds_.try_emplace(name);
    if (const std::string* bytes = is_new ? find(name, false) : nullptr)
      place->second.chunk.reset(Mix_LoadWAV_RW(stream_of(*bytes), 1));
    return place->second;
  }

  void start_music(const std::string& piece) {
    music_.reset();
    music_gain_ = 0;
    playing_ = piece;
    const std::string* bytes = find(piece, true);
    if (bytes == nullptr) return;
    music_bytes_ = *bytes;
    music_.reset(Mix_LoadMUS_RW(stream_of(music_bytes_), 1));
    Mix_VolumeMusic(0);
    if (music_) Mix_PlayMusic(music_.get(), -1);
  }

  const Mods* mods_ = nullptr;
  std::map<std::string, Sound> sounds_;
  std::array<Loop, kLoops> loops_;
  std::string playing_;
  std::string music_bytes_;
  Music music_{nullptr, Mix_FreeMusic};
  double music_gain_ = 0;
};

Audio::Audio() {
  hush_alsa();
  // The driver stays started with no device, so that it can tell when one is plugged in.
  has_driver_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  connect();
}

Audio::~Audio() {
  disconnect();
  if (has_driver_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Audio::connect() {
  constexpr int kRate = 44100;
  constexpr int kSamples = 1024;
  // With more than two channels the mixer pans everything hard to one side, so SDL is left to spread these over them.
  if (mixer_ || !has_driver_ ||
      Mix_OpenAudioDevice(kRate, AUDIO_S16SYS, 2, kSamples, nullptr, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) != 0)
    return;
  mixer_ = std::make_unique<Mixer>();
  mixer_->use(mods_);
  set_volumes(effects_volume_, music_volume_);
}

void Audio::disconnect() { mixer_.reset(); }

void Audio::use(const Mods& mods) {
  mods_ = &mods;
  if (mixer_) mixer_->use(&mods);
}

void Audio::set_volumes(double effects, double music) {
  std::tie(effects_volume_, music_volume_) = std::pair(effects, music);
  if (mixer_) std::tie(mixer_->effects, mixer_->music) = std::pair(effects, music);
}

void Audio::play(const std::string& name, double gain, double pan) {
  if (mixer_) mixer_->play(name, gain, pan);
}

void Audio::sustain(const std::string& name, double gain, double pan) {
  if (mixer_) mixer_->sustain(name, gain, pan);
}

void Audio::update(const std::string& music, double elapsed) {
  if (mixer_) mixer_->update(music, elapsed);
}

}  // namespace towline

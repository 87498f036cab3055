#include "platform/sound_file.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace towline {
namespace {

/// An effect is decoded whole, and music as it plays.
constexpr std::size_t kLargestEffect = std::size_t{2} << 20U;
constexpr double kLongestEffect = 30;  // s

constexpr std::string_view kOggPageMark = "OggS";
constexpr std::string_view kVorbisMark = "\1vorbis";

/// Reads a little-endian number. Bytes past the end count as zero.
std::uint64_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
  std::uint64_t number = 0;
  for (std::size_t i = size; i-- > 0;)
    number = number << 8U | (at + i < bytes.size() ? static_cast<unsigned char>(bytes[at + i]) : 0U);
  return number;
}

/// Holds what the pages of one Vorbis stream say about its length.
struct VorbisStream {
  double rate = 1;
  double short_block = 0;  ///< A packet decodes to between half of a short block and half of a long one, in samples.
  double long_block = 0;
  double packets = 0;
  double stated_samples = 0;

  /// The stated length can be false, so the count of packets sets a floor under it. Encoders make a long block at most
  /// 16 times a short one, so the floor is never above the length of an honest file.
  [[nodiscard]] double seconds() const {
    constexpr double kPacketsWithoutSound = 5;  // These are the three headers, and the packet at each end.
    const double least_block = std::max(short_block, long_block / 16);
    return std::max(stated_samples, (packets - kPacketsWithoutSound) * least_block / 2) / rate;
  }
};

/// Adds up the streams of a file, which may have several one after another.
double ogg_seconds(std::string_view bytes) {
  constexpr std::size_t kPageHeaderSize = 27;
  constexpr std::uint64_t kFullSegment = 255;  // Any shorter segment ends a packet.
  double earlier = 0;
  VorbisStream stream;
  for (std::size_t page = 0; page < bytes.size();) {
    const std::size_t body = page + kPageHeaderSize + number_at(bytes, page + 26, 1);
    const bool is_first_page = (number_at(bytes, page + 5, 1) & 2U) != 0;
    if ((page == 0 || is_first_page) && bytes.substr(std::min(body, bytes.size())).starts_with(kVorbisMark)) {
      earlier += stream.seconds();
      const std::uint64_t sizes = number_at(bytes, body + 28, 1);
      stream = {std::max(static_cast<double>(number_at(bytes, body + 12, 4)), 1.0),
                static_cast<double>(1U << (sizes & 15U)), static_cast<double>(1U << (sizes >> 4U))};
    }
    // A page on which no packet ends gives its position as -1.
    const auto position = static_cast<std::int64_t>(number_at(bytes, page + 6, 8));
    stream.stated_samples = std::max(stream.stated_samples, static_cast<double>(position));
    std::size_t end = body;
    for (std::size_t segment = page + kPageHeaderSize; segment < body; ++segment) {
      end += number_at(bytes, segment, 1);
      stream.packets += number_at(bytes, segment, 1) < kFullSegment ? 1 : 0;
    }
    page = bytes.find(kOggPageMark, end);
  }
  return earlier + stream.seconds();
}

/// Decodes the file at its own rate, which takes a few times its size at most. Returns nothing if SDL cannot.
std::optional<double> wav_seconds(std::string_view bytes) {
  SDL_AudioSpec format{};
  Uint8* samples = nullptr;
  Uint32 size = 0;
  SDL_RWops* stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
  if (SDL_LoadWAV_RW(stream, 1, &format, &samples, &size) == nullptr) return std::nullopt;
  SDL_FreeWAV(samples);
  return 8.0 * size / SDL_AUDIO_BITSIZE(format.format) / format.channels / format.freq;
}

}  // namespace

std::string sound_fault(std::string_view bytes, bool is_music) {
  const bool is_ogg =
      bytes.starts_with(kOggPageMark) && bytes.substr(0, 100).find(kVorbisMark) != std::string_view::npos;
  const bool is_wav = bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WAVE");
  if (!is_ogg && !is_wav) return "this is not an Ogg Vorbis or WAV file";
  if (is_music) return "";
  if (bytes.size() > kLargestEffect)
    return fmt::format("the sound is larger than the limit of {} MiB", kLargestEffect >> 20U);
  const std::optional<double> seconds = is_wav ? wav_seconds(bytes) : ogg_seconds(bytes);
  if (!seconds) return fmt::format("the WAV file cannot be read: {}", SDL_GetError());
  return *seconds > kLongestEffect ? fmt::format("the sound is longer than the limit of {} s", kLongestEffect) : "";
}

}  // namespace towline

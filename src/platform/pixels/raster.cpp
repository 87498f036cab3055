#include "platform/pixels/raster.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "core/diagnostics.hpp"

namespace towline {
namespace {

constexpr std::uint32_t kLargestRasterSide = 4096;

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xff\xd8\xff"); }
bool is_webp(std::string_view bytes) {
  return bytes.size() >= 16 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

/// Bytes past the end of the file count as zero.
std::uint32_t big_endian_at(std::string_view bytes, std::size_t offset, std::size_t count) {
  std::uint32_t value = 0;
  for (std::size_t at = offset; at < offset + count; ++at) {
    value = value << 8U | (at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U);
  }
  return value;
}

std::uint32_t little_endian_at(std::string_view bytes, std::size_t offset, std::size_t count) {
  std::uint32_t value = 0;
  while (count-- > 0) value = value << 8U | big_endian_at(bytes, offset + count, 1);
  return value;
}

std::optional<std::string_view> png_chunk(std::string_view bytes, std::string_view type) {
  for (std::size_t at = 8; at + 12 <= bytes.size();) {
    const std::size_t length = big_endian_at(bytes, at, 4);
    if (length > bytes.size() - at - 12) break;
    if (bytes.substr(at + 4, 4) == type) return bytes.substr(at + 8, length);
    at += 12 + length;
  }
  return std::nullopt;
}

/// Where the marker of a JPEG's frame header is. Stray bytes between segments are skipped, as the codec skips them.
std::size_t jpeg_frame(std::string_view bytes) {
  std::size_t at = 2;
  while ((at = bytes.find('\xff', at)) != std::string_view::npos) {
    const std::uint32_t marker = big_endian_at(bytes, at + 1, 1);
    if (marker >> 4U == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) return at;
    const bool has_length = marker > 1 && marker != 0xff && (marker < 0xd0 || marker > 0xd9);
    at += has_length ? 2 + big_endian_at(bytes, at + 2, 2) : 1;
  }
  throw Fault("cannot read the image: the JPEG has no frame header");
}

std::uint32_t claimed_side(std::string_view bytes) {
  if (is_png(bytes)) return std::max(big_endian_at(bytes, 16, 4), big_endian_at(bytes, 20, 4));
  if (is_jpeg(bytes)) {
    const std::size_t frame = jpeg_frame(bytes);
    return std::max(big_endian_at(bytes, frame + 5, 2), big_endian_at(bytes, frame + 7, 2));
  }
  constexpr std::uint32_t kSideBits = 0x3fff;
  const std::string_view kind = bytes.substr(12, 4);
  if (kind == "VP8X") return 1 + std::max(little_endian_at(bytes, 24, 3), little_endian_at(bytes, 27, 3));
  if (kind == "VP8 ") {
    return std::max(little_endian_at(bytes, 26, 2) & kSideBits, little_endian_at(bytes, 28, 2) & kSideBits);
  }
  if (kind != "VP8L") throw Fault("cannot read the image: the WebP has no header");
  const std::uint32_t sides = little_endian_at(bytes, 21, 4);
  return 1 + std::max(sides & kSideBits, sides >> 14U & kSideBits);
}

/// Takes ownership of a surface whose format misdescribes its bytes, and has `read` make each pixel from them.
template <class Read>
Image from_raw_surface(SDL_Surface* surface, Read read) {
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> owned(surface, SDL_FreeSurface);
  Image image(surface->w, surface->h);
  for (int y = 0; y < image.height; ++y) {
    const auto* bytes = static_cast<const std::uint8_t*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch;
    for (int x = 0; x < image.width; ++x, bytes += surface->format->BytesPerPixel) image.at(x, y) = read(bytes);
  }
  return image;
}

Image from_png_surface(SDL_Surface* surface, std::string_view bytes) {
  if (surface == nullptr) return from_surface(surface);
  // SDL_image 2.6 labels the grey and alpha bytes of a grey PNG with a clear colour as 16-bit colour.
  if (surface->format->BytesPerPixel == 2) {
    return from_raw_surface(surface, [](const std::uint8_t* in) { return Pixel{in[0], in[0], in[0], in[1]}; });
  }
  // It keeps the high bytes of 16-bit colours, but the low bytes of the clear one.
  const std::optional<std::string_view> key = png_chunk(bytes, "tRNS");
  if (big_endian_at(bytes, 24, 2) == 0x1002 && key && SDL_HasColorKey(surface) == SDL_TRUE) {
    const auto high = [&](std::size_t offset) { return static_cast<std::uint8_t>(big_endian_at(*key, offset, 1)); };
    SDL_SetColorKey(surface, SDL_TRUE, SDL_MapRGB(surface->format, high(0), high(2), high(4)));
  }
  return from_surface(surface);
}

Image from_jpeg_surface(SDL_Surface* surface, std::string_view bytes) {
  const bool is_cmyk = big_endian_at(bytes, jpeg_frame(bytes) + 9, 1) == 4;
  if (surface == nullptr || !is_cmyk || surface->format->BytesPerPixel != 4) return from_surface(surface);
  // SDL_image passes on the four inks as if they were colours and alpha. Adobe's convention stores them inverted.
  return from_raw_surface(surface, [](const std::uint8_t* inks) {
    const auto light = [&](int ink) { return static_cast<std::uint8_t>(inks[ink] * inks[3] / 255); };
    return Pixel{light(0), light(1), light(2), 255};
  });
}

}  // namespace

void prepare_image_codecs() {
  [[maybe_unused]] static const int ready = IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP);
}

bool is_raster(std::string_view bytes) { return is_png(bytes) || is_jpeg(bytes) || is_webp(bytes); }

std::string embedded_raster(std::string_view url) {
  const std::string_view header = url.substr(0, url.find(','));
  if (!header.starts_with("data:") || !header.ends_with(";base64")) return {};
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::size_t bits = 0;
  unsigned count = 0;
  for (const char letter : url.substr(header.size())) {
    const std::size_t digit = kDigits.find(letter);
    if (digit == std::string_view::npos) continue;
    bits = bits << 6U | digit;
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  // The media type may be wrong, so the bytes decide.
  if (!is_raster(bytes)) bytes.clear();
  return bytes;
}

Image decode_raster(std::string_view bytes) {
  // A tiny file can claim a huge size, so its header is checked before any memory is set aside.
  if (claimed_side(bytes) > kLargestRasterSide) {
    throw Fault(fmt::format("the image is larger than the limit of {} pixels a side", kLargestRasterSide));
  }
  // SDL_image does not tell the PNG codec where the file ends, so the codec can go on reading for ever.
  if (is_png(bytes) && !png_chunk(bytes, "IEND")) throw Fault("cannot read the image: the PNG is cut short or damaged");
  prepare_image_codecs();
  const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
      SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
  if (is_png(bytes)) return from_png_surface(IMG_LoadPNG_RW(stream.get()), bytes);
  if (is_jpeg(bytes)) return from_jpeg_surface(IMG_LoadJPG_RW(stream.get()), bytes);
  return from_surface(IMG_LoadWEBP_RW(stream.get()));
}

}  // namespace towline

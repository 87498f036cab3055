#include "platform/pixels/image.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "core/diagnostics.hpp"
#include "core/maths.hpp"
#include "platform/pixels/raster.hpp"

namespace towline {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// The mean of a block of pixels. Colours are weighted by alpha, so that clear pixels do not darken an edge.
Pixel average(const Image& image, int left, int top, int right, int bottom) {
  std::array<std::uint64_t, 4> sum{};
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const Pixel& pixel = image.at(x, y);
      for (std::size_t part = 0; part < 3; ++part) sum[part] += std::uint64_t{pixel[part]} * pixel[3];
      sum[3] += pixel[3];
    }
  }
  Pixel mean{};
  for (std::size_t part = 0; part < 3 && sum[3] > 0; ++part) mean[part] = static_cast<std::uint8_t>(sum[part] / sum[3]);
  const int count = (right - left) * (bottom - top);
  mean[3] = static_cast<std::uint8_t>(sum[3] / static_cast<std::uint64_t>(count));
  return mean;
}

}  // namespace

Pixel to_pixel(Colour colour) {
  const auto byte = [](double part) { return static_cast<std::uint8_t>(clamp01(part) * 255.999); };
  return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a)};
}

Image from_surface(SDL_Surface* surface) {
  Surface given(surface, SDL_FreeSurface);
  const Surface rgba(given ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0) : nullptr, SDL_FreeSurface);
  if (!rgba) throw Fault(fmt::format("cannot read the image: {}", SDL_GetError()));
  given.reset();
  Image image(rgba->w, rgba->h);
  SDL_ConvertPixels(image.width, image.height, SDL_PIXELFORMAT_RGBA32, rgba->pixels, rgba->pitch,
                    SDL_PIXELFORMAT_RGBA32, image.pixels.data(), image.width * 4);
  return image;
}

Image shrunk(Image image, int size) {
  const int longer = std::max(image.width, image.height);
  if (longer <= size) return image;
  Image small(std::max(1, image.width * size / longer), std::max(1, image.height * size / longer));
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x) {
      small.at(x, y) = average(image, x * image.width / small.width, y * image.height / small.height,
                               (x + 1) * image.width / small.width, (y + 1) * image.height / small.height);
    }
  }
  return small;
}

void save_png(const Image& image, const std::string& path) {
  prepare_image_codecs();
  // SDL only reads these pixels, but has no surface type that says so.
  const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Pixel*>(image.pixels.data()), image.width,
                                                           image.height, 32, image.width * 4, SDL_PIXELFORMAT_RGBA32),
                        SDL_FreeSurface);
  if (!surface || IMG_SavePNG(surface.get(), path.c_str()) != 0) {
    throw Fault(fmt::format("cannot write '{}': {}", path, SDL_GetError()));
  }
}

}  // namespace towline

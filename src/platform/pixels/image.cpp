#include "platform/pixels/image.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <fmt/core.h>

#include <memory>

#include "core/diagnostics.hpp"
#include "core/maths.hpp"
#include "platform/pixels/raster.hpp"

namespace towline {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

}  // namespace

Pixel to_pixel(Colour colour) {
  const auto byte = [](double part) { return static_cast<std::uint8_t>(clamp01(part) * 255.999); };
  return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a)};
}

Image from_surface(SDL_Surface* surface) {
  const Surface given(surface, SDL_FreeSurface);
  const Surface rgba(given ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0) : nullptr, SDL_FreeSurface);
  if (!rgba) throw Fault(fmt::format("cannot read the image: {}", SDL_GetError()));
  Image image(rgba->w, rgba->h);
  SDL_ConvertPixels(image.width, image.height, SDL_PIXELFORMAT_RGBA32, rgba->pixels, rgba->pitch,
                    SDL_PIXELFORMAT_RGBA32, image.pixels.data(), image.width * 4);
  return image;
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

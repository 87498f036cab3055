#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/colour.hpp"

struct SDL_Surface;

namespace towline {

/// Red, green, blue and straight alpha.
using Pixel = std::array<std::uint8_t, 4>;

Pixel to_pixel(Colour colour);

/// Pixels in memory, row by row from the top.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;

  Image() = default;
  Image(int columns, int rows) : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

  Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

/// An image whose pixels are `shade(p)`, where p runs from -1 to 1 across and up it.
template <class Shade>
Image paint(int width, int height, Shade shade) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      image.at(x, y) = to_pixel(shade(Vec2{(2.0 * x + 1) / width - 1, 1 - (2.0 * y + 1) / height}));
    }
  }
  return image;
}

/// Returns the image with its longer side no more than `size` pixels.
Image shrunk(Image image, int size);

/// Takes ownership of `surface`. Throws a `Fault` with SDL's last error if it is null.
Image from_surface(SDL_Surface* surface);

/// Throws a `Fault` with the cause.
void save_png(const Image& image, const std::string& path);

}  // namespace towline

#include "view/art/piece_art.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "view/art/noise.hpp"

namespace towline {
namespace {

// These are in radii.
constexpr double kTearRoughness = 0.045;
constexpr double kScorchWidth = 0.16;
constexpr double kBareMetalWidth = 0.018;

/// Samples how far each point of a picture is from the tear, on the piece's side of it. A point outside every outline
/// belongs to the nearest, so no aerial or fin is lost. The field is smooth, so a coarse grid of it is enough.
class TearField {
 public:
  TearField(const ShipDef& piece, int size) : cells_(std::clamp(size / 3, 8, 64)) {
    const auto gap = [](const std::vector<Polygon>& outlines, Vec2 at) {
      double least = 4;
      for (const Polygon& outline : outlines) least = std::min(least, distance_to(outline, at));
      return least;
    };
    for (int row = 0; row <= cells_; ++row) {
      for (int column = 0; column <= cells_; ++column) {
        const Vec2 at = Vec2{2.0 * column, 2.0 * row} / cells_ - Vec2{1, 1};
        depths_.push_back(gap(piece.lost_outlines, at) - gap(piece.outlines, at));
      }
    }
  }

  [[nodiscard]] double depth(Vec2 at) const {
    const Vec2 place = (at + Vec2{1, 1}) * (cells_ / 2.0);
    const int column = std::clamp(static_cast<int>(place.x), 0, cells_ - 1);
    const int row = std::clamp(static_cast<int>(place.y), 0, cells_ - 1);
    const auto along = [&](int y) {
      const std::size_t first = static_cast<std::size_t>(y) * (cells_ + 1) + column;
      return mix(depths_[first], depths_[first + 1], place.x - column);
    };
    return mix(along(row), along(row + 1), place.y - row);
  }

 private:
  int cells_;
  std::vector<double> depths_;
};

}  // namespace

Image torn_from(Image whole, const ShipDef& piece) {
  const int size = std::max(whole.width, whole.height);
  const TearField field(piece, size);
  const double step = 2.0 / size;
  for (int y = 0; y < whole.height; ++y) {
    for (int x = 0; x < whole.width; ++x) {
      Pixel& pixel = whole.at(x, y);
      if (pixel[3] == 0) continue;
      const Vec2 at = Vec2{x + 0.5 - whole.width / 2.0, whole.height / 2.0 - y - 0.5} * step;
      double depth = field.depth(at);
      if (depth > kScorchWidth + 2 * kTearRoughness) continue;
      if (depth > -2 * kTearRoughness)
        depth += kTearRoughness * fractal_noise({at.x * 11 + 40, at.y * 11 + 40, 0}, 7, 2);
      Colour colour{pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0, pixel[3] / 255.0};
      colour = shaded(colour, mix(0.25, 1, smoothstep(0, kScorchWidth, depth)));
      colour = mix(colour, faded(rgb(0xc9783c), colour.a), 0.8 * smoothstep(kBareMetalWidth + step, 0, depth));
      pixel = to_pixel(faded(colour, smoothstep(-step / 2, step / 2, depth)));
    }
  }
  return whole;
}

}  // namespace towline

#include "platform/svg/svg_layer.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace towline::svg {
namespace {

Image blank_over(const Box& area) { return {static_cast<int>(area.width()), static_cast<int>(area.height())}; }

void blend_pixel(Pixel& below, Pixel above, int opacity) {
  above[3] = static_cast<std::uint8_t>((above[3] * opacity + 127) / 255);
  // A clear pixel's colour is kept too, because the GPU mixes it into the edge beside it.
  if (above[3] == 255 || (below[3] == 0 && above != Pixel{})) {
    below = above;
  } else if (above[3] != 0) {
    const int top = above[3] * 255;
    const int total = top + below[3] * (255 - above[3]);
    for (std::size_t part = 0; part < 3; ++part) {
      below[part] = static_cast<std::uint8_t>((above[part] * top + below[part] * (total - top) + total / 2) / total);
    }
    below[3] = static_cast<std::uint8_t>((total + 127) / 255);
  }
}

/// Takes the mean of an image's pixels under a pixel of the layer. Colours are weighted by alpha.
class Sampler {
 public:
  Sampler(const Image& image, const Matrix& to_image, bool tiled)
      : image_(image),
        to_image_(to_image),
        tiled_(tiled),
        step_{std::hypot(to_image.a, to_image.c), std::hypot(to_image.b, to_image.d)},
        samples_(static_cast<int>(std::ceil(std::clamp(std::max(step_.x, step_.y) - 0.1, 1.0, 8.0)))) {}

  Pixel at(Vec2 corner) {
    const Vec2 middle = to_image_(corner + Vec2{0.5, 0.5});
    if (!(std::abs(middle.x) + std::abs(middle.y) < 1e9 - 2 * (step_.x + step_.y))) return {};
    const double coverage =
        tiled_ ? 1 : inside(middle.x, image_.width, step_.x) * inside(middle.y, image_.height, step_.y);
    if (coverage <= 0) return {};
    sum_ = {};
    if (samples_ == 1) {
      interpolate(middle - Vec2{0.5, 0.5});
    } else {
      supersample(corner);
    }
    Pixel mean{};
    for (std::size_t part = 0; part < 3 && sum_[3] > 0; ++part) mean[part] = rounded(sum_[part] / sum_[3]);
    mean[3] = rounded(sum_[3] * coverage);
    return mean;
  }

 private:
  static std::uint8_t rounded(double value) { return static_cast<std::uint8_t>(std::lrint(value)); }

  /// How much of a span of length `step` around `at` lies between 0 and `size`.
  static double inside(double at, double size, double step) {
    return std::max(0.0, std::min(at + step / 2, size) - std::max(at - step / 2, 0.0)) / step;
  }

  void interpolate(Vec2 at) {
    const Vec2 part{at.x - std::floor(at.x), at.y - std::floor(at.y)};
    add(at, (1 - part.x) * (1 - part.y));
    add(at + Vec2{1, 0}, part.x * (1 - part.y));
    add(at + Vec2{0, 1}, (1 - part.x) * part.y);
    add(at + Vec2{1, 1}, part.x * part.y);
  }

  void supersample(Vec2 corner) {
    const double gap = 1.0 / samples_;
    for (int y = 0; y < samples_; ++y) {
      for (int x = 0; x < samples_; ++x) add(to_image_(corner + Vec2{x + 0.5, y + 0.5} * gap), gap * gap);
    }
  }

  void add(Vec2 at, double weight) {
    const auto index = [&](double position, int size) {
      const int whole = static_cast<int>(std::floor(position));
      return tiled_ ? (whole % size + size) % size : std::clamp(whole, 0, size - 1);
    };
    const Pixel& pixel = image_.at(index(at.x, image_.width), index(at.y, image_.height));
    for (std::size_t part = 0; part < 3; ++part) sum_[part] += weight * pixel[3] * pixel[part];
    sum_[3] += weight * pixel[3];
  }

  const Image& image_;
  Matrix to_image_;
  bool tiled_;
  Vec2 step_;
  int samples_;
  std::array<double, 4> sum_{};
};

}  // namespace

Image run_reader(std::string_view markup, int size) {
  const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
      SDL_RWFromConstMem(markup.data(), static_cast<int>(markup.size())), SDL_RWclose);
  return from_surface(IMG_LoadSizedSVG_RW(stream.get(), size, size));
}

const Box& Layer::drawn() {
  flush();
  return area_;
}

void Layer::add_shape(std::string_view markup, const Box& reach) {
  const Box area = pixels_in(reach);
  // The reader's fixed-point edges overflow about two million pixels out.
  if (!area.has_area() || !window_.grown(1e6).holds(reach)) return;
  shapes_ += markup;
  shapes_reach_.add(area);
  // The reader searches all the gradients for each shape, so a long batch would take quadratic time.
  if (shapes_.size() > std::size_t{1} << 18U) flush();
}

void Layer::add_image(const Image& image, const Matrix& placement, bool tiled) {
  const Box area = tiled ? window_ : pixels_in(Box::sized(0, 0, image.width, image.height).through(placement));
  if (!area.has_area() || !placement.is_invertible() || !placement.inverse().is_invertible()) return;
  flush();
  Image placed = blank_over(area);
  Sampler sampler(image, placement.inverse(), tiled);
  for (int y = 0; y < placed.height; ++y) {
    for (int x = 0; x < placed.width; ++x) placed.at(x, y) = sampler.at({area.left + x, area.top + y});
  }
  blend(std::move(placed), area, 1);
}

void Layer::add_layer(Layer& above, double opacity) {
  if (!above.drawn().has_area()) return;
  flush();
  blend(std::move(above.image_), std::exchange(above.area_, {}), opacity);
}

void Layer::keep(Layer& mask, bool by_luminance) {
  if (!drawn().has_area()) return;
  mask.flush();
  mask.cover(area_);
  const int left = static_cast<int>(area_.left - mask.area_.left);
  const int top = static_cast<int>(area_.top - mask.area_.top);
  for (int y = 0; y < image_.height; ++y) {
    for (int x = 0; x < image_.width; ++x) {
      const Pixel& through = mask.image_.at(left + x, top + y);
      // These are the luminances of sRGB's primaries, in 256ths.
      const int light = by_luminance ? (54 * through[0] + 183 * through[1] + 19 * through[2]) / 256 : 255;
      std::uint8_t& alpha = image_.at(x, y)[3];
      alpha = static_cast<std::uint8_t>((alpha * through[3] * light + 255 * 255 / 2) / (255 * 255));
    }
  }
}

Image Layer::finish() && {
  flush();
  cover(window_);
  return std::move(image_);
}

Box Layer::pixels_in(const Box& box) const {
  return {std::max(window_.left, std::floor(box.left)), std::max(window_.top, std::floor(box.top)),
          std::min(window_.right, std::ceil(box.right)), std::min(window_.bottom, std::ceil(box.bottom))};
}

void Layer::cover(const Box& area) {
  if (area_.holds(area)) return;
  const Box old = area_;
  area_.add(area);
  Image larger = blank_over(area_);
  for (int y = 0; old.has_area() && y < image_.height; ++y) {
    std::copy_n(&image_.at(0, y), image_.width,
                &larger.at(static_cast<int>(old.left - area_.left), static_cast<int>(old.top - area_.top) + y));
  }
  image_ = std::move(larger);
}

void Layer::blend(Image image, const Box& area, double opacity) {
  if (!area_.has_area() && opacity == 1) {
    image_ = std::move(image);
    area_ = area;
    return;
  }
  cover(area);
  const int left = static_cast<int>(area.left - area_.left);
  const int top = static_cast<int>(area.top - area_.top);
  const int strength = static_cast<int>(std::lround(opacity * 255));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) blend_pixel(image_.at(left + x, top + y), image.at(x, y), strength);
  }
}

void Layer::flush() {
  if (shapes_.empty()) return;
  const Box area = std::exchange(shapes_reach_, {});
  const std::string markup = fmt::format(R"(<svg width="{0}" height="{1}" viewBox="{2} {3} {0} {1}">{4}</svg>)",
                                         area.width(), area.height(), area.left, area.top, std::exchange(shapes_, {}));
  // A size of zero asks for the document's own.
  blend(run_reader(markup, 0), area, 1);
}

}  // namespace towline::svg

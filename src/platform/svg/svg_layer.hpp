// The pixels of an SVG that is being drawn, and the compositing that SDL's reader cannot do.
#pragma once

#include <string>
#include <string_view>

#include "platform/pixels/image.hpp"
#include "platform/svg/svg_geometry.hpp"

namespace towline::svg {

/// What SDL's reader makes of `markup`, with its longer side about `size` pixels.
Image run_reader(std::string_view markup, int size);

/// A sheet that holds pixels only where it has been drawn on, so that a small mask costs little on a large picture.
/// Shapes are gathered and given to the reader together.
class Layer {
 public:
  /// Nothing is drawn outside `window`, whose edges must be whole pixels.
  explicit Layer(const Box& window) : window_(window) {}

  [[nodiscard]] const Box& window() const { return window_; }
  /// The part of the window that has been drawn on.
  const Box& drawn();

  /// `reach` must hold every pixel that the markup touches.
  void add_shape(std::string_view markup, const Box& reach);
  void add_image(const Image& image, const Matrix& placement, bool tiled);
  void add_layer(Layer& above, double opacity);
  /// Keeps each pixel as far as the same pixel of `mask` is opaque, and bright as well if `by_luminance`.
  void keep(Layer& mask, bool by_luminance);

  /// The whole window.
  Image finish() &&;

 private:
  [[nodiscard]] Box pixels_in(const Box& box) const;
  void cover(const Box& area);
  void blend(Image image, const Box& area, double opacity);
  void flush();

  Box window_;
  Box area_;
  Image image_;
  std::string shapes_;
  Box shapes_reach_;
};

}  // namespace towline::svg

#pragma once

#include <future>
#include <optional>
#include <vector>

#include "view/frame/frame.hpp"

namespace towline {

/// Everything below the plane of flight: the nebula, the stars, and the system's planets and stations.
class Backdrop {
 public:
  /// A system's pictures take a moment to paint. With `paint_async`, another thread paints them while a sketch
  /// stands in.
  void draw(const Frame& frame, bool paint_async);

 private:
  struct Star {
    Vec2 place;  ///< Within its tile, from 0 to 1.
    double parallax = 0;
    double radius = 0;
    Colour colour;
  };

  void prepare(const Frame& frame, bool paint_async);
  void upload(const Canvas& canvas, const std::vector<Image>& images);
  void scatter_stars(const Sky& sky);
  void draw_nebula(const Frame& frame) const;
  void draw_stars(const Frame& frame) const;
  void draw_landmarks(const Frame& frame, const SystemDef& system) const;

  std::optional<std::uint64_t> prepared_for_;
  std::future<std::vector<Image>> painting_;
  Texture nebula_;
  std::vector<Star> stars_;
  std::vector<Texture> planets_;
};

}  // namespace towline

#pragma once

#include <optional>
#include <vector>

#include "view/frame/frame.hpp"

namespace towline {

/// Everything below the plane of flight: the nebula, the stars, and the system's planets and stations.
class Backdrop {
 public:
  void draw(const Frame& frame);

 private:
  struct Star {
    Vec2 place;  ///< Within its tile, from 0 to 1.
    double parallax = 0;
    double radius = 0;
    Colour colour;
  };

  void scatter_stars(const Sky& sky);
  void draw_stars(const Frame& frame) const;

  std::optional<std::uint64_t> look_;  ///< The stars and the sketch are those of the sky with this hash.
  Image sketch_;                       ///< This is a few samples of the nebula.
  std::vector<Star> stars_;
};

}  // namespace towline

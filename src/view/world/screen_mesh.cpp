#include "view/world/screen_mesh.hpp"

#include <algorithm>

namespace towline {

void draw_screen_mesh(const Frame& frame, Blend blend, FunctionRef<Colour(Vec2)> colour_at) {
  const std::size_t columns = frame.options.quality > 1 ? 72 : 48;
  const std::size_t rows = columns * 9 / 16;
  const ViewTransform& view = frame.view;
  std::vector<Vertex> above(columns + 1);
  std::vector<Vertex> below(columns + 1);
  for (std::size_t row = 0; row <= rows; ++row) {
    for (std::size_t i = 0; i <= columns; ++i) {
      const Vec2 at{view.screen.x * static_cast<double>(i) / static_cast<double>(columns),
                    view.screen.y * static_cast<double>(row) / static_cast<double>(rows)};
      below[i] = {at, colour_at(view.centre + ViewTransform::flipped(at - view.screen / 2) / view.zoom)};
    }
    for (std::size_t i = 0; row > 0 && i < columns; ++i) {
      const std::array corners{above[i], above[i + 1], below[i + 1], below[i]};
      if (std::ranges::any_of(corners, [](const Vertex& corner) { return corner.colour.a > 0; }))
        frame.canvas.quad({nullptr, blend}, corners);
    }
    std::swap(above, below);
  }
}

}  // namespace towline

#pragma once

#include <span>
#include <vector>

#include "platform/drawing/canvas.hpp"

namespace towline {

/// What is on the screen already, as messages are given their places.
struct Occupied {
  std::vector<Rect> taken;
  /// These give way to a message, but a frame late. So a new message ignores them, and one that moves keeps off them.
  std::span<const Rect> labels;
};

/// Returns where a message of this size covers least, and of such places the nearest to `wanted`, which is the middle
/// of its top edge. It stays where it was `before` if that is still clear.
Rect find_free_space(const Rect& screen, const Occupied& occupied, Vec2 size, Vec2 wanted, const Rect& before);

}  // namespace towline

#pragma once

#include <span>

#include "platform/drawing/canvas.hpp"

namespace towline {

/// Returns where a message of this size covers least of `taken`, and of such places the nearest to `wanted`, which is
/// the middle of its top edge. It stays where it was `before` if that is still clear.
Rect find_free_space(const Rect& screen, std::span<const Rect> taken, Vec2 size, Vec2 wanted, const Rect& before);

}  // namespace towline

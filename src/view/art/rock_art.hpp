#pragma once

#include <cstdint>

#include "core/polygon.hpp"
#include "platform/pixels/image.hpp"

namespace towline {

/// A cratered rock, lit from overhead, with veins of `ore`.
/// `outline` must be convex, and hold the middle of the picture.
Image paint_rock(const Polygon& outline, std::uint64_t seed, Colour ore, int size);

}  // namespace towline

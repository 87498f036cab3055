#pragma once

#include <cstdint>

#include "platform/image.hpp"

namespace towline {

/// A cratered rock, lit from overhead, with veins of `ore`.
Image paint_rock(std::uint64_t seed, Colour ore, int size);

}  // namespace towline

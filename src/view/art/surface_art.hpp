#pragma once

#include "platform/pixels/image.hpp"

// These square pictures repeat in both directions, to cover a hull of any size that has no sprite.
namespace towline {

/// Paints pale hull plates, with rivets, hatches and grilles, to be tinted when they are drawn.
Image paint_plating(int size);

/// Paints cratered stone with veins of ore.
Image paint_stone(Colour ore, int size);

}  // namespace towline

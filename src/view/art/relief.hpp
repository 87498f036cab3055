#pragma once

#include "platform/pixels/image.hpp"

// Works out from a sprite alone how light falls on it.
namespace towline {

/// A relief is a sheet with a tile for each of eight bearings of the light, a turn apart in all. They run clockwise in
/// the image from its right, along each row.
inline constexpr int kReliefColumns = 4;
inline constexpr int kReliefRows = 2;

/// Takes the sprite for a rounded solid whose bright parts stand out and whose dark lines are grooves. Each tile is
/// laid over the sprite: it is bright where that faces the light, black where it faces away or is in shadow, and else
/// clear.
Image paint_relief(const Image& sprite);

}  // namespace towline

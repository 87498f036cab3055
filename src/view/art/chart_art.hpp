#pragma once

#include <vector>

#include "platform/pixels/image.hpp"

// Paints the paper of the galaxy's chart, and the regions that are washed on to it.
namespace towline {

/// An opaque sheet, folded and stained, that is two thirds as tall as it is wide.
Image paint_chart_paper(int size);

struct ChartRegion {
  std::vector<Vec2> stars;  ///< They are within the square from -1 to 1.
  Colour wash;
};

/// Paints a square in which each region is an island, as a sea chart would show it: a wash of colour, an inked shore,
/// and soundings round that. An island reaches `reach` from a lone star. The rest is clear.
Image paint_chart_regions(const std::vector<ChartRegion>& regions, double reach, int size);

}  // namespace towline

#pragma once

#include "ui/widgets/galaxy_map.hpp"
#include "ui/widgets/gui.hpp"

// The sheet that the galaxy or a system is drawn on, which has the look of a sea chart.
namespace towline {

namespace chart {
inline constexpr Colour kInk = rgb(0x2a2018);
inline constexpr Colour kFaintInk = rgb(0x5c4c3a);
inline constexpr Colour kRedInk = rgb(0xb02a1c);
inline constexpr Colour kBlueInk = rgb(0x14487c);
inline constexpr Colour kPaper = rgb(0xf1e8d0);
}  // namespace chart

void draw_chart_paper(const Frame& frame, const Rect& area);
void draw_compass_rose(Canvas& canvas, Vec2 centre, double radius);

/// Draws a grid, and a border that is chequered in fifths of it, as a sea chart's is in minutes.
void draw_graticule(Canvas& canvas, const Rect& area, const ViewTransform& transform);

/// Fills `area` with paper, the regions' washes and a grid of light years.
void draw_chart_sheet(const Frame& frame, const Rect& area, const ViewTransform& transform, const GalaxyMap& map);

/// Draws the regions' names, a compass rose and a scale, where they cover nothing in `taken`.
void draw_chart_lettering(const Frame& frame, const Rect& area, const ViewTransform& transform, const GalaxyMap& map,
                          std::vector<Rect> taken);

}  // namespace towline

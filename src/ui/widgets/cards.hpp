#pragma once

#include <vector>

#include "content/defs/course_def.hpp"
#include "content/defs/skirmish_def.hpp"
#include "sim/economy/derived_stats.hpp"
#include "ui/widgets/gui.hpp"

namespace towline {

// What a screen shows beside the item that is selected. Each writes down from the top of `area`, and leaves the rest.

void draw_hull_picture(Gui& gui, const Rect& area, const ShipDef& ship);

/// Lists what is mounted, as in "2 × Pulse gun, Afterburner".
Text outfit_list(const std::vector<Mount>& mounts);

/// Draws a ship's picture, description and figures, with its stock outfits fitted.
void draw_ship_card(Gui& gui, Rect& area, const ShipDef& ship);

/// Two sets of figures side by side, with the better marked. With `changes_only`, it leaves out the lesser figures that
/// are the same in both.
void draw_comparison(Gui& gui, Rect& area, const DerivedStats& now, const DerivedStats& other, const Text& other_title,
                     bool changes_only);

/// Returns the height that `draw_comparison` needs with `changes_only`.
double comparison_height(const DerivedStats& now, const DerivedStats& other);

/// Draws a course's description, its load, its ship and its medals.
void draw_course_card(Gui& gui, Rect area, const CourseDef& course);

void draw_skirmish_card(Gui& gui, Rect area, const SkirmishDef& skirmish);

}  // namespace towline

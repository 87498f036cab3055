#pragma once

#include "content/skirmish_def.hpp"
#include "view/frame.hpp"

// What a menu shows beside the item that is selected.
namespace towline {

/// With its figures as fitted.
void draw_ship_card(const Frame& frame, const Rect& area, const ShipDef& ship);

void draw_skirmish_card(const Frame& frame, const Rect& area, const SkirmishDef& skirmish);

}  // namespace towline

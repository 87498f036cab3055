#pragma once

#include "sim/navigation/traveller.hpp"

// These functions choose places for ships that are about to appear, so that none starts in a structure or aimed at one.
namespace towline {

/// Returns `pos` if it is at least `room` from every hull and field that is a barrier to the traveller, and otherwise a
/// place near it that is. If the search finds none, it returns `pos`.
Vec2 open_place_near(const World& world, const Chart& chart, const Traveller& traveller, Vec2 pos, double room);

/// Moves a ship that has just appeared out of any structure, and out of any field that it could not climb out of.
void place_in_the_open(World& world, const Chart& chart, BodyIndex ship);

/// Turns a ship as little as will give it open space ahead.
void face_the_open(World& world, const Chart& chart, BodyIndex ship);

/// Returns the place nearest to `stop`, to one side or the other, at which a ship that is arriving along `ahead` has
/// room to run in and to stop. `spread` is how far its load and its escorts reach from it.
Vec2 open_arrival_near(const World& world, BodyIndex ship, Vec2 stop, Vec2 ahead, double run_in, double spread);

}  // namespace towline

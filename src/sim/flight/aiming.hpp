#pragma once

#include "physics/body/bodies.hpp"

namespace towline {

struct World;

/// The unit vector along which something at `speed`, fired from `pos` while moving at `vel`, meets a target that holds
/// its course. Straight at it if nothing can.
Vec2 lead_direction(const World& world, Vec2 pos, Vec2 vel, double speed, BodyIndex target);

/// `from`, turned toward `to` by at most `angle`. Both are unit vectors.
Vec2 turned_toward(Vec2 from, Vec2 to, double angle);

}  // namespace towline

#pragma once

#include <optional>
#include <vector>

#include "content/system_def.hpp"
#include "sim/ship.hpp"

namespace towline {

/// A ship over one tick. Keeping both ends of the tick lets the view interpolate with no matching up of ships.
struct ShipView {
  ShipId id;
  std::shared_ptr<const ShipDef> def;
  Vec2 last_pos;
  Vec2 pos;
  Vec2 vel;
  double last_heading = 0;
  double heading = 0;
  Vec2 burn;  ///< The share of full force that the thrusters really apply, forward (x) and to the left (y).
  bool disabled = false;
};

struct PlayerView {
  ShipView ship;
  Assist assist = Assist::kStabilized;
  bool arriving = false;
  double vmax = 0;
  double top_speed = 0;
  Bodies rig;  ///< A copy of the player's body to make forecasts with.
};

/// All that is needed to draw one moment. It shares nothing mutable with the world, so another thread may read it.
struct Snapshot {
  std::uint64_t tick = 0;
  double time = 0;
  double dt = 0;
  std::shared_ptr<const SystemDef> system;
  std::vector<ShipView> ships;
  std::optional<PlayerView> player;
};

Snapshot take_snapshot(const World& world);

}  // namespace towline

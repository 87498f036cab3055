#pragma once

#include <optional>
#include <vector>

#include "content/system_def.hpp"
#include "physics/rope.hpp"
#include "sim/course.hpp"
#include "sim/events.hpp"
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
  double armour = 0;
  double shield = 0;
};

struct LineView {
  ShipView a;
  ShipView b;
  Vec2 drawn_a;  ///< Where it is drawn from on each hull, in radii.
  Vec2 drawn_b;
  Rope rope;
  double strain = 0;  ///< Its tension as a share of what it can take.
};

struct HarpoonView {
  ShipView owner;
  Vec2 tow_point;
  Vec2 last_pos;
  Vec2 pos;
};

struct TowView {
  ShipView load;
  int lines = 0;
  double length = 0;
  double tension = 0;
  double strength = 0;
  double spared = 0;
  double load_mass = 0;          ///< Of everything that is tied to the ship, directly or not.
  double stopping_distance = 0;  ///< How far the load goes if the pilot brakes now. Infinite if the ship cannot.
  Vec2 stopping_way;
};

struct PlayerView {
  ShipView ship;
  Assist assist = Assist::kStabilized;
  bool tow_assist = false;
  bool arriving = false;
  double vmax = 0;
  double top_speed = 0;
  std::optional<TowView> tow;
  std::optional<ShipView> harpoon_target;

  // A copy of the player's body, which comes first, and of what is tied to it, to make forecasts with.
  Bodies rig;
  std::vector<Rope> ropes;
};

struct CourseView {
  CourseRun run;
  double time = 0;
  std::optional<ShipView> load;
  bool hooked = false;
  Vec2 cue;  ///< See `steering_cue`.
};

/// All that is needed to draw one moment. It shares nothing mutable with the world, so another thread may read it.
struct Snapshot {
  std::uint64_t tick = 0;
  double time = 0;
  double dt = 0;
  std::shared_ptr<const SystemDef> system;
  std::vector<ShipView> ships;
  std::vector<LineView> lines;
  std::vector<HarpoonView> harpoons;
  std::optional<CourseView> course;
  std::vector<Event> events;  ///< The last few seconds of them, oldest first.
  std::optional<PlayerView> player;
  bool had_player = false;  ///< Even if the ship is gone.
};

ShipView view_ship(const World& world, BodyIndex i);

/// Everything but the events.
Snapshot take_snapshot(const World& world);

}  // namespace towline

#pragma once

#include <array>
#include <vector>

#include "physics/rope/rope.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// The share of a line's strength that a pilot can pull with and keep it whole.
inline constexpr double kWorkingLoad = 0.68;

/// Why a line cannot join these two, or empty if it can.
Refusal tether_refusal(const World& world, ShipId a, ShipId b);
/// Reports any limit that rules out a line between two ships, for a harpoon that has hit and cannot hold.
void note_line_limits(World& world, ShipId a, ShipId b);

TetherId add_tether(World& world, const Tether& tether, Rope rope);

/// Removes a line. It is reported as parted if its rope broke, and otherwise as let go.
void remove_tether(World& world, TetherId id);

/// Removes the lines whose ropes broke in this tick.
void remove_parted_tethers(World& world);

/// The lines that have this ship at either end.
std::vector<TetherId> tethers_on(const World& world, ShipId ship);

/// Turns each pilot's winch control and tow assist into settings on the ropes, for the coming tick.
void update_winches(World& world);

/// Event: a script joined `ship` to `target`.
struct LineTied {
  ShipId ship;
  ShipId target;
  TetherId tether;
};

/// Event: the line from `ship` to `target` is gone.
struct LineRemoved {
  ShipId ship;
  ShipId target;
  TetherId tether;
  bool parted = false;  ///< The line broke, as against being let go or losing an end.
  bool bent = false;    ///< The line was bent round something, and `reach` leads only that far.
  Vec2 pos;             ///< Of the end on `ship`.
  Vec2 vel;
  Vec2 reach;  ///< From that end to the other.
};

/// Event: the line from `ship` to `target` has caught on `obstacle`, which is neither of them.
struct LineSnagged {
  ShipId ship;
  ShipId target;
  TetherId tether;
  ShipId obstacle;
  Vec2 pos;
};

/// Turns the last tick's snags into events.
void report_snags(World& world);

/// Whether a line can be made of this, whatever file or command it came from.
bool is_valid(const RopeMaterial& material);

/// Joins two ships' centres with a line, whose winch is on `a`.
struct Tie {
  static constexpr std::array kForm{"tie", "a", "b", "material", "length", "nodes", "via", "solid", "hulls"};
  static constexpr Range kLength{kMinRopeLength, kMaxRopeLength, "m"};
  static constexpr Range kNodes{1, kMaxNodes};
  static constexpr std::size_t kMaxVia = 64;
  ShipId a;
  ShipId b;
  RopeMaterial material;
  double length = 0;
  int nodes = 1;
  std::vector<Vec2> via;  ///< The line is laid by these points, and then drawn tight round whatever it encloses.
  bool solid = true;
  bool hulls = false;  ///< Its ends are where the hulls face each other, in place of their centres.

  [[nodiscard]] bool valid() const;
};
/// The length of the shortest path that a line could take between two ships that exist.
double laid_length(const World& world, const Tie& command);
Refusal check(const World& world, const Tie& command);
Outcome apply(World& world, const Tie& command);

/// Runs the winch to a length, against any load that is free to move.
struct Reel {
  static constexpr std::array kForm{"reel", "tether", "length", "speed"};
  static constexpr Range kSpeed{0, 1e4, "m/s"};
  TetherId tether;
  double length = 0;
  double speed = 0;

  [[nodiscard]] bool valid() const { return Tie::kLength.contains(length) && kSpeed.contains(speed); }
};
inline Refusal check(const World& /*world*/, const Reel& /*command*/) { return {}; }
void apply(World& world, const Reel& command);

struct Cut {
  static constexpr std::array kForm{"cut", "tether"};
  TetherId tether;
};
inline Refusal check(const World& /*world*/, const Cut& /*command*/) { return {}; }
void apply(World& world, const Cut& command);

struct SetTowAssist {
  static constexpr std::array kForm{"set_tow_assist", "ship", "on"};
  ShipId ship;
  bool on = false;
};
inline Refusal check(const World& /*world*/, const SetTowAssist& /*command*/) { return {}; }
void apply(World& world, const SetTowAssist& command);

/// Takes a share off what is left of a line's strength, for good.
struct HeatLine {
  static constexpr std::array kForm{"heat_line", "tether", "share"};
  static constexpr Range kShare{0, 1};
  TetherId tether;
  double share = 0;

  [[nodiscard]] bool valid() const { return kShare.contains(share); }
};
Refusal check(const World& world, const HeatLine& command);
void apply(World& world, const HeatLine& command);

}  // namespace towline

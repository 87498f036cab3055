#pragma once

#include <string>
#include <vector>

#include "sim/state/command.hpp"
#include "sim/state/stored_ship.hpp"

namespace towline {

// Loads stay where they were left. Each is taken out of the world's lists when the player leaves its system, and is put
// back, under the same serial, when the player returns.

/// A load as it would be stored, adrift in `system`.
StoredShip stored_load(const World& world, ShipId id, const std::string& system);

/// Adds a stored load to the world. Returns nothing if it cannot enter the world as the mods now are.
ShipId restore_load(World& world, const StoredShip& stored);

/// Stores what is worth remembering in the system in play, apart from `leaving`, and closes its fields. The ships
/// themselves are left for the caller to remove.
void store_system(World& world, const std::vector<ShipId>& leaving);

/// Puts back what was stored for the system in play. Whatever needs a mod that is not loaded stays stored.
void restore_system(World& world);

/// A load that the player has left, or has been told of.
struct KnownLoad {
  Serial serial = 0;
  ShipId ship;  ///< It is empty unless the load is in play.
  Text name;
  std::string hull;
  std::string system;
  Vec2 pos;
  double mass = 0;
  double worth = 0;
  double since = 0;  ///< It was left at this game time, which is now for one that is in play.
  bool handled = false;
};

/// The known loads in every system, oldest first. Those in tow, and those whose mod is not loaded, are left out.
std::vector<KnownLoad> known_loads(const World& world);

/// Has a load stay in its system for good. The mission that had it gives it up. One that is in another system is stored
/// at once, which ends its id.
struct Remember {
  static constexpr std::array kForm{"remember", "ship"};
  static constexpr Needs kNeeds = Needs::kCareer;
  ShipId ship;
};
Refusal check(const World& world, const Remember& command);
void apply(World& world, const Remember& command);

/// Takes away a load that is stored in another system.
struct Forget {
  static constexpr std::array kForm{"forget", "serial"};
  static constexpr Needs kNeeds = Needs::kCareer;
  Serial serial = 0;
};
Refusal check(const World& world, const Forget& command);
void apply(World& world, const Forget& command);

}  // namespace towline

#pragma once

#include <string>

#include "sim/state/career.hpp"

namespace towline {

/// To the player, by its faction.
bool is_closed(const World& world, const PortEntry& port_entry);

/// Takes the player's party out of play, from where it is. The port must be in the system in play.
void land(World& world, const PortEntry& port_entry);
void take_off(World& world);

/// Puts the player down at a port in any system, with the followers and with no tow.
void carry_to(World& world, const PortEntry& port_entry);
/// The same, at rest in space.
void carry_to(World& world, const std::shared_ptr<const SystemDef>& system, Vec2 pos);

struct NewPilot {
  std::string name;
  bool danger = false;
  bool tutorial = false;
  std::uint64_t seed = 0;
};

/// Where a new pilot starts. Null if there is no port to start at.
const PortEntry* starting_port(const Catalog& catalog);

/// Replaces the whole world. Returns why not, if it cannot.
std::string begin_career(World& world, const NewPilot& pilot);

Credits rescue_fee(const World& world);

/// Has a tug take the player back to the last port, or to the nearest that is open. Returns why not, if it cannot.
std::string call_rescue(World& world);

}  // namespace towline

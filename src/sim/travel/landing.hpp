#pragma once

#include <array>
#include <memory>
#include <string>

#include "content/defs/catalog.hpp"
#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// Takes the player's party out of play, from where it is. The port must be in the system in play.
void land(World& world, const PortEntry& entry);
void take_off(World& world);

/// Puts the player down at a port in any system, with the followers and with no tow.
void carry_to(World& world, const PortEntry& entry);
/// Puts the player at rest at a point in any system, with the followers and with no tow.
void carry_to(World& world, const std::shared_ptr<const SystemDef>& system, Vec2 pos);

/// Where a new pilot starts. Null if there is no port to start at.
const PortEntry* starting_port(const Catalog& catalog);

Credits rescue_fee(const World& world);

/// Event: the player landed.
struct Landed {
  ShipId ship;
  std::string port;
};

/// Event: the player left a port.
struct TookOff {
  ShipId ship;
  std::string port;
};

struct TakeOff {
  static constexpr std::array kForm{"take_off"};
  static constexpr Needs kNeeds = Needs::kPort;
};
inline Refusal check(const World& /*world*/, const TakeOff& /*command*/) { return {}; }
void apply(World& world, const TakeOff& command);

/// Has a tug take the player back to the last port, or to the nearest that is open.
struct CallRescue {
  static constexpr std::array kForm{"call_rescue"};
  static constexpr Needs kNeeds = Needs::kFlight;
};
Refusal check(const World& world, const CallRescue& command);
void apply(World& world, const CallRescue& command);

/// Takes the player to a port, or to the middle of a system, with no tow. It is for scripts.
struct Teleport {
  static constexpr std::array kForm{"teleport", "to"};
  static constexpr Needs kNeeds = Needs::kCareer;
  Destination to;
};
Refusal check(const World& world, const Teleport& command);
void apply(World& world, const Teleport& command);

}  // namespace towline

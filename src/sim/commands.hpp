#pragma once

#include <string>
#include <variant>

#include "content/system_def.hpp"
#include "sim/ship.hpp"

// The only way into the world, for the player and for scripts alike. Commands take effect between ticks.
namespace towline {

struct Spawn {
  Launch launch;
};

struct SetControls {
  ShipId ship;
  Controls controls;
};

struct SetAssist {
  ShipId ship;
  Assist assist = Assist::kStabilized;
};

/// Puts the player in a ship.
struct TakeHelm {
  ShipId ship;
};

struct ChangeHull {
  ShipId ship;
  std::shared_ptr<const ShipDef> def;
};

/// Sends a ship in from a jump along its heading, so that it has slowed by about the time it reaches the start.
struct JumpIn {
  ShipId ship;
};

/// Clears the world, and starts the player in a system where the rules say.
struct BeginFreeFlight {
  std::shared_ptr<const SystemDef> system;
  std::shared_ptr<const ShipDef> ship;
};

using Command = std::variant<Spawn, SetControls, SetAssist, TakeHelm, ChangeHull, JumpIn, BeginFreeFlight>;

struct Outcome {
  std::string refusal;  ///< Empty if the command was carried out.
  ShipId ship;          ///< The ship that it made, if any.
};

/// Validates a command, then carries it out. A refused command changes nothing.
Outcome execute(World& world, const Command& command);

}  // namespace towline

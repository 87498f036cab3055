#pragma once

#include <array>
#include <string>

#include "content/schema/value.hpp"
#include "sim/state/command.hpp"

namespace towline {

// Signals, by which missions, pilots and ships' handlers tell each other things. A mission hears one as soon as the
// script that sent it returns. Pilots and handlers hear it at the start of the next tick.

/// In one tick, signals cause at most this many calls of pilots, and as many of ships' handlers.
inline constexpr std::size_t kMaxSignalCalls = 20'000;

/// Tells every mission, pilot and ship that has a handler of this name.
struct Signal {
  static constexpr std::array kForm{"signal", "name", "data"};
  std::string name;
  Value data;
};
Refusal check(const World& world, const Signal& command);
void apply(World& world, const Signal& command);

/// Tells one ship's pilot and handlers.
struct SignalShip {
  static constexpr std::array kForm{"signal_ship", "ship", "name", "data"};
  ShipId ship;
  std::string name;
  Value data;
};
Refusal check(const World& world, const SignalShip& command);
void apply(World& world, const SignalShip& command);

}  // namespace towline

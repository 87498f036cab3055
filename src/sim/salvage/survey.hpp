#pragma once

#include "sim/state/command.hpp"

namespace towline {

// The player's ship scans whatever salvage it comes near, with no key pressed.

/// Whether a yard might want this, so that it is worth a scan.
bool is_salvage(const Ship& ship);

/// The load that the HUD describes: the player's target if that has no power, or else the load in tow, or else what the
/// ship is scanning or has just scanned. It is empty if there is none, or if the target is under power.
ShipId load_in_view(const World& world);

/// Chooses what to scan, and carries the scan on by one tick.
void update_survey(World& world);

/// Event: `ship` has been scanned, and its finds are known.
struct ShipSurveyed {
  ShipId ship;
  Vec2 pos;
  Vec2 vel;
  double radius = 0;
};

/// Completes the scan of a load at once, from any distance.
struct Reveal {
  static constexpr std::array kForm{"reveal", "ship"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
};
Refusal check(const World& world, const Reveal& command);
void apply(World& world, const Reveal& command);

}  // namespace towline

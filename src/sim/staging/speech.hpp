#pragma once

#include <array>

#include "sim/state/command.hpp"
#include "sim/state/staging.hpp"

namespace towline {

// Speech in flight, which does not stop time.

/// Logs the speech on the radio as it begins, and drops what has been said.
void update_speech(World& world);

/// Shows words beside a ship, in place of any that it was saying.
struct Say {
  static constexpr std::array kForm{"say", "ship", "text"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  Text text;
};
inline Refusal check(const World& /*world*/, const Say& /*command*/) { return {}; }
void apply(World& world, const Say& command);

/// Queues a page for the radio, to be shown once those before it have been.
struct Radio {
  static constexpr std::array kForm{"radio", "page", "mission", "ends_stage"};
  static constexpr Needs kNeeds = Needs::kCareer;
  Page page;
  OwnerId mission = kNoOwner;
  bool ends_stage = false;  ///< The mission's stage is finished once the page has been shown.
};
Refusal check(const World& world, const Radio& command);
void apply(World& world, const Radio& command);

/// Drops a mission's pages from the radio, and brings forward those that were waiting behind them.
void silence_radio(World& world, OwnerId mission);

}  // namespace towline

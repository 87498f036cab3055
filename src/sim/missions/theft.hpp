#pragma once

#include <optional>

#include "sim/state/event.hpp"
#include "sim/state/journal.hpp"

namespace towline {

// Another ship's line on a mission's load. It follows from the lines and the stage, so nothing of it is saved.

struct Theft {
  ShipId load;
  ShipId thief;
  bool contested = false;  ///< The player's party has a line on the load too.
};

/// The first of an active mission's loads that a ship which is no help to the player has a line on.
std::optional<Theft> find_theft(const World& world, const Mission& mission);

/// A sentence that says who has what.
Text describe_theft(const World& world, const Theft& theft);

/// Tells the player if the event is a thief's line going on, or the player's coming off and leaving the thief's.
void announce_thefts(World& world, const Event& event);

}  // namespace towline

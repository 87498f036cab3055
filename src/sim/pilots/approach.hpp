#pragma once

#include <optional>

#include "sim/pilots/autopilot.hpp"
#include "sim/state/career.hpp"
#include "sim/state/terrain.hpp"

namespace towline {

// The autopilot's flights within one system: to a target, a marker, a field or a point.

/// Where the key for this would take the player. That is the first of these that there is: the point marked on the map,
/// the target, the next place that a mission marks, and the way into a berth for the load in tow. While the autopilot
/// is bound for one of them, it is the one after.
std::optional<Spot> spot_in_mind(const World& world);

/// Whether a load would earn more in a port's berth than by landing there.
bool earns_bonuses(const World& world, const PortEntry& port, ShipId load);

/// The way in to this port's berth, if the load in tow would earn more there than by landing.
std::optional<Spot> paying_berth(const World& world, const PortEntry& port);

/// The hard place that the player's load is in, or null if it is in open water or there is no load.
const HardPlace* hard_place_around(const World& world, const TowGroup& group);

/// A goal for the autopilot, and the name of the hard place whose edge it has been moved to, if it has.
struct LegGoal {
  AutopilotGoal goal;
  Text edge_of;
};

/// Returns the goal for flying to a spot, whose ship must be in play.
LegGoal goal_for(const World& world, const TowGroup& group, const Spot& spot);

/// With a load, moves a goal that is in a hard place to that place's edge.
LegGoal kept_to_open_water(const World& world, const TowGroup& group, const AutopilotGoal& goal);

/// Whether the group is at a goal, and has matched its velocity.
bool has_reached(const TowGroup& group, const AutopilotGoal& goal);

/// Marks a point on the map of the system in play, or none.
struct MarkSpot {
  static constexpr std::array kForm{"mark_spot", "spot"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::optional<Spot> spot;

  [[nodiscard]] bool valid() const;
};
inline Refusal check(const World& /*world*/, const MarkSpot& /*command*/) { return {}; }
void apply(World& world, const MarkSpot& command);

bool is_valid(const Spot& spot);

}  // namespace towline

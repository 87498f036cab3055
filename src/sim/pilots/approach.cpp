#include "sim/pilots/approach.hpp"

#include <algorithm>

#include "content/defs/system_def.hpp"
#include "physics/forces/fields.hpp"
#include "sim/missions/markers.hpp"
#include "sim/missions/missions.hpp"
#include "sim/pilots/berthing.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// The autopilot stops with this many metres between hulls, which is within reach of any stock harpoon and of a scan.
constexpr double kStandOff = 100;
// It has arrived within this many metres and m/s of its goal. A tow cannot be placed so finely.
constexpr double kNearEnough = 25;
constexpr double kMatched = 1.5;
constexpr double kNearEnoughTowing = 110;
constexpr double kMatchedTowing = 10;
constexpr double kStrongPull = 12;  // m/s²
/// A tug takes about this many seconds longer to get behind a load that is dead astern, which would carry a tow some
/// hundreds of metres too far.
constexpr double kEarlyBraking = 2.5;
/// For this many seconds after a ship is beaten, the player probably wants it as a prize.
constexpr double kPrizeTime = 30;

Spot spot_of(const World& world, ShipId ship) { return {ship, {}, 0, world.ships[ship.slot].name()}; }

Spot way_in_to(const World& world, const PortBerth& berth, ShipId load) {
  return {{}, berth_approach(world, berth.berth, load), 0, tr("the way in to the berth")};
}

std::optional<Spot> berth_spot(const World& world, ShipId load) {
  const std::optional<PortBerth> berth = berth_for(world, load);
  return berth ? std::optional(way_in_to(world, *berth, load)) : std::nullopt;
}

/// A mission that marks a port leads to the berth there, if the load in tow has one.
void add_mission_spots(const World& world, const std::vector<ShipId>& loads, const std::optional<Spot>& berth,
                       std::vector<Spot>& spots) {
  for (const Mission* mission : shown_missions(world)) {
    const std::vector<Marker> markers = markers_for(world, *mission);
    if (markers.empty() || !markers[0].pos || markers[0].system != world.system->id) continue;
    const Marker& marker = markers[0];
    if (berth && !marker.port.empty()) {
      spots.push_back(*berth);
    } else if (!marker.ship) {
      spots.push_back({{}, *marker.pos, marker.is_zone ? 0 : marker.radius, marker.label});
    } else if (world.alive(marker.ship) && std::ranges::count(loads, marker.ship) == 0) {
      spots.push_back(spot_of(world, marker.ship));
    }
  }
}

std::vector<Spot> spots_in_mind(const World& world) {
  const std::vector<ShipId> loads = loads_in_tow(world);
  const std::optional<Spot> berth = loads.empty() ? std::nullopt : berth_spot(world, loads[0]);
  std::vector<Spot> spots;
  if (berth && world.ships[loads[0].slot].owner_id <= kScenarioOwner) spots.push_back(*berth);
  add_mission_spots(world, loads, berth, spots);
  if (berth) spots.push_back(*berth);

  // A target stays chosen long after it matters, so it comes last once it has been hauled, passed over or left far
  // behind.
  const ShipId target = world.ships[world.player.slot].target;
  if (world.visible(target) && std::ranges::count(loads, target) == 0) {
    const Ship& ship = world.ships[target.slot];
    const bool is_stale =
        !loads.empty() || find_handling(world, target) != nullptr ||
        (ship.defeated && world.time() > ship.since + kPrizeTime) ||
        distance(world.bodies.pos[target.slot], world.bodies.pos[world.player.slot]) > world.rules->combat.radar_range;
    spots.insert(is_stale ? spots.end() : spots.begin(), spot_of(world, target));
  }
  if (world.career->mark) spots.insert(spots.begin(), *world.career->mark);

  std::vector<Spot> distinct;
  for (const Spot& spot : spots) {
    const auto is_same = [&](const Spot& other) { return other.ship == spot.ship && other.name == spot.name; };
    if (std::ranges::none_of(distinct, is_same)) distinct.push_back(spot);
  }
  return distinct;
}

/// The edge is far enough out for the whole rig to swing, and for the room that the autopilot keeps from any barrier.
LegGoal edge_goal(const TowGroup& group, const HardPlace& place) {
  const double room = group.line + group.load_radius + 2 * kStandOff;
  return {{.pos = place.pos + unit(group.pos - place.pos) * (place.radius + room),
           .early = group.bodies > 1 ? kEarlyBraking : 0},
          place.name};
}

}  // namespace

std::optional<Spot> spot_in_mind(const World& world) {
  if (!world.career || !world.exists(world.player)) return std::nullopt;
  const std::vector<Spot> spots = spots_in_mind(world);
  if (spots.empty()) return std::nullopt;
  const Spot* bound_for = world.career->voyage && world.career->voyage->spot ? &*world.career->voyage->spot : nullptr;
  const auto current = std::ranges::find_if(spots, [&](const Spot& spot) {
    return bound_for != nullptr && spot.ship == bound_for->ship && spot.name == bound_for->name;
  });
  return spots.end() - current > 1 ? current[1] : spots[0];
}

bool earns_bonuses(const World& world, const PortEntry& port, ShipId load) {
  const Ship& ship = world.ships[load.slot];
  const Mission* mission = find_mission(world, ship.owner_id);
  return mission != nullptr ? mission->terms().bonus > 0 : purchase_refusal(world, port, ship).empty();
}

std::optional<Spot> paying_berth(const World& world, const PortEntry& port) {
  const std::vector<ShipId> loads = loads_in_tow(world);
  const std::optional<PortBerth> berth = loads.empty() ? std::nullopt : berth_for(world, loads[0]);
  if (!berth || berth->port != &port) return std::nullopt;
  return earns_bonuses(world, port, loads[0]) ? std::optional(way_in_to(world, *berth, loads[0])) : std::nullopt;
}

const HardPlace* hard_place_around(const World& world, const TowGroup& group) {
  if (group.bodies == 1) return nullptr;
  const auto found = std::ranges::find_if(
      world.hard_places, [&](const HardPlace& place) { return distance(place.pos, group.load_pos) < place.radius; });
  return found != world.hard_places.end() ? &*found : nullptr;
}

LegGoal goal_for(const World& world, const TowGroup& group, const Spot& spot) {
  AutopilotGoal goal{spot.pos, spot.reach};
  if (spot.ship) {
    const Bodies& bodies = world.bodies;
    const double own = std::max(bound_of(bodies, world.player.slot), group.load_radius + group.line);
    const double gap = awaits_boarding(world, spot.ship) ? world.rules->combat.boarding_range / 3 : kStandOff;
    goal = {.pos = bodies.pos[spot.ship.slot],
            .reach = bound_of(bodies, spot.ship.slot) + own + gap,
            .vel = bodies.vel[spot.ship.slot],
            .target = spot.ship.slot};
  }
  // To hand over in a strong pull would be to drop the ship, so the way down a well is flown by hand too.
  const bool is_pulled = length(field_acceleration(world.force_fields, goal.pos, goal.vel)) > kStrongPull;
  for (const HardPlace& place : world.hard_places) {
    if (is_pulled && distance(goal.pos, place.pos) < place.radius) return edge_goal(group, place);
  }
  if (group.bodies == 1) return {goal};
  goal.early = kEarlyBraking;
  for (const ObjectField& field : world.system->object_fields) {
    if (distance(goal.pos, field.pos) < field.radius && distance(group.pos, field.pos) > field.radius)
      return edge_goal(group, {field.pos, field.radius, tr_data(field.name)});
  }
  return kept_to_open_water(world, group, goal);
}

LegGoal kept_to_open_water(const World& world, const TowGroup& group, const AutopilotGoal& goal) {
  for (const HardPlace& place : world.hard_places) {
    if (group.bodies > 1 && distance(goal.pos, place.pos) + std::max(goal.reach, goal.range) < place.radius)
      return edge_goal(group, place);
  }
  return {goal};
}

bool has_reached(const TowGroup& group, const AutopilotGoal& goal) {
  const bool tows = group.bodies > 1;
  return distance(group.pos, goal.pos) <= goal.reach + (tows ? kNearEnoughTowing : kNearEnough) &&
         distance(group.vel, goal.vel) <= (tows ? kMatchedTowing : kMatched);
}

bool is_valid(const Spot& spot) { return is_within(spot.pos, kPositionRange) && Range{0, 1e7}.contains(spot.reach); }

bool MarkSpot::valid() const { return !spot || (is_valid(*spot) && !spot->ship); }

void apply(World& world, const MarkSpot& command) { world.career->mark = command.spot; }

}  // namespace towline

#include "sim/pilots/steering.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "core/maths.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/flight/controls.hpp"
#include "sim/flight/hull.hpp"
#include "sim/flight/radar.hpp"
#include "sim/pilots/assisting.hpp"
#include "sim/pilots/autopilot.hpp"
#include "sim/pilots/detours.hpp"
#include "sim/pilots/manoeuvres.hpp"
#include "sim/pilots/steering_batch.hpp"
#include "sim/pilots/tow_trouble.hpp"
#include "sim/pilots/tugging.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/contest.hpp"
#include "sim/travel/journeys.hpp"

namespace towline {
namespace {

// A pilot fights from this share of its weapon's range, and keeps the nose on the target out to this many ranges.
constexpr double kFightingRange = 0.6;
constexpr double kAimingRange = 1.3;

/// With fewer ships than this to steer, copying the radar into a plot would cost more than it saves.
constexpr std::size_t kFewestForPlot = 32;

bool has_ion_weapon(const Ship& ship) {
  return std::ranges::any_of(
      ship.mounts, [](const Mount& mount) { return is_weapon(mount.outfit->kind) && mount.outfit->weapon.ion; });
}

/// Returns the weapon with which a ship is to carry out an order to attack, or null if it is only to close in.
const OutfitDef* weapon_for_attack(const World& world, const Ship& ship) {
  const Order& order = ship.order;
  if (order.kind != OrderKind::kAttack || !world.alive(order.target)) return nullptr;
  return is_powered(world.bodies, order.target.slot) || order.finish ? main_weapon(ship) : nullptr;
}

void enter_attack(const World& world, const FlightState& flight, const WeaponSpec& weapon, SteeringBatch& batch,
                  std::size_t k) {
  const Bodies& bodies = world.bodies;
  const Order& order = world.ships[flight.i].order;
  const BodyIndex target = order.target.slot;
  batch.offset.set(k, bodies.pos[target] - flight.pos);
  batch.target_vel.set(k, bodies.vel[target]);
  batch.standoff[k] = std::max(weapon.range * kFightingRange, flight.radius + bodies.radius[target] + 60);
  batch.reach[k] = weapon.range * kAimingRange + bodies.radius[target];
  batch.hand[k] = order.finish ? 0 : 1 - 2.0 * (flight.i % 2);
  batch.shot_speed[k] = weapon.speed;
}

/// Call it after `plan_attacks`.
SteeringGoal finish_attack(const World& world, const FlightState& flight, const WeaponSpec& weapon,
                           const SteeringBatch& batch, std::size_t k) {
  const Ship& ship = world.ships[flight.i];
  const BodyIndex target = ship.order.target.slot;
  SteeringGoal steering{batch.change[k]};
  if (batch.apart[k] < batch.reach[k]) {
    steering.face = batch.face[k];
  } else {
    steering.switches.afterburner = batch.apart[k] > 2 * weapon.range &&
                                    dot(unit(steering.change), flight.facing) > 0.95 && ship.fuel > ship.stats.fuel / 2;
  }
  const bool ion_only = ship.order.spare && world.ships[target].shield <= 0 && has_ion_weapon(ship);
  pull_triggers(ship, flight, batch.offset[k], batch.target_vel[k] - flight.vel, world.bodies.radius[target], ion_only,
                steering.switches, {weapon.speed, batch.aim[k], batch.aim_range[k]});
  return steering;
}

SteeringGoal flee(const World& world, const FlightState& flight, BodyIndex from) {
  const Vec2 away = unit(flight.pos - world.bodies.pos[from]);
  SteeringGoal steering{away * (flight.top_speed * 1.5) - flight.vel};
  steering.switches.afterburner = dot(away, flight.facing) > 0.8;
  return steering;
}

SteeringGoal follow(const World& world, const FlightState& flight, const Order& order) {
  const Bodies& bodies = world.bodies;
  const BodyIndex leader = order.target.slot;
  const Vec2 ahead = direction(bodies.heading[leader]);
  const Vec2 offset = bodies.pos[leader] + rotate(order.point, ahead) - flight.pos;
  SteeringGoal steering{bodies.vel[leader] + flight.approach(offset, 0) - flight.vel};
  if (length(steering.change) < std::min(flight.reverse, flight.strafe) * 0.4) steering.face = ahead;
  return steering;
}

SteeringGoal go_aboard(World& world, ShipId id, const FlightState& flight, ShipId target) {
  const SteeringGoal steering = close_on(world, flight, target.slot, world.rules->combat.boarding_range / 2);
  if (boarding_refusal(world, id, target).empty()) board(world, id, target);
  return steering;
}

/// A ship that has a weapon for its attack does not come here.
SteeringGoal steering_for(World& world, ShipId id, const FlightState& flight, const Order& order) {
  if (order.is_flight_to_point()) return {flight.approach(order.point - flight.pos, 0) - flight.vel};
  if (!world.alive(order.target)) return hold(flight);
  switch (order.kind) {
    case OrderKind::kAttack:
      return close_on(world, flight, order.target.slot, 200);
    case OrderKind::kFlee:
      return flee(world, flight, order.target.slot);
    case OrderKind::kFollow:
      return follow(world, flight, order);
    case OrderKind::kBoard:
      return go_aboard(world, id, flight, order.target);
    case OrderKind::kTow:
      return tow_steering(world, id, flight, order);
    case OrderKind::kPull: {
      const TetherId line = line_between(world, id, order.target);
      return line ? pull_steering(world, flight, line, order) : hook_steering(world, id, flight, order);
    }
    default:
      return hold(flight);
  }
}

/// Flies a ship and whatever it tows as the autopilot flies the player's, and holds it at the end.
void fly_by_autopilot(World& world, ShipId id) {
  constexpr double kStandOff = 100;  // m
  const Order& order = world.ships[id.slot].order;
  const Bodies& bodies = world.bodies;
  const TowGroup group(world, id);
  AutopilotGoal goal{order.point};
  if (const BodyIndex target = order.target.slot; world.alive(order.target)) {
    const double own = std::max(bound_of(bodies, id.slot), group.load_radius + group.line);
    goal = {.pos = bodies.pos[target],
            .reach = bound_of(bodies, target) + own + kStandOff,
            .vel = bodies.vel[target],
            .target = target};
  }
  steer_toward(world, group, goal);
}

/// Whether an order may change other ships, or read their lines, so that it cannot be carried out on a thread.
bool is_deferred(OrderKind kind) {
  using enum OrderKind;
  return kind == kBoard || kind == kTow || kind == kTravel || kind == kPull || kind == kGoTo;
}

/// Bends a goal round barriers, and now and then looks for an obstacle to dodge. It changes no other ship.
void look_ahead(World& world, const FlightState& flight, SteeringGoal& steering, const RadarPlot* plot) {
  Ship& ship = world.ships[flight.i];
  const bool has_hazards = has_barriers_or_fields(world);
  if (has_hazards) steer_round_barriers(world, flight, steering);
  if (is_time_to_look(world, flight.i)) {
    // A tug on a bridle passes under its load and the other tugs.
    ship.obstacle = world.bodies.level[flight.i] == kLowestLevel ? ShipId{} : find_obstacle(world, flight, plot);
    if (!has_hazards) ship.pilotage.edit().passage.reset();
  }
}

void allow_for_hazards(const World& world, const FlightState& flight, SteeringGoal& steering) {
  if (const ShipId obstacle = world.ships[flight.i].obstacle; world.alive(obstacle))
    dodge(world, flight, obstacle.slot, steering);
  if (flight.field != Vec2{}) allow_for_fields(flight, steering, world.dt());
}

void steer_in_turn(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  if (ship.order.kind == OrderKind::kGoTo && (!ship.order.target || world.alive(ship.order.target)))
    return fly_by_autopilot(world, id);
  const FlightState flight(world, id.slot);
  SteeringGoal steering = steering_for(world, id, flight, ship.order);
  look_ahead(world, flight, steering, nullptr);
  allow_for_hazards(world, flight, steering);
  ship.controls = controls_for(flight, steering, world.dt());
  apply_controls(world, id);
}

/// Steers ships whose orders are not deferred, a batch at a time. It changes only those ships, so each thread may have
/// one.
class BatchSteering {
 public:
  BatchSteering(World& world, const RadarPlot* plot) : world_(world), plot_(plot) {}

  void add(BodyIndex i) {
    const std::size_t k = batch_.count++;
    // It is made in place, since a copy of what has only just been written stalls the processor.
    const FlightState& flight = *std::construct_at(&flights_[k], world_, i, Vec2{});
    batch_.vel.set(k, flight.vel);
    batch_.heading[k] = wrap_angle(world_.bodies.heading[i]);
    batch_.forward[k] = flight.forward;
    batch_.reverse[k] = flight.reverse;
    batch_.strafe[k] = flight.strafe;
    batch_.turn[k] = flight.turn;
    batch_.top_speed[k] = flight.top_speed;
    batch_.burden[k] = flight.burden;
    if (const auto* passage = &world_.ships[i].pilotage->passage; is_time_to_look(world_, i))
      prefetch(passage, passage + 1);
    weapons_[k] = weapon_for_attack(world_, world_.ships[i]);
    if (weapons_[k] != nullptr) enter_attack(world_, flight, weapons_[k]->weapon, batch_, k);
    if (batch_.count == SteeringBatch::kSize) finish();
  }

  void finish() {
    plan_attacks(batch_);
    for (std::size_t k = 0; k < batch_.count; ++k) choose_goal(k);
    set_axes(batch_, world_.dt());
    for (std::size_t k = 0; k < batch_.count; ++k) {
      Controls& controls = world_.ships[flights_[k].i].controls;
      controls.afterburner &= batch_.time_left[k] >= 1;
      controls.thrust = batch_.thrust_axis[k];
      controls.strafe = batch_.strafe_axis[k];
      controls.turn = batch_.turn_axis[k];
      apply_controls(world_, world_.ship_slots.id_at(flights_[k].i));
    }
    batch_.count = 0;
  }

 private:
  void choose_goal(std::size_t k) {
    FlightState& flight = flights_[k];
    flight.facing = batch_.facing[k];
    Ship& ship = world_.ships[flight.i];
    SteeringGoal steering = weapons_[k] != nullptr
                                ? finish_attack(world_, flight, weapons_[k]->weapon, batch_, k)
                                : steering_for(world_, world_.ship_slots.id_at(flight.i), flight, ship.order);
    look_ahead(world_, flight, steering, plot_);
    // The allowance for a field comes after the dodge, so a ship in one does both here.
    const bool is_in_field = flight.field != Vec2{};
    if (is_in_field) allow_for_hazards(world_, flight, steering);
    const BodyIndex other = !is_in_field && world_.alive(ship.obstacle) ? ship.obstacle.slot : flight.i;
    batch_.obstacle_offset.set(k, world_.bodies.pos[other] - flight.pos);
    batch_.obstacle_vel.set(k, world_.bodies.vel[other] - flight.vel);
    batch_.obstacle_reach[k] = dodging_reach(world_.bodies, flight, other);
    ship.controls = steering.switches;
    batch_.change.set(k, steering.change);
    batch_.aims[k] = steering.face ? 1 : 0;
    batch_.face.set(k, steering.face.value_or(Vec2{}));
  }

  World& world_;
  const RadarPlot* plot_;
  SteeringBatch batch_{};
  std::array<FlightState, SteeringBatch::kSize> flights_;
  std::array<const OutfitDef*, SteeringBatch::kSize> weapons_{};
};

/// A ship with no harpoon can still haul a load that a script has tied to it.
bool can_tow(const World& world, ShipId ship, ShipId load) {
  return first_outfit(world.ships[ship.slot], OutfitKind::kHarpoon) != nullptr ||
         std::ranges::any_of(world.tethers, [&](const Tether& line) { return line.a == ship && line.b == load; });
}

bool needs_target(const Order& order) {
  return order.kind == OrderKind::kGoTo ? static_cast<bool>(order.target)
                                        : order.kind != OrderKind::kHold && order.kind != OrderKind::kMove;
}

}  // namespace

void steer_ships(World& world, Workers& workers) {
  std::size_t powered = 0;
  for_each_powered(world, 0, world.bodies.size(), [&](ShipId /*id*/) { ++powered; });
  if (powered == 0) return;
  // The radar is brought up to date here, because the threads may only read it.
  radar_of(world);
  const RadarPlot* plot = powered >= kFewestForPlot ? &plot_radar(world) : nullptr;
  world.deferred.assign(world.bodies.size(), 0);
  workers.share(world.bodies.size(), kBodiesInChunk, [&](BodyIndex begin, BodyIndex end) {
    BatchSteering steering(world, plot);
    for_each_powered(world, begin, end, [&](ShipId id) {
      prefetch_ship(world, id.slot + kShipsFetchedAhead);
      const OrderKind order = world.ships[id.slot].order.kind;
      if (is_deferred(order)) {
        world.deferred[id.slot] = 1;
      } else if (order != OrderKind::kNone) {
        steering.add(id.slot);
      }
    });
    steering.finish();
  });
  for (BodyIndex i = 0; i < world.deferred.size(); ++i) {
    if (world.deferred[i] == 0 || world.bodies.present[i] == 0) continue;
    const ShipId id = world.ship_slots.id_at(i);
    steer_in_turn(world, id);
    if (world.ships[i].order.kind == OrderKind::kTravel && world.system) update_journey(world, id);
  }
}

Refusal check(const World& world, const GiveOrder& command) {
  if (world.ships[command.ship.slot].def->kind != HullKind::kShip) return tr("an object cannot fly");
  if (command.order.kind == OrderKind::kTravel) return tr("there is no such place");
  if (Refusal refusal =
          command.order.kind == OrderKind::kGoTo ? autopilot_refusal(world.ships[command.ship.slot]) : Refusal();
      !refusal.empty())
    return refusal;
  if (!needs_target(command.order)) return {};
  if (!world.exists(command.order.target)) return tr("the other ship is gone");
  const bool keeps_station =
      command.order.kind == OrderKind::kFollow && world.ships[command.ship.slot].leader == command.order.target;
  if (world.ships[command.order.target.slot].is(Trait::kHidden) && !keeps_station)
    return tr("the other ship is hidden");
  if (command.order.kind == OrderKind::kTow && has_yielded(world, command.ship, command.order.target))
    return tr("another tug has won the load");
  if (command.order.kind == OrderKind::kTow && has_abandoned(world, command.ship, command.order.target))
    return tr("the load is stuck");
  if (command.order.uses_line() && !can_tow(world, command.ship, command.order.target))
    return tr("this ship has no harpoon");
  return command.order.target == command.ship ? tr("a ship cannot be its own target") : Refusal();
}

void apply(World& world, const GiveOrder& command) {
  Order order = command.order;
  const bool aimed = needs_target(order);
  Ship& ship = world.ships[command.ship.slot];
  if (ship.autopilot) end_voyage(world);
  order.finish = aimed && world.ships[order.target.slot].disabled;
  if (order.kind == OrderKind::kTow) note_tow_order(ship, order);
  ship.order = order;
  if (aimed && order.kind != OrderKind::kFollow) ship.target = order.target;
  if (order.uses_line() || order.kind == OrderKind::kGoTo) ship.tow_assist = true;
}

Refusal check(const World& world, const SetPilot& command) {
  const bool is_object = world.ships[command.ship.slot].def->kind != HullKind::kShip;
  return command.ai && is_object ? tr("an object cannot fly") : Refusal();
}

void apply(World& world, const SetPilot& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.ai = command.ai;
  ship.pilotage.edit().initial_memory = command.initial_memory;
  ship.pilotage.edit().new_pilot = true;
  ship.order = {};
}

}  // namespace towline

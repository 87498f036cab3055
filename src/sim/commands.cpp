#include "sim/commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/maths.hpp"
#include "core/strings.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/flight/radar.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/traffic.hpp"

namespace towline {
namespace {

/// The commands that make no sense for a ship that is out of play.
template <class Kind>
constexpr bool kNeedsSpace =
    std::is_same_v<Kind, FireHarpoon> || std::is_same_v<Kind, Board> || std::is_same_v<Kind, ChooseTarget> ||
    std::is_same_v<Kind, CallAllies> || std::is_same_v<Kind, JumpIn> || std::is_same_v<Kind, Depart>;

bool against_the_clock(const World& world) { return world.skirmish || (world.course && world.course->ticks > 0); }

Outcome run(World& world, const Spawn& spawn) {
  if (std::string refusal = spawn_refusal(world, spawn.launch); !refusal.empty()) return {std::move(refusal)};
  return {.ship = add_ship(world, spawn.launch)};
}

Outcome run(World& world, const SpawnFleet& command) {
  Fleet fleet = command.fleet;
  if (world.ship_slots.used() + static_cast<std::size_t>(fleet.count) > kMaxShips)
    return {fmt::format("the limit of {} ships is reached", grouped(kMaxShips))};
  if (command.near) fleet.pos = world.random.heading() * fleet.distance;
  return {.ships = spawn_group(
              world, fleet, command.near.value_or(Vec2{}),
              {.vel = fleet.vel, .disabled = fleet.disabled, .system = fleet.system, .owner_id = command.owner_id})};
}

Outcome run(World& world, const Remove& command) {
  remove_ship(world, command.ship);
  return {};
}

Outcome run(World& world, const SetControls& command) {
  Controls controls = command.controls;
  for (double* axis : {&controls.thrust, &controls.strafe, &controls.turn, &controls.winch}) {
    if (!std::isfinite(*axis)) return {"controls must be finite"};
    *axis = std::clamp(*axis, -1.0, 1.0);
  }
  // The triggers stay the player's under the autopilot. Any other control takes the ship back from it.
  if (world.ships[command.ship.slot].autopilot &&
      controls != Controls{.fire = controls.fire, .secondary = controls.secondary})
    end_voyage(world);
  world.ships[command.ship.slot].controls = controls;
  world.ships[command.ship.slot].order = {};
  apply_controls(world, command.ship);
  return {};
}

Outcome run(World& world, const SetAssist& command) {
  world.ships[command.ship.slot].assist = command.assist;
  apply_controls(world, command.ship);
  return {};
}

Outcome run(World& world, const TakeHelm& command) {
  if (command.ship == world.player) return {};
  if (!world.alive(command.ship) || (world.career && !world.career->port.empty()))
    return {"both ships must be in flight"};
  end_voyage(world);
  world.player = command.ship;
  Ship& ship = world.ships[command.ship.slot];
  if (ship.side == kNoSide) ship.side = kPlayerSide;
  if (ship.ai) run(world, SetControls{command.ship});
  return {};
}

Outcome run(World& world, const ChangeHull& command) {
  if (against_the_clock(world)) return {"there is no changing ships in the middle of a run"};
  if (world.career) return {"ships are bought at a shipyard"};
  detach_all_lines(world, command.ship);
  world.ships[command.ship.slot].cargo.clear();
  world.ships[command.ship.slot].disabled = false;
  set_hull(world, command.ship, command.def, stock_mounts(*command.def));
  return {};
}

Outcome run(World& world, const JumpIn& command) {
  if (against_the_clock(world)) return {"there is no jumping in the middle of a run"};
  if (world.ships[command.ship.slot].disabled) return {"the ship is disabled"};
  if (world.career) return {"a jump starts at a beacon"};
  arrive(world, command.ship, world.rules->start.pos, direction(world.bodies.heading[command.ship.slot]));
  return {};
}

Outcome run(World& world, const SetTowAssist& command) {
  world.ships[command.ship.slot].tow_assist = command.on;
  return {};
}

Outcome run(World& world, const FireHarpoon& command) { return {fire_harpoon(world, command.ship, command.target)}; }

Outcome run(World& world, const LetGo& command) {
  return {let_go(world, command.ship) > 0 ? "" : "there is no line to let go"};
}

Outcome run(World& world, const Tie& tie) {
  if (std::string refusal = tether_refusal(world, tie.a, tie.b); !refusal.empty()) return {std::move(refusal)};
  Rope rope = make_rope(world.bodies, {tie.a.slot}, {tie.b.slot}, tie.material, tie.length, tie.nodes);
  const double apart = distance(world.bodies.pos[tie.a.slot], world.bodies.pos[tie.b.slot]);
  if (apart > longest_span(rope) * (1 + 1e-9)) {
    return {fmt::format("the ends are {:g} m apart, but the line's length and max_stretch reach only {:g} m", apart,
                        longest_span(rope))};
  }
  const Ship& tug = world.ships[tie.a.slot];
  const TetherId line = add_tether(world, {tie.a, tie.b, tug.disabled ? Vec2{} : tow_point(tug, 0)}, std::move(rope));
  world.events.push_back({.kind = EventKind::kTied, .ship = tie.a, .other = tie.b, .tether = line});
  return {.tether = line};
}

Outcome run(World& world, const Reel& command) {
  world.ropes[command.tether.slot].reel_to = command.length;
  world.ropes[command.tether.slot].reel_speed = command.speed;
  return {};
}

Outcome run(World& world, const Cut& command) {
  remove_tether(world, command.tether);
  return {};
}

Outcome run(World& world, const SetTarget& command) {
  if (command.target == command.ship) return {"a ship cannot target itself"};
  world.ships[command.ship.slot].target = command.target;
  return {};
}

Outcome run(World& world, const ChooseTarget& command) {
  const ShipId target = choose_target(world, command.ship, command.choice);
  if (!target)
    return {command.choice == TargetChoice::kNearestHostile ? "there is no enemy in range"
                                                            : "there is nothing in range"};
  return run(world, SetTarget{command.ship, target});
}

Outcome run(World& world, const Board& command) {
  ShipId target = world.ships[command.ship.slot].target;
  if (!boarding_refusal(world, command.ship, target).empty()) {
    const auto boardable = [&](BodyIndex i) {
      return boarding_refusal(world, command.ship, world.ship_slots.id_at(i)).empty();
    };
    const std::span<const ShipId> others =
        nearest_ships(world, command.ship, world.rules->combat.radar_range, 1, boardable);
    if (others.empty()) return {boarding_refusal(world, command.ship, target)};
    target = others[0];
  }
  board(world, command.ship, target);
  return {};
}

Outcome run(World& world, const Unload& command) {
  if (world.ships[command.ship.slot].cargo.empty()) return {"the hold is empty"};
  world.ships[command.ship.slot].cargo.clear();
  update_mass(world, command.ship);
  return {};
}

Outcome run(World& world, const GiveOrder& command) {
  Order order = command.order;
  const bool aimed = order.kind != OrderKind::kHold && order.kind != OrderKind::kMove;
  if (aimed && !world.exists(order.target)) return {"the other ship is gone"};
  if (aimed && order.target == command.ship) return {"a ship cannot be its own target"};
  Ship& ship = world.ships[command.ship.slot];
  if (ship.autopilot) end_voyage(world);
  order.finish = aimed && world.ships[order.target.slot].disabled;
  ship.order = order;
  if (aimed && order.kind != OrderKind::kFollow) ship.target = order.target;
  if (order.kind == OrderKind::kTow) ship.tow_assist = true;
  return {};
}

Outcome run(World& world, const CallAllies& command) {
  if (!world.alive(command.enemy)) return {"the other ship is gone"};
  return {call_allies(world, command.ship, command.enemy) > 0 ? "" : "nobody answered"};
}

Outcome run(World& world, const BeginSkirmish& command) {
  clear(world);
  world.system = command.skirmish->system;
  spawn_player(world, command.hull, command.skirmish->pos, 0);
  world.skirmish = {.def = command.skirmish, .started_at = world.time()};
  return {.ship = world.player};
}

Outcome run(World& world, const BeginFreeFlight& command) {
  clear(world);
  const StartRules& start = world.rules->start;
  world.system = start.system;
  spawn_player(world, command.hull ? command.hull : start.ship, start.pos, start.heading);
  for (const Group& group : start.population) spawn_group(world, group, {});
  return {.ship = world.player};
}

Outcome run(World& world, const BeginCourse& command) {
  clear(world);
  lay_out_course(world, command.course);
  return {.ship = world.player};
}

Outcome run(World& world, const Watch& command) {
  clear(world);
  world.system = command.system;
  populate(world);
  return {};
}

Outcome run(World& world, const Depart& command) {
  if (command.ship == world.player) return {"the player jumps by autopilot"};
  if (world.ships[command.ship.slot].disabled) return {"the ship is disabled"};
  const BodyIndex i = command.ship.slot;
  world.events.push_back({.kind = EventKind::kJumped,
                          .ship = command.ship,
                          .pos = world.bodies.pos[i],
                          .reach = direction(world.bodies.heading[i]),
                          .size = world.bodies.radius[i]});
  remove_ship(world, command.ship);
  return {};
}

}  // namespace

Outcome execute(World& world, const Command& command) {
  return command.visit<Outcome>([&]<class Kind>(const Kind& given) -> Outcome {
    if constexpr (requires { ShipId{given.ship}; }) {
      if (!world.exists(given.ship)) return {"the ship is gone"};
      if (kNeedsSpace<Kind> && !world.alive(given.ship)) return {"the ship is not in flight here"};
    }
    if constexpr (requires { given.tether; }) {
      if (!world.tether_slots.holds(given.tether)) return {"the line is gone"};
    }
    if constexpr (requires { Kind::kNeeds; }) {
      if (std::string refusal = unmet(world, Kind::kNeeds); !refusal.empty()) return {std::move(refusal)};
    }
    if constexpr (requires { perform(world, given); }) {
      return {perform(world, given)};
    } else {
      return run(world, given);
    }
  });
}

}  // namespace towline

#include "sim/commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/maths.hpp"
#include "sim/boarding.hpp"
#include "sim/radar.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

/// After the stabilizers have done their work, an arriving ship has this many seconds of cruising left to go.
constexpr double kArrivalRun = 3;

bool against_the_clock(const World& world) { return world.skirmish || (world.course && world.course->ticks > 0); }

Outcome run(World& world, const Spawn& spawn) {
  if (std::string refusal = launch_refusal(world, spawn.launch); !refusal.empty()) return {std::move(refusal)};
  return {.ship = add_ship(world, spawn.launch)};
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
  world.player = command.ship;
  Ship& ship = world.ships[command.ship.slot];
  if (ship.side == kNoSide) ship.side = kPlayerSide;
  if (ship.ai) run(world, SetControls{command.ship});
  return {};
}

Outcome run(World& world, const ChangeHull& command) {
  if (against_the_clock(world)) return {"there is no changing ships in the middle of a run"};
  cast_off(world, command.ship);
  world.ships[command.ship.slot].cargo.clear();
  world.ships[command.ship.slot].disabled = false;
  set_hull(world, command.ship, command.def, stock_mounts(*command.def));
  return {};
}

Outcome run(World& world, const JumpIn& command) {
  if (against_the_clock(world)) return {"there is no jumping in the middle of a run"};
  if (world.ships[command.ship.slot].disabled) return {"the ship is disabled"};
  world.radar_stale = true;
  Bodies& bodies = world.bodies;
  const BodyIndex i = command.ship.slot;
  const Vec2 ahead = direction(bodies.heading[i]);
  const double speed = world.rules->jump_speed;
  const double run_in = speed / bodies.stabilization[i] + bodies.vmax[i] * kArrivalRun;
  const Vec2 shift = world.rules->start.pos - ahead * run_in - bodies.pos[i];
  const Vec2 boost = ahead * speed - bodies.vel[i];
  const Rig rig = rig_around(world.ropes, i);
  shift_rig(bodies, world.ropes, rig, shift, boost);
  // So that it is not drawn sliding there.
  for (const BodyIndex body : rig.bodies) bodies.last_pos.set(body, bodies.pos[body]);
  for (const std::uint32_t rope : rig.ropes) {
    for (RopeNode& node : world.ropes[rope].nodes) node.last_pos = node.pos;
  }
  bodies.arriving[i] = 1;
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
  Rope rope = make_rope(world.bodies, {tie.a.slot}, {tie.b.slot}, tie.cordage, tie.length, tie.nodes);
  const double apart = distance(world.bodies.pos[tie.a.slot], world.bodies.pos[tie.b.slot]);
  if (apart > longest_span(rope) * (1 + 1e-9)) {
    return {fmt::format("the ends are {:g} m apart, but the line's length and max_stretch reach only {:g} m", apart,
                        longest_span(rope))};
  }
  const Ship& tug = world.ships[tie.a.slot];
  return {.tether = add_tether(world, {tie.a, tie.b, tug.disabled ? Vec2{} : tow_point(tug, 0)}, std::move(rope))};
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
    const std::vector<ShipId> others =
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
  if (aimed && !world.alive(order.target)) return {"the other ship is gone"};
  if (aimed && order.target == command.ship) return {"a ship cannot be its own target"};
  Ship& ship = world.ships[command.ship.slot];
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
  launch_player(world, command.hull, command.skirmish->pos, 0);
  world.skirmish = {.def = command.skirmish, .started_at = world.time()};
  return {.ship = world.player};
}

Outcome run(World& world, const BeginFreeFlight& /*command*/) {
  clear(world);
  const StartRules& start = world.rules->start;
  world.system = start.system;
  launch_player(world, start.ship, start.pos, start.heading);
  for (const Group& group : start.population) spawn_group(world, group, {});
  return {.ship = world.player};
}

Outcome run(World& world, const BeginCourse& command) {
  clear(world);
  lay_out_course(world, command.course);
  return {.ship = world.player};
}

}  // namespace

Outcome execute(World& world, const Command& command) {
  return std::visit(
      [&]<class Kind>(const Kind& given) -> Outcome {
        if constexpr (requires { ShipId{given.ship}; }) {
          if (!world.alive(given.ship)) return {"the ship is gone"};
        }
        if constexpr (requires { given.tether; }) {
          if (!world.tether_slots.holds(given.tether)) return {"the line is gone"};
        }
        return run(world, given);
      },
      command);
}

}  // namespace towline

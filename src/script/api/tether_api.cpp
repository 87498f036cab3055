#include "script/api/tether_api.hpp"

#include <array>

#include "core/function_ref.hpp"
#include "physics/rope/path.hpp"
#include "script/api/api.hpp"
#include "script/api/ship_api.hpp"
#include "script/vm/handles.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/heat.hpp"

namespace towline {
namespace {

TetherId check_tether(lua_State* lua) { return check_handle(lua, 1, HandleKind::kTether).id<Tether>(); }

/// Returns a record of the tether in argument 1, or an empty record if that tether is gone.
template <class Record>
const Record& tether_record(lua_State* lua, std::vector<Record> World::* records) {
  static const Record gone;
  const World& world = api_of(lua).world;
  const TetherId id = check_tether(lua);
  return world.tether_slots.holds(id) ? (world.*records)[id.slot] : gone;
}

template <auto Field>
int rope_property(lua_State* lua) {
  push(lua, tether_record(lua, &World::ropes).*Field);
  return 1;
}

template <ShipId Tether::* End>
int end_property(lua_State* lua) {
  push_ship(lua, tether_record(lua, &World::tethers).*End);
  return 1;
}

int strength(lua_State* lua) {
  push(lua, tether_record(lua, &World::ropes).material.strength);
  return 1;
}

int condition_of_line(lua_State* lua) {
  const World& world = api_of(lua).world;
  const TetherId id = check_tether(lua);
  push(lua, world.tether_slots.holds(id) ? line_condition(world, id) : 0);
  return 1;
}

int nodes(lua_State* lua) {
  push_list(lua, tether_record(lua, &World::ropes).nodes, [&](const RopeNode& node) {
    lua_createtable(lua, 0, 3);
    set_field(lua, "pos", node.pos);
    set_field(lua, "vel", node.vel);
    set_field(lua, "mass", node.mass);
  });
  return 1;
}

int path(lua_State* lua) {
  const Rope& rope = tether_record(lua, &World::ropes);
  push_list(lua, rope.intact ? path_points(api_of(lua).world.bodies, rope) : std::vector<Vec2>(),
            [&](Vec2 point) { push(lua, point); });
  return 1;
}

int reel(lua_State* lua) {
  Reel command{check_tether(lua)};
  command.length = check_number(lua, 2, "the length to reel to", Tie::kLength);
  command.speed = check_number(lua, 3, "the reel speed", Reel::kSpeed);
  submit(lua, command);
  return 0;
}

int cut(lua_State* lua) {
  submit(lua, Cut{check_tether(lua)});
  return 0;
}

int heat_line(lua_State* lua) {
  return submit_and_report(lua, HeatLine{check_tether(lua), check_number(lua, 2, "the share", HeatLine::kShare)});
}

constexpr std::array kTetherMembers{
    Member{"length", rope_property<&Rope::length>, "number", "The line's unstretched length."},
    Member{"tension", rope_property<&Rope::tension>, "number",
           "The line's mean tension over the last tick. Where friction makes it vary, this is the greatest."},
    Member{"path", path, "Vector[]",
           "The points that the line passes when it is drawn tight, from `a` to `b`: its ends, and its bends."},
    Member{"stalled", rope_property<&Rope::stalled>, "boolean",
           "True while the winch is trying to haul in and something solid is in the way."},
    Member{"intact", rope_property<&Rope::intact>, "boolean",
           "False once the line has parted, been cut or lost an end. The tether is then still safe to use, as an empty "
           "line."},
    Member{"strength", strength, "number", "The tension at which the line parts."},
    Member{"condition", condition_of_line, "number", "The share of its harpoon's strength that heat has left it."},
    Member{"nodes", nodes, "{ pos: Vector, vel: Vector, mass: number }[]",
           "The point masses that make up the line, from `a` to `b`."},
    Member{"a", end_property<&Tether::a>, "Ship?", "The ship at the end of the line that has the winch."},
    Member{"b", end_property<&Tether::b>, "Ship?", "The ship at the end of the line that has no winch."},
    Member{"reel", guarded<reel>, "fun(self: Tether, length: number, metres_per_second: number)",
           "Runs the winch until the line has this length, whatever the tension, unless something solid stalls it."},
    Member{"heat", guarded<heat_line>, "fun(self: Tether, share: number): boolean, string?",
           "Takes this share off what is left of the line's strength, unless the line is heat-proof."},
    Member{"cut", guarded<cut>, "fun(self: Tether)", "Removes the line, as letting go does."},
};

/// `shortest` gives the length of the path that `via` and `solid` describe.
void walk_tie_options(Schema& s, Tie& tie, FunctionRef<double()> shortest) {
  s.points(
      {"via", "Points that say on which side of things the line is laid. It starts as the shortest such path.", "none"},
      tie.via, Tie::kMaxVia, kPositionRange);
  s.flag({"solid", "If this is false, the line passes through everything."}, tie.solid);
  s.flag({"hulls", "If true, the line ends where the two hulls face each other, in place of at their centres."},
         tie.hulls);
  tie.length = std::clamp(shortest(), kMinRopeLength, kMaxRopeLength);
  RopeMaterial& material = tie.material;
  s.number({"length", "The line's unstretched length.", "the length of its path"}, tie.length, Tie::kLength);
  tie.nodes = default_node_count(tie.length);
  s.whole({"nodes", "How many point masses the line has between its ends.", "one for every 10 m"}, tie.nodes,
          Tie::kNodes);
  if (double mass = 0;
      s.number({"mass", "The mass of the line that is paid out at the start. The mass of each metre then stays fixed.",
                "0.005 t a metre"},
               mass, {1e-6, 1e6, "t"}))
    material.density = mass / tie.length;
  walk_line(s, material.stiffness, material.damping, material.max_stretch);
  s.number({"strength", "The tension at which the line parts.", "unbreakable"}, material.strength, {0.001, 1e15, "kN"});
}

int index_tether(lua_State* lua) { return index_members(lua, kTetherMembers, "a tether"); }

}  // namespace

void define_tether_handle(lua_State* lua) {
  lua_pushcfunction(lua, guarded<index_tether>);
  define_handle(lua, HandleKind::kTether);
}

void push_tether(lua_State* lua, TetherId id) { push_handle(lua, {HandleKind::kTether, id.slot, id.generation}); }

int make_tether(lua_State* lua) {
  Tie tie{check_ship(lua, 1)};
  tie.b = check_ship(lua, 2);
  const World& world = api_of(lua).world;
  // A script cannot know when a ship will die, so a line to one that is gone is a line that is gone.
  const bool alive = world.exists(tie.a) && world.exists(tie.b);
  read_options(lua, 3, "world.tether",
               [&](Schema& s) { walk_tie_options(s, tie, [&] { return alive ? laid_length(world, tie) : 0; }); });
  push_tether(lua, alive ? submit_or_throw(lua, tie).tether : TetherId{});
  return 1;
}

std::span<const Member> tether_members() { return kTetherMembers; }

void walk_tie(Schema& s, Tie& tie) {
  walk_tie_options(s, tie, [] { return 0.0; });
}

}  // namespace towline

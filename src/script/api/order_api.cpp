#include "script/api/order_api.hpp"

#include <array>

#include "script/api/option_cache.hpp"
#include "script/api/ship_api.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/sandbox.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/radar.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr int kMaxNearby = 100;

/// A follower keeps behind its leader and to one side. The unit is the sum of their radii, in the leader's frame.
constexpr Vec2 kDefaultStation{-1.5, 1.5};

/// Reads an argument that is a ship or a vector as a position. A ship that is gone, or in another system, has none.
std::optional<Vec2> check_place(lua_State* lua, int index) {
  if (!to_handle(lua, index)) return check_vector(lua, index);
  const World& world = api_of(lua).world;
  const ShipId id = check_ship(lua, index);
  const bool here = world.alive(id) || (world.exists(id) && world.ships[id.slot].dormant->berthed);
  return here ? std::optional(world.bodies.pos[id.slot]) : std::nullopt;
}

int give_order(lua_State* lua, const Order& order) {
  return submit_and_report(lua, GiveOrder{check_ship(lua, 1), order});
}

template <OrderKind Kind>
int order_on_ship(lua_State* lua) {
  return give_order(lua, {Kind, check_ship(lua, 2)});
}

int hold(lua_State* lua) { return give_order(lua, {OrderKind::kHold}); }
int move_to(lua_State* lua) { return give_order(lua, {.kind = OrderKind::kMove, .point = check_vector(lua, 2)}); }
int tow(lua_State* lua) { return give_order(lua, {OrderKind::kTow, check_ship(lua, 2), check_vector(lua, 3)}); }

int pull_on(lua_State* lua) {
  return give_order(lua,
                    {OrderKind::kPull, check_ship(lua, 2), lua_isnoneornil(lua, 3) ? Vec2{} : check_vector(lua, 3)});
}

int go_to_place(lua_State* lua) {
  return give_order(lua, to_handle(lua, 2) ? Order{OrderKind::kGoTo, check_ship(lua, 2)}
                                           : Order{.kind = OrderKind::kGoTo, .point = check_vector(lua, 2)});
}

int attack(lua_State* lua) {
  thread_local OptionCache<Order> cache;
  const ShipId target = check_ship(lua, 2);
  Order order = cache.read(lua, 3, "ship:attack", [](Schema& s, Order& out) { s.flag({"spare"}, out.spare); });
  order.kind = OrderKind::kAttack;
  order.target = target;
  return give_order(lua, order);
}

int follow(lua_State* lua) {
  const World& world = api_of(lua).world;
  const ShipId ship = check_ship(lua, 1);
  Order order{OrderKind::kFollow, check_ship(lua, 2)};
  if (!lua_isnoneornil(lua, 3)) {
    order.point = check_vector(lua, 3);
  } else if (world.alive(ship) && order.target == world.player && world.ships[ship.slot].is_in_fleet()) {
    order.point = station_for(world, ship, world.ships[ship.slot].rank);
  } else if (world.alive(ship) && world.alive(order.target)) {
    order.point = kDefaultStation * (world.bodies.radius[ship.slot] + world.bodies.radius[order.target.slot]);
    if (ship.slot % 2 == 1) order.point.y = -order.point.y;
  }
  return give_order(lua, order);
}

int set_target(lua_State* lua) {
  const ShipId ship = check_ship(lua, 1);
  return submit_and_report(lua, SetTarget{ship, lua_isnoneornil(lua, 2) ? ShipId{} : check_ship(lua, 2)});
}

int unload(lua_State* lua) { return submit_and_report(lua, Unload{check_ship(lua, 1)}); }

int depart(lua_State* lua) { return submit_and_report(lua, Depart{check_ship(lua, 1)}); }

int call_for_help(lua_State* lua) {
  const ShipId ship = check_ship(lua, 1);
  return submit_and_report(lua, CallAllies{ship, check_ship(lua, 2)});
}

int distance_to(lua_State* lua) {
  check_ship(lua, 1);
  const std::optional<Vec2> here = check_place(lua, 1);
  const std::optional<Vec2> there = check_place(lua, 2);
  push(lua, here && there ? distance(*here, *there) : HUGE_VAL);
  return 1;
}

int attitude_to(lua_State* lua) {
  const World& world = api_of(lua).world;
  const ShipId ship = check_ship(lua, 1);
  const ShipId other = check_ship(lua, 2);
  const bool both = world.alive(ship) && world.alive(other);
  push(lua,
       kAttitudeNames.at(static_cast<std::size_t>(both ? attitude(world, ship.slot, other.slot) : Attitude::kNeutral)));
  return 1;
}

ShipFilter read_filter(lua_State* lua, const char* context) {
  thread_local OptionCache<ShipFilter> cache;
  return cache.read(lua, 2, context, walk_filter);
}

std::span<const ShipId> find(lua_State* lua, const ShipFilter& filter) {
  const World& world = api_of(lua).world;
  const ShipId ship = check_ship(lua, 1);
  if (!world.alive(ship)) return {};
  double looked_at = 0;
  const std::span<const ShipId> found = nearest_ships(
      world, ship, filter.range.value_or(world.rules->combat.radar_range), static_cast<std::size_t>(filter.most),
      [&](BodyIndex i) {
        const Ship& other = world.ships[i];
        ++looked_at;
        return (filter.kind ? *filter.kind == other.def->kind : other.def->kind != HullKind::kStructure) &&
               filter.disabled.value_or(other.disabled) == other.disabled &&
               (!filter.laden || *filter.laden != other.cargo.empty()) &&
               (!filter.attitude || *filter.attitude == attitude(world, ship.slot, i));
      });
  Sandbox::of(lua).charge(looked_at);
  return found;
}

int nearest(lua_State* lua) {
  ShipFilter filter = read_filter(lua, "ship:nearest");
  filter.most = 1;
  const std::span<const ShipId> found = find(lua, filter);
  push_ship(lua, found.empty() ? ShipId{} : found[0]);
  return 1;
}

int nearby(lua_State* lua) {
  push_ships(lua, find(lua, read_filter(lua, "ship:nearby")));
  return 1;
}

constexpr std::array kOrderMembers{
    Member{"attack", guarded<attack>, "fun(self: Ship, other: Ship, options?: { spare: boolean }): boolean, string?",
           "Closes on `other`, circles it, and fires the weapons that bear. The ship stops firing once `other` is "
           "disabled, unless `other` was already disabled when the order was given. With `spare`, a ship that has an "
           "ion weapon fires nothing else once the shield is down."},
    Member{"hold", guarded<hold>, "fun(self: Ship): boolean, string?", "Brings the ship to a stop."},
    Member{"move_to", guarded<move_to>, "fun(self: Ship, place: Point): boolean, string?",
           "Flies to `place` and stops."},
    Member{"flee", guarded<order_on_ship<OrderKind::kFlee>>, "fun(self: Ship, other: Ship): boolean, string?",
           "Runs from `other`, using an afterburner if the ship has one."},
    Member{"follow", guarded<follow>, "fun(self: Ship, other: Ship, station?: Point): boolean, string?",
           "Follows `other`. `station` is the place to keep, in metres ahead of and to the left of `other`. The "
           "default is behind and to one side."},
    Member{"board", guarded<order_on_ship<OrderKind::kBoard>>, "fun(self: Ship, other: Ship): boolean, string?",
           "Comes alongside `other` and takes its cargo."},
    Member{"tow", guarded<tow>, "fun(self: Ship, other: Ship, place: Point): boolean, string?",
           "Harpoons `other` and hauls it to `place`, first shooting through any line that an enemy has on it. End "
           "with `ship:let_go()`. If another tug pulls against it for long, the ship shoots at an enemy's line or else "
           "lets go, and this order is then refused for as long as the other tug has the load. A ship "
           "whose line is snagged goes back to clear it. It lets go of a load that is stuck or too heavy to lift, and "
           "the order is then refused for two minutes."},
    Member{"pull", guarded<pull_on>, "fun(self: Ship, other: Ship, pull?: Point): boolean, string?",
           "Helps with a load. The ship harpoons `other`, rigs a [bridle](company.md#towing-together), and pulls the "
           "way that `pull` points, with its length as the share of full thrust. With no `pull`, it keeps pace on a "
           "slack line."},
    Member{"go_to", guarded<go_to_place>, "fun(self: Ship, place: Ship|Point): boolean, string?",
           "Has the [autopilot](playing.md#the-autopilot) fly the ship, with whatever it tows, to `place` and keep it "
           "there."},
    Member{"set_target", guarded<set_target>, "fun(self: Ship, other?: Ship): boolean, string?",
           "Aims the ship's turrets at `other`, without moving the ship."},
    Member{"unload", guarded<unload>, "fun(self: Ship): boolean, string?", "Empties the ship's hold."},
    Member{"jump", guarded<depart>, "fun(self: Ship): boolean, string?",
           "Jumps out of the system, which removes the ship from the game."},
    Member{"call_allies", guarded<call_for_help>, "fun(self: Ship, enemy: Ship): boolean, string?",
           "Calls for help. The nearest few friendly ships that have no enemy take `enemy` as theirs."},
    Member{"distance", guarded<distance_to>, "fun(self: Ship, other: Ship|Point): number",
           "The distance to `other`. It is infinite if either ship is gone or in another system."},
    Member{"nearest", guarded<nearest>, "fun(self: Ship, filter?: Filter): Ship?",
           "The nearest ship that matches the filter."},
    Member{"nearby", guarded<nearby>, "fun(self: Ship, filter?: Filter): Ship[]",
           "The ships that match the filter, nearest first."},
    Member{"attitude", guarded<attitude_to>, "fun(self: Ship, other: Ship): \"hostile\"|\"neutral\"|\"friendly\"",
           "How the ship and `other` regard each other, counting factions and grudges."},
};

}  // namespace

std::span<const Member> pilot_members() { return kOrderMembers; }

void walk_filter(Schema& s, ShipFilter& filter) {
  if (double given = 0; s.number({"range", "How far to look.", "the radar's"}, given, {0, 1e6, "m"}))
    filter.range = given;
  s.whole({"most", "The most ships to list."}, filter.most, {1, kMaxNearby});
  if (Attitude given{};
      s.choice({"attitude", "Match only ships with this attitude toward the ship that is looking.", "any"}, given,
               kAttitudeNames))
    filter.attitude = given;
  if (HullKind given{};
      s.choice({"kind", "Match only this kind of ship or object.", "any but `\"structure\"`"}, given, kHullKindNames))
    filter.kind = given;
  s.either({"disabled", "Match only ships that are, or are not, disabled. Objects count as disabled.", "either"},
           filter.disabled);
  s.either({"laden", "Match only ships that have, or do not have, cargo.", "either"}, filter.laden);
}

}  // namespace towline

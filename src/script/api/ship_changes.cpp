#include "script/api/ship_changes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/maths.hpp"
#include "core/strings.hpp"
#include "script/api/ship_api.hpp"
#include "script/vm/to_value.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

template <class Kind>
int plain_change(lua_State* lua) {
  return submit_and_report(lua, Kind{check_ship(lua, 1)});
}

template <class Def>
std::shared_ptr<const Def> def_or_none(lua_State* lua) {
  return lua_isnoneornil(lua, 2) ? nullptr : check_def<Def>(lua, 2);
}

int place(lua_State* lua) {
  Place command{check_ship(lua, 1)};
  read_options(lua, 2, "ship:place", [&](Schema& s) { walk_place_options(s, command); });
  return submit_and_report(lua, command);
}

int damage(lua_State* lua) {
  const ShipId ship = check_ship(lua, 1);
  return submit_and_report(lua, Harm{ship, check_number(lua, 2, "the damage", Harm::kDamage),
                                     lua_isnoneornil(lua, 3) ? ShipId{} : check_ship(lua, 3)});
}

int add(lua_State* lua) {
  Replenish command{check_ship(lua, 1)};
  read_options(lua, 2, "ship:add", [&](Schema& s) {
    s.number({"armour"}, command.armour, Replenish::kAmount);
    s.number({"shield"}, command.shield, Replenish::kAmount);
    s.number({"energy"}, command.energy, Replenish::kAmount);
    s.number({"fuel"}, command.fuel, Replenish::kAmount);
  });
  return submit_and_report(lua, command);
}

int set_ai(lua_State* lua) {
  SetPilot command{check_ship(lua, 1)};
  command.ai = def_or_none<AiDef>(lua);
  if (!lua_isnoneornil(lua, 3)) command.initial_memory = check_data(lua, 3);
  return submit_and_report(lua, command);
}

int set_faction(lua_State* lua) {
  const ShipId ship = check_ship(lua, 1);
  return submit_and_report(lua, SetFaction{ship, def_or_none<FactionDef>(lua)});
}

int set_leader(lua_State* lua) {
  const ShipId ship = check_ship(lua, 1);
  return submit_and_report(lua, SetLeader{ship, lua_isnoneornil(lua, 2) ? ShipId{} : check_ship(lua, 2)});
}

int cut_seam(lua_State* lua) {
  const CutSeam command{check_ship(lua, 1), std::string(check_text(lua, 2))};
  if (const World& world = api_of(lua).world; world.exists(command.ship)) {
    // A seam that has already parted is only refused, but one that never existed is a mistake in the script.
    const ShipDef& whole = world.ships[command.ship.slot].def->whole();
    std::vector<std::string> known;
    for (const Seam& seam : whole.seams) known.push_back(seam.id);
    if (std::ranges::count(known, command.seam) == 0) {
      throw Fault(fmt::format("ship:cut: '{}' has no seam '{}'{}", whole.name, command.seam,
                              known.empty() ? "" : suggestion_or_list(command.seam, known)));
    }
  }
  const Outcome outcome = submit(lua, command);
  push_ships(lua, outcome.ships);
  if (outcome.refusal.empty()) return 1;
  push(lua, outcome.refusal);
  return 2;
}

constexpr std::array kShipChangeMembers{
    Member{"place", guarded<place>, "fun(self: Ship, options: Placing): boolean, string?",
           "Moves the ship at once, with whatever is tied to it. Lines to fixed objects are let go, and a fixed object "
           "can only be turned."},
    Member{"damage", guarded<damage>, "fun(self: Ship, amount: number, by?: Ship): boolean, string?",
           "Takes damage off the shield, and then off the armour. Enough damage destroys the ship. With `by`, it "
           "counts as a shot from that ship, so it gives offence, and disables before it destroys."},
    Member{
        "add", guarded<add>,
        "fun(self: Ship, amounts: { armour?: number, shield?: number, energy?: number, fuel?: number }): boolean, "
        "string?",
        "Adds to the ship's armour, shield, energy or fuel, within what the ship can hold. An amount may be negative."},
    Member{"cut", guarded<cut_seam>, "fun(self: Ship, seam: string): Ship[], string?",
           "Parts a [seam](ships.md#sections-and-seams) of an object, and returns the pieces, heaviest first. The "
           "heaviest keeps this handle. If the cut is refused, the list is empty and the reason follows it."},
    Member{"disable", guarded<plain_change<Disable>>, "fun(self: Ship): boolean, string?",
           "Disables the ship, as if it had been beaten in a fight."},
    Member{"repair", guarded<plain_change<Mend>>, "fun(self: Ship): boolean, string?",
           "Repairs the ship fully, and restores its power."},
    Member{"set_ai", guarded<set_ai>, "fun(self: Ship, ai?: string, memory?: table): boolean, string?",
           "Gives the ship another AI pilot, or none."},
    Member{"set_faction", guarded<set_faction>, "fun(self: Ship, faction?: string): boolean, string?",
           "Changes the ship's faction, and ends its grudge."},
    Member{"set_leader", guarded<set_leader>, "fun(self: Ship, leader?: Ship): boolean, string?",
           "Sets the ship that this ship escorts. If the leader is the player, the ship jumps and lands with the "
           "player from within the rule `escorts.keep_up`."},
};

}  // namespace

std::span<const Member> ship_change_members() { return kShipChangeMembers; }

void walk_place_options(Schema& s, Place& place) {
  if (Vec2 pos; s.point({"pos", "The ship's new position.", "as it is"}, pos, kPositionRange)) place.pos = pos;
  if (Vec2 vel; s.point({"vel", "The ship's new velocity.", "as it is"}, vel, kVelocityRange)) place.vel = vel;
  if (double heading = 0; s.number({"heading", "The ship's new heading.", "as it is"}, heading, kHeadingRange))
    place.heading = to_radians(heading);
}

}  // namespace towline

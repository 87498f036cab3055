#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "physics/rope/rope.hpp"
#include "sim/state/ship.hpp"

namespace towline {

// What a career remembers of ships and objects that are not in the world's lists, and so cost nothing in a tick. The
// rules are in sim/memory.

/// Names one of the objects that a field's definition lists.
struct FieldPlace {
  std::string field;
  int index = 0;  ///< Objects count from 0, in the order in which the field is laid out.

  friend bool operator==(const FieldPlace&, const FieldPlace&) = default;
};

template <class Visit>
void fields(FieldPlace& place, Visit& visit) {
  visit("field", place.field);
  visit("index", place.index);
}

/// The ship that stands for one of a field's objects while its system is in play.
struct FieldMember {
  FieldPlace place;
  ShipId ship;
};

template <class Visit>
void fields(FieldMember& member, Visit& visit) {
  visit("place", member.place);
  visit("ship", member.ship);
}

/// What has become of one field. An object that nobody has touched needs no record, since it follows from `layout`.
struct FieldRecord {
  std::string system;
  std::string field;
  Random layout;  ///< Drawing from a copy of this puts every object where it was before.
  std::vector<int>
      gone;  ///< The indices of the objects that have been taken or destroyed, in the order that they went.
};

template <class Visit>
void fields(FieldRecord& record, Visit& visit) {
  visit("system", record.system);
  visit("field", record.field);
  visit("layout", record.layout);
  visit("gone", record.gone);
}

/// A line from a stored object to another, such as joins barges.
struct Coupling {
  Serial to = 0;
  RopeMaterial material;
  double length = 0;
  int nodes = 1;
  bool hulls = false;  ///< Its ends are on the hulls, and not at their centres.
};

template <class Visit>
void fields(Coupling& coupling, Visit& visit) {
  visit("to", coupling.to);
  visit("material", coupling.material);
  visit("length", coupling.length);
  visit("nodes", coupling.nodes);
  visit("hulls", coupling.hulls);
}

/// What a stored ship has only if it was left in space. It lies still there, though it may spin.
struct Adrift {
  std::string system;
  Vec2 pos;
  double heading = 0;  ///< In radians.
  double spin = 0;     ///< In rad/s.
  double since = 0;    ///< It was left at this game time.
  double mass = 0;     ///< This and `worth` are as they were then, for maps and scripts.
  double worth = 0;
  Retention retention = Retention::kNone;
  std::optional<FieldPlace> place;  ///< It still counts as this object of a field.
  std::shared_ptr<const FactionDef> faction;
  bool surveyed = false;
  bool defeated = false;
  bool stolen = false;
  Cargo cargo;
  std::vector<SeamState> seams;
  std::vector<HandlerState> handler_states;
  std::vector<Coupling> couplings;
};

template <class Visit>
void fields(Adrift& adrift, Visit& visit) {
  visit("system", adrift.system);
  visit("pos", adrift.pos);
  visit("heading", adrift.heading);
  visit("spin", adrift.spin);
  visit("since", adrift.since);
  visit("mass", adrift.mass);
  visit("worth", adrift.worth);
  visit("retention", adrift.retention);
  visit("place", adrift.place);
  visit("faction", adrift.faction);
  visit("surveyed", adrift.surveyed);
  visit("defeated", adrift.defeated);
  visit("stolen", adrift.stolen);
  visit("cargo", adrift.cargo);
  visit("seams", adrift.seams);
  visit("handler_states", adrift.handler_states);
  visit("couplings", adrift.couplings);
}

/// A ship in the player's hangar, or a ship or object that was left in another system.
struct StoredShip {
  std::string port;  ///< It is empty if the ship is adrift.
  std::shared_ptr<const ShipDef> def;
  std::vector<Mount> mounts;
  double armour = 0;
  double fuel = 0;
  Serial serial = 0;
  Text given_name;
  std::optional<Adrift> adrift;

  [[nodiscard]] Text name() const { return given_name.empty() ? tr_data(def->name) : given_name; }
};

template <class Visit>
void fields(StoredShip& ship, Visit& visit) {
  visit("port", ship.port);
  visit("def", ship.def);
  visit("mounts", ship.mounts);
  visit("armour", ship.armour);
  visit("fuel", ship.fuel);
  visit("serial", ship.serial);
  visit("given_name", ship.given_name);
  visit("adrift", ship.adrift);
}

/// Past this many things adrift, the least missed is forgotten. It bounds a save's size and the time to copy a world.
inline constexpr std::size_t kMaxAdrift = 240;
/// Past this many records of fields, the oldest is forgotten, which fills its field.
inline constexpr std::size_t kMaxFieldRecords = 2000;

}  // namespace towline

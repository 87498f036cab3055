#include "sim/missions/goals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "content/schema/handle.hpp"
#include "core/strings.hpp"
#include "sim/economy/market.hpp"
#include "sim/factions/factions.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/pay.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/tether.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

using Kind = SavedValue::Kind;

const SavedValue* find_in(const std::vector<KeyValue>& table, const SavedValue& key) {
  const auto found = std::ranges::find_if(table, [&](const KeyValue& entry) { return entry.key == key; });
  return found != table.end() ? &found->value : nullptr;
}

SavedValue text_value(std::string_view text) { return {.kind = Kind::kText, .text = std::string(text)}; }

const SavedValue* value_in(const SavedTable& m, std::string_view key) {
  return find_in(m.tables[m.root], text_value(key));
}

const std::vector<KeyValue>& table_in(const SavedTable& m, const SavedValue* atom) {
  static const std::vector<KeyValue> none;
  return atom != nullptr && atom->kind == Kind::kTable ? m.tables[static_cast<std::size_t>(atom->whole)] : none;
}

bool is_at(const World& world, const PortEntry* wanted) {
  return port_of(world) != nullptr && (wanted == nullptr || wanted == port_of(world));
}

bool is_within(const World& world, ShipId id, const StageGoal& goal, double range) {
  return world.alive(id) && world.system == goal.system && distance(world.bodies.pos[id.slot], *goal.pos) <= range;
}

bool has_met(const World& world, const Stage& stage, const StageGoal& goal, ShipId id) {
  using enum GoalKind;
  if (!world.exists(id)) return goal.kind == kDestroy || goal.kind == kDefeat;
  const Ship& ship = world.ships[id.slot];
  const Bodies& bodies = world.bodies;
  switch (goal.kind) {
    case kDisable:
    case kDefeat:
      return ship.disabled;
    case kHook:
      return std::ranges::any_of(world.tethers,
                                 [&](const Tether& line) { return line.a == world.player && line.b == id; });
    case kApproach:
      return world.alive(id) && world.alive(world.player) &&
             distance(bodies.pos[id.slot], bodies.pos[world.player.slot]) <= stage.range;
    case kTow:
    case kEscort:
      if (goal.pos && goal.port == nullptr)
        return is_within(world, id, goal, stage.range) && length(bodies.vel[id.slot]) <= arrival_speed(world, stage);
      return ship.dormant && ship.dormant->berthed && is_at(world, goal.port);
    default:
      return false;
  }
}

void update_ship_goal(World& world, Mission& mission, const StageGoal& goal) {
  const Stage& stage = mission.current();
  std::size_t lost = 0;
  for (const ShipId id : goal.ships) {
    if (std::ranges::binary_search(mission.met, id)) continue;
    if (!has_met(world, stage, goal, id)) {
      lost += world.exists(id) ? 0 : 1;
      continue;
    }
    if (goal.kind == GoalKind::kTow) note_delivery(world, mission, goal, id);
    mission.met.insert(std::ranges::lower_bound(mission.met, id), id);
    const bool brought_in = (goal.kind == GoalKind::kTow || goal.kind == GoalKind::kEscort) && !world.alive(id);
    if (brought_in && !stage.keep && id != world.player) remove_ship(world, id);
  }
  const std::size_t need =
      stage.need > 0 ? std::min(static_cast<std::size_t>(stage.need), goal.ships.size()) : goal.ships.size();
  if (mission.met.size() >= need) {
    finish_stage(world, mission);
  } else if (goal.ships.size() - lost < need) {
    fail_mission(world, mission, goal.ships.size() == 1 ? tr("It was lost.") : tr("Too many were lost."));
  }
}

void update_delivery(World& world, Mission& mission) {
  const Cargo wanted = mission.current().cargo.empty() ? mission.cargo : mission.current().cargo;
  for (const CargoItem& lot : wanted) {
    if (tonnes_of(mission.cargo, *lot.commodity) + most_to_sell(world, *lot.commodity) < lot.tonnes) return;
  }
  hand_over(world, mission, wanted);
  finish_stage(world, mission);
}

}  // namespace

std::vector<ShipId> ships_in(const SavedTable& m, std::string_view key) {
  std::vector<ShipId> ships;
  const auto add = [&](const SavedValue& atom) {
    const Handle handle = unpack_handle(atom.whole);
    if (atom.kind == Kind::kHandle && handle.kind == HandleKind::kShip) ships.push_back(handle.id<Ship>());
  };
  const SavedValue* value = value_in(m, key);
  if (value != nullptr) add(*value);
  for (const KeyValue& entry : table_in(m, value)) add(entry.value);
  std::ranges::sort(ships);
  ships.erase(std::unique(ships.begin(), ships.end()), ships.end());
  return ships;
}

std::optional<Vec2> point_in(const SavedTable& m, std::string_view key) {
  const std::vector<KeyValue>& table = table_in(m, value_in(m, key));
  const auto part = [&](const char* name, int place) {
    const SavedValue* atom = find_in(table, text_value(name));
    if (atom == nullptr) atom = find_in(table, {Kind::kInteger, place});
    if (atom != nullptr && atom->kind == Kind::kInteger) return static_cast<double>(atom->whole);
    return atom != nullptr && atom->kind == Kind::kNumber ? atom->number : HUGE_VAL;
  };
  const Vec2 point{part("x", 1), part("y", 2)};
  return std::abs(point.x) <= kMaxCoordinate && std::abs(point.y) <= kMaxCoordinate ? std::optional(point)
                                                                                    : std::nullopt;
}

std::string id_from(const SavedTable& m, const std::string& field) {
  if (key_in_m(field).empty()) return field;
  const SavedValue* value = value_in(m, key_in_m(field));
  return value != nullptr ? value->text : "";
}

const std::string& system_of(const World& world, ShipId id) {
  const std::optional<Dormant>& dormant = world.ships[id.slot].dormant;
  return dormant ? dormant->system : world.system->id;
}

double arrival_speed(const World& world, const Stage& stage) {
  return stage.speed.value_or(world.rules->travel.landing_speed);
}

StageGoal goal_of(const World& world, const Mission& mission, const Stage& stage) {
  const Catalog& catalog = *world.catalog;
  StageGoal goal{.kind = stage.goal, .pos = stage.pos};
  const auto require = [&](const std::string& field, bool found, const char* wanted) {
    if (!found) goal.fault = fmt::format("the stage needs {} to be {}", field, wanted);
  };
  if (!stage.ships.empty()) {
    goal.ships = ships_in(mission.m, stage.ships);
    require("m." + stage.ships, !goal.ships.empty(), "a ship or a list of ships");
  }
  if (!stage.port.empty()) {
    goal.port = catalog.atlas.find_port(id_from(mission.m, stage.port));
    require(stage.port, goal.port != nullptr, "the id of a port");
  }
  if (!stage.system.empty()) {
    goal.system = catalog.find<SystemDef>(id_from(mission.m, stage.system));
    require(stage.system, goal.system != nullptr, "the id of a system");
  }
  if (!stage.pos_key.empty()) {
    goal.pos = point_in(mission.m, stage.pos_key);
    require("m." + stage.pos_key, goal.pos.has_value(), "a point");
  }
  return goal;
}

std::string update_goal(World& world, Mission& mission) {
  using enum GoalKind;
  const Stage& stage = mission.current();
  if (stage.goal == kNone) return "";
  const StageGoal goal = goal_of(world, mission, stage);
  if (!goal.fault.empty()) return goal.fault;
  bool done = false;
  if (goal.kind == kLand) {
    done = is_at(world, goal.port);
  } else if (goal.kind == kVisit) {
    done = goal.pos ? is_within(world, world.player, goal, stage.range) : world.system == goal.system;
  } else if (goal.kind == kSurvive) {
    done = (static_cast<double>(mission.ticks_flown) + 0.5) * world.dt() > stage.seconds;
  } else if (goal.kind != kDeliver) {
    update_ship_goal(world, mission, goal);
  } else if (is_at(world, goal.port)) {
    update_delivery(world, mission);
  }
  if (done) finish_stage(world, mission);
  return "";
}

void form_convoy(World& world, const std::vector<ShipId>& ships) {
  for (const ShipId id : ships) {
    if (!world.exists(id) || id == world.player) continue;
    set_leader(world, id, world.player);
    Ship& ship = world.ships[id.slot];
    if (ship.ai) continue;
    ship.ai = world.rules->escorts.ai;
    ship.duty = Duty::kFollow;
  }
}

void note_contact(Mission& mission, GoalKind kind, ShipId ship) {
  const Stage& stage = mission.current();
  if (stage.goal == kind && std::ranges::binary_search(ships_in(mission.m, stage.ships), ship) &&
      !std::ranges::binary_search(mission.met, ship))
    mission.met.insert(std::ranges::lower_bound(mission.met, ship), ship);
}

std::span<const Stage> coming_stages(const Mission& mission) {
  const std::span<const Stage> all(mission.def->stages);
  const std::span<const Stage> left = all.subspan(std::min<std::size_t>(mission.stage, all.size()));
  const auto branch = std::ranges::find_if(left, [](const Stage& stage) {
    return stage.last || !stage.next.empty() ||
           std::ranges::any_of(stage.talk.choices, [](const Reply& reply) { return !reply.next.empty(); });
  });
  return {left.begin(), branch == left.end() ? branch : branch + 1};
}

std::vector<Destination> itinerary_of(const World& world, const Mission& mission) {
  std::vector<Destination> places;
  const auto add = [&](const Destination& place) {
    if (places.empty() || places.back() != place) places.push_back(place);
  };
  if (mission.out_of_place) return places;
  for (const Stage& stage : coming_stages(mission)) {
    const StageGoal goal = goal_of(world, mission, stage);
    for (const Fleet& fleet : stage.fleets) {
      if (const auto system = world.catalog->find<SystemDef>(id_from(mission.m, fleet.system))) add({system->id});
    }
    if (goal.system) add({goal.system->id});
    if (goal.port != nullptr) add({goal.port->system->id, goal.port->id()});
  }
  return places;
}

Route route_of(const World& world, const Mission& mission) {
  Route route;
  for (const Destination& place : itinerary_of(world, mission)) {
    const SystemDef& from = route.empty() ? *world.system : *route.back();
    std::ranges::move(world.catalog->atlas.route(from, *world.catalog->get<SystemDef>(place.system)),
                      std::back_inserter(route));
  }
  return route;
}

}  // namespace towline

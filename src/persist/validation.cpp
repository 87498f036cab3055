#include "persist/validation.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "content/defs/catalog.hpp"
#include "persist/command_forms.hpp"

namespace towline {
namespace {

bool within(double value, double low, double high) { return value >= low && value <= high; }

void require(bool holds, const char* what) {
  if (!holds) throw Fault(std::string(what) + " do not make sense");
}

template <class Tag>
bool is_valid(const Slots<Tag>& slots) {
  const std::set<std::uint32_t> vacant(slots.vacant.begin(), slots.vacant.end());
  for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
    if (slots.in_use(slot) == vacant.contains(slot)) return false;
  }
  return slots.first_generation % 2 == 0 && vacant.size() == slots.vacant.size() &&
         (vacant.empty() || *vacant.rbegin() < slots.size());
}

bool is_valid(const Cargo& cargo) {
  return std::ranges::all_of(
      cargo, [](const CargoItem& lot) { return lot.commodity && lot.tonnes > 0 && lot.tonnes <= kMaxMass; });
}

bool is_valid(const RopeMaterial& material) {
  return within(material.density, 1e-15, 1e15) && within(material.stiffness, 1e-15, 1e15) &&
         within(material.damping, 0, 1e3) && within(material.max_stretch, 0, 1e3) && material.strength > 0;
}

bool has_outfits(const std::vector<Mount>& mounts) {
  return std::ranges::all_of(mounts, [](const Mount& mount) { return mount.outfit != nullptr; });
}

template <class T>
bool is_valid(const std::vector<T>& column, std::size_t size) {
  if constexpr (std::is_same_v<T, double>) {
    if (!std::ranges::all_of(column, [](double x) { return std::isfinite(x); })) return false;
  }
  return column.size() == size;
}

void check_bodies(const World& world) {
  const Bodies& bodies = world.bodies;
  for_each_column(
      [&](const char* /*name*/, const auto& column) { require(is_valid(column, world.ships.size()), "the bodies"); },
      bodies);
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    const bool in_use = world.ship_slots.in_use(i);
    require((bodies.present[i] != 0) == (in_use && !world.ships[i].dormant) && (!in_use || bodies.mass[i] > 0),
            "the bodies");
  }
}

void check_ships(const World& world) {
  require(is_valid(world.ship_slots) && world.ships.size() == world.ship_slots.size(), "the ships");
  check_bodies(world);
  for (const ShipId id : world.ship_slots) {
    const Ship& ship = world.ships[id.slot];
    require(ship.def && has_outfits(ship.mounts) && ship.side < world.factions.size(), "the ships");
    require(is_valid(ship.cargo), "the cargoes");
  }
  const auto check_column = [&](const char* /*name*/, const auto& column) {
    require(is_valid(column, world.shots.size()), "the shots");
  };
  fields(const_cast<Shots&>(world.shots), check_column);
  for (const Projectile& round : world.shots.projectiles)
    require(round.outfit && round.shooter.side < world.factions.size(), "the shots");
  for (const Harpoon& harpoon : world.harpoons) {
    require(world.alive(harpoon.owner) && harpoon.mount < world.ships[harpoon.owner.slot].mounts.size(),
            "the harpoons");
  }
}

void check_lines(const World& world) {
  const Slots<Tether>& slots = world.tether_slots;
  require(is_valid(slots) && world.tethers.size() == slots.size() && world.ropes.size() == slots.size(), "the lines");
  for (std::uint32_t slot = 0; slot < slots.size(); ++slot)
    require(world.ropes[slot].intact == slots.in_use(slot), "the lines");
  for (const TetherId id : slots) {
    const Tether& tether = world.tethers[id.slot];
    const Rope& rope = world.ropes[id.slot];
    require(world.exists(tether.a) && world.exists(tether.b) && tether.a != tether.b && rope.a.body == tether.a.slot &&
                rope.b.body == tether.b.slot,
            "the ends of the lines");
    const Ship& tug = world.ships[tether.a.slot];
    require(
        tug.dormant == world.ships[tether.b.slot].dormant && (!tether.harpoon || *tether.harpoon < tug.mounts.size()),
        "the ends of the lines");
    require(!rope.nodes.empty() && rope.length > 0 && rope.length <= 2 * kMaxRopeLength && rope.spacing > 1e-3 &&
                rope.reel_to <= 2 * kMaxRopeLength && is_valid(rope.material),
            "the lines");
  }
  for (const Rope& rope : world.ropes) {
    require(!rope.intact || rig_around(world.ropes, rope.a.body, kMaxRopesInRig + 1).ropes.size() <= kMaxRopesInRig,
            "the lines");
  }
}

/// Looks at every number and list in a command.
struct Bounds {
  bool sound = true;

  template <class T>
  void operator()(const char* /*name*/, const T& value) {
    if constexpr (std::is_same_v<T, double>) {
      sound = sound && !std::isnan(value);
    } else if constexpr (std::is_same_v<T, Vec2>) {
      sound = sound && length(value) <= 10 * kMaxCoordinate;
    } else if constexpr (std::is_same_v<T, Cargo>) {
      sound = sound && is_valid(value);
    } else if constexpr (std::is_same_v<T, std::vector<Mount>>) {
      sound = sound && has_outfits(value);
    } else if constexpr (requires { value.has_value(); }) {
      if (value) (*this)("", *value);
    } else if constexpr (Command::kHas<T> || std::is_same_v<T, SpawnParams> || std::is_same_v<T, Fleet> ||
                         std::is_same_v<T, Order>) {
      fields(const_cast<T&>(value), *this);
    }
  }
};

bool is_a_speed(Vec2 vel) { return length(vel) <= 1e8; }

// What each kind needs beyond that. Any definition that is not named here may be absent.
template <class Kind>
bool is_whole(const Kind& command) {
  if constexpr (requires { command.def; }) return command.def != nullptr;
  return true;
}
bool is_whole(const Spawn& spawn) {
  return spawn.launch.def && is_a_speed(spawn.launch.vel) && within(spawn.launch.spin, -100, 100);
}
bool is_whole(const BeginSkirmish& command) { return command.skirmish && command.hull; }
bool is_whole(const BeginCourse& command) { return command.course != nullptr; }
bool is_whole(const Watch& command) { return command.system != nullptr; }
bool is_whole(const ChangeSystem& command) { return command.system != nullptr; }
bool is_whole(const Trade& command) { return command.commodity && within(command.tonnes, -kMaxMass, kMaxMass); }
bool is_whole(const Pay& command) { return command.amount >= -kMaxCredits && command.amount <= kMaxCredits; }
bool is_whole(const AddStanding& command) { return command.faction != nullptr; }
bool is_whole(const SetVariable& command) { return !command.value || command.value->kind != SavedValue::Kind::kTable; }
bool is_whole(const StartMission& command) { return command.def && command.stage < command.def->stages.size(); }
bool is_whole(const Place& command) {
  return is_a_speed(command.vel.value_or(Vec2{})) && std::isfinite(command.heading.value_or(0));
}
bool is_whole(const Reel& command) {
  return within(command.length, kMinRopeLength, kMaxRopeLength) && within(command.speed, 0, 1e4);
}

bool is_whole(const SpawnFleet& command) {
  const Fleet& fleet = command.fleet;
  return fleet.hull && within(fleet.count, 0, kMaxShips) && within(fleet.spread, 0, kMaxCoordinate) &&
         within(fleet.distance, 0, kMaxCoordinate) && is_a_speed(fleet.vel);
}

bool is_whole(const Tie& tie) {
  return within(tie.length, kMinRopeLength, kMaxRopeLength) && within(tie.nodes, 1, kMaxNodes) &&
         is_valid(tie.material);
}

void check_journal(const Journal& journal) {
  OwnerId last = kScenarioOwner;
  for (const Mission& mission : journal.missions) {
    require(
        mission.def && mission.number > std::exchange(last, mission.number) && mission.number <= journal.last_number,
        "the missions");
    require(mission.under_way() || (mission.state == MissionState::kOffered && mission.stage == 0), "the missions");
    require(is_valid(mission.cargo) && is_valid(mission.terms().cargo), "the missions' cargoes");
  }
  for (const Conversation& waiting : journal.conversations) require(!waiting.talk.pages.empty(), "the conversations");
  for (const KeyValue& variable : journal.variables)
    require(variable.value.kind != SavedValue::Kind::kTable, "the campaign's variables");
  require(journal.pending_events.empty() && std::ranges::is_sorted(journal.in_port.drawn) &&
              std::ranges::is_sorted(journal.in_system.drawn),
          "the offers");
}

void check_career(const World& world, const Career& career) {
  require(world.system && career.credits >= 0 && career.credits <= kMaxCredits, "the pilot's records");
  require(std::ranges::is_sorted(career.visited) && std::ranges::is_sorted(career.known_ports), "the pilot's records");
  require(!world.exists(world.player) || world.alive(world.player) == career.port.empty(), "the pilot's records");
  for (const StoredShip& ship : career.hangar) require(ship.def && has_outfits(ship.mounts), "the stored ships");
  for (const PriceImpact& impact : career.price_impacts)
    require(std::abs(impact.size) <= 100 && impact.at <= world.time(), "the prices");
  check_journal(career.journal);
  if (career.voyage) require(std::ranges::count(career.voyage->route, nullptr) == 0, "the autopilot's records");
}

}  // namespace

void validate(const World& world) {
  require(world.tick_rate >= 10 && world.tick_rate <= 1000, "the clock's records");
  require(world.factions.size() > kPlayerSide, "the factions");
  for (Side side = 0; side < world.factions.size(); ++side)
    require((world.factions[side].def != nullptr) == (side > kPlayerSide), "the factions");
  check_ships(world);
  check_lines(world);
  require((!world.course || world.course->def) && (!world.skirmish || world.skirmish->def) &&
              (!world.traffic_due || world.system),
          "the game's records");
  if (world.career) check_career(world, *world.career);
}

void validate(const Command& command) {
  require(command.visit<bool>([](const auto& given) {
    Bounds bounds;
    bounds("", given);
    return bounds.sound && is_whole(given);
  }),
          "the command's figures");
}

}  // namespace towline

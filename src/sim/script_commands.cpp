#include "sim/script_commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/combat/damage.hpp"
#include "sim/missions/missions.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/system_changes.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxNews = 20;
constexpr std::size_t kMaxVariables = 5000;
constexpr std::size_t kMaxStored = 1000;

}  // namespace

std::string perform(World& world, const Tell& command) {
  post_message(world, command.text, command.urgent);
  return "";
}

std::string perform(World& world, const PostNews& command) {
  std::vector<News>& news = world.career->journal.news;
  std::erase_if(news, [&](const News& old) { return old.headline == command.news.headline; });
  news.push_back(command.news);
  if (news.size() > kMaxNews) news.erase(news.begin());
  // In port it is there to be read in the bar.
  if (world.career->port.empty()) post_message(world, "News: " + command.news.headline);
  return "";
}

std::string perform(World& world, const AddStanding& command) {
  add_standing(world, side_of(world, command.faction.get()), command.points);
  return "";
}

std::string perform(World& world, const SetVariable& command) {
  Journal& journal = world.career->journal;
  std::vector<KeyValue>& variables = journal.variables;
  auto place = std::ranges::lower_bound(
      variables, command.name, {}, [](const KeyValue& variable) -> const std::string& { return variable.key.text; });
  if (place != variables.end() && place->key.text == command.name) {
    place = variables.erase(place);
  } else if (command.value && variables.size() >= kMaxVariables) {
    return fmt::format("the limit of {} campaign variables is reached", grouped(kMaxVariables));
  }
  if (command.value) variables.insert(place, {{.kind = SavedValue::Kind::kText, .text = command.name}, *command.value});
  journal.offers_due = true;
  return "";
}

std::string perform(World& world, const ChangeSystem& command) {
  return change_place(world, command.system->id, command.patch);
}

std::string perform(World& world, const GiveShip& command) {
  std::vector<StoredShip>& hangar = world.career->hangar;
  if (hangar.size() >= kMaxStored) return fmt::format("the limit of {} stored ships is reached", grouped(kMaxStored));
  const std::vector<Mount> mounts = stock_mounts(*command.def);
  const Stats stats = stats_with(*command.def, mounts);
  hangar.push_back({world.career->last_port, command.def, mounts, stats.armour, stats.fuel});
  return "";
}

std::string perform(World& world, const Signal& command) {
  Journal& journal = world.career->journal;
  for (const Mission& mission : journal.missions) {
    if (mission.state == MissionState::kActive && mission.def->handles(&Handlers::signals, command.name))
      journal.pending_events.push_back({mission.number, MissionEventKind::kSignal, command.name, command.data});
  }
  return "";
}

std::string perform(World& world, const StartMission& command) {
  Journal& journal = world.career->journal;
  if (journal.missions.size() >= 2 * kMaxMissions)
    return fmt::format("the limit of {} missions at once is reached", kMaxMissions);
  Mission& mission = add_mission(world, command.def);
  mission.stage = static_cast<std::uint32_t>(command.stage);
  journal.pending_events.push_back({mission.number, MissionEventKind::kSetup});
  return "";
}

std::string perform(World& world, const Teleport& command) {
  const Catalog& catalog = *world.catalog;
  const auto system = catalog.find<SystemDef>(command.to.system);
  if (!system) return "there is no such place";
  if (!world.career->port.empty()) take_off(world);
  end_voyage(world);
  if (const PortEntry* port_entry = catalog.atlas.find_port(command.to.port)) {
    carry_to(world, *port_entry);
  } else {
    carry_to(world, system, {});
  }
  return "";
}

std::string perform(World& world, const Place& command) {
  Bodies& bodies = world.bodies;
  const BodyIndex i = command.ship.slot;
  move_rig(world, command.ship, command.pos.value_or(bodies.pos[i]), command.vel.value_or(bodies.vel[i]));
  if (command.heading) bodies.heading[i] = bodies.last_heading[i] = wrap_angle(*command.heading);
  return "";
}

std::string perform(World& world, const Disable& command) {
  if (!world.ships[command.ship.slot].disabled) disable(world, command.ship);
  return "";
}

std::string perform(World& world, const Mend& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.armour = ship.stats.armour;
  ship.shield = ship.stats.shield;
  ship.ion = 0;
  if (ship.disabled && ship.def->kind == HullKind::kShip) set_disabled(world, command.ship, false);
  return "";
}

std::string perform(World& world, const Harm& command) {
  if (!world.alive(command.ship)) return "the ship is not in flight here";
  take_damage(world, command.ship, {command.damage});
  return "";
}

std::string perform(World& world, const SetPilot& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.ai = command.ai;
  ship.initial_memory = command.initial_memory;
  ship.new_pilot = true;
  ship.order = {};
  return "";
}

std::string perform(World& world, const SetFaction& command) {
  if (command.ship == world.player) return "the player has no faction";
  Ship& ship = world.ships[command.ship.slot];
  ship.side = side_of(world, command.faction.get());
  ship.aggro = {};
  return "";
}

std::string perform(World& world, const SetLeader& command) {
  if (command.ship == command.leader) return "a ship cannot lead itself";
  world.ships[command.ship.slot].leader = command.leader;
  return "";
}

std::string perform(World& world, const Replenish& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.armour =
      std::clamp(ship.armour + command.armour, std::min(ship.armour, ship.stats.armour * 1e-3), ship.stats.armour);
  ship.shield = std::clamp(ship.shield + command.shield, 0.0, ship.stats.shield);
  ship.energy = std::clamp(ship.energy + command.energy, 0.0, ship.stats.energy);
  ship.fuel = std::clamp(ship.fuel + command.fuel, 0.0, ship.stats.fuel);
  return "";
}

std::string perform(World& world, const PlaySound& command) {
  const Vec2 listener = world.exists(world.player) ? world.bodies.pos[world.player.slot] : Vec2{};
  world.events.push_back({.kind = EventKind::kSound,
                          .pos = command.pos.value_or(listener),
                          .size = command.pos ? 1.0 : 0.0,
                          .text = command.name});
  return "";
}

}  // namespace towline

#include "sim/fleet/crew.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/economy/licence.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

template <class AnyWorld>
auto* find_skipper(AnyWorld& world, const std::string& character) {
  auto& skippers = world.career->company.skippers;
  const auto found = std::ranges::find(skippers, character, &Skipper::character);
  return found != skippers.end() ? &*found : nullptr;
}

Refusal skipper_refusal(const World& world, const std::string& character) {
  return find_skipper(world, character) != nullptr ? Refusal() : tr("that is not one of your skippers");
}

Credits signing_fee(const CharacterDef& who) { return to_credits(std::ceil(who.skipper.fee)); }

/// Takes a skipper's tug out of the world, or back from its posting. Returns nothing if the skipper has none.
std::optional<StoredShip> take_tug(World& world, Skipper& skipper) {
  std::optional<StoredShip> tug;
  if (skipper.posting) tug = std::move(skipper.posting->tug);
  if (world.exists(skipper.ship)) {
    tug = as_stored(world, skipper.ship);
    remove_ship(world, skipper.ship);
  }
  skipper.posting.reset();
  skipper.ship = {};
  if (!tug) return tug;
  tug->port = world.career->last_port;
  if (tug->given_name == skipper.name) tug->given_name = {};
  return tug;
}

void stand_down(World& world, Skipper& skipper) {
  if (std::optional<StoredShip> tug = take_tug(world, skipper)) world.career->hangar.push_back(std::move(*tug));
}

SpawnParams tug_params(const World& world, const StoredShip& tug) {
  return {.def = tug.def,
          .pos = world.bodies.pos[world.player.slot],
          .tow_assist = true,
          .mounts = tug.mounts,
          .leader = world.player,
          .ai = world.rules->crew.ai ? world.rules->crew.ai : world.rules->escorts.ai};
}

Refusal launch_refusal(const World& world, const StoredShip& tug) {
  if (tug.def->missing) return tr("its mod is not loaded");
  const auto is_harpoon = [](const Mount& mount) { return mount.outfit->kind == OutfitKind::kHarpoon; };
  if (std::ranges::none_of(tug.mounts, is_harpoon)) return tr("this ship has no harpoon");
  return spawn_refusal(world, tug_params(world, tug));
}

void launch_tug(World& world, Skipper& skipper, const StoredShip& tug) {
  skipper.ship = add_to_fleet(world, tug_params(world, tug), Title::kCrewed);
  Ship& ship = world.ships[skipper.ship.slot];
  restore_stored(ship, tug);
  if (ship.given_name.empty()) ship.given_name = skipper.name;
}

/// A tug pulls with its thrust, as far as its best line will bear that.
double pull_of(const Ship& tug) {
  double strength = 0;
  for (const Mount& mount : tug.mounts) {
    if (mount.outfit->kind == OutfitKind::kHarpoon) strength = std::max(strength, mount.outfit->harpoon.strength);
  }
  return std::min(tug.stats.thrust, strength);
}

Duty duty_for(CrewOrder order) {
  constexpr std::array kDuties{Duty::kHook, Duty::kPull, Duty::kBrake, Duty::kHold, Duty::kGuard};
  return kDuties.at(static_cast<std::size_t>(order));
}

}  // namespace

int bunks_of(const World& world) {
  int bunks = world.rules->crew.bunks;
  for (const std::string& id : world.career->company.modules) {
    if (const auto module = world.catalog->find<ModuleDef>(id)) bunks += module->bunks;
  }
  return std::min(bunks, static_cast<int>(kMaxSkippers));
}

std::vector<ShipId> crew_in_flight(const World& world) {
  std::vector<ShipId> tugs;
  if (!world.career) return tugs;
  for (const Skipper& skipper : world.career->company.skippers) {
    if (world.alive(skipper.ship) && !world.ships[skipper.ship.slot].disabled) tugs.push_back(skipper.ship);
  }
  return tugs;
}

ShipId crew_load(const World& world) {
  if (!world.alive(world.player) || crew_in_flight(world).empty()) return {};
  for (const TetherId id : world.tether_slots) {
    const Tether& line = world.tethers[id.slot];
    if (world.ships[line.a.slot].is_crewed() && world.alive(line.b)) return line.b;
  }
  if (const std::vector<ShipId> loads = loads_in_tow(world); !loads.empty())
    return std::ranges::max(loads, {}, [&](ShipId load) { return world.bodies.mass[load.slot]; });
  const ShipId target = world.ships[world.player.slot].target;
  return world.visible(target) && is_salvage(world.ships[target.slot]) ? target : ShipId{};
}

Refusal strength_refusal(const World& world, double pull, int crew) {
  int tugs = 0;
  double total = pull_of(world.ships[world.player.slot]);
  for (const Skipper& skipper : world.career->company.skippers) {
    if (!world.exists(skipper.ship)) continue;
    ++tugs;
    total += pull_of(world.ships[skipper.ship.slot]);
  }
  if (tugs < crew)
    return trn("it needs {} skipper with you, in a tug", "it needs {} skippers with you, in tugs", crew, crew);
  return total >= pull
             ? Refusal()
             : tr("it needs {} kN of pull, and you have {}", number_text(pull), number_text(std::floor(total)));
}

void lay_up_tug(World& world, ShipId tug) {
  std::vector<Skipper>& skippers = world.career->company.skippers;
  const auto skipper = std::ranges::find(skippers, tug, &Skipper::ship);
  skipper != skippers.end() ? stand_down(world, *skipper) : remove_ship(world, tug);
}

void update_crew(World& world) {
  if (!world.career) return;
  for (Skipper& skipper : world.career->company.skippers) {
    if (!skipper.ship || world.exists(skipper.ship)) continue;
    skipper.ship = {};
    post_setback(world, tr("{} has lost a tug of yours, and has got away in the boat.", skipper.name));
  }
}

Refusal check(const World& world, const HireSkipper& command) {
  const PortEntry& here = *port_of(world);
  const auto who = world.catalog->find<CharacterDef>(command.character);
  if (find_skipper(world, command.character) != nullptr) return tr("that skipper already works for you");
  if (!who || !here.matches_any(who->skipper.ports)) return tr("that is not for hire at {}", tr_data(here.name()));
  if (Refusal refusal = rank_refusal(world, who->skipper.rank); !refusal.empty()) return refusal;
  if (std::ssize(world.career->company.skippers) >= bunks_of(world)) return tr("you have no bunk to spare");
  return payment_refusal(*world.career, -signing_fee(*who));
}

void apply(World& world, const HireSkipper& command) {
  const auto who = world.catalog->get<CharacterDef>(command.character);
  transact(*world.career, -signing_fee(*who), Account::kWages);
  world.career->company.skippers.push_back({who->id, tr_data(who->name)});
}

Refusal check(const World& world, const DismissSkipper& command) { return skipper_refusal(world, command.character); }

void apply(World& world, const DismissSkipper& command) {
  stand_down(world, *find_skipper(world, command.character));
  std::erase_if(world.career->company.skippers, [&](const Skipper& one) { return one.character == command.character; });
}

Refusal check(const World& world, const AssignSkipper& command) {
  if (Refusal refusal = skipper_refusal(world, command.character); !refusal.empty()) return refusal;
  const Skipper& skipper = *find_skipper(world, command.character);
  if (!command.index) return skipper.posting || world.exists(skipper.ship) ? Refusal() : tr("the skipper has no tug");
  const Refusal refusal = hangar_refusal(world, *command.index);
  return refusal.empty() ? launch_refusal(world, world.career->hangar[*command.index]) : refusal;
}

void apply(World& world, const AssignSkipper& command) {
  Skipper& skipper = *find_skipper(world, command.character);
  stand_down(world, skipper);
  if (!command.index) return;
  std::vector<StoredShip>& hangar = world.career->hangar;
  launch_tug(world, skipper, hangar[*command.index]);
  hangar.erase(hangar.begin() + static_cast<std::ptrdiff_t>(*command.index));
}

Refusal check(const World& world, const PostSkipper& command) {
  if (Refusal refusal = skipper_refusal(world, command.character); !refusal.empty()) return refusal;
  const Skipper& skipper = *find_skipper(world, command.character);
  if (!command.system)
    return skipper.posting ? launch_refusal(world, skipper.posting->tug) : tr("the skipper is not away");
  if (!skipper.posting && !world.exists(skipper.ship)) return tr("the skipper has no tug");
  if (std::ranges::count(command.system->object_fields, command.field, &ObjectField::id) == 0)
    return tr("the system has no such field");
  return contains_sorted(world.career->visited, command.system->id) ? Refusal() : tr("you have not been there");
}

void apply(World& world, const PostSkipper& command) {
  Skipper& skipper = *find_skipper(world, command.character);
  StoredShip tug = *take_tug(world, skipper);
  if (!command.system) return launch_tug(world, skipper, tug);
  skipper.posting = {command.system->id, command.field, std::move(tug)};
}

Refusal check(const World& world, const OrderCrew& command) {
  if (crew_in_flight(world).empty()) return tr("you have no skippers with you");
  const bool needs_load = command.order != CrewOrder::kLetGo && command.order != CrewOrder::kHold;
  return !needs_load || crew_load(world) ? Refusal() : tr("put a line on a load, or target one, first");
}

void apply(World& world, const OrderCrew& command) {
  const bool lets_go = command.order == CrewOrder::kLetGo;
  const ShipId load = lets_go ? ShipId{} : crew_load(world);
  for (const ShipId id : crew_in_flight(world)) {
    Ship& ship = world.ships[id.slot];
    ship.duty = duty_for(command.order);
    ship.target = load;
    if (!lets_go) continue;
    ship.order = {OrderKind::kHold};
    let_go(world, id);
  }
}

}  // namespace towline

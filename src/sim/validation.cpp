#include "sim/validation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/assert.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/rope/rope.hpp"
#include "sim/missions/pay.hpp"
#include "sim/missions/scenes.hpp"
#include "sim/pilots/approach.hpp"
#include "sim/staging/status_effects.hpp"
#include "sim/state/career.hpp"
#include "sim/state/journal.hpp"
#include "sim/state/shots.hpp"
#include "sim/state/tether.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// Far beyond anything that play gives, and small enough that a tick's arithmetic stays finite.
constexpr Range kMagnitude{-1e30, 1e30};
/// The same for the figures of a rope that a tick divides by.
constexpr double kLightestNode = 1e-20;  // t
constexpr double kShortestLink = 1e-6;   // m

void require(bool holds, const char* what) {
  if (!holds) throw Fault(std::string(what) + " do not make sense");
}

/// Whether the list of vacant slots has each slot that is not in use, once.
template <class Tag>
bool is_consistent(const Slots<Tag>& slots) {
  std::vector<bool> vacant(slots.size());
  for (const std::uint32_t slot : slots.vacant) {
    if (slot >= slots.size() || vacant[slot]) return false;
    vacant[slot] = true;
  }
  for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
    if (slots.in_use(slot) == vacant[slot]) return false;
  }
  return slots.first_generation % 2 == 0;
}

template <class T>
bool is_whole_column(const std::vector<T>& column, std::size_t size) {
  if constexpr (std::is_same_v<T, double>) {
    if (!std::ranges::all_of(column, [](double x) { return kMagnitude.contains(x); })) return false;
  }
  return column.size() == size;
}

void check_bodies(const World& world) {
  const Bodies& bodies = world.bodies;
  for_each_saved_column([&](const char* /*name*/,
                            const auto& column) { require(is_whole_column(column, world.ships.size()), "the bodies"); },
                        bodies);
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    const bool in_use = world.ship_slots.in_use(i);
    require((bodies.present[i] != 0) == (in_use && !world.ships[i].dormant) &&
                (!in_use || (bodies.mass[i] > 0 && bodies.radius[i] > 0)),
            "the bodies");
  }
}

void check_contacts(const World& world) {
  for (const Contact& contact : world.contacts) {
    require(contact.a < contact.b && contact.b < world.bodies.size() && contact.force >= 0 &&
                kMagnitude.contains(contact.force + std::abs(contact.friction) + length(contact.point) +
                                    length(contact.normal)),
            "the contacts");
  }
  require(std::ranges::is_sorted(world.contacts, {}, [](const Contact& each) { return std::pair(each.a, each.b); }),
          "the contacts");
}

bool has_valid_passage(const Ship& ship) {
  if (!ship.pilotage->passage || !ship.pilotage->passage->detour) return true;
  const Detour& detour = *ship.pilotage->passage->detour;
  return detour.speed >= 0 && detour.beyond >= 0 &&
         kMagnitude.contains(length(detour.via) + detour.speed + detour.beyond);
}

bool has_valid_seams(const std::vector<SeamState>& seams) {
  return std::ranges::all_of(seams, [](const SeamState& seam) {
    return seam.damage >= 0 && kMagnitude.contains(length(seam.load)) && seam.loaded_at >= 0;
  });
}

void check_ships(const World& world) {
  require(is_consistent(world.ship_slots) && world.ships.size() == world.ship_slots.size(), "the ships");
  check_bodies(world);
  check_contacts(world);
  for (const ShipId id : world.ship_slots) {
    const Ship& ship = world.ships[id.slot];
    require(ship.def && has_outfits(ship.mounts) && ship.side < world.factions.size(), "the ships");
    require(is_valid(ship.cargo), "the cargoes");
    require(has_valid_seams(ship.seams), "the seams");
    require(has_valid_passage(ship), "the pilots' detours");
  }
  const auto check_column = [&](const char* /*name*/, const auto& column) {
    require(is_whole_column(column, world.shots.size()), "the shots");
  };
  fields(const_cast<Shots&>(world.shots), check_column);
  for (const Projectile& projectile : world.shots.projectiles)
    require(projectile.outfit && projectile.shooter.side < world.factions.size(), "the shots");
  for (const BeamHit& hit : world.beam_hits) require(hit.weapon && hit.damage >= 0, "the beams");
  for (const Harpoon& harpoon : world.harpoons) {
    require(world.alive(harpoon.owner) && harpoon.mount < world.ships[harpoon.owner.slot].mounts.size(),
            "the harpoons");
  }
}

bool has_valid_nodes(const Rope& rope) {
  return std::ranges::all_of(rope.nodes, [](const RopeNode& node) {
    return node.mass > kLightestNode && node.rest > kShortestLink &&
           kMagnitude.contains(node.mass + node.rest + length(node.pos) + length(node.vel));
  });
}

bool has_valid_wraps(const World& world, const Rope& rope) {
  const auto is_valid_wrap = [&](const Wrap& wrap) {
    return wrap.body < world.bodies.size() && std::abs(wrap.side) == 1 && wrap.radius >= 0 && wrap.angle >= 0 &&
           kMagnitude.contains(wrap.radius + wrap.angle + length(wrap.pos) + length(wrap.last_pos) +
                               std::abs(wrap.tension) + std::abs(wrap.slip));
  };
  return rope.wraps.size() <= (rope.solid ? kMaxWraps : 0) && std::ranges::all_of(rope.wraps, is_valid_wrap);
}

void check_lines(const World& world) {
  const Slots<Tether>& slots = world.tether_slots;
  require(is_consistent(slots) && world.tethers.size() == slots.size() && world.ropes.size() == slots.size(),
          "the lines");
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
    require(!rope.nodes.empty() && has_valid_nodes(rope) && rope.last_rest > kShortestLink &&
                kMagnitude.contains(rope.drum_mass) && rope.length > 0 && rope.length <= 2 * kMaxRopeLength &&
                rope.spacing > 1e-3 && rope.reel_to <= 2 * kMaxRopeLength && is_valid(rope.material) &&
                has_valid_wraps(world, rope),
            "the lines");
  }
  if (slots.used() <= kMaxRopesInRig) return;
  for (const Rope& rope : world.ropes) {
    require(!rope.intact || rig_around(world.ropes, rope.a.body, kMaxRopesInRig + 1).ropes.size() <= kMaxRopesInRig,
            "the lines");
  }
}

void check_terrain(const World& world) {
  const Slots<ScriptedField>& slots = world.field_slots;
  require(is_consistent(slots) && world.scripted_fields.size() == slots.size() && slots.used() <= kMaxScriptedFields,
          "the wells and currents");
  for (const FieldId id : slots) require(world.scripted_fields[id.slot].valid(), "the wells and currents");
}

void check_staging(const World& world) {
  for (const SteadyPush& push : world.pushes)
    require(kMagnitude.contains(length(push.force) + std::abs(push.torque) + push.until), "the pushes");
  require(std::ranges::is_sorted(world.status_effects, {}, &StatusEffect::ship), "the traits and modifiers");
  for (const StatusEffect& effect : world.status_effects)
    require(Modify{.edits = effect.edits}.valid(), "the traits and modifiers");
  require(std::ranges::is_sorted(world.activations, {}, &Activation::ship) &&
              std::ranges::count(world.activations, nullptr, &Activation::outfit) == 0,
          "the active outfits");
}

void check_journal(const Journal& journal) {
  // Each offer takes a number, and the count must not wrap round.
  require(journal.last_number < 2'000'000'000, "the missions");
  OwnerId last = kScenarioOwner;
  for (const Mission& mission : journal.missions) {
    require(
        mission.def && mission.number > std::exchange(last, mission.number) && mission.number <= journal.last_number,
        "the missions");
    require(mission.under_way() || (mission.state == MissionState::kOffered && mission.stage == 0), "the missions");
    require(is_valid(mission.cargo) && is_valid(mission.terms().cargo), "the missions' cargoes");
    require(SetStaging{.staging = mission.staging}.valid(), "the missions");
  }
  for (const Conversation& waiting : journal.conversations) require(!waiting.talk.pages.empty(), "the conversations");
  for (const KeyValue& variable : journal.variables)
    require(variable.value.kind != SavedValue::Kind::kTable, "the campaign's variables");
  require(journal.pending_events.empty() && std::ranges::is_sorted(journal.in_port.drawn) &&
              std::ranges::is_sorted(journal.in_system.drawn),
          "the offers");
}

bool is_valid(const Handling& handling) {
  const Range count{0, 1e9};
  const Arrival arrival = handling.arrival.value_or(Arrival{});
  return count.contains(handling.snatches) && count.contains(handling.knocks) && handling.time >= 0 &&
         handling.hauled >= 0 && Range{0, 1}.contains(handling.condition) &&
         kMagnitude.contains(handling.time + handling.distance() + arrival.speed + arrival.miss + arrival.angle);
}

void check_salvage(const Career& career) {
  for (const Handling& handling : career.handlings) require(is_valid(handling), "the records of loads");
  for (const Mission& mission : career.journal.missions) {
    require(!mission.delivery ||
                (is_valid(mission.delivery->handling) && mission.delivery->mass >= 0 && mission.delivery->tug_mass > 0),
            "the records of loads");
    require(mission.adjustments.size() <= kMaxAdjustments, "the missions' pay");
    for (const ReceiptLine& line : mission.adjustments)
      require(kAdjustment.contains(static_cast<double>(line.credits)), "the missions' pay");
  }
  require(!career.mark || is_valid(*career.mark), "the autopilot's records");
  require(!career.voyage || !career.voyage->spot || is_valid(*career.voyage->spot), "the autopilot's records");
}

void check_stored_load(const World& world, const StoredShip& ship) {
  require(ship.def && has_outfits(ship.mounts) && ship.adrift && ship.serial <= world.last_serial, "the things adrift");
  const Adrift& adrift = *ship.adrift;
  require(is_valid(adrift.cargo) && is_within(adrift.pos, kPositionRange) && has_valid_seams(adrift.seams) &&
              kMagnitude.contains(std::abs(adrift.heading) + std::abs(adrift.spin) + std::abs(ship.armour) +
                                  std::abs(ship.fuel) + std::abs(adrift.mass) + std::abs(adrift.since)) &&
              (!adrift.place || adrift.place->index >= 0),
          "the things adrift");
}

void check_company(const World& world, const Company& company) {
  const TowingRecord& record = company.record;
  require(
      record.loads >= 0 && record.tonnes >= 0 && record.marks >= 0 && kMagnitude.contains(record.tonnes + record.marks),
      "the licence's records");
  for (const AccountTotals& totals : company.accounts) {
    require(std::min(totals.income, totals.spending) >= 0 && std::max(totals.income, totals.spending) <= kMaxCredits,
            "the accounts");
  }
  require(company.skippers.size() <= kMaxSkippers && company.stores.size() <= kMaxKeptLoads, "the company's records");
  for (const Skipper& skipper : company.skippers) {
    require(!world.exists(skipper.ship) ||
                (world.ships[skipper.ship.slot].is_crewed() && skipper.ship != world.player && !skipper.posting),
            "the skippers");
    require(!skipper.posting || (skipper.posting->tug.def && has_outfits(skipper.posting->tug.mounts)), "the skippers");
  }
  for (const KeptLoad& load : company.stores) {
    check_stored_load(world, load.ship);
    require(!load.handling || is_valid(*load.handling), "the records of loads");
  }
}

void check_memory(const World& world, const Career& career) {
  require(career.adrift.size() <= kMaxAdrift && career.field_records.size() <= kMaxFieldRecords, "the things adrift");
  for (const StoredShip& ship : career.adrift) check_stored_load(world, ship);
  for (const FieldRecord& record : career.field_records)
    require(std::ranges::all_of(record.gone, [](int index) { return index >= 0; }), "the records of fields");
  for (const FieldMember& member : career.field_members) require(member.place.index >= 0, "the records of fields");
}

void check_career(const World& world, const Career& career) {
  require(world.system && career.credits >= 0 && career.credits <= kMaxCredits, "the pilot's records");
  require(std::ranges::is_sorted(career.visited) && std::ranges::is_sorted(career.known_ports), "the pilot's records");
  require(!world.exists(world.player) || world.alive(world.player) == career.port.empty(), "the pilot's records");
  for (const StoredShip& ship : career.hangar) require(ship.def && has_outfits(ship.mounts), "the stored ships");
  for (const PriceImpact& impact : career.price_impacts)
    require(std::abs(impact.size) <= 100 && impact.at <= world.time(), "the prices");
  require(std::ranges::count(career.locker, nullptr) == 0 && std::ranges::is_sorted(career.journal.unlocked),
          "the outfits");
  check_journal(career.journal);
  check_salvage(career);
  check_memory(world, career);
  check_company(world, career.company);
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
  check_terrain(world);
  check_staging(world);
  require((!world.course || world.course->def) && (!world.skirmish || world.skirmish->def) &&
              (!world.traffic_due || world.system),
          "the game's records");
  if (world.career) check_career(world, *world.career);
}

bool is_valid(const Cargo& cargo) {
  return std::ranges::all_of(
      cargo, [](const CargoItem& lot) { return lot.commodity && lot.tonnes > 0 && lot.tonnes <= kMaxMass; });
}

bool has_outfits(const std::vector<Mount>& mounts) {
  return std::ranges::all_of(mounts, [](const Mount& mount) { return mount.outfit != nullptr; });
}

void assert_valid(const World& world) {
  if (!assertions_enabled) return;
  try {
    validate(world);
  } catch (const Fault& fault) {
    assertion_failed(fmt::format("after tick {}, {}", world.tick, fault.what()).c_str(), __FILE__, __LINE__);
  }
}

}  // namespace towline

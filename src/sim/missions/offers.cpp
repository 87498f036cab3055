#include "sim/missions/offers.hpp"

#include <algorithm>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/hash.hpp"
#include "sim/economy/licence.hpp"
#include "sim/factions/factions.hpp"
#include "sim/missions/missions.hpp"
#include "sim/state/career.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

template <class Predicate>
void withdraw_offers(World& world, Predicate lapses) {
  std::vector<OwnerId> numbers;
  for (const Mission& mission : world.career->journal.missions) {
    if (mission.state == MissionState::kOffered && lapses(mission)) numbers.push_back(mission.number);
  }
  for (const OwnerId number : numbers) close_mission(world, number);
}

bool is_under_way(const Journal& journal, const std::string& id) {
  return std::ranges::any_of(journal.missions,
                             [&](const Mission& mission) { return mission.under_way() && mission.def->id == id; });
}

bool is_done(const Journal& journal, const std::string& id) {
  const MissionRecord* record = find_record(journal, id);
  return record != nullptr && record->times_done > 0;
}

bool has_waited(const World& world, const Offer& offer) {
  double since = 0;
  for (const std::string& id : offer.after) {
    if (const MissionRecord* record = find_record(world.career->journal, id)) since = std::max(since, record->ended_at);
  }
  // Days are counted on the calendar, so that the wait is over just as a day begins and offers are drawn.
  const double day = world.rules->calendar.day;
  return std::floor(world.time() / day) >= std::floor(since / day) + offer.after_days;
}

/// A hash of the missions and of the conditions on shops, any of which can change what is on offer.
std::uint64_t hash_of_offers(const Catalog& catalog) {
  std::uint64_t hash = hash_of(catalog.all<MissionDef>());
  const auto add = [&](const auto& def_table) {
    for (const auto& [id, def] : def_table.defs)
      hash += def->sold_if ? def->fingerprint ^ hash_of(catalog.scripts.at(def->sold_if.file).text) : 0;
  };
  add(catalog.def_table<ShipDef>());
  add(catalog.def_table<OutfitDef>());
  return hash;
}

bool meets_story_conditions(const World& world, const MissionDef& def) {
  const Journal& journal = world.career->journal;
  const Offer& offer = def.offer;
  if (is_under_way(journal, def.id) && !(offer.repeatable && offer.at == OfferSource::kBoard && def.setup))
    return false;
  if (const MissionRecord* record = find_record(journal, def.id)) {
    if (!offer.repeatable && (record->times_done > 0 || !offer.retry)) return false;
    if (world.time() < record->ended_at + offer.cooldown) return false;
  }
  return has_waited(world, offer) &&
         std::ranges::all_of(offer.after, [&](const std::string& id) { return is_done(journal, id); }) &&
         std::ranges::none_of(offer.unless,
                              [&](const std::string& id) { return is_done(journal, id) || is_under_way(journal, id); });
}

bool meets_pilot_conditions(const World& world, const Offer& offer) {
  const Career& career = *world.career;
  return (career.danger || !offer.danger) && (career.tutorial || !offer.tutorial) &&
         (!offer.unhurried || !next_deadline(career.journal)) && rank_refusal(world, offer.rank).empty() &&
         std::ranges::all_of(offer.standing, [&](const Standing& least) {
           return world.factions[side_of(world, least.faction.get())].standing >= least.points;
         });
}

bool meets_place_conditions(const World& world, const Offer& offer) {
  const PortEntry* entry = port_of(world);
  const bool landed = entry != nullptr;
  if (landed ? offer.flying || offer.at == OfferSource::kHail : offer.is_in_port()) return false;
  const auto& owner = offer.is_in_port() ? entry->port().faction : world.system->faction;
  return (offer.ports.empty() || entry->matches_any(offer.ports)) &&
         (!offer.faction || is_same_faction(offer.faction.get(), owner.get())) &&
         (offer.systems.empty() || std::ranges::count(offer.systems, world.system->id) > 0);
}

OfferVisit& visit_for(Journal& journal, const Offer& offer) {
  return offer.is_in_port() ? journal.in_port : journal.in_system;
}

}  // namespace

void note_loaded_missions(World& world) {
  Journal& journal = world.career->journal;
  const std::uint64_t known = hash_of_offers(*world.catalog);
  if (std::exchange(journal.missions_known, known) == known) return;
  journal.offers_due = true;
  // An offer that has not drawn its own details is made afresh, from its file as that now is.
  withdraw_offers(world, [&](const Mission& mission) {
    const bool stale =
        mission.def->missing || !mission.def->offer.repeatable || mission.version != mission.def->version;
    if (stale) std::erase(visit_for(journal, mission.def->offer).drawn, mission.def->id);
    return stale;
  });
}

std::vector<std::shared_ptr<const MissionDef>> review_offers(World& world) {
  Journal& journal = world.career->journal;
  journal.offers_due = false;
  const auto stands = [&](const MissionDef& def) {
    return meets_story_conditions(world, def) && meets_pilot_conditions(world, def.offer);
  };
  withdraw_offers(world, [&](const Mission& mission) { return !stands(*mission.def); });
  std::vector<std::shared_ptr<const MissionDef>> defs = world.catalog->all<MissionDef>();
  std::erase_if(defs, [&](const auto& def) {
    return def->offer.at == OfferSource::kScript || !meets_place_conditions(world, def->offer) ||
           contains_sorted(visit_for(journal, def->offer).drawn, def->id) || !stands(*def);
  });
  return defs;
}

void note_drawn(World& world, const MissionDef& def) {
  insert_sorted(visit_for(world.career->journal, def.offer).drawn, def.id);
}

bool is_open(const World& world, const Mission& mission) {
  return mission.state == MissionState::kOffered && !mission.def->missing &&
         mission.def->offer.is_in_port() == !world.career->port.empty();
}

const Mission* waiting_hail(const World& world) {
  const std::vector<Mission>& missions = world.career->journal.missions;
  const auto found = std::ranges::find_if(missions, [&](const Mission& mission) {
    return mission.def->offer.at == OfferSource::kHail && is_open(world, mission);
  });
  return found != missions.end() ? &*found : nullptr;
}

void note_landing(World& world, const std::string& port) {
  OfferVisit& visit = world.career->journal.in_port;
  if (visit.place == port && world.time() <= visit.since + world.rules->jobs.board_life) return;
  visit = {port, world.time()};
  withdraw_offers(world, [](const Mission& mission) { return mission.def->offer.is_in_port(); });
}

void note_arrival(World& world, const std::string& system) {
  world.career->journal.in_system = {system, world.time()};
  withdraw_offers(world, [](const Mission& mission) { return !mission.def->offer.is_in_port(); });
}

}  // namespace towline

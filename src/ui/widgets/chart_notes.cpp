#include "ui/widgets/chart_notes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "content/defs/catalog.hpp"
#include "content/defs/object_def.hpp"
#include "sim/economy/money.hpp"
#include "sim/memory/object_fields.hpp"
#include "view/frame/units.hpp"

namespace towline {
namespace {

using PlaceKind = ChartPlace::Kind;

/// A well, a current, heat or fog.
struct Hazard {
  Text name;
  Text note;
  Vec2 pos;
  double radius = 0;
};

template <class Fields, class AnyZones>
std::vector<Hazard> hazards_of(const Fields& forces, const AnyZones& zones) {
  std::vector<Hazard> hazards;
  for (const Well& well : forces.wells)
    hazards.push_back({tr("Gravity well"), tr("Gravity {}", acceleration_text(well.gravity)), well.pos,
                       std::max(well.radius, well.reach)});
  for (const Current& current : forces.currents) {
    const bool is_dust = current.vel == Vec2{};
    hazards.push_back({is_dust ? tr("Dust") : trc("a flow", "Current"),
                       is_dust ? tr("Dust, which slows things")
                               : trc("a flow, and its speed", "Current {}", speed_text(length(current.vel))),
                       current.pos + current.span / 2, current.radius});
  }
  for (const Heat& heat : zones.heat)
    hazards.push_back({tr("Heat"), tr("Heat, which weakens a line"), heat.pos, heat.radius});
  for (const Fog& fog : zones.fog)
    hazards.push_back({tr("Fog"), tr("Fog, with {} of sight", distance_text(fog.sight)), fog.pos, fog.radius});
  return hazards;
}

/// Says each kind of hazard in a site once.
std::vector<Text> hazards_in(const SystemDef& system, const Site& site, Text Hazard::* words) {
  std::vector<Text> kinds;
  std::vector<Text> found;
  for (const Hazard& hazard : hazards_of(system.terrain, system.terrain)) {
    if (distance(hazard.pos, site.pos) > site.radius || std::ranges::count(kinds, hazard.name) > 0) continue;
    kinds.push_back(hazard.name);
    found.push_back(hazard.*words);
  }
  return found;
}

Text stock_text(const World& world, const SystemDef& system, const ObjectField& field) {
  const int left = objects_left(world, system, field);
  return trn("{} of {} load left", "{} of {} loads left", static_cast<int>(field.objects.size()), left,
             field.objects.size());
}

ChartPlace place_of_site(const World& world, const Site& site) {
  const SystemDef& system = *world.system;
  ChartPlace place{PlaceKind::kSite, {{}, site.pos, site.radius, tr_data(site.name)}, tr_data(site.name)};
  place.notes = {tr_data(site.description), join(hazards_in(system, site, &Hazard::note), "  ·  "),
                 tr_data(site.advice)};
  if (const auto field = std::ranges::find(system.object_fields, site.id, &ObjectField::id);
      field != system.object_fields.end())
    place.notes.push_back(stock_text(world, system, *field));
  if (site.hard) place.notes.push_back(tr("The autopilot will not tow here."));
  std::erase_if(place.notes, std::mem_fn(&Text::empty));
  return place;
}

/// Hazards that lie in a site or a hard place go under its name.
void add_hazards(const World& world, std::vector<ChartPlace>& places) {
  const auto is_covered = [&](Vec2 pos) {
    return std::ranges::any_of(places, [&](const ChartPlace& place) {
      return place.kind == PlaceKind::kSite && distance(place.spot.pos, pos) <= place.spot.reach;
    });
  };
  for (const HardPlace& hard : world.hard_places) {
    if (!is_covered(hard.pos))
      places.push_back({PlaceKind::kSite,
                        {{}, hard.pos, hard.radius, hard.name},
                        with_casing(Casing::kSentence, hard.name),
                        {tr("The autopilot will not tow here.")}});
  }
  for (const Hazard& hazard : hazards_of(world.force_fields, world.zones)) {
    if (!is_covered(hazard.pos))
      places.push_back({PlaceKind::kHazard, {{}, hazard.pos, hazard.radius, hazard.name}, hazard.name, {hazard.note}});
  }
}

void add_mission_marks(const Snapshot& snapshot, std::vector<ChartPlace>& places) {
  for (const Guidance& mission : snapshot.career->missions) {
    for (const Marker& marker : mission.markers) {
      if (marker.pos && marker.port.empty() && marker.system == snapshot.system->id)
        places.push_back(
            {PlaceKind::kMission, {marker.ship, *marker.pos, 0, marker.label}, marker.label, {mission.objective}});
    }
  }
}

}  // namespace

std::vector<ChartPlace> chart_places(const Snapshot& snapshot) {
  const World& world = *snapshot.world_copy;
  const SystemDef& system = *world.system;
  std::vector<ChartPlace> places;
  add_mission_marks(snapshot, places);
  for (const Site& site : system.sites) places.push_back(place_of_site(world, site));
  for (const ObjectField& field : system.object_fields) {
    if (!field.is_of_site())
      places.push_back({PlaceKind::kField,
                        {{}, field.pos, field.radius, tr_data(field.name)},
                        field_label(world, system, field),
                        {stock_text(world, system, field)}});
  }
  add_hazards(world, places);
  for (const Landmark* landmark : system.landmarks()) {
    if (!landmark->port)
      places.push_back({PlaceKind::kLandmark,
                        {{}, landmark->pos, landmark->radius, tr_data(landmark->name)},
                        tr_data(landmark->name)});
  }
  for (const PortEntry* port : world.catalog->atlas.ports_in(system)) {
    for (const Berth& berth : port->berths)
      places.push_back({PlaceKind::kBerth,
                        {{}, berth.pos, 3 * berth.radius, tr("Berth")},
                        tr("Berth"),
                        {tr("Loads for {} can be brought in here by hand.", tr_data(port->name()))}});
  }
  for (const KnownLoad& load : known_loads_in(world, system)) {
    places.push_back(
        {PlaceKind::kLoad,
         {load.ship, load.pos, 0, load.name},
         load.name,
         {tr("{}, worth about {}", tonnes_text(load.mass), credits_text(to_credits(std::round(load.worth))))}});
  }
  return places;
}

Text site_summary(const SystemDef& system, const Site& site) {
  const std::vector<Text> hazards = hazards_in(system, site, &Hazard::name);
  return hazards.empty() ? tr_data(site.name)
                         : trc("a site and its hazards", "{} ({})", tr_data(site.name), join(hazards, ", "));
}

Text field_label(const World& world, const SystemDef& system, const ObjectField& field) {
  const int left = objects_left(world, system, field);
  if (left == std::ssize(field.objects)) return tr_data(field.name);
  return left == 0 ? tr("{}: empty", tr_data(field.name))
                   : tr("{}: {} of {} left", tr_data(field.name), left, field.objects.size());
}

std::vector<KnownLoad> known_loads_in(const World& world, const SystemDef& system) {
  std::vector<KnownLoad> loads = known_loads(world);
  std::erase_if(loads, [&](const KnownLoad& load) { return load.system != system.id; });
  std::ranges::stable_sort(loads, std::greater{}, &KnownLoad::worth);
  return loads;
}

std::vector<Text> memory_notes(const World& world, const SystemDef& system) {
  constexpr std::size_t kMostNotes = 3;
  std::vector<Text> notes;
  if (const std::vector<KnownLoad> loads = known_loads_in(world, system); !loads.empty()) {
    const int others = static_cast<int>(loads.size()) - 1;
    notes.push_back(others == 0
                        ? tr("Adrift: {}", loads[0].name)
                        : trn("Adrift: {} and {} other", "Adrift: {} and {} others", others, loads[0].name, others));
  }
  for (const ObjectField& field : system.object_fields) {
    if (notes.size() < kMostNotes && objects_left(world, system, field) < std::ssize(field.objects))
      notes.push_back(field_label(world, system, field));
  }
  return notes;
}

}  // namespace towline

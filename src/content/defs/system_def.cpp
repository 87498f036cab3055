#include "content/defs/system_def.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "content/schema/schema.hpp"

namespace towline {
namespace {

constexpr Range kSeeds{0, 1e9};
constexpr std::size_t kMaxLandmarks = 32;

void walk_landmark(Schema& s, Landmark& landmark) {
  s.shown_text({"name", "The name that players see.", kRequired}, landmark.name, kMaxNameLength);
  s.point({"pos", "The centre of the planet or station.", kRequired}, landmark.pos, {.high = 1e7, .unit = "m"});
  s.number({"radius", "The radius of the planet or station, as drawn."}, landmark.radius, {10, 1e4, "m"});
  if (s.documenting()) {
    s.raw({"port", "Lets ships land here."}, "a [port](#ports)", "PortFile");
    return;
  }
  if (s.has("port")) landmark.port.emplace();
  s.record({"port"}, [&](Schema& port) {
    if (landmark.port) walk_port(port, *landmark.port);
  });
}

void walk_planet(Schema& s, Planet& planet) {
  walk_landmark(s, planet);
  s.whole({"seed", "Chooses the continents and the weather."}, planet.seed, kSeeds);
  s.number({"sea_level", "How much of the planet is sea: 0 is all land and 1 is all sea."}, planet.sea_level, {0, 1});
  s.number({"clouds", "How cloudy the planet is: 0 is clear and 1 is overcast."}, planet.clouds, {0, 1});
  s.colour({"sea", "The colour of the sea."}, planet.sea);
  s.colour({"lowland", "The colour of low ground."}, planet.lowland);
  s.colour({"highland", "The colour of high ground."}, planet.highland);
  s.colour({"air", "The colour of the atmosphere. Black means no atmosphere."}, planet.air);
}

void walk_station(Schema& s, Station& station) {
  walk_landmark(s, station);
  s.image({"sprite", "The station from above.", "a generated one"}, station.sprite, station.silhouette);
  s.whole({"seed", "Chooses the shape of a station that has no `sprite`."}, station.seed, kSeeds);
  s.colour({"colour", "The station's accent colour."}, station.colour);
  s.number({"spin", "How fast the station turns."}, station.spin, {-360, 360, "°/s"});
}

void walk_field(Schema& s, ObjectField& field) {
  s.shown_text({"name", "The field's name on the map.", kRequired}, field.name, kMaxNameLength);
  s.point({"pos", "The centre of the field.", kRequired}, field.pos, {.high = 1e7, .unit = "m"});
  s.number({"radius", "How far the field reaches from its centre."}, field.radius, {10, 1e6, "m"});
  if (s.documenting()) {
    s.raw({"objects", "How many of each object the field holds."}, "0 to 1000 by id in `objects/`");
    return;
  }
  s.by_id({"objects"}, ObjectDef::kFolder, [&](Schema& counts, const Field& entry, std::string_view id) {
    int count = 0;
    counts.whole(entry, count, {0, 1000});
    field.objects.insert(field.objects.end(), static_cast<std::size_t>(count), catalog_of(s).find<ObjectDef>(id));
  });
}

void walk_map_fields(Schema& s, SystemDef& system) {
  s.shown_text({"region", "The name of the part of the map that the system is in."}, system.region, kMaxNameLength);
  s.shown_text({"description", "A line or two for the map."}, system.description, kMaxProseLength);
  s.point({"pos", "The system's place on the map."}, system.pos, {.high = 1e4, .unit = "light years"});
  s.references({"links", "The systems one jump away. Only one of two linked systems needs to list the other."},
               system.links, SystemDef::kFolder);
  s.flag({"hidden", "If true, the system has no lanes until a script [charts it](systems.md#hidden-systems)."},
         system.hidden);
  link(s, {"faction", "The faction that owns the system."}, system.faction);
  s.number({"radius", "How far from the system's centre the jump beacons stand."}, system.radius, {500, 1e6, "m"});
}

/// A site's loads run down and come back as a field's do, so they are one.
void add_fields_of_sites(Schema& s, SystemDef& system) {
  for (const Site& site : system.sites) {
    if (std::ranges::count(system.object_fields, site.id, &ObjectField::id) > 0)
      s.fault("sites", fmt::format("the system has both a site and a field with the id '{}'", site.id));
    if (site.loads.empty()) continue;
    ObjectField& field = system.object_fields.emplace_back(ObjectField{site.id, site.name, site.pos, site.radius});
    field.places = site.loads;
    for (const Placement& load : site.loads) field.objects.push_back(load.object);
  }
}

}  // namespace

std::vector<const Landmark*> SystemDef::landmarks() const {
  std::vector<const Landmark*> all;
  for (const Station& station : stations) all.push_back(&station);
  for (const Planet& planet : planets) all.push_back(&planet);
  return all;
}

void walk(Schema& s, SystemDef& system) {
  s.shown_text({"name", "The name that players see.", kRequired}, system.name, kMaxNameLength);
  walk_map_fields(s, system);
  s.record({"sky"}, [&](Schema& sky) {
    sky.whole({"seed", "Chooses the stars and the shape of the nebula."}, system.sky.seed, kSeeds);
    sky.colour({"haze", "The colour of the thin parts of the nebula."}, system.sky.haze);
    sky.colour({"glow", "The colour of the dense parts of the nebula."}, system.sky.glow);
    sky.choice({"pattern", "The form that the nebula takes."}, system.sky.pattern, kNebulaPatternNames);
    sky.number({"sun_size", "How large the system's star looks."}, system.sky.sun_size, {0.1, 4});
    if (double bearing = 0; sky.number(
            {"sun_bearing", "Where the star stands, which is where all light comes from. 90 is up.", "from `seed`"},
            bearing, {-360, 360, "°"}))
      system.sky.sun_bearing = bearing;
    if (Colour sun; sky.colour({"sun", "The colour of the system's star.", "from `seed`"}, sun)) system.sky.sun = sun;
  });
  s.named({"planets", "The system's planets. Each is drawn from its seed and colours."}, system.planets, kMaxLandmarks,
          walk_planet);
  s.named({"stations", "The system's stations. Each is drawn from a sprite, or generated."}, system.stations,
          kMaxLandmarks, walk_station);
  s.named({"fields", "The system's fields of rocks and wrecks."}, system.object_fields, kMaxLandmarks, walk_field);
  s.named({"traffic", "The groups of ships that fly in the system. Ships that leave or are lost are replaced."},
          system.traffic, 100, walk_group);
  walk_terrain(s, system.terrain);
  s.named({"sites", "The system's [sites](systems.md#sites)."}, system.sites, kMaxLandmarks, walk_site);
  s.named({"scenery", "Things that are seen behind the plane of flight, at several depths."}, system.scenery,
          kMaxLandmarks, walk_scenery);
  add_fields_of_sites(s, system);

  const auto inherit_faction = [&](Landmark& landmark) {
    if (landmark.port && !landmark.port->faction) landmark.port->faction = system.faction;
  };
  std::ranges::for_each(system.planets, inherit_faction);
  std::ranges::for_each(system.stations, inherit_faction);
}

}  // namespace towline

#include "content/defs/system_def.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "content/schema/schema.hpp"

namespace towline {
namespace {

constexpr Range kSeeds{0, 1e9};
constexpr std::size_t kMaxLandmarks = 32;
constexpr std::size_t kMaxFieldsInFile = 32;
constexpr std::size_t kMaxStructures = 500;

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
  s.record({"objects"}, [&](Schema& counts) {
    for (const std::string& id : catalog_of(s).names.at(std::string(ObjectDef::kFolder))) {
      int count = 0;
      counts.whole({id}, count, {0, 1000});
      field.objects.insert(field.objects.end(), static_cast<std::size_t>(count), catalog_of(s).find<ObjectDef>(id));
    }
  });
}

void walk_map_fields(Schema& s, SystemDef& system) {
  s.shown_text({"region", "The name of the part of the map that the system is in."}, system.region, kMaxNameLength);
  s.shown_text({"description", "A line or two for the map."}, system.description, kMaxProseLength);
  s.point({"pos", "The system's place on the map."}, system.pos, {.high = 1e4, .unit = "light years"});
  s.references({"links", "The systems one jump away. Only one of two linked systems needs to list the other."},
               system.links, SystemDef::kFolder);
  link(s, {"faction", "The faction that owns the system."}, system.faction);
  s.number({"radius", "How far from the system's centre the jump beacons stand."}, system.radius, {500, 1e6, "m"});
}

void walk_structure(Schema& s, Placement& structure) {
  if (link(s, {"object", "The kind of object, which must be `fixed`.", kRequired}, structure.object) &&
      !structure.object->fixed)
    s.fault("object",
            fmt::format("a structure must be fixed, but the object '{}' lacks 'fixed = true'", structure.object->id));
  s.point({"pos", "The middle of the structure.", kRequired}, structure.pos, {.high = 1e7, .unit = "m"});
  s.number({"heading", "Which way the structure points."}, structure.heading, {-360, 360, "°"});
}

}  // namespace

void walk_well(Schema& s, Well& well) {
  s.point({"pos", "The centre of the well.", kRequired}, well.pos, kFieldPlace);
  s.number({"radius", "The distance at which the pull is strongest.", kRequired}, well.radius, kFieldRadius);
  s.number({"gravity", "The pull at `radius`.", kRequired}, well.gravity, Well::kGravity);
  if (s.number({"reach", "The distance from the centre at which the pull has faded to nothing.", "no limit"},
               well.reach, Well::kReach) &&
      well.reach <= well.radius) {
    s.fault("reach", fmt::format("'reach' is measured from the centre, so it must be more than the 'radius' of {:g} m",
                                 well.radius));
  }
}

void walk_current(Schema& s, Current& current) {
  s.point({"pos", "The centre of the current's circle.", kRequired}, current.pos, kFieldPlace);
  s.number({"radius", "The radius of the current's circle.", kRequired}, current.radius, kFieldRadius);
  s.point({"vel", "The velocity that the current draws things toward."}, current.vel, Current::kVelocity);
  s.number({"drag", "The acceleration for each m/s by which a thing differs from `vel`.", kRequired}, current.drag,
           Current::kDrag);
}

void walk_terrain(Schema& s, Terrain& terrain) {
  s.named({"wells", "[Gravity wells](systems.md#wells-currents-and-structures)."}, terrain.wells, kMaxFieldsInFile,
          walk_well);
  s.named({"currents", "[Currents](systems.md#wells-currents-and-structures)."}, terrain.currents, kMaxFieldsInFile,
          walk_current);
  s.named({"structures", "Fixed objects, which hulls and lines meet."}, terrain.structures, kMaxStructures,
          walk_structure);
}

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

  const auto inherit_faction = [&](Landmark& landmark) {
    if (landmark.port && !landmark.port->faction) landmark.port->faction = system.faction;
  };
  std::ranges::for_each(system.planets, inherit_faction);
  std::ranges::for_each(system.stations, inherit_faction);
}

}  // namespace towline

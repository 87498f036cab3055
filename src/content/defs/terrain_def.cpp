#include "content/defs/terrain_def.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "content/schema/schema.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxFieldsInFile = 32;
constexpr std::size_t kMaxStructures = 500;
constexpr std::size_t kMaxLoadsInSite = 100;
constexpr Range kPlaceInSystem{.high = 1e7, .unit = "m"};
constexpr Range kHeading{-360, 360, "°"};

void walk_structure(Schema& s, Placement& structure) {
  if (link(s, {"object", "The kind of object, which must be `fixed`.", kRequired}, structure.object) &&
      !structure.object->fixed)
    s.fault("object",
            fmt::format("a structure must be fixed, but the object '{}' lacks 'fixed = true'", structure.object->id));
  s.point({"pos", "The middle of the structure.", kRequired}, structure.pos, kPlaceInSystem);
  s.number({"heading", "Which way the structure points."}, structure.heading, kHeading);
}

void walk_site_load(Schema& s, Placement& load) {
  link(s, {"object", "The kind of object.", kRequired}, load.object);
  s.point({"pos", "Where the object lies.", kRequired}, load.pos, kPlaceInSystem);
  s.number({"heading", "Which way the object points."}, load.heading, kHeading);
  s.number({"spin", "How fast the object tumbles."}, load.spin, {-3600, 3600, "°/s"});
}

void walk_job_spot(Schema& s, JobSpot& spot) {
  s.point({"pos", "Where a job may put its load.", "jobs do not use the site"}, spot.pos, kPlaceInSystem);
  s.number({"heading", "Which way that load points."}, spot.heading, kHeading);
  s.number({"radius", "The radius of the largest load that can be brought out."}, spot.radius, {1, 5000, "m"});
  s.number({"mass", "The mass of the heaviest."}, spot.mass, {1, 1e9, "t"});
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
  if (Vec2 to;
      s.point({"to", "Makes the current a stream, which its circle sweeps out on the way to here.", "it is a circle"},
              to, kFieldPlace))
    current.span = to - current.pos;
  s.point({"vel", "The velocity that the current draws things toward."}, current.vel, Current::kVelocity);
  s.number({"drag", "The acceleration for each m/s by which a thing differs from `vel`.", kRequired}, current.drag,
           Current::kDrag);
}

void walk_heat(Schema& s, Heat& heat) {
  s.point({"pos", "The source of the heat.", kRequired}, heat.pos, kFieldPlace);
  s.number({"radius", "How far the heat reaches. It is at full strength for half of that.", kRequired}, heat.radius,
           kFieldRadius);
  s.number({"rate", "The share of its strength that a line loses in full heat.", kRequired}, heat.rate, Heat::kRate);
}

void walk_fog(Schema& s, Fog& fog) {
  s.point({"pos", "The centre of the fog.", kRequired}, fog.pos, kFieldPlace);
  s.number({"radius", "How far the fog reaches.", kRequired}, fog.radius, kFieldRadius);
  s.number({"sight", "Nothing is seen through more of the fog than this.", kRequired}, fog.sight, Fog::kSight);
}

void walk_terrain(Schema& s, Terrain& terrain) {
  s.named({"wells", "[Gravity wells](systems.md#wells-currents-and-structures)."}, terrain.wells, kMaxFieldsInFile,
          walk_well);
  s.named({"currents", "[Currents](systems.md#wells-currents-and-structures)."}, terrain.currents, kMaxFieldsInFile,
          walk_current);
  s.named({"heat", "Sources of [heat](systems.md#heat-and-fog)."}, terrain.heat, kMaxFieldsInFile, walk_heat);
  s.named({"fog", "Banks of [fog](systems.md#heat-and-fog)."}, terrain.fog, kMaxFieldsInFile, walk_fog);
  s.named({"structures", "Fixed objects, which hulls and lines meet."}, terrain.structures, kMaxStructures,
          walk_structure);
}

void walk_site(Schema& s, Site& site) {
  constexpr std::size_t kMaxAdviceLength = 200;
  s.shown_text({"name", "The site's name on the maps.", kRequired}, site.name, kMaxNameLength);
  s.shown_text({"description", "What the map says of it."}, site.description, kMaxProseLength);
  s.shown_text({"advice", "What the HUD says near it."}, site.advice, kMaxAdviceLength);
  s.point({"pos", "The centre of the site.", kRequired}, site.pos, kPlaceInSystem);
  s.number({"radius", "How far the site reaches from its centre."}, site.radius, {10, 1e6, "m"});
  s.flag({"hard", "If true, it is a [hard place](playing.md#the-autopilot), where the autopilot will not tow."},
         site.hard);
  s.list({"loads", "What lies there. These run down and come back as a field's objects do."}, site.loads,
         kMaxLoadsInSite, walk_site_load);
  JobSpot spot;
  s.record({"spot"}, [&](Schema& inner) {
    walk_job_spot(inner, spot);
    if (inner.has("pos")) site.spot = spot;
  });
}

void walk_scenery(Schema& s, Scenery& scenery) {
  std::vector<std::string> ids;
  s.references({"objects", "The kinds of object to choose among.", kRequired}, ids, ObjectDef::kFolder);
  for (const std::string& id : ids) {
    if (auto object = catalog_of(s).find<ObjectDef>(id)) scenery.objects.push_back(std::move(object));
  }
  s.point({"pos", "The middle of the scenery."}, scenery.pos, kPlaceInSystem);
  s.number({"radius", "How far it is scattered from there."}, scenery.radius, {10, 1e6, "m"});
  s.whole({"count", "How many things there are."}, scenery.count, {0, 300});
}

}  // namespace towline

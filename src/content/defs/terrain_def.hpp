#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/schema/definition.hpp"
#include "core/force_fields.hpp"
#include "core/zones.hpp"

namespace towline {

struct ObjectDef;

/// Places an object. Angles are in degrees.
struct Placement {
  std::shared_ptr<const ObjectDef> object;
  Vec2 pos;
  double heading = 0;
  double spin = 0;
};

/// Gives a record the id that its file has it under.
template <class Record>
struct WithId : Record {
  std::string id;
};

/// Holds what makes a system or a course hard to fly through.
struct Terrain {
  std::vector<WithId<Well>> wells;
  std::vector<WithId<Current>> currents;
  std::vector<WithId<Heat>> heat;
  std::vector<WithId<Fog>> fog;
  std::vector<WithId<Placement>> structures;  ///< Their objects are all fixed.
};

/// Where a job may put its load in a site, and the largest load that can be brought out from there.
struct JobSpot {
  Vec2 pos;
  double heading = 0;
  double radius = 60;
  double mass = 400;
};

/// Names a part of a system for the maps, and lays out the loads that are found there.
struct Site {
  std::string id;
  std::string name;
  std::string description;
  std::string advice;
  Vec2 pos;
  double radius = 1000;
  bool hard = false;
  std::vector<Placement> loads;
  std::optional<JobSpot> spot;
};

/// Things that are scattered behind the plane of flight, which nothing touches.
struct Scenery {
  std::string id;
  std::vector<std::shared_ptr<const ObjectDef>> objects;
  Vec2 pos;
  double radius = 2000;
  int count = 30;
};

void walk_well(Schema& schema, Well& well);
void walk_current(Schema& schema, Current& current);
void walk_heat(Schema& schema, Heat& heat);
void walk_fog(Schema& schema, Fog& fog);
void walk_terrain(Schema& schema, Terrain& terrain);
void walk_site(Schema& schema, Site& site);
void walk_scenery(Schema& schema, Scenery& scenery);

}  // namespace towline

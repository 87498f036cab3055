#pragma once

#include <memory>
#include <vector>

#include "content/defs/object_def.hpp"
#include "content/defs/system_def.hpp"

namespace towline {

/// Places an object on a course. Angles are in degrees.
struct Placement {
  std::shared_ptr<const ObjectDef> object;
  Vec2 pos;
  double heading = 0;
  double spin = 0;
};

struct Gate {
  Vec2 pos;
  double heading = 0;  ///< This is the direction through the gate, in degrees.
  double width = 300;
};

struct Bay {
  Vec2 pos;
  double radius = 170;
  double braking = 50;
  double speed = 12;
};

/// Defines a haul against the clock, in which a load goes through gates in order and into a bay.
struct CourseDef : Definition {
  static constexpr std::string_view kFolder = "courses";

  std::string name;
  std::shared_ptr<const SystemDef> system;
  std::shared_ptr<const ShipDef> ship;
  Vec2 pos;
  double heading = 0;
  Placement load;
  std::vector<Gate> gates;
  Bay bay;
  std::vector<Placement> obstacles;
  double pace = 100;
  double gold = 0;
  double silver = 0;
  double bronze = 0;
};

void walk(Schema& schema, CourseDef& course);

}  // namespace towline

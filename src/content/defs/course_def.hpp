#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "content/defs/object_def.hpp"
#include "content/defs/system_def.hpp"

namespace towline {

/// Holds what the HUD says during one part of a course, in place of the usual words.
struct CourseHint {
  std::string text;
  std::vector<std::string> keys;
};

enum class TaskKind : std::uint8_t { kWrap, kSteady, kCut };
inline constexpr std::array<std::string_view, 3> kTaskNames{"wrap", "steady", "cut"};

/// Describes something that must be done to the load before the gates count. Angles are in degrees.
struct CourseTask {
  TaskKind kind = TaskKind::kWrap;
  std::string structure;
  double angle = 45;
  double spin = 10;
  std::string seam;
  double hold = 0;  ///< The goal must stay met for this many seconds.
  CourseHint hint;
};

/// Says what starts a course's clock.
enum class CourseStart : std::uint8_t { kLoad, kPilot };
inline constexpr std::array<std::string_view, 2> kCourseStartNames{"load", "pilot"};

struct Gate {
  Vec2 pos;
  double heading = 0;  ///< This is the direction through the gate, in degrees.
  double width = 300;
  CourseHint hint;
};

struct Bay {
  Vec2 pos;
  double radius = 170;
  double braking = 50;
  double speed = 12;
  CourseHint hint;
};

/// Defines a haul against the clock, in which any tasks are done, and then a load goes through gates in order and into
/// a bay.
struct CourseDef : Definition {
  static constexpr std::string_view kFolder = "courses";

  std::string name;
  std::string description;
  double order = 100;
  std::shared_ptr<const SystemDef> system;
  std::shared_ptr<const ShipDef> ship;
  Vec2 pos;
  double heading = 0;
  Placement load;
  std::string section;  ///< If the load comes apart, the piece with this section is the load from then on.
  CourseStart clock = CourseStart::kLoad;
  std::vector<CourseTask> tasks;
  std::vector<Gate> gates;
  Bay bay;
  std::vector<Placement> obstacles;
  Terrain terrain;
  double pace = 100;
  double gold = 0;
  double silver = 0;
  double bronze = 0;
};

void walk(Schema& schema, CourseDef& course);

}  // namespace towline

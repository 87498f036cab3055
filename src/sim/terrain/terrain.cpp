#include "sim/terrain/terrain.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include "content/defs/catalog.hpp"
#include "content/defs/object_def.hpp"
#include "core/maths.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/force_fields.hpp"

namespace towline {
namespace {

double half_thickness(const ShipDef& arm) {
  double most = arm.outlines.empty() ? 1 : 0;
  for (const Polygon& outline : arm.outlines) {
    for (const Vec2 point : outline) most = std::max(most, std::abs(point.y));
  }
  return most * arm.radius;
}

/// The ids of arms have a slash, which a file's ids are not expected to.
void plan_berth_arms(const World& world, std::vector<WithId<Placement>>& plans) {
  const auto arm = world.catalog->find<ObjectDef>(world.rules->berths.arm);
  if (!arm || !arm->fixed) return;
  for (const PortEntry* entry : world.catalog->atlas.ports_in(*world.system)) {
    for (int number = 1; const Berth& berth : entry->berths) {
      for (const double side : {1, -1}) {
        const Vec2 pos = berth.pos + left_of(berth.axis()) * (side * (berth.radius + half_thickness(*arm)));
        plans.push_back({{arm, pos, berth.heading}});
        plans.back().id = fmt::format("{}/arm {}", entry->id(), number++);
      }
    }
  }
}

std::vector<WithId<Placement>> planned_structures(const World& world, bool of_course) {
  if (of_course) return world.course ? world.course->def->terrain.structures : std::vector<WithId<Placement>>();
  if (!world.system) return {};
  std::vector<WithId<Placement>> plans = world.system->terrain.structures;
  // Only a pilot's game has ports to land at.
  if (world.career) plan_berth_arms(world, plans);
  return plans;
}

bool is_as_planned(std::span<const WithId<Placement>> plans, const BuiltStructure& built) {
  return std::ranges::any_of(plans, [&](const WithId<Placement>& plan) {
    return plan.id == built.id && plan.object->id == built.object && plan.pos == built.pos &&
           plan.heading == built.heading;
  });
}

void build_structure(World& world, const WithId<Placement>& plan, bool of_course) {
  const auto is_this = [&](const BuiltStructure& built) { return built.of_course == of_course && built.id == plan.id; };
  if (std::ranges::any_of(world.structures, is_this) || !check_room_for_ship(world)) return;
  const ShipId ship = add_ship(world, {.def = plan.object, .pos = plan.pos, .heading = to_radians(plan.heading)});
  world.structures.push_back({plan.id, of_course, plan.object->id, plan.pos, plan.heading, ship});
}

}  // namespace

void update_structures(World& world) {
  const std::array plans{planned_structures(world, false), planned_structures(world, true)};
  for (BuiltStructure& built : std::exchange(world.structures, {})) {
    if (is_as_planned(plans.at(built.of_course ? 1 : 0), built)) {
      world.structures.push_back(std::move(built));
    } else if (world.exists(built.ship)) {
      remove_ship(world, built.ship);
    }
  }
  for (const bool of_course : {false, true}) {
    for (const WithId<Placement>& plan : plans.at(of_course ? 1 : 0)) build_structure(world, plan, of_course);
  }
}

void update_terrain(World& world) {
  update_structures(world);
  refresh_force_fields(world);
}

void leave_terrain(World& world) {
  for (const BuiltStructure& built : std::exchange(world.structures, {})) {
    if (world.exists(built.ship)) remove_ship(world, built.ship);
  }
  remove_scripted_fields(world, [](const ScriptedField& field) { return field.owner_id == kNoOwner; });
}

ShipId course_structure(const World& world, std::string_view id) {
  const auto found = std::ranges::find_if(
      world.structures, [&](const BuiltStructure& built) { return built.of_course && built.id == id; });
  return found != world.structures.end() ? found->ship : ShipId{};
}

}  // namespace towline

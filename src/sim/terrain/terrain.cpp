#include "sim/terrain/terrain.hpp"

#include <algorithm>
#include <utility>

#include "content/defs/object_def.hpp"
#include "core/maths.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/force_fields.hpp"

namespace towline {
namespace {

std::span<const WithId<Placement>> planned_structures(const World& world, bool of_course) {
  if (of_course) return world.course ? world.course->def->terrain.structures : std::span<const WithId<Placement>>();
  return world.system ? world.system->terrain.structures : std::span<const WithId<Placement>>();
}

bool is_as_planned(const World& world, const BuiltStructure& built) {
  return std::ranges::any_of(planned_structures(world, built.of_course), [&](const WithId<Placement>& plan) {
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
  for (BuiltStructure& built : std::exchange(world.structures, {})) {
    if (is_as_planned(world, built)) {
      world.structures.push_back(std::move(built));
    } else if (world.exists(built.ship)) {
      remove_ship(world, built.ship);
    }
  }
  for (const bool of_course : {false, true}) {
    for (const WithId<Placement>& plan : planned_structures(world, of_course)) build_structure(world, plan, of_course);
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

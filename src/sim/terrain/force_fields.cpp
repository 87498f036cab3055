#include "sim/terrain/force_fields.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "sim/state/world.hpp"

namespace towline {
namespace {

std::string_view id_of_system_in_play(const World& world) {
  return world.system ? std::string_view(world.system->id) : std::string_view();
}

std::string_view system_for(const World& world, const AddField& command) {
  return command.system.empty() ? id_of_system_in_play(world) : command.system;
}

void append_fields_of(const Terrain& terrain, ForceFields& all) {
  all.wells.insert(all.wells.end(), terrain.wells.begin(), terrain.wells.end());
  all.currents.insert(all.currents.end(), terrain.currents.begin(), terrain.currents.end());
}

void append_zones_of(const Terrain& terrain, Zones& all) {
  all.heat.insert(all.heat.end(), terrain.heat.begin(), terrain.heat.end());
  all.fog.insert(all.fog.end(), terrain.fog.begin(), terrain.fog.end());
}

void release_field(World& world, FieldId id) {
  world.scripted_fields[id.slot] = {};
  world.field_slots.release(id);
}

}  // namespace

ForceFields gather_force_fields(const World& world) {
  ForceFields all;
  if (world.system) append_fields_of(world.system->terrain, all);
  if (world.course) append_fields_of(world.course->def->terrain, all);
  for (const FieldId id : world.field_slots) {
    const ScriptedField& field = world.scripted_fields[id.slot];
    if (field.system != id_of_system_in_play(world)) continue;
    if (field.well) all.wells.push_back(*field.well);
    if (field.current) all.currents.push_back(*field.current);
  }
  return all;
}

void refresh_zones(World& world) {
  world.hard_places.clear();
  world.zones = {};
  if (world.system) {
    append_zones_of(world.system->terrain, world.zones);
    for (const Site& site : world.system->sites) {
      if (site.hard) world.hard_places.push_back({site.pos, site.radius, tr_data(site.name)});
    }
  }
  if (world.course) append_zones_of(world.course->def->terrain, world.zones);
  for (const FieldId id : world.field_slots) {
    const ScriptedField& field = world.scripted_fields[id.slot];
    if (field.system != id_of_system_in_play(world)) continue;
    if (field.hard_place) world.hard_places.push_back(*field.hard_place);
    if (field.heat) world.zones.heat.push_back(*field.heat);
    if (field.fog) world.zones.fog.push_back(*field.fog);
  }
}

void refresh_force_fields(World& world) {
  refresh_zones(world);
  ForceFields fresh = gather_force_fields(world);
  if (fresh == world.force_fields) return;
  world.force_fields = std::move(fresh);
  std::ranges::fill(world.bodies.still_ticks, 0);
}

void remove_scripted_fields(World& world, FunctionRef<bool(const ScriptedField&)> unwanted) {
  for (const FieldId id : world.field_slots) {
    if (unwanted(world.scripted_fields[id.slot])) release_field(world, id);
  }
  refresh_force_fields(world);
}

Refusal check(const World& world, const AddField& command) {
  if (world.field_slots.used() >= kMaxScriptedFields)
    return tr("the limit of {} wells and currents from scripts is reached", number_text(kMaxScriptedFields));
  std::size_t here = 0;
  for (const FieldId id : world.field_slots)
    here += world.scripted_fields[id.slot].system == system_for(world, command) ? 1 : 0;
  if (here < kMaxScriptedFieldsInSystem) return {};
  return tr("the limit of {} wells and currents from scripts in one system is reached",
            number_text(kMaxScriptedFieldsInSystem));
}

Outcome apply(World& world, const AddField& command) {
  const FieldId id = world.field_slots.take();
  world.scripted_fields.resize(world.field_slots.size());
  world.scripted_fields[id.slot] = {
      command.well,     command.current, command.hard_place, std::string(system_for(world, command)),
      command.owner_id, command.heat,    command.fog};
  refresh_force_fields(world);
  return {.field = id};
}

Refusal check(const World& world, const RemoveField& command) {
  return world.field_slots.holds(command.field) ? Refusal() : tr("the well or current is gone");
}

void apply(World& world, const RemoveField& command) {
  release_field(world, command.field);
  refresh_force_fields(world);
}

}  // namespace towline

#include "sim/travel/system_changes.hpp"

#include <utility>

#include "content/defs/catalog.hpp"
#include "content/reading.hpp"
#include "content/schema/list_edits.hpp"
#include "core/strings.hpp"
#include "sim/factions/factions.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/terrain.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxChanged = 20'000;

/// Reads one definition again with a patch. If that makes it faulty, it is left as it was.
template <class Def>
void patch_definition(Catalog& catalog, const Value& patch, Diagnostics& faults) {
  auto& def_table = std::get<DefTable<Def>>(catalog.def_tables);
  if (!def_table.tables.contains(patch.key)) return;
  Diagnostics found;
  Value table = patched(def_table.tables.at(patch.key), patch);
  settle_list_edits(table);
  auto def = read_definition<Def>(patch.key, table, catalog, found);
  for (const Diagnostic& fault : found.sorted()) faults.add(fault);
  if (found.has_errors()) return;
  def_table.defs.set(patch.key, std::move(def));
  def_table.tables.set(patch.key, std::move(table));
}

void add_to_port(const Catalog& catalog, const ModuleDef& module, Landmark& landmark) {
  const PortChanges& adds = module.adds;
  Port& port = *landmark.port;
  if (!adds.description.empty()) port.description = adds.description;
  port.tags.insert(port.tags.end(), adds.tags.begin(), adds.tags.end());
  port.salvage += adds.salvage;
  port.size += adds.size;
  port.stores += adds.stores;
  port.mending += adds.mending;
  port.upkeep *= adds.upkeep;
  if (auto object = catalog.find<ObjectDef>(module.object))
    landmark.parts.push_back({std::move(object), module.pos, module.heading});
}

/// Returns null for a module whose mod or port is not there, which has no effect and leaves the others as they are.
const SystemDef* home_of(const Catalog& catalog, const std::string& id) {
  const auto module = catalog.find<ModuleDef>(id);
  const PortEntry* entry = module ? catalog.original().atlas.find_port(module->port) : nullptr;
  return entry != nullptr ? entry->system.get() : nullptr;
}

void build_module(Catalog& catalog, const ModuleDef& module, const std::string& system_id) {
  const auto system = std::make_shared<SystemDef>(*catalog.get<SystemDef>(system_id));
  const auto build_on = [&](Landmark& landmark) {
    if (landmark.id == module.port && landmark.port) add_to_port(catalog, module, landmark);
  };
  std::ranges::for_each(system->stations, build_on);
  std::ranges::for_each(system->planets, build_on);
  std::get<DefTable<SystemDef>>(catalog.def_tables).defs.set(system_id, system);
}

/// A career's patches, by id.
struct Patches {
  const Value& systems;
  const Value& factions;
};

Patches patches_of(const World& world) {
  return {world.career->journal.changes, world.career->journal.faction_changes};
}

/// Puts a career's changes on a system that is as the mods defined it.
void change_system(Catalog& catalog, const World& world, const Patches& patches, const std::string& id,
                   Diagnostics& faults) {
  // Systems and ports hold their factions' definitions, so they are read again to find the new ones.
  if (!patches.factions.members.empty()) patch_definition<SystemDef>(catalog, {.key = id}, faults);
  if (const Value* patch = patches.systems.find(id)) patch_definition<SystemDef>(catalog, *patch, faults);
  for (const std::string& module : world.career->company.modules) {
    if (const SystemDef* home = home_of(catalog, module); home != nullptr && home->id == id)
      build_module(catalog, *catalog.get<ModuleDef>(module), id);
  }
}

/// The catalog with these patches. A faulty one is left out, and its faults are added to `faults`.
std::shared_ptr<const Catalog> changed(const World& world, const Patches& patches, Diagnostics& faults) {
  const Catalog& original = world.catalog->original();
  const auto catalog = std::make_shared<Catalog>(original);
  catalog->copied_from = &original;
  for (const Value& patch : patches.factions.members) patch_definition<FactionDef>(*catalog, patch, faults);
  for (const auto& [id, system] : original.def_table<SystemDef>().defs)
    change_system(*catalog, world, patches, id, faults);
  build_atlas(*catalog, faults);
  return catalog;
}

/// Gives what `changed` does, where the world's catalog lacks only the changes to one system. The time that this takes
/// does not depend on how many others there are.
std::shared_ptr<const Catalog> changed_in(const World& world, const Patches& patches, const std::string& id,
                                          Diagnostics& faults) {
  const Catalog& original = world.catalog->original();
  const DefTable<SystemDef>& stock = original.def_table<SystemDef>();
  if (world.catalog->atlas.has_clashes || !stock.defs.contains(id)) return changed(world, patches, faults);
  const auto catalog = std::make_shared<Catalog>(*world.catalog);
  catalog->copied_from = &original;
  auto& systems = std::get<DefTable<SystemDef>>(catalog->def_tables);
  systems.defs.set(id, stock.defs.at(id));
  systems.tables.set(id, stock.tables.at(id));
  change_system(*catalog, world, patches, id, faults);
  update_atlas(*catalog, {systems.defs.at(id)}, faults);
  return catalog;
}

void adopt(World& world, std::shared_ptr<const Catalog> catalog) {
  world.catalog = catalog.get();
  world.changed_catalog = std::move(catalog);
  const auto refresh = [&]<class Def>(std::shared_ptr<const Def>& def) {
    if (def && !def->missing) def = world.catalog->get<Def>(def->id);
  };
  for (Faction& faction : world.factions) refresh(faction.def);
  add_factions(world, {});
  refresh(world.system);
  if (!world.career->voyage) return;
  for (std::shared_ptr<const SystemDef>& step : world.career->voyage->route) refresh(step);
  check_voyage(world);
}

/// Returns patches by id, with one more.
Value changes_with(Value changes, const std::string& id, const Value& patch) {
  const Value* earlier = changes.find(id);
  Value whole = earlier != nullptr ? patched(*earlier, patch) : patch;
  whole.key = id;
  changes.set(std::move(whole));
  return changes;
}

/// `system` is the id of the one system that is changed, or is null if any may be.
Refusal changes_refusal(const World& world, const Patches& patches, const std::string* system) {
  if (count_values(patches.systems) > kMaxChanged)
    return tr("the changes to systems would pass the limit of {} values", number_text(kMaxChanged));
  if (count_values(patches.factions) > kMaxChanged)
    return tr("the changes to factions would pass the limit of {} values", number_text(kMaxChanged));
  Diagnostics faults;
  const std::shared_ptr<const Catalog> catalog =
      system != nullptr ? changed_in(world, patches, *system, faults) : changed(world, patches, faults);
  for (const Diagnostic& fault : faults.sorted()) {
    if (fault.severity == Severity::kError) return verbatim(fault.message);
  }
  const PortEntry* here = catalog->atlas.find_port(world.career->port);
  if (!world.career->port.empty() && (here == nullptr || here->system->id != world.system->id))
    return tr("the player is in that port");
  return {};
}

void apply_changes_to(World& world, const std::string& system) {
  Diagnostics ignored;
  adopt(world, changed_in(world, patches_of(world), system, ignored));
  update_terrain(world);
}

}  // namespace

void apply_changes(World& world) {
  const Journal& journal = world.career->journal;
  if (journal.changes.members.empty() && journal.faction_changes.members.empty() &&
      world.career->company.modules.empty())
    return;
  Diagnostics ignored;
  adopt(world, changed(world, patches_of(world), ignored));
}

Refusal check(const World& world, const ChangeSystem& command) {
  const Journal& journal = world.career->journal;
  return changes_refusal(world,
                         {changes_with(journal.changes, command.system->id, command.patch), journal.faction_changes},
                         &command.system->id);
}

void apply(World& world, const ChangeSystem& command) {
  Value& changes = world.career->journal.changes;
  changes = changes_with(changes, command.system->id, command.patch);
  apply_changes_to(world, command.system->id);
}

Refusal check(const World& world, const BuildModule& command) {
  return std::ranges::count(world.career->company.modules, command.module->id) == 0 ? Refusal()
                                                                                    : tr("it is built already");
}

void apply(World& world, const BuildModule& command) {
  world.career->company.modules.push_back(command.module->id);
  world.career->journal.offers_due = true;
  if (const SystemDef* home = home_of(*world.catalog, command.module->id)) apply_changes_to(world, home->id);
}

Refusal check(const World& world, const ChangeFaction& command) {
  const Journal& journal = world.career->journal;
  return changes_refusal(
      world, {journal.changes, changes_with(journal.faction_changes, command.faction->id, command.patch)}, nullptr);
}

void apply(World& world, const ChangeFaction& command) {
  Value& changes = world.career->journal.faction_changes;
  changes = changes_with(changes, command.faction->id, command.patch);
  apply_changes(world);
}

}  // namespace towline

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
  def_table.defs[patch.key] = std::move(def);
  def_table.tables[patch.key] = std::move(table);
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

/// A module whose mod or port is not there has no effect, and leaves the others as they are.
void build_module(Catalog& catalog, const std::string& id) {
  const auto module = catalog.find<ModuleDef>(id);
  const PortEntry* entry = module ? catalog.original().atlas.find_port(module->port) : nullptr;
  if (entry == nullptr) return;
  std::shared_ptr<const SystemDef>& def = std::get<DefTable<SystemDef>>(catalog.def_tables).defs.at(entry->system->id);
  const auto system = std::make_shared<SystemDef>(*def);
  const auto build_on = [&](Landmark& landmark) {
    if (landmark.id == module->port && landmark.port) add_to_port(catalog, *module, landmark);
  };
  std::ranges::for_each(system->stations, build_on);
  std::ranges::for_each(system->planets, build_on);
  def = system;
}

/// The catalog with these changes. A faulty change is left out, and its faults are added to `faults`.
std::shared_ptr<const Catalog> changed(const World& world, const Value& systems, const Value& factions,
                                       Diagnostics& faults) {
  const Catalog& original = world.catalog->original();
  const auto catalog = std::make_shared<Catalog>(original);
  catalog->copied_from = &original;
  for (const Value& patch : factions.members) patch_definition<FactionDef>(*catalog, patch, faults);
  // Systems and ports hold their factions' definitions, so all of them are read again to find the new ones.
  for (const auto& system : factions.members.empty() ? Route{} : original.all<SystemDef>())
    patch_definition<SystemDef>(*catalog, {.key = system->id}, faults);
  for (const Value& patch : systems.members) patch_definition<SystemDef>(*catalog, patch, faults);
  for (const std::string& id : world.career->company.modules) build_module(*catalog, id);
  catalog->atlas = {};
  catalog->names.erase("ports");
  build_atlas(*catalog, faults);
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

Refusal changes_refusal(const World& world, const Value& systems, const Value& factions) {
  if (count_values(systems) > kMaxChanged)
    return tr("the changes to systems would pass the limit of {} values", number_text(kMaxChanged));
  if (count_values(factions) > kMaxChanged)
    return tr("the changes to factions would pass the limit of {} values", number_text(kMaxChanged));
  Diagnostics faults;
  const std::shared_ptr<const Catalog> catalog = changed(world, systems, factions, faults);
  for (const Diagnostic& fault : faults.sorted()) {
    if (fault.severity == Severity::kError) return verbatim(fault.message);
  }
  const PortEntry* here = catalog->atlas.find_port(world.career->port);
  if (!world.career->port.empty() && (here == nullptr || here->system->id != world.system->id))
    return tr("the player is in that port");
  return {};
}

}  // namespace

void apply_changes(World& world) {
  const Journal& journal = world.career->journal;
  if (journal.changes.members.empty() && journal.faction_changes.members.empty() &&
      world.career->company.modules.empty())
    return;
  Diagnostics ignored;
  adopt(world, changed(world, journal.changes, journal.faction_changes, ignored));
}

Refusal check(const World& world, const ChangeSystem& command) {
  const Journal& journal = world.career->journal;
  return changes_refusal(world, changes_with(journal.changes, command.system->id, command.patch),
                         journal.faction_changes);
}

void apply(World& world, const ChangeSystem& command) {
  Value& changes = world.career->journal.changes;
  changes = changes_with(changes, command.system->id, command.patch);
  apply_changes(world);
  update_terrain(world);
}

Refusal check(const World& world, const BuildModule& command) {
  return std::ranges::count(world.career->company.modules, command.module->id) == 0 ? Refusal()
                                                                                    : tr("it is built already");
}

void apply(World& world, const BuildModule& command) {
  world.career->company.modules.push_back(command.module->id);
  world.career->journal.offers_due = true;
  apply_changes(world);
  update_terrain(world);
}

Refusal check(const World& world, const ChangeFaction& command) {
  const Journal& journal = world.career->journal;
  return changes_refusal(world, journal.changes,
                         changes_with(journal.faction_changes, command.faction->id, command.patch));
}

void apply(World& world, const ChangeFaction& command) {
  Value& changes = world.career->journal.faction_changes;
  changes = changes_with(changes, command.faction->id, command.patch);
  apply_changes(world);
}

}  // namespace towline

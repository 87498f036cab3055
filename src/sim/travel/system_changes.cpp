#include "sim/travel/system_changes.hpp"

#include <utility>

#include "content/defs/catalog.hpp"
#include "content/reading.hpp"
#include "core/strings.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/terrain.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxChanged = 20'000;

std::size_t values_in(const Value& value) {
  std::size_t count = 1 + value.text.size() / 100;
  for (const auto* parts : {&value.items, &value.members}) {
    for (const Value& part : *parts) count += values_in(part);
  }
  return count;
}

/// The catalog with these changes to its systems. A faulty change is left out, and its faults are added to `faults`.
std::shared_ptr<const Catalog> changed(const Catalog& original, const Value& changes, Diagnostics& faults) {
  const auto catalog = std::make_shared<Catalog>(original);
  catalog->copied_from = &original;
  auto& def_table = std::get<DefTable<SystemDef>>(catalog->def_tables);
  for (const Value& patch : changes.members) {
    if (!def_table.tables.contains(patch.key)) continue;
    Diagnostics found;
    Value table = patched(def_table.tables.at(patch.key), patch);
    auto def = read_definition<SystemDef>(patch.key, table, original, found);
    for (const Diagnostic& fault : found.sorted()) faults.add(fault);
    if (found.has_errors()) continue;
    def_table.defs[patch.key] = std::move(def);
    def_table.tables[patch.key] = std::move(table);
  }
  catalog->atlas = {};
  catalog->names.erase("ports");
  build_atlas(*catalog, faults);
  return catalog;
}

void adopt(World& world, std::shared_ptr<const Catalog> catalog) {
  world.catalog = catalog.get();
  world.changed_catalog = std::move(catalog);
  const auto refresh = [&](std::shared_ptr<const SystemDef>& system) {
    if (!system->missing) system = world.catalog->get<SystemDef>(system->id);
  };
  refresh(world.system);
  if (!world.career->voyage) return;
  for (std::shared_ptr<const SystemDef>& step : world.career->voyage->route) refresh(step);
  check_voyage(world);
}

/// The journal's changes with one more.
Value changes_with(const World& world, const ChangeSystem& command) {
  Value changes = world.career->journal.changes;
  const Value* earlier = changes.find(command.system->id);
  Value whole = earlier != nullptr ? patched(*earlier, command.patch) : command.patch;
  whole.key = command.system->id;
  changes.set(std::move(whole));
  return changes;
}

}  // namespace

void apply_changes(World& world) {
  const Value& changes = world.career->journal.changes;
  Diagnostics ignored;
  if (!changes.members.empty()) adopt(world, changed(world.catalog->original(), changes, ignored));
}

Refusal check(const World& world, const ChangeSystem& command) {
  const Value changes = changes_with(world, command);
  if (values_in(changes) > kMaxChanged)
    return tr("the changes to systems would pass the limit of {} values", number_text(kMaxChanged));
  Diagnostics faults;
  const std::shared_ptr<const Catalog> catalog = changed(world.catalog->original(), changes, faults);
  for (const Diagnostic& fault : faults.sorted()) {
    if (fault.severity == Severity::kError) return verbatim(fault.message);
  }
  const PortEntry* here = catalog->atlas.find_port(world.career->port);
  if (!world.career->port.empty() && (here == nullptr || here->system->id != world.system->id))
    return tr("the player is in that port");
  return {};
}

void apply(World& world, const ChangeSystem& command) {
  world.career->journal.changes = changes_with(world, command);
  apply_changes(world);
  update_terrain(world);
}

}  // namespace towline

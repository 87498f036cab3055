#include "content/reading.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/shapes/inheritance.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

template <class Def>
void fill_def_table(DefTable<Def>& def_table, std::vector<SourceFile> files, const Catalog& catalog,
                    Diagnostics& faults) {
  std::set<std::string> reported;
  const Patcher patch = std::is_base_of_v<ShipDef, Def> ? patched_hull : patched;
  for (Composed& source : compose(std::move(files), faults, patch)) {
    Diagnostics found;
    def_table.defs[source.id] = read_definition<Def>(source.id, source.table, catalog, found);
    for (Diagnostic& fault : found.sorted()) {
      // A parent's fault is reported once. A fault that only this variant has must name the variant.
      if (!reported.insert(to_string(fault)).second) continue;
      if (fault.origin.line > 0 && !source.own_files.contains(fault.origin.file)) {
        fault.message += fmt::format(" (inherited from {}:{})", fault.origin.file, fault.origin.line);
        fault.origin = source.table.origin;
      }
      faults.add(std::move(fault));
    }
    def_table.tables[source.id] = std::move(source.table);
  }
}

bool waits_for(const Catalog& catalog, const ModuleDef& module, const std::string& id, std::set<std::string>& seen) {
  return std::ranges::any_of(module.after, [&](const std::string& before) {
    const auto def = catalog.find<ModuleDef>(before);
    return before == id || (def && seen.insert(before).second && waits_for(catalog, *def, id, seen));
  });
}

/// Reports the modules that could never be built.
void check_modules(const Catalog& catalog, Diagnostics& faults) {
  for (const auto& [id, table] : catalog.def_table<ModuleDef>().tables) {
    const auto module = catalog.get<ModuleDef>(id);
    if (std::set<std::string> seen; waits_for(catalog, *module, id, seen))
      faults.error(table.find("after")->origin,
                   fmt::format("'after' leads back to '{}', so it can never be built", id));
    if (const auto object = catalog.find<ObjectDef>(module->object); object && object->fixed)
      faults.error(table.find("object")->origin, fmt::format("'{}' is fixed, so it cannot be towed home", object->id));
  }
}

}  // namespace

std::vector<std::string> data_folders() {
  std::vector<std::string> folders;
  const Catalog empty;
  for_each_def_table(empty, [&]<class Def>(const DefTable<Def>&) { folders.emplace_back(Def::kFolder); });
  return folders;
}

void fill_catalog(Catalog& catalog, SourcesByKind sources, Diagnostics& faults) {
  for (const auto& [folder, files] : sources) {
    std::set<std::string> ids;
    for (const SourceFile& file : files) ids.insert(file.id);
    catalog.names[folder].assign(ids.begin(), ids.end());
  }
  for_each_def_table(catalog, [&]<class Def>(DefTable<Def>& def_table) {
    fill_def_table(def_table, std::move(sources[std::string(Def::kFolder)]), catalog, faults);
    if constexpr (std::is_same_v<Def, SystemDef>) build_atlas(catalog, faults);
    if constexpr (std::is_same_v<Def, ModuleDef>) check_modules(catalog, faults);
  });
}

std::vector<FoundText> find_data_texts(const Catalog& catalog) {
  std::vector<FoundText> found;
  for_each_def_table(catalog, [&]<class Def>(const DefTable<Def>& def_table) {
    for (const auto& [id, table] : def_table.tables) {
      Def def;
      def.id = id;
      Schema::find_texts(table, catalog, found, [&](Schema& schema) { walk(schema, def); });
    }
  });
  return found;
}

std::vector<FieldDoc> document_kind(std::string_view folder) {
  std::vector<FieldDoc> rows;
  const Catalog empty;
  for_each_def_table(empty, [&]<class Def>(const DefTable<Def>&) {
    Def def;
    if (folder == Def::kFolder) rows = Schema::document([&](Schema& schema) { walk(schema, def); });
  });
  if (Port port; folder == "ports") rows = Schema::document([&](Schema& schema) { walk_port(schema, port); });
  if (rows.empty())
    throw Fault(fmt::format("unknown kind of data '{}'{}", folder, suggestion_or_list(folder, data_folders())));

  return rows;
}

std::string field_table(const std::vector<FieldDoc>& rows) {
  const std::string head = "| Field | Values | Default | Meaning |\n|---|---|---|---|\n";
  std::string table = head;
  for (const FieldDoc& row : rows) {
    table += row.type.empty()
                 ? fmt::format("\n**{}**\n\n{}", row.name, head)
                 : fmt::format("| `{}` | {} | {} | {} |\n", row.name, row.type, row.otherwise, row.meaning);
  }
  return table;
}

}  // namespace towline

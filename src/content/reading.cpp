#include "content/reading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/schema/list_edits.hpp"
#include "content/shapes/inheritance.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

/// Either end may list a link, so taking it from one system's list also takes it from the other's.
std::vector<SourceFile> with_links_cut_at_both_ends(std::vector<SourceFile> files) {
  std::vector<SourceFile> all;
  for (SourceFile& file : files) {
    const Value* links = file.table ? file.table->find("links") : nullptr;
    for (const Value& other : links != nullptr ? items_taken_out(*links) : std::vector<Value>{}) {
      Value table{.origin = other.origin};
      table.set({.type = Value::Type::kText, .text = other.text, .key = "based_on"});
      table.set(edit_without("links", {.type = Value::Type::kText, .text = file.id}, other.origin));
      all.push_back({other.text, file.mod, std::move(table), file.builds_on, true});
    }
    all.push_back(std::move(file));
  }
  return all;
}

void leave_out(Catalog& catalog, std::string_view folder, const std::string& id) {
  catalog.drop_name(folder, id);
  catalog.id_changes[std::string(folder)].removed[id] = kLeftOut;
}

/// In a total conversion, a stock definition that cannot do without what is left out goes too.
template <class Def>
void fill_def_table(DefTable<Def>& def_table, std::vector<Composed> sources, const Formulas& formulas,
                    bool is_standalone, Catalog& catalog, Diagnostics& faults) {
  std::set<std::string> reported;
  for (Composed& source : sources) {
    formulas(Def::kFolder, source.id, source.table, [&](const Value& table) {
      Def def;
      def.id = source.id;
      return Schema::with_defaults(table, catalog, [&](Schema& schema) { walk(schema, def); });
    });
    Diagnostics found;
    auto def = read_definition<Def>(source.id, source.table, catalog, found);
    if (is_standalone && source.is_stock && found.has_errors() && !std::is_same_v<Def, RulesDef>) {
      leave_out(catalog, Def::kFolder, source.id);
      continue;
    }
    def_table.defs.set(source.id, std::move(def));
    for (Diagnostic& fault : found.sorted()) {
      // A parent's fault is reported once. A fault that only this variant has must name the variant.
      if (!reported.insert(to_string(fault)).second) continue;
      if (catalog.formula_files.contains(fault.origin.file)) {
        fault.message += fmt::format(" (in the {} '{}')", singular(Def::kFolder), source.id);
      } else if (fault.origin.line > 0 && !source.own_files.contains(fault.origin.file)) {
        fault.message += fmt::format(" (inherited from {}:{})", fault.origin.file, fault.origin.line);
        fault.origin = source.table.origin;
      }
      faults.add(std::move(fault));
    }
    def_table.tables.set(source.id, std::move(source.table));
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

bool is_left_out_by_standalone(std::string_view folder) {
  return folder == ShipDef::kFolder || folder == SystemDef::kFolder || folder == MissionDef::kFolder ||
         folder == FactionDef::kFolder;
}

void fill_catalog(Catalog& catalog, SourcesByKind sources, const Formulas& formulas, Diagnostics& faults) {
  const bool is_standalone = std::ranges::any_of(sources[std::string(ShipDef::kFolder)], &SourceFile::is_left_out);
  std::vector<SourceFile>& systems = sources[std::string(SystemDef::kFolder)];
  systems = with_links_cut_at_both_ends(std::move(systems));
  std::map<std::string_view, std::vector<Composed>> composed;
  for_each_def_table(catalog, [&]<class Def>(const DefTable<Def>&) {
    const std::string folder(Def::kFolder);
    const Patcher patch = std::is_base_of_v<ShipDef, Def> ? patched_hull : patched;
    Composition result = compose(std::move(sources[folder]), faults, patch);
    composed[Def::kFolder] = std::move(result.definitions);
    catalog.add_names(folder, result.ids);
    if (!result.changes.renamed.empty() || !result.changes.removed.empty())
      catalog.id_changes[folder] = std::move(result.changes);
  });
  for_each_def_table(catalog, [&]<class Def>(DefTable<Def>& def_table) {
    fill_def_table(def_table, std::move(composed[Def::kFolder]), formulas, is_standalone, catalog, faults);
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

#include "content/schema/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "content/schema/clashes.hpp"
#include "content/schema/list_edits.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

struct Entry {
  std::string mod;
  std::optional<Value> table;  ///< The table is empty once anything that it needs has failed.
  std::optional<Value> parent;
  std::set<std::string> files;
  bool derived = false;
  bool is_stock = false;
  bool may_be_skipped = false;
  std::string removed_by = {};
  std::map<std::string, std::string> patchers = {};  ///< This maps each file that has patched it to that file's mod.
};

using Entries = std::map<std::string, Entry>;

/// Removes a directive from a file's table, and returns it if it has the right type.
std::optional<Value> take_directive(Value& table, const char* name, Value::Type type, Diagnostics& faults) {
  const Value* found = table.find(name);
  if (found == nullptr) return std::nullopt;
  Value directive = *found;
  table.erase(name);
  if (directive.is_false()) return std::nullopt;
  if (directive.type == type) return directive;
  const char* wanted = type == Value::Type::kText   ? "an id in quotes"
                       : type == Value::Type::kFlag ? "true or false"
                                                    : "a list of ids";
  faults.error(directive.origin, fmt::format("'{}' must be {}, but is {}", name, wanted, describe(directive)));
  return std::nullopt;
}

/// Takes `formerly` out of every file, and returns the new id for each old one.
IdChanges take_renames(std::vector<SourceFile>& files, Diagnostics& faults) {
  IdChanges changes;
  for (SourceFile& file : files) {
    const auto old = file.table ? take_directive(*file.table, "formerly", Value::Type::kTable, faults) : std::nullopt;
    for (const Value& id : old ? old->items : std::vector<Value>{}) {
      if (id.type != Value::Type::kText || id.text == file.id) {
        faults.error(id.origin, "'formerly' must be a list of other ids, each in quotes");
      } else if (const auto [taken, is_new] = changes.renamed.emplace(id.text, file.id);
                 !is_new && taken->second != file.id) {
        faults.error(id.origin, fmt::format("'{}' has already been renamed '{}'", id.text, taken->second));
      }
    }
  }
  // An id that some file still defines keeps its own meaning.
  for (const SourceFile& file : files) {
    const Value* parent = file.table ? file.table->find("based_on") : nullptr;
    const bool is_patch = parent != nullptr && parent->text == file.id;
    if (!is_patch && !(file.table && file.table->find("remove") != nullptr)) changes.renamed.erase(file.id);
  }
  return changes;
}

void follow_rename(std::string& id, const IdChanges& changes) {
  if (const auto found = changes.renamed.find(id); found != changes.renamed.end()) id = found->second;
}

void add_patch(Entry& entry, const SourceFile& file, Patcher patch, Diagnostics& faults) {
  const auto stranger_of = [&](const std::string& other) {
    const auto found = entry.patchers.find(other);
    const bool is_stranger = found != entry.patchers.end() && file.builds_on != nullptr && found->second != file.mod &&
                             !file.builds_on->contains(found->second);
    return is_stranger ? found->second : "";
  };
  report_clashes(*entry.table, *file.table, file.mod, stranger_of, faults);
  entry.table = patch(std::move(*entry.table), *file.table);
  entry.files.insert(file.table->origin.file);
  entry.patchers[file.table->origin.file] = file.mod;
  entry.is_stock = false;
}

void add_file(Entries& entries, SourceFile file, const IdChanges& changes, Patcher patch, Diagnostics& faults) {
  if (!file.table) {
    entries.try_emplace(file.id, Entry{.mod = file.mod});
    return;
  }
  Value& table = *file.table;
  std::optional<Value> parent = take_directive(table, "based_on", Value::Type::kText, faults);
  const bool replaces = take_directive(table, "replaces", Value::Type::kFlag, faults).has_value();
  const bool removes = take_directive(table, "remove", Value::Type::kFlag, faults).has_value();
  follow_rename(file.id, changes);
  if (parent) follow_rename(parent->text, changes);
  const auto earlier = entries.find(file.id);

  if (removes || (parent && parent->text == file.id)) {
    if (earlier == entries.end() && !file.may_be_skipped) {
      faults.error((parent ? *parent : table).origin, fmt::format("this file {} '{}', which no earlier mod defines",
                                                                  removes ? "removes" : "patches", file.id));
    } else if (earlier != entries.end() && removes) {
      earlier->second.removed_by = file.mod;
    } else if (earlier != entries.end() && earlier->second.table) {
      add_patch(earlier->second, file, patch, faults);
    }
    return;
  }
  if (earlier != entries.end() && !replaces && earlier->second.removed_by.empty()) {
    faults.warning(table.origin, fmt::format("'{0}' from mod '{1}' replaces the one from mod '{2}' (say based_on = "
                                             "\"{0}\" to change some fields, or replaces = true if this is meant)",
                                             file.id, file.mod, earlier->second.mod));
  }
  std::set<std::string> files{table.origin.file};
  entries[file.id] = {.mod = file.mod,
                      .table = std::move(table),
                      .parent = std::move(parent),
                      .files = std::move(files),
                      .is_stock = file.builds_on == nullptr,
                      .may_be_skipped = file.may_be_skipped,
                      .removed_by = file.is_left_out ? kLeftOut : ""};
}

/// Drops the variants that are based on something from an optional mod that is absent, and then any based on those.
void drop_skipped_variants(Entries& entries) {
  const auto is_skipped = [&](const auto& entry) {
    return entry.second.may_be_skipped && entry.second.parent && !entries.contains(entry.second.parent->text);
  };
  while (std::erase_if(entries, is_skipped) > 0) {
  }
}

/// Follows `based_on` from `id`, and returns the ids up to the first that is already derived or has no parent. If the
/// chain is broken, its last entry is marked as failed.
std::vector<std::string> ancestors_of(Entries& entries, const std::string& id, Diagnostics& faults) {
  std::vector<std::string> chain{id};
  for (Entry* entry = &entries.at(id); !entry->derived && entry->parent;) {
    const Value& parent = *entry->parent;
    const auto found = entries.find(parent.text);
    if (found == entries.end()) {
      std::vector<std::string> ids;
      for (const auto& [known, ignored] : entries) ids.push_back(known);
      faults.error(parent.origin,
                   fmt::format("based_on names unknown id '{}'{}", parent.text, suggestion(parent.text, ids)));
    } else if (std::ranges::find(chain, parent.text) != chain.end()) {
      faults.error(parent.origin, fmt::format("based_on goes in a circle: {} -> {}", join(chain, " -> "), parent.text));
    } else {
      chain.push_back(parent.text);
      entry = &found->second;
      continue;
    }
    entry->table.reset();
    break;
  }
  return chain;
}

}  // namespace

Composition compose(std::vector<SourceFile> files, Diagnostics& faults, Patcher patch) {
  Composition result{.changes = take_renames(files, faults)};
  Entries entries;
  for (SourceFile& file : files) add_file(entries, std::move(file), result.changes, patch, faults);
  drop_skipped_variants(entries);

  for (const auto& [id, last] : entries) {
    last.removed_by.empty() ? result.ids.push_back(id) : void(result.changes.removed[id] = last.removed_by);
    const std::vector<std::string> chain = ancestors_of(entries, id, faults);
    for (auto link = chain.rbegin(); link != chain.rend(); ++link) {
      Entry& entry = entries.at(*link);
      if (std::exchange(entry.derived, true) || !entry.table) continue;
      if (entry.parent) {
        TOWLINE_ASSERT(entries.at(entry.parent->text).derived);
        const std::optional<Value>& base = entries.at(entry.parent->text).table;
        if (!base) {
          entry.table.reset();
          continue;
        }
        Value variant = patch(*base, *entry.table);
        variant.origin = entry.table->origin;
        entry.table = std::move(variant);
      }
      settle_list_edits(*entry.table);
      if (entry.removed_by.empty()) result.definitions.push_back({*link, *entry.table, entry.files, entry.is_stock});
    }
  }
  return result;
}

}  // namespace towline

#include "content/schema/sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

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
  const char* wanted = type == Value::Type::kText ? "an id in quotes" : "true or false";
  faults.error(directive.origin, fmt::format("'{}' must be {}, but is {}", name, wanted, describe(directive)));
  return std::nullopt;
}

void add_file(Entries& entries, SourceFile file, Patcher patch, Diagnostics& faults) {
  if (!file.table) {
    entries.try_emplace(file.id, Entry{.mod = file.mod});
    return;
  }
  Value& table = *file.table;
  std::optional<Value> parent = take_directive(table, "based_on", Value::Type::kText, faults);
  const bool replaces = take_directive(table, "replaces", Value::Type::kFlag, faults).has_value();
  const auto earlier = entries.find(file.id);

  if (parent && parent->text == file.id) {
    if (earlier == entries.end()) {
      faults.error(parent->origin, fmt::format("this file patches '{}', which no earlier mod defines", file.id));
    } else if (Entry& entry = earlier->second; entry.table) {
      entry.table = patch(std::move(*entry.table), table);
      entry.files.insert(table.origin.file);
    }
    return;
  }
  if (earlier != entries.end() && !replaces) {
    faults.warning(table.origin, fmt::format("'{0}' from mod '{1}' replaces the one from mod '{2}' (say based_on = "
                                             "\"{0}\" to change some fields, or replaces = true if this is meant)",
                                             file.id, file.mod, earlier->second.mod));
  }
  std::set<std::string> files{table.origin.file};
  entries[file.id] = {file.mod, std::move(table), std::move(parent), std::move(files)};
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

std::vector<Composed> compose(std::vector<SourceFile> files, Diagnostics& faults, Patcher patch) {
  Entries entries;
  for (SourceFile& file : files) add_file(entries, std::move(file), patch, faults);

  std::vector<Composed> result;
  for (const auto& [id, ignored] : entries) {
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
      result.push_back({*link, *entry.table, entry.files});
    }
  }
  return result;
}

}  // namespace towline

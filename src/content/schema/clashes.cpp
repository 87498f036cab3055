#include "content/schema/clashes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/schema/list_edits.hpp"
#include "core/hash.hpp"

namespace towline {
namespace {

struct ClashSearch {
  const std::string& mod;
  const StrangerOf& stranger_of;
  Diagnostics& faults;

  void compare(const Value& table, const Value& patch, const std::string& prefix) const {
    for (const Value& change : patch.members) {
      const Value* old = table.find(change.key);
      if (old == nullptr || is_list_edit(change) || hash_of(*old) == hash_of(change)) continue;
      const auto is_named = [](const Value& value) { return !value.members.empty() && !is_list_edit(value); };
      if (is_named(*old) && is_named(change)) {
        compare(*old, change, prefix + change.key + ".");
      } else {
        report(*old, change, prefix + change.key);
      }
    }
  }

  void report(const Value& old, const Value& change, const std::string& field) const {
    const char* advice = old.items.empty() ? "" : " (with append{ } and without{ }, both could have their way)";
    if (const std::string other = stranger_of(old.origin.file); !other.empty()) {
      faults.warning(change.origin, fmt::format("the mods '{}' and '{}' both set '{}', and this undoes {}:{}{}", other,
                                                mod, field, old.origin.file, old.origin.line, advice));
      return;
    }
    // A port's tags are what stock its shops, so a list with none of the old ones is most likely meant to add one.
    const auto is_kept = [&](const Value& tag) { return std::ranges::count(change.items, tag.text, &Value::text) > 0; };
    if (change.key == "tags" && !old.items.empty() && !change.items.empty() && std::ranges::none_of(old.items, is_kept))
      faults.warning(change.origin,
                     fmt::format("this replaces all of '{}' (to add one, write append{{ ... }})", field));
  }
};

}  // namespace

void report_clashes(const Value& table, const Value& patch, const std::string& mod, const StrangerOf& stranger_of,
                    Diagnostics& faults) {
  ClashSearch{mod, stranger_of, faults}.compare(table, patch, "");
}

}  // namespace towline

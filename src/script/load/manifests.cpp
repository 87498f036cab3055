#include "script/load/manifests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"
#include "core/version.hpp"
#include "files/mods.hpp"
#include "script/load/data_file.hpp"

namespace towline {
namespace {

struct Dependency {
  std::string id;
  std::string relation;  ///< This is an operator such as ">=", or is empty if any version will do.
  std::string version;
  Origin origin;

  [[nodiscard]] bool accepts(const Mod& mod) const {
    const std::strong_ordering order = compare_versions(mod.version, version);
    // A mod that works in one release works in every later one, so no base game is too new for it.
    if (id == "base" && (std::is_gt(order) || (std::is_eq(order) && relation == "<"))) return true;
    const char sign = std::is_lt(order) ? '<' : std::is_gt(order) ? '>' : '=';
    return relation.empty() || relation.find(sign) != std::string::npos;
  }
};

struct Manifest {
  Mod mod;
  std::vector<Dependency> depends;
  bool placed = false;
};

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') - first + 1);
}

/// Parses a dependency such as "boats" or "boats >= 1.2".
std::optional<Dependency> parse_dependency(const std::string& text, const Origin& origin) {
  const std::size_t from = std::min(text.find_first_of("<>="), text.size());
  const std::size_t to = std::min(text.find_first_not_of("<>=", from), text.size());
  Dependency needed{trimmed(text.substr(0, from)), text.substr(from, to - from), trimmed(text.substr(to)), origin};
  constexpr std::array<std::string_view, 7> kRelations{"", "=", "==", ">", ">=", "<", "<="};
  const bool valid = !needed.id.empty() && std::ranges::count(kRelations, needed.relation) > 0 &&
                     needed.relation.empty() == needed.version.empty();
  return valid ? std::optional(needed) : std::nullopt;
}

void read_depends(Schema& s, std::vector<Dependency>& depends) {
  const Value* given = s.raw({"depends"}, "");
  if (given == nullptr) return;
  bool valid = given->type == Value::Type::kTable;
  const auto add = [&](const Value& entry, const std::string& text) {
    const std::optional<Dependency> needed =
        entry.type == Value::Type::kText ? parse_dependency(text, entry.origin) : std::nullopt;
    valid = valid && needed;
    if (needed) depends.push_back(*needed);
  };
  for (const Value& item : given->items) add(item, item.text);
  for (const Value& member : given->members)
    add(member, member.key + (member.text.find_first_of("<>=") == std::string::npos ? ">=" : "") + member.text);
  if (!valid) s.fault("depends", R"('depends' must be a list such as { "boats", "ports >= 1.2" })");
}

void walk_manifest(Schema& s, Manifest& manifest) {
  s.text({"id"}, manifest.mod.id, kMaxNameLength);
  s.shown_text({"name"}, manifest.mod.name, kMaxNameLength);
  s.text({"version"}, manifest.mod.version, kMaxNameLength);
  s.shown_text({"description"}, manifest.mod.description, kMaxPageLength);
  read_depends(s, manifest.depends);
}

std::optional<Value> run_manifest(const Mod& mod, Sandbox& sandbox, Diagnostics& faults) {
  return mod.has("mod.lua") ? run_data_file(sandbox, mod, "mod.lua", faults) : std::nullopt;
}

Manifest read_manifest(const Mod& mod, Sandbox& sandbox, Diagnostics& faults) {
  Manifest manifest{mod};
  if (const std::optional<Value> table = run_manifest(mod, sandbox, faults))
    Schema::read(*table, {}, faults, [&](Schema& s) { walk_manifest(s, manifest); });
  return manifest;
}

/// Appends a mod to `order` after its dependencies, depth first. `waiting` holds the ids of the mods that are waiting
/// for this one.
void add_in_order(Manifest& manifest, std::vector<Manifest>& all, std::vector<std::string>& waiting,
                  std::vector<Mod>& order, Diagnostics& faults) {
  if (std::exchange(manifest.placed, true)) return;
  waiting.push_back(manifest.mod.id);
  for (const Dependency& wanted : manifest.depends) {
    const auto needed = std::ranges::find_if(all, [&](const Manifest& other) { return other.mod.id == wanted.id; });
    if (needed == all.end()) {
      faults.error(wanted.origin, fmt::format("this mod depends on '{}', which is not loaded", wanted.id));
    } else if (std::ranges::find(waiting, wanted.id) != waiting.end()) {
      faults.error(wanted.origin, fmt::format("mods depend on each other: {} -> {}", join(waiting, " -> "), wanted.id));
    } else {
      if (!wanted.accepts(needed->mod)) {
        faults.error(
            wanted.origin,
            fmt::format("this mod needs '{}' {} {}, but the one that is loaded {}", wanted.id, wanted.relation,
                        wanted.version, needed->mod.version.empty() ? "has no version" : "is " + needed->mod.version));
      }
      add_in_order(*needed, all, waiting, order, faults);
    }
  }
  waiting.pop_back();
  order.push_back(manifest.mod);
}

}  // namespace

std::vector<FoundText> find_manifest_texts(const Mod& mod, Sandbox& sandbox) {
  std::vector<FoundText> found;
  Diagnostics already_reported;
  Manifest manifest{mod};
  if (const std::optional<Value> table = run_manifest(mod, sandbox, already_reported))
    Schema::find_texts(*table, {}, found, [&](Schema& s) { walk_manifest(s, manifest); });
  return found;
}

void order_by_manifests(Mods& mods, Sandbox& sandbox, Diagnostics& faults) {
  std::vector<Manifest> manifests;
  manifests.reserve(mods.all.size());
  for (const Mod& mod : mods.all) manifests.push_back(read_manifest(mod, sandbox, faults));
  // If there are two copies of a mod, as when its author has also installed its zip, the later copy is loaded.
  for (std::size_t i = manifests.size(); i-- > 1;) {
    const Mod& mod = manifests[i].mod;
    const auto later = std::ranges::find_if(manifests.begin() + static_cast<std::ptrdiff_t>(i) + 1, manifests.end(),
                                            [&](const Manifest& other) { return other.mod.id == mod.id; });
    if (later == manifests.end() || !mod.has("mod.lua") || !later->mod.has("mod.lua")) continue;
    faults.warning({mod.path},
                   fmt::format("this is not loaded, because {} has the same id, '{}'", later->mod.label, mod.id));
    manifests.erase(manifests.begin() + static_cast<std::ptrdiff_t>(i));
  }
  std::vector<Mod> order;
  std::vector<std::string> waiting;
  for (Manifest& manifest : manifests) add_in_order(manifest, manifests, waiting, order, faults);
  TOWLINE_ASSERT(waiting.empty() && order.size() == manifests.size());
  mods.all = std::move(order);
}

}  // namespace towline

#include "script/load/manifests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"
#include "core/version.hpp"
#include "files/mods.hpp"
#include "script/load/data_file.hpp"

namespace towline {
namespace {

/// The Mods screen has room for this many of one mod's options.
constexpr std::size_t kMaxModOptions = 8;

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
  std::vector<Dependency> optional;
  std::vector<Dependency> conflicts;
  bool has_file = false;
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

void read_mod_list(Schema& s, const char* name, std::vector<Dependency>& depends) {
  const Value* given = s.raw({name}, "");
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
  if (!valid) s.fault(name, fmt::format(R"('{}' must be a list such as {{ "boats", "ports >= 1.2" }})", name));
}

/// A number's values are listed, so that the Mods screen can step through any option alike.
void walk_number_option(Schema& s, ModOption& option) {
  constexpr double kMaxSteps = 1000;
  constexpr Range kAny{-1e9, 1e9};
  double usual = 0;
  double low = 0;
  double high = 0;
  double step = 1;
  s.number({"default"}, usual, kAny);
  s.number({"min", "", kRequired}, low, kAny);
  s.number({"max", "", kRequired}, high, kAny);
  s.number({"step"}, step, {1e-6, 1e9});
  const auto shown = [](double number) { return fmt::format("{:.10g}", std::round(number * 1e6) / 1e6 + 0.0); };
  option.kind = ModOption::Kind::kNumber;
  option.value = shown(usual);
  const double steps = std::floor((high - low) / step + 1e-9);
  if (steps > kMaxSteps) return s.fault("max", fmt::format("an option has a limit of {} steps", grouped(kMaxSteps)));
  for (int i = 0; i <= steps; ++i) option.values.push_back(shown(low + i * step));
}

void walk_option(Schema& s, ModOption& option) {
  s.shown_text({"name", "", kRequired}, option.name, kMaxNameLength);
  const Value* usual = s.peek("default");
  if (usual != nullptr && usual->type == Value::Type::kNumber) {
    walk_number_option(s, option);
  } else if (s.has("choices") || (usual != nullptr && usual->type == Value::Type::kText)) {
    option.kind = ModOption::Kind::kChoice;
    s.texts({"choices", "", kRequired}, option.values);
    s.text({"default", "", kRequired}, option.value, kMaxNameLength);
  } else {
    bool is_on = false;
    s.flag({"default"}, is_on);
    option.values = {"false", "true"};
    option.value = option.values[is_on ? 1 : 0];
  }
  if (!option.values.empty() && std::ranges::count(option.values, option.value) == 0)
    s.fault("default", fmt::format("the default, {}, is not one of the option's values", option.value));
}

/// `game` is a dependency on the base game, and also says that the mod knows of `overrides`.
void read_game(Schema& s, Manifest& manifest) {
  std::vector<std::string> overrides;
  s.texts({"overrides"}, overrides);
  for (const std::string& path : overrides) {
    if (!manifest.mod.has(path)) s.fault("overrides", fmt::format("this mod has no file '{}'", path));
  }
  std::string game;
  if (!s.text({"game"}, game, kMaxNameLength)) {
    if (s.has("overrides")) s.fault("overrides", R"('overrides' needs a 'game' field, such as ">= 0.2")");
    return;
  }
  const bool has_relation = game.find_first_of("<>=") != std::string::npos;
  const auto needed = parse_dependency((has_relation ? "base " : "base >= ") + game, s.peek("game")->origin);
  if (!needed || needed->id != "base") return s.fault("game", R"('game' must be a version, such as ">= 0.2")");
  manifest.depends.push_back(*needed);
  manifest.mod.overrides = std::move(overrides);
}

void walk_manifest(Schema& s, Manifest& manifest) {
  manifest.mod.has_own_id = s.text({"id"}, manifest.mod.id, kMaxNameLength);
  s.shown_text({"name"}, manifest.mod.name, kMaxNameLength);
  s.text({"version"}, manifest.mod.version, kMaxNameLength);
  s.shown_text({"description"}, manifest.mod.description, kMaxPageLength);
  s.text({"author"}, manifest.mod.author, kMaxNameLength);
  s.text({"license"}, manifest.mod.license, kMaxNameLength);
  s.text({"url"}, manifest.mod.url, 2 * kMaxNameLength);
  s.flag({"standalone"}, manifest.mod.standalone);
  read_mod_list(s, "depends", manifest.depends);
  read_mod_list(s, "optional", manifest.optional);
  read_mod_list(s, "conflicts", manifest.conflicts);
  manifest.mod.has_optional = !manifest.optional.empty();
  read_game(s, manifest);
  s.named({"options"}, manifest.mod.options, kMaxModOptions, walk_option);
}

Manifest read_manifest(const Mod& mod, Sandbox& sandbox, Diagnostics& faults) {
  Manifest manifest{.mod = mod, .has_file = mod.has("mod.lua")};
  const std::optional<Value> table = manifest.has_file ? run_data_file(sandbox, mod, "mod.lua", faults) : std::nullopt;
  if (table) Schema::read(*table, {}, faults, [&](Schema& s) { walk_manifest(s, manifest); });
  if (manifest.mod.id != "base" || &mod == sandbox.mods.all.data()) return manifest;
  // A folder that is merely called "base" was a mod like any other in release 0.1.
  manifest.mod.id = "base_mod";
  if (const Value* id = table ? table->find("id") : nullptr)
    faults.error(id->origin, "the id 'base' belongs to the base game, so give this mod another");
  return manifest;
}

void choose_options(Mod& mod, const std::vector<OptionValue>& chosen, Diagnostics& faults) {
  for (const OptionValue& one : chosen) {
    if (one.mod != mod.id) continue;
    const auto option = std::ranges::find(mod.options, one.option, &ModOption::id);
    if (option != mod.options.end() && std::ranges::count(option->values, one.value) > 0) {
      option->value = one.value;
    } else {
      faults.warning({mod.name_of("mod.lua")}, fmt::format("the option '{}' cannot be '{}'", one.option, one.value));
    }
  }
}

/// Sorts the mods so that each comes after those that it builds on, depth first.
class ModSorter {
 public:
  ModSorter(std::vector<Manifest>& manifests, Diagnostics& faults) : faults_(faults) {
    for (Manifest& manifest : manifests) by_id_.emplace(manifest.mod.id, &manifest);
    for (Manifest& manifest : manifests) add(manifest);
  }

  std::vector<Mod> order;

 private:
  Manifest* find(const std::string& id) const {
    const auto found = by_id_.find(id);
    return found != by_id_.end() ? found->second : nullptr;
  }

  void add(Manifest& manifest) {
    if (std::exchange(manifest.placed, true)) return;
    waiting_.push_back(manifest.mod.id);
    for (const Dependency& wanted : manifest.depends) add_needed(manifest.mod, wanted);
    for (const Dependency& wanted : manifest.optional) {
      // Two mods may each be optional for the other, and then the player's order stands.
      if (find(wanted.id) != nullptr && std::ranges::count(waiting_, wanted.id) == 0) add_needed(manifest.mod, wanted);
    }
    for (const Dependency& unwanted : manifest.conflicts) {
      if (const Manifest* other = find(unwanted.id); other != nullptr && unwanted.accepts(other->mod))
        faults_.error(unwanted.origin, fmt::format("this mod conflicts with '{}', so turn one off", unwanted.id));
    }
    waiting_.pop_back();
    order.push_back(manifest.mod);
  }

  void add_needed(Mod& mod, const Dependency& wanted) {
    Manifest* needed = find(wanted.id);
    if (needed == nullptr)
      return faults_.error(wanted.origin, fmt::format("this mod depends on '{}', which is not loaded", wanted.id));
    if (std::ranges::count(waiting_, wanted.id) > 0) {
      return faults_.error(wanted.origin,
                           fmt::format("mods depend on each other: {} -> {}", join(waiting_, " -> "), wanted.id));
    }
    if (!wanted.accepts(needed->mod)) {
      faults_.error(
          wanted.origin,
          fmt::format("this mod needs '{}' {} {}, but the one that is loaded {}", wanted.id, wanted.relation,
                      wanted.version, needed->mod.version.empty() ? "has no version" : "is " + needed->mod.version));
    }
    add(*needed);
    if (wanted.id != "base") mod.builds_on.insert(wanted.id);
    mod.builds_on.insert(needed->mod.builds_on.begin(), needed->mod.builds_on.end());
  }

  Diagnostics& faults_;
  std::map<std::string, Manifest*> by_id_;
  std::vector<std::string> waiting_;  ///< These are the ids of the mods that are waiting for the one being added.
};

/// If there are two copies of a mod, as when its author has also installed its zip, the later copy is loaded.
std::vector<Manifest> without_earlier_copies(std::vector<Manifest> manifests, Diagnostics& faults) {
  std::map<std::string, std::pair<std::size_t, std::string>> last;
  for (std::size_t i = 0; i < manifests.size(); ++i) {
    if (manifests[i].has_file) last[manifests[i].mod.id] = {i, manifests[i].mod.label};
  }
  std::vector<Manifest> kept;
  for (std::size_t i = 0; i < manifests.size(); ++i) {
    const Mod& mod = manifests[i].mod;
    if (!manifests[i].has_file || last[mod.id].first == i) {
      kept.push_back(std::move(manifests[i]));
    } else {
      faults.warning({mod.path},
                     fmt::format("this is not loaded, because {} has the same id, '{}'", last[mod.id].second, mod.id));
    }
  }
  return kept;
}

}  // namespace

std::vector<FoundText> find_manifest_texts(const Mod& mod, Sandbox& sandbox) {
  std::vector<FoundText> found;
  Diagnostics already_reported;
  Manifest manifest{mod};
  if (!mod.has("mod.lua")) return found;
  if (const std::optional<Value> table = run_data_file(sandbox, mod, "mod.lua", already_reported))
    Schema::find_texts(*table, {}, found, [&](Schema& s) { walk_manifest(s, manifest); });
  return found;
}

void order_by_manifests(Mods& mods, Sandbox& sandbox, const std::vector<OptionValue>& chosen, Diagnostics& faults) {
  std::vector<Manifest> manifests;
  manifests.reserve(mods.all.size());
  for (const Mod& mod : mods.all) manifests.push_back(read_manifest(mod, sandbox, faults));
  manifests = without_earlier_copies(std::move(manifests), faults);
  for (Manifest& manifest : manifests) choose_options(manifest.mod, chosen, faults);
  mods.reorder(ModSorter(manifests, faults).order);
  TOWLINE_ASSERT(mods.all.size() == manifests.size());
}

}  // namespace towline

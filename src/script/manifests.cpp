#include "script/manifests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "content/catalog.hpp"
#include "core/text.hpp"
#include "files/mods.hpp"
#include "script/data_file.hpp"

namespace towline {
namespace {

struct Manifest {
  Mod mod;
  std::vector<std::string> depends;
  Origin depends_origin;
  bool placed = false;
};

Manifest read_manifest(const Mod& mod, Sandbox& sandbox, Diagnostics& faults) {
  Manifest manifest{mod};
  const std::optional<Value> table = mod.has("mod.lua") ? run_data_file(sandbox, mod, "mod.lua", faults) : std::nullopt;
  if (!table) return manifest;
  Schema::read(*table, {}, faults, [&](Schema& s) {
    std::string for_people;
    s.text({"id"}, manifest.mod.id, kLongestName);
    s.text({"name"}, for_people, kLongestName);
    s.text({"version"}, manifest.mod.version, kLongestName);
    if (s.texts({"depends"}, manifest.depends)) manifest.depends_origin = table->find("depends")->origin;
  });
  return manifest;
}

/// `waiting` holds the ids of the mods whose turn depends on this one.
void place(Manifest& manifest, std::vector<Manifest>& all, std::vector<std::string>& waiting, std::vector<Mod>& order,
           Diagnostics& faults) {
  if (std::exchange(manifest.placed, true)) return;
  waiting.push_back(manifest.mod.id);
  for (const std::string& id : manifest.depends) {
    const auto needed = std::ranges::find_if(all, [&](const Manifest& other) { return other.mod.id == id; });
    if (needed == all.end()) {
      faults.error(manifest.depends_origin, fmt::format("this mod depends on '{}', which is not loaded", id));
    } else if (std::ranges::find(waiting, id) != waiting.end()) {
      faults.error(manifest.depends_origin,
                   fmt::format("mods depend on each other: {} -> {}", join(waiting, " -> "), id));
    } else {
      place(*needed, all, waiting, order, faults);
    }
  }
  waiting.pop_back();
  order.push_back(manifest.mod);
}

}  // namespace

void order_by_manifests(Mods& mods, Sandbox& sandbox, Diagnostics& faults) {
  std::vector<Manifest> manifests;
  manifests.reserve(mods.all.size());
  for (const Mod& mod : mods.all) manifests.push_back(read_manifest(mod, sandbox, faults));
  std::vector<Mod> order;
  std::vector<std::string> waiting;
  for (Manifest& manifest : manifests) place(manifest, manifests, waiting, order, faults);
  mods.all = std::move(order);
}

}  // namespace towline

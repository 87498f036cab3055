#pragma once

#include <array>
#include <memory>

#include "content/career/module_def.hpp"
#include "content/defs/system_def.hpp"
#include "content/schema/value.hpp"
#include "sim/state/command.hpp"

namespace towline {

struct World;

/// Makes the catalog of a loaded game, from the mods', the journal's changes and the modules. A change that no longer
/// makes sense waits in the journal, with no effect.
void apply_changes(World& world);

/// Patches a system for the rest of the career, as `based_on` would.
struct ChangeSystem {
  static constexpr std::array kForm{"change_system", "system", "patch"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const SystemDef> system;
  Value patch;

  [[nodiscard]] bool valid() const { return system != nullptr; }
};
Refusal check(const World& world, const ChangeSystem& command);
void apply(World& world, const ChangeSystem& command);

/// Builds a module on to its port. Whoever sends it has seen to the price, the rank and the towing.
struct BuildModule {
  static constexpr std::array kForm{"build_module", "module"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const ModuleDef> module;

  [[nodiscard]] bool valid() const { return module != nullptr; }
};
Refusal check(const World& world, const BuildModule& command);
void apply(World& world, const BuildModule& command);

/// Patches a faction for the rest of the career. The player's standing with it stays as it is.
struct ChangeFaction {
  static constexpr std::array kForm{"change_faction", "faction", "patch"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const FactionDef> faction;
  Value patch;

  [[nodiscard]] bool valid() const { return faction != nullptr; }
};
Refusal check(const World& world, const ChangeFaction& command);
void apply(World& world, const ChangeFaction& command);

}  // namespace towline

#pragma once

#include "sim/state/command.hpp"

namespace towline {

// A find is something that is aboard a load, or is the matter with it. It is an outfit of the kind `find`, mounted in
// no slot, and the mount's `at` is in radii about the sprite's middle, so that it holds for any piece of the hull.

inline constexpr std::size_t kMaxFinds = 16;

inline bool is_find(const Mount& mount) { return mount.outfit->kind == OutfitKind::kFind; }

/// Whether the player knows of a find.
inline bool is_known(const Ship& ship, const Mount& find) { return ship.surveyed || find.outfit->find.obvious; }

/// Puts a find in the middle of a section, or with none in the middle of the hull.
struct AddFind {
  static constexpr std::array kForm{"add_find", "ship", "find", "section"};
  ShipId ship;
  std::shared_ptr<const OutfitDef> find;
  std::string section;

  [[nodiscard]] bool valid() const { return find != nullptr; }
};
Refusal check(const World& world, const AddFind& command);
void apply(World& world, const AddFind& command);

struct RemoveFind {
  static constexpr std::array kForm{"remove_find", "ship", "find"};
  ShipId ship;
  std::shared_ptr<const OutfitDef> find;

  [[nodiscard]] bool valid() const { return find != nullptr; }
};
Refusal check(const World& world, const RemoveFind& command);
void apply(World& world, const RemoveFind& command);

}  // namespace towline

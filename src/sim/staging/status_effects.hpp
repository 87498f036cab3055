#pragma once

#include <algorithm>
#include <array>

#include "sim/state/command.hpp"
#include "sim/state/staging.hpp"

namespace towline {

// The traits, modifiers and names that scripts give ships. A trait or modifier lasts only as long as its source: a
// mission while it is active, or a ship while it exists and, for an outfit, has that outfit in working order.

inline constexpr std::size_t kMaxStatusEffects = 20'000;
inline constexpr std::size_t kMaxEffectsOnShip = 32;

/// Drops the effects whose source or time is gone, and holds back those of suspended missions.
void review_status_effects(World& world);

bool is_valid(const StatEdit& edit);

/// Gives a ship a trait, or takes away what this source, or a scenario, gave.
struct SetTrait {
  static constexpr std::array kForm{"set_trait", "ship", "trait", "on", "source"};
  ShipId ship;
  Trait trait = Trait::kHostile;
  bool on = false;
  EffectSource source;
};
Refusal check(const World& world, const SetTrait& command);
void apply(World& world, const SetTrait& command);

/// Replaces the ship's modifier of this name, or with no edits removes it. One with a time outlasts a source ship.
struct Modify {
  static constexpr std::array kForm{"modify", "ship", "name", "edits", "seconds", "source"};
  static constexpr Range kSeconds{0, 1e9, "s"};
  ShipId ship;
  std::string name;
  std::vector<StatEdit> edits;
  std::optional<double> seconds;
  EffectSource source;

  [[nodiscard]] bool valid() const {
    return kSeconds.contains(seconds.value_or(0)) &&
           std::ranges::all_of(edits, [](const StatEdit& edit) { return is_valid(edit); });
  }
};
Refusal check(const World& world, const Modify& command);
void apply(World& world, const Modify& command);

/// An empty name gives the ship its hull's name again.
struct Rename {
  static constexpr std::array kForm{"rename", "ship", "name"};
  ShipId ship;
  Text name;
};
inline Refusal check(const World& /*world*/, const Rename& /*command*/) { return {}; }
void apply(World& world, const Rename& command);

}  // namespace towline

#pragma once

#include <vector>

#include "sim/memory/adrift.hpp"
#include "sim/state/world.hpp"
#include "snapshot/snapshot.hpp"

namespace towline {

// What the maps say of places, and of the things that a career remembers.

/// Something on the map of the system in play, other than a port or a beacon. Each has a label, and can be chosen.
struct ChartPlace {
  enum class Kind : std::uint8_t { kMission, kSite, kField, kHazard, kLandmark, kBerth, kLoad };

  Kind kind = Kind::kField;
  Spot spot;
  Text label;
  std::vector<Text> notes;  ///< These say what is known of it.
};

std::vector<ChartPlace> chart_places(const Snapshot& snapshot);

/// A site's name, with what makes it hard.
Text site_summary(const SystemDef& system, const Site& site);

/// A field's name, with how much of it is left if it has run down.
Text field_label(const World& world, const SystemDef& system, const ObjectField& field);

/// The known loads in one system, with the most valuable first.
std::vector<KnownLoad> known_loads_in(const World& world, const SystemDef& system);

/// A few lines about what is adrift in a system, and which of its fields have run down.
std::vector<Text> memory_notes(const World& world, const SystemDef& system);

}  // namespace towline

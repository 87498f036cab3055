#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "content/defs/system_def.hpp"
#include "core/diagnostics.hpp"

namespace towline {

struct Catalog;

/// A port, and where it is.
struct PortEntry {
  std::shared_ptr<const SystemDef> system;
  const Landmark* landmark = nullptr;

  [[nodiscard]] const std::string& id() const { return landmark->id; }
  [[nodiscard]] const std::string& name() const { return landmark->name; }
  [[nodiscard]] const Port& port() const { return *landmark->port; }
  /// Whether one of these words is its id or one of its tags.
  [[nodiscard]] bool answers_to(std::span<const std::string> words) const;
};

/// A jump, as seen from one end.
struct Lane {
  std::shared_ptr<const SystemDef> to;
  Vec2 beacon;  ///< Where in this system it starts.
};

using Route = std::vector<std::shared_ptr<const SystemDef>>;

/// What follows from all the systems together.
struct Atlas {
  std::map<std::string, PortEntry, std::less<>> ports;
  std::map<std::string, std::vector<Lane>, std::less<>> lanes;  ///< By system, each in the order of the ids beyond.

  /// Null if there is none.
  [[nodiscard]] const PortEntry* find_port(std::string_view id) const;
  [[nodiscard]] std::span<const Lane> lanes_from(const SystemDef& system) const;
  /// Null unless the two are one jump apart.
  [[nodiscard]] const Lane* lane(const SystemDef& from, const SystemDef& to) const;
  /// How many jumps from `from` each system that can be reached is.
  [[nodiscard]] std::map<std::string, int> jumps_from(const SystemDef& from) const;
  /// The systems to jump to in turn, by the fewest jumps. Empty if there is no way, or no need.
  [[nodiscard]] Route route(const SystemDef& from, const SystemDef& to) const;
};

/// Makes the catalog's atlas once its systems are read, and reports what no single file shows.
void build_atlas(Catalog& catalog, Diagnostics& faults);

}  // namespace towline

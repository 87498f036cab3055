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

/// Locates a port by its system and its landmark.
struct PortEntry {
  std::shared_ptr<const SystemDef> system;
  const Landmark* landmark = nullptr;
  std::vector<Berth> berths;

  [[nodiscard]] const std::string& id() const { return landmark->id; }
  [[nodiscard]] const std::string& name() const { return landmark->name; }
  [[nodiscard]] const Port& port() const { return *landmark->port; }
  /// Returns whether one of `words` is the port's id or one of its tags.
  [[nodiscard]] bool matches_any(std::span<const std::string> words) const;
};

/// A lane is a jump between two systems, as seen from one end.
struct Lane {
  std::shared_ptr<const SystemDef> to;
  Vec2 beacon;  ///< The jump starts at this point in the near system.
};

using Route = std::vector<std::shared_ptr<const SystemDef>>;

/// Indexes the ports and jumps of all the systems together.
struct Atlas {
  std::map<std::string, PortEntry, std::less<>> ports;
  /// Each system's lanes are sorted by the id of their far end.
  std::map<std::string, std::vector<Lane>, std::less<>> lanes;

  /// Returns null if there is no such port.
  [[nodiscard]] const PortEntry* find_port(std::string_view id) const;
  [[nodiscard]] std::vector<const PortEntry*> ports_in(const SystemDef& system) const;
  [[nodiscard]] std::span<const Lane> lanes_from(const SystemDef& system) const;
  /// Returns the lane between two systems, or null unless they are one jump apart.
  [[nodiscard]] const Lane* lane(const SystemDef& from, const SystemDef& to) const;
  /// Returns the number of jumps from `from` to each system that can be reached.
  [[nodiscard]] std::map<std::string, int> jumps_from(const SystemDef& from) const;
  /// Returns the systems to jump to in turn, by the fewest jumps. The route is empty if `to` is `from` or cannot be
  /// reached.
  [[nodiscard]] Route route(const SystemDef& from, const SystemDef& to) const;
};

/// Makes the catalog's atlas once its systems are read, and reports the faults that no single file shows.
void build_atlas(Catalog& catalog, Diagnostics& faults);

}  // namespace towline

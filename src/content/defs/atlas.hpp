#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "content/defs/system_def.hpp"
#include "content/schema/shared_map.hpp"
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

/// Gives a number of jumps for each system's id.
using Jumps = std::map<std::string, int, std::less<>>;

/// Indexes the ports and jumps of all the systems together.
struct Atlas {
  /// Each list of lanes is sorted by the id of their far end.
  struct Page {
    std::shared_ptr<const SystemDef> system;
    std::vector<Lane> lanes;
    std::vector<Lane> all_lanes;  ///< These include the lanes to and from hidden systems.
  };
  struct Answers;

  SharedMap<PortEntry> ports;
  SharedMap<Page> pages;
  bool has_clashes = false;  ///< Two systems have ports of one id, so one of those is left out.
  /// The latest results of `jumps_from` and `route` are kept here, since a screen asks for them again in every frame.
  std::shared_ptr<Answers> answers;

  /// Returns null if there is no such port.
  [[nodiscard]] const PortEntry* find_port(std::string_view id) const;
  [[nodiscard]] std::vector<const PortEntry*> ports_in(const SystemDef& system) const;
  [[nodiscard]] std::span<const Lane> lanes_from(const SystemDef& system) const;
  /// Returns the lane between two systems, or null unless they are one jump apart.
  [[nodiscard]] const Lane* lane(const SystemDef& from, const SystemDef& to) const;
  /// Returns the number of jumps from `from` to each system that can be reached.
  [[nodiscard]] std::shared_ptr<const Jumps> jumps_from(const SystemDef& from) const;
  /// Returns the systems to jump to in turn, by the fewest jumps. The route is empty if `to` is `from` or cannot be
  /// reached.
  [[nodiscard]] Route route(const SystemDef& from, const SystemDef& to) const;
};

/// Makes the catalog's atlas once its systems are read, and reports the faults that no single file shows.
void build_atlas(Catalog& catalog, Diagnostics& faults);

/// Brings the atlas up to date with these systems, which are sorted by id. It looks only at them and their neighbours.
void update_atlas(Catalog& catalog, const std::vector<std::shared_ptr<const SystemDef>>& systems, Diagnostics& faults);

}  // namespace towline

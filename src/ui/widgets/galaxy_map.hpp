#pragma once

#include <memory>
#include <string>
#include <vector>

#include "content/defs/atlas.hpp"
#include "physics/collision/grid.hpp"

namespace towline {

struct FactionDef;
struct Snapshot;
struct UiContext;
struct World;

/// What the charts of the galaxy show. Working it out takes time in the size of the universe, so that is done once for
/// each copy of the world, and a frame then only draws what is in view.
struct GalaxyMap {
  struct Star {
    std::shared_ptr<const SystemDef> system;
    Vec2 pos;
    bool visited = false;
    bool has_port = false;
    bool flagged = false;   ///< A mission leads there.
    bool littered = false;  ///< The player knows of a load that is adrift there.
  };

  struct Link {
    Vec2 from;
    Vec2 to;
    bool is_travelled = false;  ///< The player has been at both ends.
  };

  struct Region {
    std::string name;
    std::vector<Vec2> stars;
    Vec2 middle;
  };

  /// These are the systems on the player's map, in the order of their ids: those visited, their neighbours, and any on
  /// the way to somewhere that is marked.
  std::vector<Star> stars;
  Box bounds;
  std::vector<Link> links;
  std::vector<std::shared_ptr<const FactionDef>> factions;
  Route heading;  ///< This is the way to where the player is bound.

  /// The sheet itself shows every system that is not hidden, by region, in the order of their names.
  std::vector<Region> regions;
  std::size_t surveyed = 0;
  Box surveyed_bounds;
  std::uint64_t look = 0;  ///< This changes whenever the regions do.

  std::weak_ptr<const World> made_from;
};

GalaxyMap::Star star_for(const World& world, const std::shared_ptr<const SystemDef>& system);

/// The snapshot must have a copy of the world.
const GalaxyMap& galaxy_of(UiContext& ui, const Snapshot& snapshot);

}  // namespace towline

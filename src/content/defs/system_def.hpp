#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "content/defs/group.hpp"
#include "content/defs/port_def.hpp"
#include "content/defs/terrain_def.hpp"
#include "content/schema/definition.hpp"
#include "content/schema/silhouette.hpp"
#include "core/colour.hpp"
#include "core/vec2.hpp"

namespace towline {

/// A landmark is a planet or station. Landmarks lie below the plane of flight, and are not obstacles.
struct Landmark {
  std::string id;
  std::string name;
  Vec2 pos;
  double radius = 250;
  std::optional<Port> port;
  std::vector<Placement> parts;  ///< These are the modules that have been built on to it, placed from its middle.
};

/// A planet's picture is generated from these fields.
struct Planet : Landmark {
  int seed = 0;
  double sea_level = 0.5;
  double clouds = 0.4;
  Colour sea = rgb(0x1b4f86);
  Colour lowland = rgb(0x4f7d45);
  Colour highland = rgb(0xb09a6c);
  Colour air = rgb(0x6fb2ff);
};

struct Station : Landmark {
  std::string sprite;  ///< If this is empty, the picture is generated from `seed` and `colour`.
  int seed = 0;
  Colour colour = rgb(0x58a6d8);
  std::shared_ptr<const Silhouette> silhouette;
  double spin = 2;  ///< The spin is in degrees per second.
};

enum class NebulaPattern : std::uint8_t { kClouds, kStreams, kSpiral, kBand, kCurtains, kTangle };
inline constexpr std::array<std::string_view, 6> kNebulaPatternNames{"clouds", "streams",  "spiral",
                                                                     "band",   "curtains", "tangle"};

struct Sky {
  int seed = 0;
  Colour haze = rgb(0x1c3a66);
  Colour glow = rgb(0x6a3562);
  NebulaPattern pattern = NebulaPattern::kClouds;
  std::optional<Colour> sun;
  double sun_size = 1;
  std::optional<double> sun_bearing;  ///< The bearing is in degrees.
};

/// Describes a field of rocks or wrecks, as it is when it is full.
struct ObjectField {
  std::string id;
  std::string name;
  Vec2 pos;
  double radius = 800;
  /// A definition appears once for each object made from it.
  std::vector<std::shared_ptr<const ShipDef>> objects;
  std::vector<Placement> places;  ///< A site's field has one for each object. Any other field is scattered.

  [[nodiscard]] bool is_of_site() const { return !places.empty(); }
};

/// Defines a star system: its place on the map, its sky and what is in it.
struct SystemDef : Definition {
  static constexpr std::string_view kFolder = "systems";

  std::string name;
  std::string region;
  std::string description;
  Vec2 pos;
  std::vector<std::string> links;  ///< These are the links as written. The atlas has both ends of each.
  bool hidden = false;
  std::shared_ptr<const FactionDef> faction;
  double radius = 5000;
  Sky sky;
  std::vector<Planet> planets;
  std::vector<Station> stations;
  std::vector<ObjectField> object_fields;
  std::vector<Group> traffic;
  Terrain terrain;
  std::vector<Site> sites;
  std::vector<Scenery> scenery;

  /// Returns the system's stations, followed by its planets.
  [[nodiscard]] std::vector<const Landmark*> landmarks() const;
};

void walk(Schema& schema, SystemDef& system);

}  // namespace towline

#pragma once

#include <cstdint>
#include <vector>

#include "content/schema/value_paths.hpp"

namespace towline {

struct ShipDef;
struct SystemDef;

enum class PointLayer : std::uint8_t {
  kSlots,
  kNozzles,
  kTowPoints,
  kShape,
  kSeams,
  kPlaces,
  kSites,
  kStructures,
  kHazards
};

/// A point of a definition that the editor can move. It is in radii on a hull, and in metres in a system.
struct EditPoint {
  PointLayer layer = PointLayer::kSlots;
  ValuePath path;
  Vec2 pos;
  double radius = 0;  ///< A thing in a system reaches this far from the point.
};

/// Lists a hull's points, after writing into its table those that it has by default.
std::vector<EditPoint> list_points(const ShipDef& hull, Value& table);

std::vector<EditPoint> list_points(const SystemDef& system, Value& table);

}  // namespace towline

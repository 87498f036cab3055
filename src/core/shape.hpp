#pragma once

#include <optional>
#include <vector>

#include "core/polygon.hpp"

namespace towline {

/// A convex part of a shape. Edge `i` runs from point `i` to the next, counter-clockwise.
struct ConvexPart {
  Polygon points;
  std::vector<Vec2> normals;  ///< Each edge has a unit normal, which points outward.
  Vec2 centre;                ///< The part lies within `bound` of this point.
  double bound = 0;
};

/// A corner that sticks out of a shape, so that a line can bend round it.
struct Corner {
  Vec2 at;
  Vec2 inward;  ///< This unit vector bisects the corner.
};

/// The solid outline of a body, in metres about its centre of mass, with x forward. Contacts, lines, shots and harpoons
/// all use it. A body that has no `Shape` is a disc.
struct Shape {
  /// There is one outline for each section of the body. They run counter-clockwise, and may share edges.
  std::vector<Polygon> outlines;
  std::vector<ConvexPart> parts;
  std::vector<Corner> corners;
  double bound = 0;  ///< No point is farther than this from the centre of mass.
  /// This is the square of the radius of gyration, so the moment of inertia is this times the mass.
  double gyration_squared = 0;
};

/// Makes a shape of even density from simple polygons that each have some area.
Shape make_shape(std::vector<Polygon> outlines);

bool contains(const Shape& shape, Vec2 point);

/// Returns when a point that moves by `travel` first meets the shape, as a fraction of that move. It is 0 if the point
/// starts inside. With an `inset`, the point must get that many metres deep into one of the convex parts.
std::optional<double> first_hit(const Shape& shape, Vec2 from, Vec2 travel, double inset = 0);

/// A point on a shape's outline, and the outward unit normal there.
struct SurfacePoint {
  Vec2 at;
  Vec2 normal;
};

/// Returns the nearest point of the shape's outside. An edge that two sections share is not on the outside.
SurfacePoint nearest_surface(const Shape& shape, Vec2 point);

}  // namespace towline

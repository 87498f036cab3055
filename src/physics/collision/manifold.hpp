#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "physics/body/pose.hpp"

// This header is the narrow phase, which finds where two shapes touch or are about to.
namespace towline {

/// Bodies come to rest this many metres apart. The gap leaves room for a line, and keeps the shapes separated, which is
/// when the side that each is on is certain.
inline constexpr double kSkin = 0.06;

/// Convex parts that are closer than this many metres are touching, and get a constraint.
inline constexpr double kTouchDistance = 0.15;

/// Holds what the narrow phase needs of a body.
struct Collider {
  const Shape* shape = nullptr;
  double radius = 0;  ///< This is used only if there is no shape.
  Pose pose;
};

inline Collider collider_of(const Bodies& bodies, BodyIndex i) {
  return {bodies.shape[i].get(), bodies.radius[i], shape_pose(bodies, i)};
}

struct ManifoldPoint {
  Vec2 pos;
  double gap = 0;  ///< The gap is along the normal, and is negative where the parts overlap.
  std::uint32_t feature = 0;
};

/// Describes a plane between a convex part of one body and a convex part of another, and the one or two points at which
/// the parts would meet across it.
struct Manifold {
  Vec2 normal;          ///< This unit vector points from the first body to the second.
  double gap = 0;       ///< This is the least gap between the parts along the normal.
  double distance = 0;  ///< This is the greatest gap along any axis, so the parts are at least this far apart.
  std::array<ManifoldPoint, 2> points;
  std::size_t count = 0;
  /// The spins move the two parts at these speeds at most, for each rad/s.
  std::array<double, 2> swing{};
};

/// Appends a manifold for each pair of convex parts that are within `reach` of each other. `b` is about to move by
/// `travel` relative to `a`, and of the planes that separate two parts, the one that this move crosses last is chosen.
/// A body that only passes a corner, or slides over the joint between two parts, is therefore not held up by it.
/// `apart` is the normal for two discs that have the same centre.
void find_manifolds(const Collider& a, const Collider& b, double reach, Vec2 travel, Vec2 apart,
                    std::vector<Manifold>& found);

/// Returns whether a disc that moves between two points of a shape's frame might touch it. A true answer can be wrong.
bool may_touch(const Shape& shape, Vec2 from, Vec2 to, double radius);

}  // namespace towline

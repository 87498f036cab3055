#include "physics/collision/manifold.hpp"
#include "physics/body/two_doubles.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace towline {
namespace {

/// A corner may come this close to another corner, which is closer than anything rests on a face. A body that rests on
/// one part's face therefore clears the corner of the next part.
constexpr double kCornerSkin = kSkin / 2;

/// One shape's face must be better than the other's by this many metres to be chosen, so that rounding cannot make the
/// choice flicker.
constexpr double kFaceBias = 1e-4;

/// Scores a candidate for the separating plane.
struct Axis {
  double clear_for = -1;  ///< The plane separates the parts for this fraction of the move, up to 1.
  double gap = -HUGE_VAL;
  std::size_t edge = 0;

  [[nodiscard]] bool beats(const Axis& other, double bias = 0) const {
    return clear_for != other.clear_for ? clear_for > other.clear_for : gap > other.gap + bias;
  }
};

Axis score_axis(double gap, double approach, std::size_t edge) {
  const double room = gap - kCornerSkin;
  if (room <= 0) return {0, gap, edge};
  return {approach > room ? room / approach : 1, gap, edge};
}

struct FaceSearch {
  Axis best;
  Axis widest;
};

/// Tries each face of `part`. `least_along(normal)` gives the other shape's least extent along a normal. The search
/// ends early at a gap of more than `reach`.
template <class LeastAlong>
FaceSearch search_faces(const ConvexPart& part, Vec2 travel, double reach, LeastAlong least_along) {
  FaceSearch search;
  // The gap and the edge are kept together, because the processor could not foresee a branch on which face is widest.
  TwoDoubles widest{-HUGE_VAL, 0};
  for (std::size_t i = 0; i < part.points.size() && widest[0] <= reach; ++i) {
    const Vec2 normal = part.normals[i];
    const double gap = least_along(normal) - dot(normal, part.points[i]);
    widest = TwoDoubles{gap, gap} > TwoDoubles{widest[0], widest[0]}
                 ? TwoDoubles{gap, static_cast<double>(static_cast<int>(i))}
                 : widest;
    if (gap - kCornerSkin <= 0) continue;
    const Axis axis = score_axis(gap, -dot(normal, travel), i);
    if (axis.beats(search.best)) search.best = axis;
  }
  search.widest = {0, widest[0], static_cast<std::size_t>(static_cast<int>(widest[1]))};
  // If no face separates the parts, the one that they overlap least is the best.
  if (search.best.clear_for < 0) search.best = search.widest;
  return search;
}

FaceSearch search_faces(const ConvexPart& part, const ConvexPart& other, const Pose& pose, Vec2 travel, double reach) {
  return search_faces(part, travel, reach, [&](Vec2 normal) {
    const Vec2 turned = unrotate(normal, pose.facing);
    // The points are taken two at a time, from both ends. A middle one is taken twice.
    TwoDoubles least{HUGE_VAL, HUGE_VAL};
    for (const Vec2 *front = other.points.data(), *back = &other.points.back(); front <= back; ++front, --back) {
      const TwoDoubles along = turned.x * TwoDoubles{front->x, back->x} + turned.y * TwoDoubles{front->y, back->y};
      least = along < least ? along : least;
    }
    return std::min(+least[0], +least[1]) + dot(normal, pose.pos);
  });
}

std::size_t next_corner(const ConvexPart& part, std::size_t corner) {
  return corner + 1 == part.points.size() ? 0 : corner + 1;
}

Vec2 edge_end(const ConvexPart& part, std::size_t edge) { return part.points[next_corner(part, edge)]; }

/// Makes the manifold of a reference face, in that face's frame, by clipping the other part's most nearly opposite edge
/// to the face's extent. `pose` places the other part.
Manifold clip_to_face(const ConvexPart& part, const Axis& axis, const ConvexPart& other, const Pose& pose) {
  const Vec2 normal = part.normals[axis.edge];
  const Vec2 turned = unrotate(normal, pose.facing);
  const auto opposite = std::ranges::min_element(other.normals, {}, [&](Vec2 each) { return dot(each, turned); });
  const auto edge = static_cast<std::size_t>(opposite - other.normals.begin());

  // In the face's own frame, x is the gap and y runs along the face. The other edge runs the opposite way.
  const Pose face{part.points[axis.edge], normal};
  const double width = face.to_local(edge_end(part, axis.edge)).y;
  const Vec2 high = face.to_local(pose.to_world(other.points[edge]));
  const std::size_t next = next_corner(other, edge);
  const Vec2 low = face.to_local(pose.to_world(other.points[next]));
  Manifold manifold{.normal = normal, .gap = axis.gap};
  const auto add = [&](Vec2 point, double bonus, std::size_t corner) {
    const auto feature = static_cast<std::uint32_t>(corner);
    manifold.points[manifold.count++] = {face.to_world({point.x / 2, point.y}), point.x + bonus, feature};
  };
  if (high.y <= 0) {
    add(high, kSkin - kCornerSkin, edge);
  } else if (low.y >= width) {
    add(low, kSkin - kCornerSkin, next);
  } else {
    add(high.y > width ? mix(low, high, (width - low.y) / (high.y - low.y)) : high, 0, edge);
    add(low.y < 0 ? mix(low, high, -low.y / (high.y - low.y)) : low, 0, next);
  }
  return manifold;
}

/// Takes a manifold from the frame of the body whose face it uses into the world. `flipped` says that this is the
/// second body.
Manifold placed(Manifold manifold, const Pose& pose, bool flipped) {
  manifold.normal = rotate(flipped ? -manifold.normal : manifold.normal, pose.facing);
  for (ManifoldPoint& point : manifold.points) point.pos = pose.to_world(point.pos);
  return manifold;
}

/// Collides a convex part with a disc at `centre`, in the part's frame.
std::optional<Manifold> collide_with_disc(const ConvexPart& part, Vec2 centre, double radius, Vec2 travel,
                                          double reach) {
  const FaceSearch faces = search_faces(part, travel, reach, [&](Vec2 normal) { return dot(normal, centre) - radius; });
  if (faces.widest.gap > reach) return std::nullopt;
  const Vec2 from = part.points[faces.widest.edge];
  const Vec2 to = edge_end(part, faces.widest.edge);
  const Vec2 nearest = nearest_on_segment(from, to, centre);
  const bool at_corner = faces.widest.gap > -radius && (nearest == from || nearest == to);
  Manifold manifold{.normal = part.normals[faces.best.edge], .gap = faces.best.gap, .distance = faces.widest.gap};
  if (at_corner) {
    const Vec2 normal = unit(centre - nearest, manifold.normal);
    manifold.distance = distance(centre, nearest) - radius;
    if (manifold.distance > reach) return std::nullopt;
    if (!faces.best.beats(score_axis(manifold.distance, -dot(normal, travel), 0))) {
      manifold.normal = normal;
      manifold.gap = manifold.distance;
    }
  }
  manifold.points[0] = {centre - manifold.normal * radius, manifold.gap + (at_corner ? kSkin - kCornerSkin : 0)};
  manifold.count = 1;
  return manifold;
}

double swing_of(const ConvexPart& part, const Shape& shape) {
  return std::min(length(part.centre) + part.bound, shape.bound);
}

/// Gives a manifold's points numbers that no other pair of parts is likely to have.
void number_features(Manifold& manifold, std::size_t parts) {
  for (ManifoldPoint& point : manifold.points) point.feature += static_cast<std::uint32_t>(parts << 9U);
}

void collide_discs(const Collider& a, const Collider& b, double reach, Vec2 apart, std::vector<Manifold>& found) {
  const Vec2 offset = b.pose.pos - a.pose.pos;
  if (length_squared(offset) > square(a.radius + b.radius + reach)) return;
  const double gap = length(offset) - a.radius - b.radius;
  const Vec2 normal = unit(offset, apart);
  found.push_back({normal, gap, gap, {ManifoldPoint{a.pose.pos + normal * (a.radius + gap / 2), gap}}, 1});
}

/// `travel` is the disc's move relative to the shape, and `flipped` says that the shape is the second body.
void collide_shape_and_disc(const Collider& solid, const Collider& disc, double reach, Vec2 travel, bool flipped,
                            std::vector<Manifold>& found) {
  const Vec2 centre = solid.pose.to_local(disc.pose.pos);
  const Vec2 local_travel = unrotate(travel, solid.pose.facing);
  for (std::size_t i = 0; i < solid.shape->parts.size(); ++i) {
    const ConvexPart& part = solid.shape->parts[i];
    if (length_squared(centre - part.centre) > square(part.bound + disc.radius + reach)) continue;
    const std::optional<Manifold> manifold = collide_with_disc(part, centre, disc.radius, local_travel, reach);
    if (!manifold) continue;
    found.push_back(placed(*manifold, solid.pose, flipped));
    found.back().swing[flipped ? 1 : 0] = swing_of(part, *solid.shape);
    number_features(found.back(), i);
  }
}

/// This is the separating axis test, for every pair of parts whose bounding circles are near enough.
[[gnu::flatten]] void collide_shapes(const Collider& a, const Collider& b, double reach, Vec2 travel,
                                     std::vector<Manifold>& found) {
  const Pose b_in_a = a.pose.to_local(b.pose);
  const Pose a_in_b = b.pose.to_local(a.pose);
  const Vec2 b_travel = unrotate(travel, a.pose.facing);
  const Vec2 a_travel = unrotate(-travel, b.pose.facing);
  for (std::size_t i = 0; i < a.shape->parts.size(); ++i) {
    const ConvexPart& one = a.shape->parts[i];
    const Vec2 centre = a_in_b.to_world(one.centre);
    if (length_squared(centre) > square(one.bound + b.shape->bound + reach)) continue;
    for (std::size_t j = 0; j < b.shape->parts.size(); ++j) {
      const ConvexPart& other = b.shape->parts[j];
      if (length_squared(centre - other.centre) > square(one.bound + other.bound + reach)) continue;
      const FaceSearch mine = search_faces(one, other, b_in_a, b_travel, reach);
      if (mine.widest.gap > reach) continue;
      const FaceSearch theirs = search_faces(other, one, a_in_b, a_travel, reach);
      if (theirs.widest.gap > reach) continue;
      const bool flipped = theirs.best.beats(mine.best, kFaceBias);
      found.push_back(flipped ? placed(clip_to_face(other, theirs.best, one, a_in_b), b.pose, true)
                              : placed(clip_to_face(one, mine.best, other, b_in_a), a.pose, false));
      found.back().distance = std::max(mine.widest.gap, theirs.widest.gap);
      found.back().swing = {swing_of(one, *a.shape), swing_of(other, *b.shape)};
      number_features(found.back(), 2 * (i * b.shape->parts.size() + j) + (flipped ? 1 : 0));
    }
  }
}

}  // namespace

void find_manifolds(const Collider& a, const Collider& b, double reach, Vec2 travel, Vec2 apart,
                    std::vector<Manifold>& found) {
  if (a.shape != nullptr && b.shape != nullptr) {
    collide_shapes(a, b, reach, travel, found);
  } else if (a.shape != nullptr) {
    collide_shape_and_disc(a, b, reach, travel, false, found);
  } else if (b.shape != nullptr) {
    collide_shape_and_disc(b, a, reach, -travel, true, found);
  } else {
    collide_discs(a, b, reach, apart, found);
  }
}

bool may_touch(const Shape& shape, Vec2 from, Vec2 to, double radius) {
  return std::ranges::any_of(shape.parts, [&](const ConvexPart& part) {
    if (length_squared(nearest_on_segment(from, to, part.centre) - part.centre) > square(part.bound + radius))
      return false;
    const auto least_along = [&](Vec2 normal) { return std::min(dot(normal, from), dot(normal, to)); };
    return search_faces(part, {}, radius, least_along).widest.gap <= radius;
  });
}

}  // namespace towline

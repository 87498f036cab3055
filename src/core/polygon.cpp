#include "core/polygon.hpp"

#include <algorithm>
#include <numeric>

namespace towline {
namespace {

/// A corner that turns by less than this many radians counts as straight.
constexpr double kStraightAngle = 1e-9;

using Loop = std::vector<std::size_t>;  ///< A loop is a polygon given by indices into another's points.

/// Returns the sine of the turn at `at`, which is positive for a turn to the left.
double turn_at(Vec2 before, Vec2 at, Vec2 after) { return cross(unit(at - before, {}), unit(after - at, {})); }

/// Returns whether the triangle at corner `i` of a loop is convex and holds none of the loop's other points.
bool is_ear(const Polygon& points, const Loop& loop, std::size_t i) {
  const std::size_t n = loop.size();
  const Vec2 a = points[loop[(i + n - 1) % n]];
  const Vec2 b = points[loop[i]];
  const Vec2 c = points[loop[(i + 1) % n]];
  if (turn_at(a, b, c) <= kStraightAngle) return false;
  return std::ranges::none_of(loop, [&](std::size_t other) {
    const Vec2 p = points[other];
    return p != a && p != b && p != c && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 &&
           cross(a - c, p - c) >= -kStraightAngle * length_squared(a - c);
  });
}

/// Triangulates by clipping ears. The ear with the shortest diagonal goes first, which avoids long slivers.
std::vector<Loop> triangulate(const Polygon& points) {
  Loop loop(points.size());
  std::iota(loop.begin(), loop.end(), 0);
  std::vector<Loop> triangles;
  while (loop.size() >= 3) {
    const std::size_t n = loop.size();
    std::size_t best = n;
    double shortest = HUGE_VAL;
    for (std::size_t i = 0; i < n; ++i) {
      const double diagonal = length_squared(points[loop[(i + 1) % n]] - points[loop[(i + n - 1) % n]]);
      if (diagonal < shortest && is_ear(points, loop, i)) {
        best = i;
        shortest = diagonal;
      }
    }
    // A simple polygon always has an ear, so whatever is left has no area.
    if (best == n) break;
    triangles.push_back({loop[(best + n - 1) % n], loop[best], loop[(best + 1) % n]});
    loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(best));
  }
  return triangles;
}

/// Joins `other` to `one` if they share an edge and would be convex without it, and returns whether it did.
bool join_if_convex(const Polygon& points, Loop& one, const Loop& other) {
  const std::size_t n = one.size();
  const std::size_t m = other.size();
  for (std::size_t i = 0; i < n; ++i) {
    // The shared edge runs from i to i + 1 in one loop, and from j - 1 to j in the other.
    const auto j = static_cast<std::size_t>(std::ranges::find(other, one[i]) - other.begin());
    if (j == m || other[(j + m - 1) % m] != one[(i + 1) % n]) continue;
    if (turn_at(points[one[(i + n - 1) % n]], points[one[i]], points[other[(j + 1) % m]]) < -kStraightAngle ||
        turn_at(points[other[(j + m - 2) % m]], points[one[(i + 1) % n]], points[one[(i + 2) % n]]) < -kStraightAngle)
      return false;
    for (std::size_t k = 1; k + 1 < m; ++k)
      one.insert(one.begin() + static_cast<std::ptrdiff_t>(i + k), other[(j + k) % m]);
    return true;
  }
  return false;
}

}  // namespace

double signed_area(std::span<const Vec2> polygon) {
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  return twice / 2;
}

Vec2 centroid(std::span<const Vec2> polygon) {
  Vec2 moment;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    const Vec2 a = polygon[i - 1] - polygon[0];
    const Vec2 b = polygon[i] - polygon[0];
    moment += (a + b) * cross(a, b);
  }
  return polygon[0] + moment / (6 * signed_area(polygon));
}

/// The polygon is a fan of signed triangles about the point. The triangle (0, a, b) has the area (a × b) / 2, and the
/// mean squared distance (a² + a·b + b²) / 6.
double mean_square_radius(std::span<const Vec2> polygon, Vec2 about) {
  double moment = 0;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 a = polygon[i] - about;
    const Vec2 b = polygon[(i + 1) % polygon.size()] - about;
    moment += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b));
  }
  return moment / (12 * signed_area(polygon));
}

bool contains(std::span<const Vec2> polygon, Vec2 point) {
  bool inside = false;
  Vec2 a = polygon.back();
  for (const Vec2 b : polygon) {
    if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

Polygon tidied(Polygon polygon) {
  if (signed_area(polygon) < 0) std::ranges::reverse(polygon);
  for (std::size_t i = 0; i < polygon.size() && polygon.size() > 3;) {
    const std::size_t n = polygon.size();
    if (std::abs(turn_at(polygon[(i + n - 1) % n], polygon[i], polygon[(i + 1) % n])) > kStraightAngle) {
      ++i;
    } else {
      polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(i));
      i = 0;
    }
  }
  return polygon;
}

/// This is the method of Hertel and Mehlhorn: triangulate, and then drop each diagonal that convexity does not need.
std::vector<Polygon> convex_pieces(const Polygon& polygon) {
  std::vector<Loop> loops = triangulate(polygon);
  std::vector<Polygon> pieces;
  while (!loops.empty()) {
    Loop loop = std::move(loops.back());
    loops.pop_back();
    for (std::size_t i = loops.size(); i-- > 0;) {
      if (!join_if_convex(polygon, loop, loops[i])) continue;
      loops.erase(loops.begin() + static_cast<std::ptrdiff_t>(i));
      i = loops.size();
    }
    Polygon piece;
    for (const std::size_t index : loop) piece.push_back(polygon[index]);
    pieces.push_back(tidied(std::move(piece)));
  }
  return pieces;
}

}  // namespace towline

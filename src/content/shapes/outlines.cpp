#include "content/shapes/outlines.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/random.hpp"

namespace towline {
namespace {

/// Points that are nearer than this many radii count as one.
constexpr double kSamePoint = 1e-7;
constexpr double kLeastOutlineArea = 1e-7;  // Square radii.
/// Edges that are within this many radii count as shared, which allows for points that were rounded by hand.
constexpr double kSharedEdgeGap = 0.012;

Segment edge_of(const Polygon& polygon, std::size_t i) { return {polygon[i], polygon[(i + 1) % polygon.size()]}; }

double gap_to(const Segment& segment, Vec2 point) {
  return distance(nearest_on_segment(segment.from, segment.to, point), point);
}

bool straddles(const Segment& one, const Segment& other) {
  const Vec2 along = one.to - one.from;
  const double first = cross(along, other.from - one.from);
  const double second = cross(along, other.to - one.from);
  // Rounding must not make two stretches of one straight line seem to cross.
  return first * second < 0 && std::min(std::abs(first), std::abs(second)) > kSamePoint * length(along) / 2;
}

bool segments_touch(const Segment& one, const Segment& other) {
  return (straddles(one, other) && straddles(other, one)) ||
         std::min({gap_to(one, other.from), gap_to(one, other.to), gap_to(other, one.from), gap_to(other, one.to)}) <
             kSamePoint;
}

/// A place where a line crosses the edge of a polygon.
struct LineCrossing {
  double along = 0;
  std::size_t edge = 0;
  Vec2 at;
};

/// Returns the part of a polygon that runs from one crossing round to the other.
Polygon side_between(const Polygon& polygon, const LineCrossing& from, const LineCrossing& to) {
  Polygon side{from.at};
  for (std::size_t i = from.edge; i != to.edge;) side.push_back(polygon[i = (i + 1) % polygon.size()]);
  side.push_back(to.at);
  return without_repeats(side);
}

/// Cuts a polygon along the longest stretch of a line that lies inside it. One chord always leaves two simple polygons,
/// however often the line crosses a concave one.
std::optional<std::pair<Polygon, Polygon>> split_along(const Polygon& polygon, Vec2 through, Vec2 way) {
  std::vector<LineCrossing> crossings;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Segment edge = edge_of(polygon, i);
    const double before = cross(way, edge.from - through);
    const double after = cross(way, edge.to - through);
    if ((before > 0) == (after > 0)) continue;
    const Vec2 at = mix(edge.from, edge.to, before / (before - after));
    crossings.push_back({dot(at - through, way), i, at});
  }
  if (crossings.empty()) return std::nullopt;
  std::ranges::stable_sort(crossings, {}, &LineCrossing::along);
  const auto chord = [&](std::size_t i) { return crossings[i + 1].along - crossings[i].along; };
  std::size_t best = 0;
  for (std::size_t i = 2; i + 1 < crossings.size(); i += 2) best = chord(i) > chord(best) ? i : best;
  Polygon one = side_between(polygon, crossings[best], crossings[best + 1]);
  Polygon other = side_between(polygon, crossings[best + 1], crossings[best]);
  if (!outline_fault(one).empty() || !outline_fault(other).empty()) return std::nullopt;
  return std::pair(tidied(std::move(one)), tidied(std::move(other)));
}

/// Returns the size of the box that holds a polygon.
Vec2 extent_of(const Polygon& polygon) {
  const auto [left, right] = std::ranges::minmax(polygon, {}, &Vec2::x);
  const auto [bottom, top] = std::ranges::minmax(polygon, {}, &Vec2::y);
  return {right.x - left.x, top.y - bottom.y};
}

}  // namespace

Polygon without_repeats(const Polygon& polygon) {
  Polygon kept;
  for (const Vec2 point : polygon) {
    if (kept.empty() || distance(point, kept.back()) >= kSamePoint) kept.push_back(point);
  }
  while (kept.size() > 1 && distance(kept.front(), kept.back()) < kSamePoint) kept.pop_back();
  return kept;
}

std::string_view outline_fault(const Polygon& polygon) {
  const std::size_t n = polygon.size();
  if (n < 3) return "must have at least 3 different points";
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = i + 2; j < (i == 0 ? n - 1 : n); ++j) {
      if (segments_touch(edge_of(polygon, i), edge_of(polygon, j)))
        return "must not cross or touch itself (give its points in order round the edge)";
    }
  }
  return std::abs(signed_area(polygon)) < kLeastOutlineArea ? "must enclose some area" : "";
}

double distance_to(const Polygon& polygon, Vec2 point) {
  if (contains(polygon, point)) return 0;
  double least = HUGE_VAL;
  Vec2 from = polygon.back();
  for (const Vec2 to : polygon)
    least = std::min(least, length_squared(nearest_on_segment(std::exchange(from, to), to, point) - point));
  return std::sqrt(least);
}

double distance_to(std::span<const Segment> segments, Vec2 point) {
  double least = HUGE_VAL;
  for (const Segment& segment : segments) least = std::min(least, gap_to(segment, point));
  return least;
}

std::size_t nearest_outline(std::span<const Polygon> outlines, Vec2 point) {
  const auto nearest =
      std::ranges::min_element(outlines, {}, [&](const Polygon& outline) { return distance_to(outline, point); });
  return static_cast<std::size_t>(nearest - outlines.begin());
}

std::vector<Segment> shared_edges(const Polygon& one, const Polygon& other) {
  std::vector<Segment> shared;
  for (std::size_t i = 0; i < one.size(); ++i) {
    const Segment edge = edge_of(one, i);
    for (std::size_t j = 0; j < other.size(); ++j) {
      // Both run counter-clockwise, so they pass along a shared edge in opposite directions.
      const Segment facing = edge_of(other, j);
      const Segment overlap{nearest_on_segment(edge.from, edge.to, facing.to),
                            nearest_on_segment(edge.from, edge.to, facing.from)};
      const double gap = std::max(gap_to(facing, overlap.from), gap_to(facing, overlap.to));
      if (gap < kSharedEdgeGap && dot(overlap.to - overlap.from, unit(edge.to - edge.from)) > 2 * gap + kSamePoint)
        shared.push_back(overlap);
    }
  }
  return shared;
}

std::vector<Segment> seam_between(const Polygon& one, const Polygon& other) {
  if (std::vector<Segment> shared = shared_edges(one, other); !shared.empty()) return shared;
  Segment shortest{one[0], other[0]};
  for (const auto& [corners, edges] : {std::pair(&one, &other), std::pair(&other, &one)}) {
    for (const Vec2 corner : *corners) {
      for (std::size_t i = 0; i < edges->size(); ++i) {
        const Segment edge = edge_of(*edges, i);
        const Vec2 nearest = nearest_on_segment(edge.from, edge.to, corner);
        if (distance(corner, nearest) < distance(shortest.from, shortest.to)) shortest = {corner, nearest};
      }
    }
  }
  return {shortest};
}

std::vector<Polygon> sliced(const Polygon& outline, std::size_t count, std::uint64_t seed) {
  Random random{seed};
  std::vector<Polygon> slices{outline};
  while (slices.size() < count) {
    Polygon& largest = *std::ranges::max_element(slices, {}, [](const Polygon& slice) { return signed_area(slice); });
    const Vec2 extent = extent_of(largest);
    const Vec2 lengthwise = extent.x >= extent.y ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 through = centroid(largest) + lengthwise * (dot(extent, lengthwise) * random.between(-0.12, 0.12));
    auto halves = split_along(largest, through, rotate(left_of(lengthwise), direction(random.between(-0.45, 0.45))));
    if (!halves) break;
    largest = std::move(halves->first);
    slices.push_back(std::move(halves->second));
  }
  return slices;
}

Polygon round_outline(int corners) {
  Polygon outline;
  for (int i = 0; i < corners; ++i) outline.push_back(direction(kTau * i / corners));
  return outline;
}

Polygon rock_outline(std::uint64_t seed) {
  constexpr int kCorners = 13;
  Random random{seed};
  const double width = random.between(0.86, 0.96);
  Polygon outline;
  for (int i = 0; i < kCorners; ++i) {
    const Vec2 way = direction(kTau * (i + random.between(-0.25, 0.25)) / kCorners);
    outline.push_back(Vec2{way.x, way.y * width} * random.between(0.88, 0.99));
  }
  // A convex rock is one part to the contact solver, so the hollows are left out.
  for (std::size_t i = 0; i < outline.size();) {
    const Segment leaving = edge_of(outline, i);
    const Segment arriving = edge_of(outline, (i + outline.size() - 1) % outline.size());
    if (cross(arriving.to - arriving.from, leaving.to - leaving.from) > 0) {
      ++i;
    } else {
      outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(std::exchange(i, 0)));
    }
  }
  return outline;
}

}  // namespace towline

#include "content/shapes/contour.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/assert.hpp"
#include "core/polygon.hpp"

namespace towline {
namespace {

/// A part with less than this share of the largest part's cells is a speck.
constexpr double kSpeckShare = 0.04;
/// A corner that changes the area by less than this share is dropped, even if there is room for it.
constexpr double kSlightCorner = 0.005;

struct GridCell {
  int x = 0;
  int y = 0;

  friend bool operator==(GridCell, GridCell) = default;
  friend GridCell operator+(GridCell a, GridCell b) { return {a.x + b.x, a.y + b.y}; }
};

/// The steps run counter-clockwise from east.
constexpr std::array<GridCell, 4> kGridSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

using Blob = std::vector<GridCell>;

bool is_filled(const Silhouette& grid, GridCell cell) {
  return std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < Silhouette::kCells && grid.solid(cell.x, cell.y);
}

void fill_cell(Silhouette& grid, GridCell cell) {
  grid.rows[static_cast<std::size_t>(cell.y)] |= std::uint64_t{1} << cell.x;
}

/// Returns the groups of cells that are joined by their sides, largest first.
std::vector<Blob> blobs_of(const Silhouette& grid) {
  std::vector<Blob> blobs;
  Silhouette seen;
  const auto reach = [&](Blob& blob, GridCell cell) {
    if (!is_filled(grid, cell) || is_filled(seen, cell)) return;
    fill_cell(seen, cell);
    blob.push_back(cell);
  };
  for (int i = 0; i < Silhouette::kCells * Silhouette::kCells; ++i) {
    Blob blob;
    reach(blob, {i % Silhouette::kCells, i / Silhouette::kCells});
    for (std::size_t next = 0; next < blob.size(); ++next) {
      for (const GridCell step : kGridSteps) reach(blob, blob[next] + step);
    }
    if (!blob.empty()) blobs.push_back(std::move(blob));
  }
  std::ranges::stable_sort(blobs, std::greater{}, &Blob::size);
  return blobs;
}

/// Adds a blob to the hull, with a line of cells across the narrowest gap between them.
void bridge_to(Blob& hull, const Blob& blob) {
  const auto gap = [](GridCell a, GridCell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); };
  GridCell from = hull[0];
  GridCell to = blob[0];
  for (const GridCell a : hull) {
    for (const GridCell b : blob) {
      if (gap(a, b) >= gap(from, to)) continue;
      from = a;
      to = b;
    }
  }
  while (from != to) {
    const bool across = std::abs(to.x - from.x) > std::abs(to.y - from.y);
    from = from + (across ? GridCell{to.x > from.x ? 1 : -1, 0} : GridCell{0, to.y > from.y ? 1 : -1});
    hull.push_back(from);
  }
  hull.insert(hull.end(), blob.begin(), blob.end());
}

/// Fills in wherever two cells meet only at a corner, since the contour would touch itself there.
void close_pinches(Silhouette& grid) {
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t y = 0; y + 1 < grid.rows.size(); ++y) {
      const std::uint64_t low = grid.rows[y];
      const std::uint64_t high = grid.rows[y + 1];
      const std::uint64_t pinches = (low ^ high) & ((low ^ high) >> 1U) & (low ^ (low >> 1U));
      grid.rows[y] |= pinches | pinches << 1U;
      changed = changed || pinches != 0;
    }
  }
}

/// Walks round the outside of the cells with them on its left, from the lower left corner of `first`.
Polygon walk_round(const Silhouette& grid, GridCell first) {
  // For each heading, this is the cell that lies ahead and to the left of a corner.
  constexpr std::array<GridCell, 4> kAheadLeft{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
  Polygon contour;
  std::size_t heading = 3;
  GridCell at = first;
  do {
    const std::size_t right = (heading + 3) % 4;
    const std::size_t turned = !is_filled(grid, at + kAheadLeft.at(heading)) ? (heading + 1) % 4
                               : is_filled(grid, at + kAheadLeft.at(right))  ? right
                                                                             : heading;
    if (turned != heading) contour.push_back(Vec2{2.0 * at.x, 2.0 * at.y} / Silhouette::kCells - Vec2{1, 1});
    heading = turned;
    at = at + kGridSteps.at(heading);
  } while (at != first);
  return contour;
}

/// Returns whether any other corner lies in or on the triangle at corner `i`, which then cannot be cut off.
bool is_corner_needed(const Polygon& contour, std::size_t i) {
  const std::size_t n = contour.size();
  const Vec2 a = contour[(i + n - 1) % n];
  const Vec2 b = contour[i];
  const Vec2 c = contour[(i + 1) % n];
  const double turn = cross(b - a, c - b);
  return turn != 0 && std::ranges::any_of(contour, [&](Vec2 p) {
           return p != a && p != b && p != c && cross(b - a, p - a) * turn >= 0 && cross(c - b, p - b) * turn >= 0 &&
                  cross(a - c, p - c) * turn >= 0;
         });
}

/// This is Visvalingam's method: drop the corner that changes the area least, as long as the polygon stays simple. The
/// points are on the grid, so the arithmetic is exact.
void simplify_contour(Polygon& contour) {
  const double slight = kSlightCorner * signed_area(contour);
  while (contour.size() > 3) {
    const std::size_t n = contour.size();
    std::size_t best = n;
    double least = n > Silhouette::kMaxCorners ? HUGE_VAL : slight;
    for (std::size_t i = 0; i < n; ++i) {
      const double change =
          std::abs(cross(contour[(i + n - 1) % n] - contour[i], contour[(i + 1) % n] - contour[i])) / 2;
      if (change >= least || is_corner_needed(contour, i)) continue;
      best = i;
      least = change;
    }
    if (best == n) return;
    contour.erase(contour.begin() + static_cast<std::ptrdiff_t>(best));
  }
}

}  // namespace

void trace_contour(Silhouette& silhouette) {
  silhouette.corner_count = 0;
  const std::vector<Blob> blobs = blobs_of(silhouette);
  if (blobs.empty()) return;
  Blob hull = blobs[0];
  const double speck = kSpeckShare * static_cast<double>(hull.size());
  for (std::size_t i = 1; i < blobs.size() && static_cast<double>(blobs[i].size()) >= speck; ++i)
    bridge_to(hull, blobs[i]);
  Silhouette grid;
  for (const GridCell cell : hull) fill_cell(grid, cell);
  close_pinches(grid);
  // A blob begins with the leftmost cell of its lowest row, which is on the outside.
  Polygon contour = walk_round(grid, blobs_of(grid)[0][0]);
  simplify_contour(contour);
  // A simple polygon always has an ear to cut off, so the corners now fit.
  TOWLINE_ASSERT(contour.size() <= Silhouette::kMaxCorners);
  std::ranges::copy(contour, silhouette.corners.begin());
  silhouette.corner_count = contour.size();
}

}  // namespace towline

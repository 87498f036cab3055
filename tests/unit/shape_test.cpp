// The geometry of hulls: polygons, their convex parts, outlines traced from sprites, and slices.

#include "core/shape.hpp"

#include <algorithm>

#include "content/shapes/contour.hpp"
#include "content/shapes/outlines.hpp"
#include "properties.hpp"

namespace towline::test {
namespace {

const Polygon kCupOutline{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}, {-2, 1}, {1, 1}, {1, -1}, {-2, -1}};

Polygon box_outline(double left, double right, double half) {
  return {{left, -half}, {right, -half}, {right, half}, {left, half}};
}

/// Grows a simple polygon by pulling edges out to random points, which makes spirals and deep pockets. On a coarse
/// grid, many of its points are in line with one another.
Polygon random_outline(Random& random, bool on_grid) {
  Polygon polygon{{-1, -1}, {1, -1}, {0, 1}};
  const std::uint64_t wanted = 3 + random.up_to(37);
  for (int attempt = 0; attempt < 300 && polygon.size() < wanted; ++attempt) {
    Vec2 point;
    for (double* axis : {&point.x, &point.y})
      *axis = on_grid ? static_cast<double>(random.up_to(10)) * 0.3 - 1.5 : random.between(-2, 2);
    Polygon grown = polygon;
    grown.insert(grown.begin() + static_cast<std::ptrdiff_t>(random.up_to(polygon.size())), point);
    if (outline_fault(grown).empty()) polygon = grown;
  }
  return polygon;
}

Random any_random() { return {*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())}; }

double total_area(const std::vector<Polygon>& polygons) {
  double area = 0;
  for (const Polygon& polygon : polygons) area += signed_area(polygon);
  return area;
}

bool is_convex(const Polygon& polygon) {
  const std::size_t n = polygon.size();
  for (std::size_t i = 0; i < n; ++i) {
    for (const Vec2 point : polygon) {
      if (cross(polygon[(i + 1) % n] - polygon[i], point - polygon[i]) < -1e-9) return false;
    }
  }
  return signed_area(polygon) > 0;
}

/// Returns whether random points lie in exactly one of the parts if they lie in the whole, and otherwise in none.
bool tiles_exactly(const Polygon& whole, const std::vector<Polygon>& parts, Random& random) {
  for (int i = 0; i < 100; ++i) {
    const Vec2 way = random.heading();
    const Vec2 point = way * random.between(0, 2.5);
    const auto holders = std::ranges::count_if(parts, [&](const Polygon& part) { return contains(part, point); });
    if (holders != (contains(whole, point) ? 1 : 0)) return false;
  }
  return std::abs(total_area(parts) - signed_area(whole)) < 1e-9;
}

Polygon contour_of(Silhouette silhouette) {
  trace_contour(silhouette);
  return {silhouette.corners.begin(),
          silhouette.corners.begin() + static_cast<std::ptrdiff_t>(silhouette.corner_count)};
}

void fill_cells(Silhouette& silhouette, int left, int bottom, int width, int height) {
  for (int y = bottom; y < std::min(bottom + height, Silhouette::kCells); ++y) {
    for (int x = left; x < std::min(left + width, Silhouette::kCells); ++x)
      silhouette.rows.at(static_cast<std::size_t>(y)) |= std::uint64_t{1} << x;
  }
}

TEST(Polygons, AreaCentroidAndInertiaMatchTheClosedForms) {
  const Polygon plank = box_outline(1, 7, 1);
  EXPECT_DOUBLE_EQ(signed_area(plank), 12);
  EXPECT_EQ(centroid(plank), (Vec2{4, 0}));
  EXPECT_DOUBLE_EQ(mean_square_radius(plank, {4, 0}), (36.0 + 4) / 12);
  EXPECT_DOUBLE_EQ(mean_square_radius(plank, {}), (36.0 + 4) / 12 + 16);
  EXPECT_DOUBLE_EQ(signed_area(kCupOutline), 10);
  EXPECT_DOUBLE_EQ(centroid(kCupOutline).x, 0.3);
}

TEST(Polygons, ConvexPiecesTileAnySimplePolygon) {
  expect_property([] {
    Random random = any_random();
    for (const bool on_grid : {false, true}) {
      const Polygon outline = tidied(random_outline(random, on_grid));
      const std::vector<Polygon> pieces = convex_pieces(outline);
      RC_ASSERT(std::ranges::all_of(pieces, is_convex));
      RC_ASSERT(tiles_exactly(outline, pieces, random));
    }
  });
}

TEST(Polygons, SlicesAreSimpleAndTileTheWhole) {
  expect_property([] {
    Random random = any_random();
    const Polygon outline = tidied(random_outline(random, any_chance(0.5)));
    const std::vector<Polygon> slices = sliced(outline, 3, random.bits());
    RC_ASSERT(slices.size() == 3U);
    for (const Polygon& slice : slices) RC_ASSERT(outline_fault(slice).empty());
    RC_ASSERT(tiles_exactly(outline, slices, random));
  });
}

TEST(Shapes, APathStopsWhereItFirstEntersTheShape) {
  expect_property([] {
    Random random = any_random();
    const Shape shape = make_shape({random_outline(random, any_chance(0.5))});
    const Vec2 from = random.heading() * 4;
    const Vec2 travel = random.heading() * 2 - from;
    const std::optional<double> hit = first_hit(shape, from, travel);
    for (int step = 0; step < 200; ++step) RC_ASSERT(!contains(shape, from + travel * (hit.value_or(1) * step / 200)));
    if (!hit) return;
    const SurfacePoint surface = nearest_surface(shape, from + travel * *hit);
    RC_ASSERT(distance(surface.at, from + travel * *hit) < 1e-9);
    RC_ASSERT(dot(surface.normal, travel) < 0);
  });
}

TEST(Shapes, AnEdgeBetweenSectionsIsNotOnTheSurface) {
  const Shape shape = make_shape({box_outline(-4, 0, 1), box_outline(0, 4, 1)});
  const SurfacePoint surface = nearest_surface(shape, {0.1, 0.2});
  EXPECT_NEAR(distance(surface.at, {0.1, 1}), 0, 1e-12);
  EXPECT_EQ(surface.normal, (Vec2{0, 1}));
}

TEST(Shapes, ASeamRunsAlongTheEdgeThatSectionsShare) {
  const std::vector<Segment> seam = seam_between(box_outline(-1, 0, 0.5), box_outline(0, 1, 0.2));
  ASSERT_EQ(seam.size(), 1U);
  EXPECT_NEAR(distance(seam[0].from, {0, -0.2}) + distance(seam[0].to, {0, 0.2}), 0, 1e-12);
  const std::vector<Segment> strut = seam_between(box_outline(-1, 0, 0.5), {{0.25, 0}, {1, -1}, {1, 1}});
  ASSERT_EQ(strut.size(), 1U);
  EXPECT_DOUBLE_EQ(distance(strut[0].from, strut[0].to), 0.25);
}

TEST(Shapes, AGeneratedRockIsConvexAndNearlyFillsItsCircle) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Polygon rock = rock_outline(seed);
    EXPECT_TRUE(is_convex(rock) && signed_area(rock) > 2) << seed;
    EXPECT_TRUE(std::ranges::all_of(rock, [](Vec2 point) { return length(point) <= 1; })) << seed;
  }
}

TEST(Contours, FollowTheCellsFillHolesAndLeaveOutSpecks) {
  EXPECT_TRUE(contour_of({}).empty());
  Silhouette dot;
  fill_cells(dot, 63, 63, 1, 1);
  EXPECT_DOUBLE_EQ(signed_area(contour_of(dot)), square(2.0 / 64));

  Silhouette frame;
  for (const int far : {16, 44}) {
    fill_cells(frame, 16, far, 32, 4);
    fill_cells(frame, far, 16, 4, 32);
  }
  fill_cells(frame, 2, 2, 2, 2);
  EXPECT_THAT(contour_of(frame), testing::UnorderedElementsAreArray(box_outline(-0.5, 0.5, 0.5)));
}

TEST(Contours, JoinSeparateHullsAndKeepTheGapBetweenThemOpen) {
  Silhouette catamaran;
  fill_cells(catamaran, 8, 8, 48, 12);
  fill_cells(catamaran, 8, 44, 48, 12);
  const Polygon contour = contour_of(catamaran);
  EXPECT_TRUE(contains(contour, {0, 0.55}) && contains(contour, {0, -0.55}));
  EXPECT_FALSE(contains(contour, {}));
}

TEST(Contours, AreSimpleForAnySprite) {
  expect_property([] {
    Random random = any_random();
    Silhouette silhouette;
    const bool noise = any_chance(0.2);
    for (std::uint64_t count = noise ? 2200 : 1 + random.up_to(30); count > 0; --count) {
      std::array<int, 4> box{};
      for (std::size_t i = 0; i < 4; ++i) box.at(i) = static_cast<int>(random.up_to(i < 2 ? 63 : noise ? 0 : 14));
      fill_cells(silhouette, box[0], box[1], box[2] + 1, box[3] + 1);
    }
    const Polygon contour = contour_of(silhouette);
    RC_ASSERT(outline_fault(contour).empty());
    RC_ASSERT(signed_area(contour) > 0);
  });
}

}  // namespace
}  // namespace towline::test

// Highway compiles this file once for each instruction set.

// clang-format off
#include "sim/combat/volleys.hpp"

#include <bit>

// The vectors of these targets have no fixed size, so they cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/combat/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace towline::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::uint32_t kLongestVolley = 8;
/// No shot of a volley is more than this many metres from the first, along either axis.
constexpr double kVolleyReach = 45;
constexpr double kRoundingMargin = 1.001;
constexpr std::size_t kVolleysAtOnce = 256;

/// A volley's shots are neighbours in the arrays and in space, so one look at the grids serves them all.
struct Volley {
  std::uint32_t first;
  std::uint32_t size;
};

/// `D` is Highway's tag for a vector of doubles. A volley has at most one shot for each of its lanes.
template <class D>
struct Volleys {
  using V = hn::Vec<D>;

  static HWY_INLINE V all(double value) { return hn::Set(D(), value); }
  static HWY_INLINE V load(const std::vector<double>& column, std::uint32_t i) { return hn::LoadU(D(), &column[i]); }

  static HWY_INLINE unsigned bits_of(hn::Mask<D> mask) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(D(), mask, bits.data());
    return bits[0];
  }

  /// Returns how far the points from `first` on are from `centre`, along the axis on which that is more.
  static HWY_INLINE V apart(const Vec2Column& points, std::uint32_t first, Vec2 centre) {
    return hn::Max(hn::Abs(load(points.x, first) - all(centre.x)), hn::Abs(load(points.y, first) - all(centre.y)));
  }

  static HWY_INLINE Volley volley_from(const Tracks& tracks, std::uint32_t first) {
    const unsigned near = bits_of(apart(tracks.pos, first, tracks.pos[first]) < all(kVolleyReach));
    // The first shot counts even if a damaged save has put it nowhere.
    return {first, static_cast<std::uint32_t>(std::countr_one(near | 1U))};
  }

  static HWY_INLINE Box box_of(const Tracks& tracks, Volley volley) {
    const Vec2 centre = mix(tracks.last_pos[volley.first], tracks.pos[volley.first], 0.5);
    const V reach = hn::Max(apart(tracks.last_pos, volley.first, centre), apart(tracks.pos, volley.first, centre));
    const V farthest = hn::MaxOfLanes(D(), hn::IfThenElseZero(hn::FirstN(D(), volley.size), reach));
    return Box{centre, centre}.grown(hn::GetLane(farthest) * kRoundingMargin);
  }

  /// Marks each shot whose path, as hull `i` sees it, comes within that hull's bound.
  static HWY_INLINE void mark_near_hull(Shots& shots, Volley volley, const Bodies& bodies, BodyIndex i) {
    const Tracks& tracks = shots.tracks;
    const Vec2 was = bodies.last_pos[i];
    const Vec2 moved = bodies.pos[i] - was;
    const V start = load(tracks.start, volley.first);
    const V end = load(tracks.end, volley.first);
    const V x = load(tracks.last_pos.x, volley.first) - (all(was.x) + all(moved.x) * start);
    const V y = load(tracks.last_pos.y, volley.first) - (all(was.y) + all(moved.y) * start);
    const V dx = load(tracks.pos.x, volley.first) - (all(was.x) + all(moved.x) * end) - x;
    const V dy = load(tracks.pos.y, volley.first) - (all(was.y) + all(moved.y) * end) - y;
    const V closing = hn::Neg(x * dx + y * dy);
    const V share = hn::IfThenElseZero(closing > all(0), hn::Min(closing / (dx * dx + dy * dy), all(1)));
    const V miss_x = x + dx * share;
    const V miss_y = y + dy * share;
    const V reach = all(bound_of(bodies, i) * kRoundingMargin);
    const auto near = hn::And(hn::FirstN(D(), volley.size), miss_x * miss_x + miss_y * miss_y <= reach * reach);
    for (unsigned left = bits_of(near); left != 0; left &= left - 1) {
      BodyIndex& close = shots.close[volley.first + static_cast<std::uint32_t>(std::countr_zero(left))];
      close = close == kCloseToNothing ? i : kCloseToSeveral;
    }
  }

  /// Marks shots from `i` on while a whole vector of them lies before `end`, and returns where it stopped.
  static HWY_INLINE std::uint32_t mark(Shots& shots, std::uint32_t i, std::uint32_t end, const Targets& targets) {
    std::array<Volley, kVolleysAtOnce> volleys{};
    std::array<Box, kVolleysAtOnce> boxes;
    while (i + hn::Lanes(D()) <= end) {
      std::size_t count = 0;
      for (; count < kVolleysAtOnce && i + hn::Lanes(D()) <= end; i += volleys[count++].size) {
        volleys[count] = volley_from(shots.tracks, i);
        boxes[count] = box_of(shots.tracks, volleys[count]);
      }
      targets.hulls.query_all(std::span(boxes).first(count), [&](std::span<const Grid::Overlap> overlaps) HWY_ATTR {
        for (const auto [place, hull] : overlaps) mark_near_hull(shots, volleys[place], targets.bodies, hull);
      });
      targets.lines.query_all(std::span(boxes).first(count), [&](std::span<const Grid::Overlap> overlaps) {
        for (const auto [place, line] : overlaps)
          std::fill_n(&shots.close[volleys[place].first], volleys[place].size, kCloseToSeveral);
      });
    }
    return i;
  }
};

[[gnu::flatten]] void mark_range(Shots& shots, std::uint32_t begin, std::uint32_t end, const Targets& targets) {
  const std::uint32_t rest = Volleys<hn::CappedTag<double, kLongestVolley>>::mark(shots, begin, end, targets);
  Volleys<hn::CappedTag<double, 1>>::mark(shots, rest, end, targets);
}

}  // namespace
}  // namespace towline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace towline {
namespace {

HWY_EXPORT(mark_range);

}  // namespace

void mark_close(Shots& shots, std::uint32_t begin, std::uint32_t end, const Targets& targets) {
  std::fill(shots.close.begin() + begin, shots.close.begin() + end, kCloseToNothing);
  HWY_DYNAMIC_DISPATCH(mark_range)(shots, begin, end, targets);
}

}  // namespace towline
#endif

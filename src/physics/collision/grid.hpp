#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/assert.hpp"
#include "core/function_ref.hpp"
#include "core/vec2.hpp"
#include "physics/body/two_doubles.hpp"

namespace towline {

/// Describes an axis-aligned bounding box.
struct Box {
  Vec2 low;
  Vec2 high;

  [[nodiscard]] bool overlaps(const Box& other) const {
    // All four sides are compared at once, because the processor could not foresee which would fail.
    const auto meets = (TwoDoubles{low.x, low.y} <= TwoDoubles{other.high.x, other.high.y}) &
                       (TwoDoubles{other.low.x, other.low.y} <= TwoDoubles{high.x, high.y});
    return (meets[0] & meets[1]) != 0;
  }

  [[nodiscard]] Box joined(const Box& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }

  [[nodiscard]] Box grown(double by) const { return {low - Vec2{by, by}, high + Vec2{by, by}}; }

  [[nodiscard]] bool contains(const Box& other) const {
    const auto holds = (TwoDoubles{low.x, low.y} <= TwoDoubles{other.low.x, other.low.y}) &
                       (TwoDoubles{other.high.x, other.high.y} <= TwoDoubles{high.x, high.y});
    return (holds[0] & holds[1]) != 0;
  }
};

/// Returns the bounding box of a circle that moves from one point to another.
inline Box swept_box(Vec2 from, Vec2 to, double radius) {
  return {{std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius},
          {std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius}};
}

/// The grid is the broad phase: a spatial hash that finds the boxes near a box without looking at the rest.
///
/// Each box is stored once, under the cell of its low corner, in a tier whose cells are at least as large as the box.
/// Space has no edge, so the rows of cells are laid end to end and wrap round a table of buckets, which a counting sort
/// fills anew each tick. A row of a query is then one run of memory.
class Grid {
 public:
  explicit Grid(double cell_size);

  void clear();
  /// Divides the cells of the first tier in each direction, which suits a crowd. Call it before `build`.
  void subdivide(int parts) { tiers_[0].cells_per_metre = parts / tiers_[0].cell_size; }
  [[gnu::always_inline]] void add(std::uint32_t id, const Box& box) {
    const double size = std::max(box.high.x - box.low.x, box.high.y - box.low.y);
    std::size_t index = 0;
    while (index + 1 < tiers_.size() && size > tiers_[index].cell_size) ++index;
    Tier& tier = tiers_[index];
    tier.max_size = std::max(tier.max_size, size);
    Item& item = tier.added.emplace_back();
    item.box = box;
    item.id = id;
    built_ = false;
  }

  /// Sorts the boxes into buckets. Call it after the last `add` and before the first query.
  void build();

  /// Calls `accepts(id)` once for each box that overlaps `box`, until a call returns true, and returns whether one did.
  /// The order depends only on what was added.
  template <class Accepts>
  [[nodiscard]] bool any(const Box& box, Accepts accepts) const {
    TOWLINE_ASSERT(built_);
    for (std::size_t index = 0; index < tiers_used_; ++index) {
      const Tier& tier = tiers_[index];
      if (tier.any_run(box, [&](std::size_t begin, std::size_t end) { return tier.any_in(begin, end, box, accepts); }))
        return true;
    }
    return false;
  }

  /// Calls `visit(id)` once for every box that overlaps `box`, in the same order as `any`.
  template <class Visit>
  void query(const Box& box, Visit visit) const {
    static_cast<void>(any(box, [&](std::uint32_t id) {
      visit(id);
      return false;
    }));
  }

  struct Overlap {
    std::uint32_t place;  ///< This is the index of a box that was asked about.
    std::uint32_t id;
  };

  /// Finds what `query` would for each of `boxes`, in another order, and passes it to `visit` in parts. It is the
  /// quicker way where most boxes meet few others or none.
  void query_all(std::span<const Box> boxes, FunctionRef<void(std::span<const Overlap>)> visit) const;

  /// A grid of points has one tier, whose order a caller can copy its own data into, for SIMD code to scan. This calls
  /// `visit(id)` for every point, in that order.
  template <class Visit>
  void for_each_point(Visit visit) const {
    TOWLINE_ASSERT(built_ && tiers_used_ <= 1);
    for (std::size_t i = 0; i < tiers_[0].added.size(); ++i) visit(tiers_[0].sorted[i].id);
  }

  /// Calls `visit(begin, end)` for stretches of that order which between them hold all the points in `box`, and others.
  template <class Visit>
  void for_each_run(const Box& box, Visit visit) const {
    if (tiers_used_ == 0) return;
    static_cast<void>(tiers_[0].any_run(box, [&](std::size_t begin, std::size_t end) {
      visit(begin, end);
      return false;
    }));
  }

 private:
  struct Item {
    Box box;
    std::uint32_t id = 0;
    std::uint32_t bucket = 0;
  };

  struct Tier {
    double cell_size = 0;
    double cells_per_metre = 0;
    double max_size = 0;  ///< No box in the tier has a longer side than this.
    std::vector<Item> added;
    std::vector<Item> sorted;
    std::vector<std::uint32_t> starts;  ///< Each bucket's items begin at this index in `sorted`.
    std::uint64_t bucket_count = 1;     ///< The bucket count is a power of two.
    /// The length is odd, so that a column of boxes spreads over the table as a row does.
    std::uint64_t row_length = 1;
    std::uint64_t rows = 1;

    void build();
    void query_all(std::span<const Box> boxes, FunctionRef<void(std::span<const Overlap>)> visit) const;

    /// Returns the cell number for a coordinate. Rounding toward zero makes the cells on the axes wider than the rest,
    /// which does no harm. The result is unsigned, so it wraps as the table does.
    [[nodiscard]] std::uint64_t cell(double metres) const {
      return static_cast<std::uint64_t>(
          static_cast<std::int64_t>(std::min(1e18, std::max(-1e18, metres * cells_per_metre))));
    }

    template <class Accepts>
    bool any_in(std::size_t begin, std::size_t end, const Box& box, Accepts& accepts) const {
      // The hits are gathered first, because the processor could not foresee a branch on each box.
      constexpr std::size_t kBlock = 32;
      for (; begin < end; begin += kBlock) {
        std::array<std::uint32_t, kBlock> hits;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is scratch.
        std::size_t count = 0;
        for (const Item& item : std::span(sorted).subspan(begin, std::min(end - begin, kBlock))) {
          hits[count] = item.id;
          count += static_cast<std::size_t>(item.box.overlaps(box));
        }
        for (std::size_t hit = 0; hit < count; ++hit) {
          if (accepts(hits[hit])) return true;
        }
      }
      return false;
    }

    template <class Accepts>
    [[nodiscard]] bool any_run(const Box& box, Accepts accepts, std::uint64_t fewest_rows = 0) const {
      const std::uint64_t left = cell(box.low.x - max_size);
      const std::uint64_t bottom = cell(box.low.y - max_size);
      const std::uint64_t width = cell(box.high.x) - left + 1;
      const std::uint64_t height = std::max(cell(box.high.y) - bottom + 1, fewest_rows);
      // A larger query would wrap round the table and visit some buckets twice, so it scans every item instead.
      if (width > row_length || height > rows) return accepts(0, sorted.size());
      for (std::uint64_t row = 0; row < height; ++row) {
        const std::uint64_t first = ((bottom + row) * row_length + left) & (bucket_count - 1);
        const std::uint64_t end = first + width;
        if (accepts(starts[first], starts[std::min(end, bucket_count)])) return true;
        if (end > bucket_count && accepts(0, starts[end - bucket_count])) return true;
      }
      return false;
    }
  };

  std::array<Tier, 5> tiers_;  ///< The last tier also takes the boxes that are too large for its cells.
  std::size_t tiers_used_ = 0;
  bool built_ = true;
};

}  // namespace towline

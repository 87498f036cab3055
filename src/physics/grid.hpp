#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/vec2.hpp"

namespace towline {

struct Box {
  Vec2 low;
  Vec2 high;

  [[nodiscard]] bool overlaps(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }

  [[nodiscard]] Box joined(const Box& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }

  [[nodiscard]] bool contains(const Box& other) const {
    return low.x <= other.low.x && other.high.x <= high.x && low.y <= other.low.y && other.high.y <= high.y;
  }
};

/// Around a circle as it moves from one point to another.
inline Box swept_box(Vec2 from, Vec2 to, double radius) {
  return {{std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius},
          {std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius}};
}

/// Finds the boxes near a box without looking at the rest. Space has no edge, so cells are hashed into buckets, which
/// a counting sort fills anew each tick.
class Grid {
 public:
  explicit Grid(double cell_size) : cells_per_metre_(1 / cell_size) {}

  void clear() { items_.clear(); }
  void add(std::uint32_t id, const Box& box) { items_.push_back({box, id}); }

  /// Call this after the last `add` and before the first `query`.
  void build();

  /// Calls `visit(id)` once for each box that overlaps `box`, in an order that depends only on what was added.
  template <class Visit>
  void query(const Box& box, Visit visit) const {
    const Cells cells = cells_of(box);
    const bool wide = cells.count() > static_cast<double>(items_.size());
    for (const Item& item : wide ? items_ : large_) {
      if (item.box.overlaps(box)) visit(item.id);
    }
    if (wide) return;
    for_each_cell(cells, [&](std::int64_t x, std::int64_t y) {
      const std::uint64_t key = key_of(x, y);
      const std::size_t bucket = bucket_of(key);
      for (std::uint32_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i) {
        const Entry& entry = entries_[i];
        // Two boxes may share several cells. Only the lowest of those reports them.
        const bool lowest = (x == cells.left || entry.leftmost) && (y == cells.bottom || entry.bottommost);
        if (entry.key == key && lowest && entry.box.overlaps(box)) visit(entry.id);
      }
    });
  }

 private:
  struct Item {
    Box box;
    std::uint32_t id;
  };

  struct Entry {
    Box box;
    std::uint64_t key;
    std::uint32_t id;
    bool leftmost;
    bool bottommost;
  };

  struct Cells {
    std::int64_t left;
    std::int64_t bottom;
    std::int64_t right;
    std::int64_t top;

    [[nodiscard]] double count() const {
      return static_cast<double>(right - left + 1) * static_cast<double>(top - bottom + 1);
    }
  };

  template <class Visit>
  static void for_each_cell(const Cells& cells, Visit visit) {
    for (std::int64_t y = cells.bottom; y <= cells.top; ++y) {
      for (std::int64_t x = cells.left; x <= cells.right; ++x) visit(x, y);
    }
  }

  [[nodiscard]] Cells cells_of(const Box& box) const {
    // Rounding toward zero makes the cells on the axes wider than the rest, which does no harm.
    const auto cell = [&](double metres) {
      return static_cast<std::int64_t>(std::clamp(metres * cells_per_metre_, -1e18, 1e18));
    };
    return {cell(box.low.x), cell(box.low.y), cell(box.high.x), cell(box.high.y)};
  }

  static std::uint64_t key_of(std::int64_t x, std::int64_t y) {
    return static_cast<std::uint64_t>(x) << 32U | static_cast<std::uint32_t>(y);
  }

  [[nodiscard]] std::size_t bucket_of(std::uint64_t key) const { return key * 0x9e3779b97f4a7c15U >> shift_; }

  double cells_per_metre_;
  std::vector<Item> items_;
  std::vector<Item> large_;  ///< Those that cover too many cells to be entered in each.
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> starts_;
  unsigned shift_ = 63;
};

}  // namespace towline

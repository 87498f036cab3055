#include "physics/grid.hpp"

#include <bit>
#include <numeric>

namespace towline {
namespace {

constexpr double kMostCellsForOneBox = 256;

}  // namespace

void Grid::build() {
  const std::size_t buckets = std::bit_ceil(items_.size() * 4 + 2);
  shift_ = 64 - static_cast<unsigned>(std::countr_zero(buckets));
  starts_.assign(buckets + 1, 0);
  large_.clear();
  for (const Item& item : items_) {
    const Cells cells = cells_of(item.box);
    if (cells.count() > kMostCellsForOneBox) {
      large_.push_back(item);
    } else {
      for_each_cell(cells, [&](std::int64_t x, std::int64_t y) { ++starts_[bucket_of(key_of(x, y))]; });
    }
  }
  // Each bucket's count becomes its end, and then its start as it is filled from the back.
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  for (const Item& item : items_) {
    const Cells cells = cells_of(item.box);
    if (cells.count() > kMostCellsForOneBox) continue;
    for_each_cell(cells, [&](std::int64_t x, std::int64_t y) {
      const std::uint64_t key = key_of(x, y);
      entries_[--starts_[bucket_of(key)]] = {item.box, key, item.id, x == cells.left, y == cells.bottom};
    });
  }
}

}  // namespace towline

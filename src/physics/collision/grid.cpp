#include "physics/collision/grid.hpp"

#include <bit>
#include <numeric>

#include "core/assert.hpp"

namespace towline {
namespace {

constexpr double kTierRatio = 4;
constexpr std::size_t kBucketsPerBox = 2;
/// Queries reach this many metres further, so that rounding cannot hide a box.
constexpr double kRoundingMargin = 0.01;

}  // namespace

Grid::Grid(double cell_size) {
  TOWLINE_ASSERT(cell_size > 0);
  for (Tier& tier : tiers_) {
    tier.cell_size = cell_size;
    tier.cells_per_metre = 1 / cell_size;
    cell_size *= kTierRatio;
  }
}

void Grid::clear() {
  built_ = false;
  for (Tier& tier : tiers_) {
    tier.added.clear();
    tier.max_size = 0;
  }
}

void Grid::build() {
  tiers_used_ = tiers_.size();
  while (tiers_used_ > 0 && tiers_[tiers_used_ - 1].added.empty()) --tiers_used_;
  for (std::size_t index = 0; index < tiers_used_; ++index) tiers_[index].build();
  built_ = true;
}

void Grid::Tier::build() {
  max_size += kRoundingMargin;
  bucket_count = std::bit_ceil(added.size() * kBucketsPerBox);
  row_length = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(bucket_count))) | 1U;
  rows = bucket_count / row_length;
  starts.assign(bucket_count + 1, 0);
  for (Item& item : added) {
    item.bucket =
        static_cast<std::uint32_t>((cell(item.box.low.y) * row_length + cell(item.box.low.x)) & (bucket_count - 1));
    ++starts[item.bucket];
  }
  // Each bucket's count becomes its end, and then its start as the bucket is filled from the back.
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  sorted.resize(added.size());
  for (const Item& item : added) sorted[--starts[item.bucket]] = item;
  TOWLINE_ASSERT(starts.front() == 0 && starts.back() == sorted.size());
}

}  // namespace towline

#include "physics/collision/grid.hpp"

#include <bit>
#include <numeric>
#include <utility>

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

void Grid::query_all(std::span<const Box> boxes, FunctionRef<void(std::span<const Overlap>)> visit) const {
  TOWLINE_ASSERT(built_);
  for (const Tier& tier : std::span(tiers_).first(tiers_used_)) {
    if (!tier.sorted.empty()) tier.query_all(boxes, visit);
  }
}

/// The processor could not foresee how many items each run has, so nothing here branches on that. Each round tests the
/// next item of every run, and keeps the runs that have more.
[[gnu::flatten]] void Grid::Tier::query_all(std::span<const Box> boxes,
                                            FunctionRef<void(std::span<const Overlap>)> visit) const {
  struct Run {
    std::uint32_t place, next, end;
  };
  constexpr std::size_t kMostRuns = 256;
  // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): they are scratch.
  std::array<Run, kMostRuns> runs;
  std::array<Overlap, kMostRuns> overlaps;
  // NOLINTEND(cppcoreguidelines-pro-type-member-init)
  std::size_t count = 0;
  const auto test_round = [&] {
    std::size_t found = 0;
    for (const auto [place, next, end] : std::span(runs).first(std::exchange(count, 0))) {
      overlaps[found] = {place, sorted[next].id};
      found += static_cast<std::size_t>(sorted[next].box.overlaps(boxes[place]));
      runs[count] = {place, next + 1, end};
      count += static_cast<std::size_t>(next + 1 < end);
    }
    visit(std::span(overlaps).first(found));
  };
  for (std::uint32_t place = 0; place < boxes.size(); ++place) {
    const auto add_run = [&](std::size_t begin, std::size_t end) {
      runs[count] = {place, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
      count += static_cast<std::size_t>(begin < end);
      while (count == kMostRuns) test_round();
      return false;
    };
    // A small box reaches into one row or two, and it is quicker always to take two.
    static_cast<void>(any_run(boxes[place], add_run, 2));
  }
  while (count > 0) test_round();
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

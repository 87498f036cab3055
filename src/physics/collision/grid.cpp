#include "physics/collision/grid.hpp"

#include <bit>
#include <numeric>

namespace towline {
namespace {

constexpr double kTierRatio = 4;
constexpr std::size_t kPlacesForEachBox = 2;
constexpr double kRoundingAllowance = 0.01;  // m

}  // namespace

Grid::Grid(double cell_size) {
  for (Tier& tier : tiers_) {
    tier.cell_size = cell_size;
    tier.cells_per_metre = 1 / cell_size;
    cell_size *= kTierRatio;
  }
}

void Grid::clear() {
  for (Tier& tier : tiers_) {
    tier.added.clear();
    tier.largest = 0;
  }
}

void Grid::build() {
  tiers_used_ = tiers_.size();
  while (tiers_used_ > 0 && tiers_[tiers_used_ - 1].added.empty()) --tiers_used_;
  for (std::size_t index = 0; index < tiers_used_; ++index) tiers_[index].build();
}

void Grid::Tier::build() {
  largest += kRoundingAllowance;
  places = std::bit_ceil(added.size() * kPlacesForEachBox);
  row_length = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(places))) | 1U;
  rows = places / row_length;
  starts.assign(places + 1, 0);
  for (Item& item : added) {
    item.place = static_cast<std::uint32_t>((cell(item.box.low.y) * row_length + cell(item.box.low.x)) & (places - 1));
    ++starts[item.place];
  }
  // Each place's count becomes its end, and then its start as it is filled from the back.
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  filed.resize(added.size());
  for (const Item& item : added) filed[--starts[item.place]] = item;
}

}  // namespace towline

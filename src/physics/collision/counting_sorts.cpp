#include "physics/collision/counting_sorts.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace towline {

/// A short list is sorted by counting how many gaps are less than each, which has no branch for the processor to
/// foresee. Equal gaps would share a place, so those are left to the usual sort.
void sort_by_gap(std::span<std::pair<double, BodyIndex>> gaps) {
  constexpr std::size_t kShort = 16;
  if (gaps.size() < 2) return;
  if (gaps.size() <= kShort) {
    std::array<std::pair<double, BodyIndex>, kShort> sorted;
    std::uint32_t filled = 0;
    for (const auto& each : gaps) {
      std::size_t place = 0;
      for (const auto& other : gaps) place += static_cast<std::size_t>(other.first < each.first);
      sorted[place] = each;
      filled |= 1U << place;
    }
    if (filled + 1 == 1U << gaps.size()) {
      std::copy_n(sorted.begin(), gaps.size(), gaps.begin());
      return;
    }
  }
  std::ranges::sort(gaps);
}

/// Counting takes time for every body, so it suits only a crowd, which has more pairs than bodies.
void PairSorter::sort(std::span<BodyPair> pairs, std::size_t bodies) {
  if (pairs.size() < bodies) {
    std::ranges::sort(pairs, {}, [](BodyPair pair) { return std::uint64_t{pair.a} << 32U | pair.b; });
  } else {
    count_into_order(pairs, bodies, &BodyPair::b);
    count_into_order(pairs, bodies, &BodyPair::a);
  }
}

/// This is a stable counting sort by one body of each pair.
void PairSorter::count_into_order(std::span<BodyPair> pairs, std::size_t bodies, BodyIndex BodyPair::* key) {
  starts_.assign(bodies, 0);
  for (const BodyPair& pair : pairs) ++starts_[pair.*key];
  std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), 0U);
  unsorted_.assign(pairs.begin(), pairs.end());
  for (const BodyPair& pair : unsorted_) pairs[starts_[pair.*key]++] = pair;
}

}  // namespace towline

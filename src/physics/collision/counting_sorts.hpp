#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "physics/collision/neighbours.hpp"

// In a crowd these give the order that std::sort would, sooner.
namespace towline {

/// Sorts bodies by their gap, and then by their index. No gap may be NaN.
void sort_by_gap(std::span<std::pair<double, BodyIndex>> gaps);

/// Keeps its arrays between ticks, so that sorting allocates nothing.
class PairSorter {
 public:
  /// Sorts pairs whose indices are all less than `bodies`.
  void sort(std::span<BodyPair> pairs, std::size_t bodies);

 private:
  void count_into_order(std::span<BodyPair> pairs, std::size_t bodies, BodyIndex BodyPair::* key);

  std::vector<BodyPair> unsorted_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace towline

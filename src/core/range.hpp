#pragma once

#include <string_view>

namespace towline {

/// Describes the values that a field or an argument may take, both ends included.
struct Range {
  double low = 0;
  double high = 0;
  std::string_view unit = {};
  std::string_view high_in_words = {};  ///< The manual shows these words if the upper bound is computed.

  /// NaN is in no range.
  [[nodiscard]] constexpr bool contains(double value) const { return value >= low && value <= high; }
};

}  // namespace towline

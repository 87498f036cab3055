#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/vec2.hpp"

namespace towline {

/// Records where a sprite is solid, on a grid that runs from -1 to 1 each way, in radii.
struct Silhouette {
  static constexpr int kCells = 64;
  static constexpr std::size_t kMaxCorners = 20;

  std::array<std::uint64_t, kCells> rows{};  ///< The rows run from the bottom up, with bit 0 at the left.

  /// The first `corner_count` of these are the outline that a hull with this sprite has by default.
  std::array<Vec2, kMaxCorners> corners{};
  std::size_t corner_count = 0;

  [[nodiscard]] bool solid(int column, int row) const {
    return (rows[static_cast<std::size_t>(row)] >> column & 1U) != 0;
  }

  /// Returns when a point that moves by `travel` first enters a solid cell, as a fraction of the move, looking from
  /// `start` on. Every cell that the path crosses is visited, so no speed is too great and no hull too thin.
  [[nodiscard]] std::optional<double> first_hit(Vec2 from, Vec2 travel, double start) const;
};

}  // namespace towline

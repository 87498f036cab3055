#pragma once

#include <span>
#include <vector>

#include "sim/state/event.hpp"

namespace towline {

/// The last few seconds' events near the player, which is what effects and sounds are made from.
class RecentEvents {
 public:
  /// Takes the world's events, and gives each its time and number.
  void collect(World& world);
  void clear() { forgotten_ = events_.size(); }

  /// Oldest first.
  [[nodiscard]] std::span<const Event> all() const { return std::span(events_).subspan(forgotten_); }

 private:
  std::vector<Event> events_;
  std::size_t forgotten_ = 0;  ///< At the front. They are erased together, once they are half.
  std::uint64_t collected_ = 0;
};

}  // namespace towline

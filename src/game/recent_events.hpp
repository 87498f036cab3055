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
  /// What one line was bent round in the last tick.
  struct Bends {
    std::uint64_t signature = 0;  ///< This has a bit set for each corner that it has been taut round.
    double caught_at = -1;
  };

  /// Catching is of no account to the simulation, so it is found here, by comparing each line with the last tick's.
  void find_catches(World& world);

  std::vector<Bends> bends_;  ///< These are by the slot of their line.
  std::vector<Event> events_;
  std::size_t forgotten_ = 0;  ///< At the front. They are erased together, once they are half.
  std::uint64_t collected_ = 0;
};

}  // namespace towline

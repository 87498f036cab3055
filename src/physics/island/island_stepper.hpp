#pragma once

#include <vector>

#include "physics/island/drift.hpp"
#include "physics/island/lines.hpp"

namespace towline {

/// Moves one island through a tick, in substeps. docs/physics.md describes the stages. Only working memory is kept from
/// one call to the next.
class IslandStepper {
 public:
  /// The island's bodies must be where the tick began. Their contacts are appended to the report.
  void advance(const IslandTick& tick, const NeighbourList& neighbours, double dt);

  /// Returns whether a body, given by its place in the island, touched another in the last substep.
  [[nodiscard]] bool was_touching(std::size_t member) const { return members_[member].touching; }

 private:
  struct Member {
    bool touching = false;
    double heading = 0;  ///< This is the heading at the start of the substep.
    Vec2 remainder;      ///< Its free flight ends this much faster than its mean velocity.
  };

  bool clear_buried(const IslandTick& tick, const NeighbourList& neighbours, double dt);
  [[nodiscard]] double substep_rate(const IslandTick& tick, double dt) const;
  void substep(const IslandTick& tick, double h);
  void apply_forces(const IslandTick& tick, double h);
  void solve(const IslandTick& tick, double h, bool with_ropes);
  void fly_freely(const IslandTick& tick, double h);
  void fly_with_contacts(const IslandTick& tick, double h);
  void block_turns(const IslandTick& tick, double h);

  Solver solver_;
  Touches touches_;
  IslandRopes ropes_;
  Drift drift_;
  std::vector<Member> members_;
  std::vector<Vec2> biases_;
  std::vector<std::uint8_t> far_side_;
  double field_rate_ = 0;  ///< The fields ask for this many substeps a second.
  /// The island may stop this many more times in the tick to meet a collision. After that it is crowded, and solves for
  /// every collision that might come at once.
  std::size_t stops_left_ = 0;
};

}  // namespace towline

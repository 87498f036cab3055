#pragma once

#include <vector>

#include "physics/island/touches.hpp"
#include "physics/solver/crowd_solver.hpp"

namespace towline {

/// Returns whether an island has too many bodies to stop for each collision, and no rope that needs the exact solver.
bool is_crowd(const Island& island);

/// Moves a crowd through a tick. It finds the touches once, with every one that might come about, and leaves them to a
/// `CrowdSolver`. Only working memory is kept from one tick to the next.
class CrowdStepper {
 public:
  /// Notes where the bodies' free flight has taken them. Call it before they are put back for `advance`.
  void note_flight(const Bodies& bodies, const Island& island);

  /// The island's bodies must be where the tick began. Returns false, having changed nothing, if the island needs the
  /// exact method after all.
  bool advance(const IslandTick& tick, double dt);

  /// Returns whether a body, given by its place in the island, pressed on another in the last call.
  [[nodiscard]] bool was_touching(std::size_t member) const { return members_[member].touching; }

 private:
  struct Member {
    Vec2 flown_pos;
    Vec2 flown_vel;
    double flown_heading = 0;
    bool touching = false;
  };

  int steps_needed(const IslandTick& tick, double dt);
  void find_touches(const IslandTick& tick, double h);
  [[nodiscard]] bool needs_exact_method(const Bodies& bodies) const;
  void make_rows(const IslandTick& tick, std::span<const Contact> last, double h);
  [[nodiscard]] CrowdRow row_for(const IslandTick& tick, const Touch& touch, double h) const;
  void move_bodies(const IslandTick& tick);
  void report(const IslandTick& tick, double h);

  CrowdSolver solver_;
  Touches touches_;
  std::vector<Member> members_;
  std::vector<Vec2> accelerations_;      ///< These are in the solver's order of bodies.
  std::vector<std::uint32_t> row_of_;    ///< Each touch has this row in the solver.
  std::vector<Contact> kept_;            ///< These are the contacts with which the last step ended.
  std::vector<std::uint32_t> index_of_;  ///< This and the next two are indexed by body.
  std::vector<Collider> colliders_;
  std::vector<double> reaches_;
};

}  // namespace towline

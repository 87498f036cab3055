#pragma once

#include <span>
#include <vector>

#include "physics/solver/constraints.hpp"

namespace towline {

struct CrowdBody {
  Velocity vel;
  double inverse_mass = 0;
  double inverse_inertia = 0;
  Velocity moved;  ///< The body has moved and turned this far since the step began.
};

/// One point of contact. Its geometry is taken to hold for the whole step, so its gap is linear in the bodies' moves.
struct CrowdRow {
  Jacobian jacobian;
  double a_friction_arm = 0;  ///< These two are the arms of the Jacobian along the left of the normal.
  double b_friction_arm = 0;
  double room = 0;  ///< The bodies may close by this many metres. It is negative if they are too close already.
  double friction = 0;
  /// This acts along the normal and to the left of it in one substep. The solution starts from what is given here.
  Vec2 impulse;
  double parting = 0;    ///< A substep may move the bodies apart by this many metres to correct an overlap.
  double rebound = -1;   ///< If this is not negative, the row is a collision, which ends at this parting speed.
  Vec2 total;            ///< This sums the impulses of the whole step.
  bool acted = false;    ///< The row has moved its bodies, by an impulse or by a correction.
  bool is_deep = false;  ///< The overlap is too deep to have come from motion.
  Vec2 mass;             ///< These are the effective masses for the two parts of `impulse`.
};

/// Solves the contacts of a crowd, at a cost that is in step with their number.
///
/// This is Gauss-Seidel with substeps. Each substep starts from the last one's impulses, makes one sweep for the
/// velocities, moves the bodies, and makes one sweep that moves them out of each other without giving them speed. A
/// force that is still wrong is thus corrected while the error that it causes is small, which holds up a deep heap far
/// better than the same number of sweeps in one step does. A small crowd can afford to repeat a sweep that has left it
/// unsolved.
class CrowdSolver {
 public:
  static constexpr int kSubsteps = 4;

  /// The first body stands for every fixed one.
  std::vector<CrowdBody> bodies;
  /// Each sweep takes the rows in order, so the last are the best met.
  std::vector<CrowdRow> rows;

  /// Moves the bodies through the time `h`. Each has one of `accelerations`.
  void step(std::span<const Vec2> accelerations, double h);

 private:
  double sweep_velocities(double h);
  double sweep_positions();
  void sweep_rebounds();
  void apply(const CrowdRow& row, Vec2 impulse);
  double limit_energy(double allowance);

  std::vector<Velocity> before_;  ///< The bodies had these velocities before the latest impulses.
  double absorbed_ = 0;           ///< The impulses of this step have taken this much energy out.
};

}  // namespace towline

#pragma once

#include <span>

#include "physics/body/body_point.hpp"
#include "physics/solver/constraints.hpp"

namespace towline {

/// Solves an island's contacts and ropes together.
///
/// Sweeps of projected Gauss-Seidel find which constraints act, and conjugate gradients then solve those as one system.
/// The sweeps alone would barely converge where a light pod is caught or hung between two heavy bodies.
class Solver {
 public:
  /// Starts a problem with no rows. A row may act on these members, and on any fixed body.
  void begin(const Bodies& bodies, std::span<const BodyIndex> members);

  /// Returns a member's place in `members` plus 1, or 0 for a fixed body.
  [[nodiscard]] std::uint32_t index_of(const Bodies& bodies, BodyIndex i) const {
    return bodies.fixed[i] != 0 ? 0 : indices_[i];
  }

  /// Makes the Jacobian of the speed at which `b` moves away from `a` along `normal`.
  [[nodiscard]] Jacobian jacobian(const Bodies& bodies, const BodyPoint& a, const BodyPoint& b, Vec2 normal) const {
    return {index_of(bodies, a.body), index_of(bodies, b.body), normal, cross(a.arm, normal), cross(b.arm, normal)};
  }

  /// Adds a row and returns its index. The solution starts from the row's impulse.
  std::size_t add(const Row& row);

  /// Adds a row for a rope that has these strands, of which there is at least one.
  std::size_t add(const Law& law, std::span<const Strand> strands);

  /// Finds the impulses. It may be called again after a row's law has been changed.
  void solve();

  /// Returns the factor, from 0 to 1, by which the impulses must be scaled so as not to create energy.
  [[nodiscard]] double energy_scale() const;

  /// Scales the impulses, and adds their effect to the velocities of the members that `begin` was given.
  void apply(Bodies& bodies, std::span<const BodyIndex> members, double scale);

  [[nodiscard]] Row& row(std::size_t index) { return rows_[index]; }
  [[nodiscard]] const Row& row(std::size_t index) const { return rows_[index]; }
  /// Returns the impulse of the friction that goes with a row, or 0 if it has none.
  [[nodiscard]] double friction_impulse(std::size_t index) const {
    return index + 1 < rows_.size() && rows_[index + 1].friction > 0 ? rows_[index + 1].impulse : 0;
  }
  [[nodiscard]] std::span<const Strand> strands(const Row& row) const {
    return std::span(strands_).subspan(row.first_strand, row.strand_count);
  }
  [[nodiscard]] const std::vector<SolverBody>& bodies() const { return bodies_; }

 private:
  /// Holds a row whose impulse lies strictly between two bounds, within which its law is linear.
  struct FreeRow {
    Row* row = nullptr;
    double low = 0;
    double high = 0;
    double compliance = 0;
    double residual = 0;   ///< The speed falls short of the law by this much.
    double direction = 0;  ///< The search changes the impulse in proportion to this.
    double response = 0;   ///< Each unit of the search takes this much from the residual.
  };

  double sweep();
  void find_free_rows();
  double step_free_rows(double squared_residual, bool& blocked);
  std::size_t solve_free_rows(std::size_t most_steps);

  std::vector<std::uint32_t> indices_;
  std::vector<SolverBody> bodies_;  ///< The first stands for every fixed body.
  std::vector<Row> rows_;
  std::vector<Strand> strands_;
  std::vector<FreeRow> free_;
};

}  // namespace towline

#include "physics/solver/solver.hpp"

#include "core/assert.hpp"
#include "physics/solver/capstan.hpp"

namespace towline {
namespace {

/// A solution is done when a sweep changes no speed by more than this, in m/s.
constexpr double kSpeedTolerance = 1e-6;

/// A rope's slip needs less accuracy than that, so its changes count for this much.
constexpr double kStrandWeight = 1e-3;

constexpr std::size_t kSweepsInRound = 3;

/// Rows that contradict each other have no solution. The search gives up after this many rounds that have not brought
/// the change below this fraction of its least so far.
constexpr int kMostStalls = 4;
constexpr double kLeastProgress = 0.95;

/// A solution may pass over its rows `kMostPasses` times. A large one gets fewer passes, so that it visits about
/// `kMostVisits` rows, but never fewer than `kFewestPasses`.
constexpr std::size_t kMostPasses = 400;
constexpr std::size_t kFewestPasses = 6;
constexpr std::size_t kMostVisits = 40'000;

/// This keeps the system from being singular when several rows say the same thing.
constexpr double kRegularisation = 1e-12;

/// Returns how much a unit impulse raises a constraint's own speed. The two bodies differ, or are both fixed.
double inverse_mass_along(const std::vector<SolverBody>& bodies, const Jacobian& j) {
  const SolverBody& a = bodies[j.a];
  const SolverBody& b = bodies[j.b];
  return a.inverse_mass + b.inverse_mass + a.inverse_inertia * square(j.a_arm) + b.inverse_inertia * square(j.b_arm);
}

}  // namespace

void Solver::begin(const Bodies& bodies, std::span<const BodyIndex> members) {
  indices_.resize(bodies.size());
  bodies_.clear();
  bodies_.emplace_back();
  for (const BodyIndex i : members) {
    indices_[i] = static_cast<std::uint32_t>(bodies_.size());
    bodies_.push_back({inverse_mass_of(bodies, i), inverse_inertia_of(bodies, i)});
  }
  rows_.clear();
  strands_.clear();
}

std::size_t Solver::add(const Row& row) {
  TOWLINE_ASSERT(row.friction == 0 || !rows_.empty());
  rows_.push_back(row);
  rows_.back().inverse_mass = inverse_mass_along(bodies_, row.jacobian);
  if (row.impulse != 0) add_impulse(bodies_, row.jacobian, row.impulse, &SolverBody::change);
  return rows_.size() - 1;
}

std::size_t Solver::add(const Law& law, std::span<const Strand> strands) {
  TOWLINE_ASSERT(!strands.empty());
  if (strands.size() == 1) return add({strands[0].jacobian, strands[0].speed, law});
  Row row{.law = law,
          .first_strand = static_cast<std::uint32_t>(strands_.size()),
          .strand_count = static_cast<std::uint32_t>(strands.size())};
  for (const Strand& strand : strands) {
    row.speed += strand.speed;
    row.inverse_mass += inverse_mass_along(bodies_, strand.jacobian);
    strands_.push_back(strand);
  }
  settle_shares(std::span(strands_).subspan(row.first_strand));
  rows_.push_back(row);
  return rows_.size() - 1;
}

void Solver::solve() {
  if (rows_.empty()) return;
  // One sweep is exact for a single row.
  if (rows_.size() == 1 && strands_.empty()) {
    sweep();
    return;
  }
  std::size_t work = rows_.size();
  for (const Row& row : rows_) work += std::size_t{row.strand_count} * row.strand_count;
  // The solution always ends on a sweep, which leaves friction within its bounds.
  const std::size_t most = std::clamp(kMostVisits / work, kFewestPasses, kMostPasses);
  double least = HUGE_VAL;
  int stalls = 0;
  for (std::size_t passes = 0;;) {
    double change = 0;
    for (std::size_t i = 0; i < kSweepsInRound; ++i) {
      change = sweep();
      if (!(change > kSpeedTolerance)) return;
    }
    stalls = change < kLeastProgress * least ? 0 : stalls + 1;
    least = std::min(least, change);
    passes += kSweepsInRound;
    if (passes >= most || stalls == kMostStalls) return;
    passes += solve_free_rows(std::min(most - passes, 2 * rows_.size() + 4));
  }
}

/// Solves each row in turn with the others held, and returns the greatest change that this made to a speed.
double Solver::sweep() {
  double greatest = 0;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    Row& row = rows_[i];
    if (row.strand_count > 0) {
      const std::span<Strand> own = std::span(strands_).subspan(row.first_strand, row.strand_count);
      greatest = std::max(greatest, kStrandWeight * relax_strands(bodies_, row, own));
      continue;
    }
    const double speed =
        row.speed + speed_from(bodies_, row.jacobian, &SolverBody::change) - row.inverse_mass * row.impulse;
    const double grip = row.friction > 0 ? row.friction * rows_[i - 1].impulse : 0;
    const double impulse = row.friction > 0 ? std::min(std::max(-speed / row.inverse_mass, -grip), grip)
                                            : row.law.impulse(speed, row.inverse_mass);
    if (impulse == row.impulse) continue;
    add_impulse(bodies_, row.jacobian, impulse - row.impulse, &SolverBody::change);
    greatest = std::max(greatest, std::abs(impulse - row.impulse) * row.inverse_mass);
    row.impulse = impulse;
  }
  return greatest;
}

void Solver::find_free_rows() {
  free_.clear();
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    Row& row = rows_[i];
    if (row.strand_count > 0 || row.inverse_mass == 0 || (row.friction == 0 && row.impulse <= 0)) continue;
    FreeRow free{&row};
    double target = 0;
    if (row.friction > 0) {
      free.high = row.friction * rows_[i - 1].impulse;
      free.low = -free.high;
    } else {
      // The spring reaches the hard limit at this impulse.
      const double knee = (row.law.spring_target - row.law.target) / row.law.compliance;
      const bool springy = row.impulse < knee;
      free = springy ? FreeRow{&row, 0, knee, row.law.compliance} : FreeRow{&row, std::max(knee, 0.0), HUGE_VAL};
      target = springy ? row.law.spring_target : row.law.target;
    }
    if (row.impulse <= free.low || row.impulse >= free.high) continue;
    free.residual =
        target - row.speed - speed_from(bodies_, row.jacobian, &SolverBody::change) - free.compliance * row.impulse;
    free_.push_back(free);
  }
}

/// Goes along the free rows' directions to the least energy, or to the first bound. A row that reaches its bound is no
/// longer free, and `blocked` says whether one did. Returns the greatest residual that is left.
double Solver::step_free_rows(double squared_residual, bool& blocked) {
  for (const FreeRow& free : free_) add_impulse(bodies_, free.row->jacobian, free.direction, &SolverBody::probe);
  double curvature = 0;
  double room = HUGE_VAL;
  FreeRow* tightest = nullptr;
  for (FreeRow& free : free_) {
    free.response = speed_from(bodies_, free.row->jacobian, &SolverBody::probe) +
                    (free.compliance + kRegularisation * free.row->inverse_mass) * free.direction;
    curvature += free.direction * free.response;
    if (free.direction == 0) continue;
    const double own_room = ((free.direction > 0 ? free.high : free.low) - free.row->impulse) / free.direction;
    if (own_room >= room) continue;
    room = own_room;
    tightest = &free;
  }
  const double best = curvature > 0 ? squared_residual / curvature : 0;
  blocked = tightest != nullptr && room < best;
  const double step = blocked ? room : best;
  for (SolverBody& body : bodies_) commit_probe(body, step);
  double greatest = 0;
  for (FreeRow& free : free_) {
    free.row->impulse = std::min(std::max(free.row->impulse + step * free.direction, free.low), free.high);
    free.residual -= step * free.response;
    greatest = std::max(greatest, std::abs(free.residual));
  }
  if (blocked) free_.erase(free_.begin() + (tightest - free_.data()));
  return greatest;
}

/// Runs conjugate gradients on the free rows, with the diagonal as the preconditioner, and returns the steps taken.
std::size_t Solver::solve_free_rows(std::size_t most_steps) {
  find_free_rows();
  const auto scaled = [](const FreeRow& free) { return free.residual / (free.row->inverse_mass + free.compliance); };
  double last = 0;
  bool restart = true;
  std::size_t steps = 0;
  while (steps < most_steps && free_.size() > 1) {
    double squared = 0;
    for (const FreeRow& free : free_) squared += free.residual * scaled(free);
    if (!(squared > 0)) break;
    for (FreeRow& free : free_) free.direction = scaled(free) + (restart ? 0 : squared / last * free.direction);
    last = squared;
    ++steps;
    if (step_free_rows(squared, restart) < kSpeedTolerance / 10) break;
  }
  return steps;
}

/// Constraints are solved along straight lines, which is wrong for bodies that fly past each other within one substep,
/// and a large system may be left unsolved. The impulses may therefore never add more energy than their springs hold
/// and their motors supply. The impulses scaled by s add s² cost / 2 - s work, so the factor is the s at which that
/// equals the springs' energy.
double Solver::energy_scale() const {
  double spring_energy = 0;
  double work = 0;
  double cost = 0;
  const auto count = [&](const Jacobian& jacobian, double speed, double impulse) {
    work -= impulse * speed;
    cost += impulse * speed_from(bodies_, jacobian, &SolverBody::change);
  };
  for (const Row& row : rows_) {
    if (row.impulse == 0) continue;
    spring_energy += row.law.spring_energy;
    if (row.strand_count == 0) count(row.jacobian, row.speed, row.impulse);
    for (const Strand& strand : strands(row)) count(strand.jacobian, strand.speed, row.impulse * strand.share);
    work += row.impulse * row.law.driven_speed * (row.strand_count > 0 ? std::max(strands(row)[0].share, 1.0) : 1);
  }
  if (cost <= 0 || cost / 2 - work <= spring_energy) return 1;
  return clamp01((work + std::sqrt(square(work) + 2 * cost * spring_energy)) / cost);
}

void Solver::apply(Bodies& bodies, std::span<const BodyIndex> members, double scale) {
  // The assertion lets NaN pass, because extreme figures in a damaged save can produce it.
  TOWLINE_ASSERT(members.size() + 1 == bodies_.size() && !(scale < 0 || scale > 1));
  for (Row& row : rows_) row.impulse *= scale;
  for (std::size_t i = 0; i < members.size(); ++i) {
    bodies.vel.add(members[i], bodies_[i + 1].change.linear * scale);
    bodies.spin[members[i]] += bodies_[i + 1].change.spin * scale;
  }
}

}  // namespace towline

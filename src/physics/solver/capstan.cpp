#include "physics/solver/capstan.hpp"

namespace towline {
namespace {

/// Many tight bends in a row could take a share below what a double can hold.
constexpr double kLeastShare = 1e-30;

/// Friction can make a rope's response to its own tension vanish. The step is then taken as if the response were this
/// fraction of a smooth rope's.
constexpr double kLeastResponse = 0.01;

void commit_probes(std::vector<SolverBody>& bodies, std::span<const Strand> strands, double scale) {
  for (const Strand& strand : strands) {
    commit_probe(bodies[strand.jacobian.a], scale);
    commit_probe(bodies[strand.jacobian.b], scale);
  }
}

/// Returns (1 - φ) times the sum of `value` over the strands before `bend`, less φ times its sum over the rest, where φ
/// is the fraction of the rope that lies before the bend. If the values are speeds of lengthening, this is the rope
/// that must cross the bend for both sides to stretch alike.
template <class Value>
double imbalance(std::span<const Strand> strands, std::size_t bend, Value value) {
  double fraction = 0;
  double before = 0;
  double total = 0;
  for (std::size_t i = 0; i < strands.size(); ++i) {
    total += value(strands[i]);
    if (i >= bend) continue;
    fraction += strands[i].fraction;
    before = total;
  }
  return before - fraction * total;
}

/// Solves for the mean impulse with the shares held, which is exact for a rope that runs over every bend.
double relax_tension(std::vector<SolverBody>& bodies, Row& row, std::span<const Strand> strands) {
  for (const Strand& strand : strands) add_impulse(bodies, strand.jacobian, strand.share, &SolverBody::probe);
  double speed = row.speed;
  double response = 0;
  for (const Strand& strand : strands) {
    speed += speed_from(bodies, strand.jacobian, &SolverBody::change);
    response += speed_from(bodies, strand.jacobian, &SolverBody::probe);
  }
  response = std::max(response, kLeastResponse * row.inverse_mass);
  const double step = row.law.impulse(speed - response * row.impulse, response) - row.impulse;
  row.impulse += step;
  commit_probes(bodies, strands, step);
  return std::abs(step) * response;
}

/// Moves tension across one bend so as to stop the slip there, as far as the bend's grip allows.
///
/// The shares before the bend, which weigh A in all, are scaled by 1 + y/A. The rest, which weigh B, are scaled by 1 -
/// y/B. That keeps the mean, and the ratio at every other bend. The ratio at this bend goes from ρ to g at y = (g - ρ)
/// / (ρ/A + g/B).
double relax_bend(std::vector<SolverBody>& bodies, const Row& row, std::span<Strand> strands, std::size_t bend) {
  double before = 0;
  double after = 0;
  for (std::size_t i = 0; i < strands.size(); ++i)
    (i < bend ? before : after) += strands[i].fraction * strands[i].share;
  const auto rate = [&](std::size_t i) { return strands[i].share / (i < bend ? before : -after); };
  const double ratio = strands[bend - 1].share / strands[bend].share;
  const auto step_to = [&](double wanted) { return (wanted - ratio) / (ratio / before + wanted / after); };

  for (std::size_t i = 0; i < strands.size(); ++i)
    add_impulse(bodies, strands[i].jacobian, row.impulse * rate(i), &SolverBody::probe);
  const double response = std::max(
      imbalance(strands, bend, [&](const Strand& s) { return speed_from(bodies, s.jacobian, &SolverBody::probe); }),
      kLeastShare);
  const double grip = strands[bend].grip;
  const double step = std::min(std::max(slip_at(bodies, strands, bend) / response, step_to(1 / grip)), step_to(grip));
  commit_probes(bodies, strands, step);
  for (std::size_t i = 0; i < strands.size(); ++i)
    strands[i].share = std::max(strands[i].share + step * rate(i), kLeastShare);
  return std::abs(step) * response;
}

}  // namespace

void settle_shares(std::span<Strand> strands) {
  double mean = 0;
  double last = 1;
  double last_guess = strands[0].share;
  for (Strand& strand : strands) {
    const double ratio = strand.share > 0 && last_guess > 0 ? strand.share / last_guess : 1;
    last_guess = strand.share;
    last = strand.share =
        std::clamp(last * std::clamp(ratio, 1 / strand.grip, strand.grip), kLeastShare, 1 / kLeastShare);
    mean += strand.fraction * strand.share;
  }
  for (Strand& strand : strands) strand.share /= mean;
}

double relax_strands(std::vector<SolverBody>& bodies, Row& row, std::span<Strand> strands) {
  double change = relax_tension(bodies, row, strands);
  for (std::size_t bend = 1; bend < strands.size() && row.impulse > 0; ++bend) {
    if (strands[bend].grip > 1) change = std::max(change, relax_bend(bodies, row, strands, bend));
  }
  return change;
}

double slip_at(const std::vector<SolverBody>& bodies, std::span<const Strand> strands, std::size_t bend) {
  return imbalance(strands, bend, [&](const Strand& strand) {
    return strand.demand - strand.speed - speed_from(bodies, strand.jacobian, &SolverBody::change);
  });
}

}  // namespace towline

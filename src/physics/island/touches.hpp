#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/collision/manifold.hpp"
#include "physics/island/islands.hpp"
#include "physics/solver/solver.hpp"

namespace towline {

/// An overlap of more than this many metres does not come from motion, but from a body being put where it is.
inline constexpr double kDeepOverlap = 1;

/// A touch that closes faster than this, in m/s, is a collision, and is resolved at once.
inline constexpr double kHitSpeed = 2;

/// A collision slower than this, in m/s, has no restitution, so that a ship can push steadily.
inline constexpr double kRestitutionThreshold = 15;

/// A point at which two bodies touch, or may soon.
struct Touch {
  Contact contact;
  double gap = 0;
  double closing = 0;  ///< The bodies were closing at this speed when the touch was found.
  /// The bodies are so far inside each other that their surfaces say nothing of the way out. The normal then runs from
  /// one centre to the other.
  bool tangled = false;
  bool hit = false;     ///< This is a collision, as against a steady push.
  std::size_t row = 0;  ///< This is its row in the solver.

  [[nodiscard]] bool deep() const { return tangled || gap < -kDeepOverlap; }
};

/// Returns the point at which a contact acts on a body. The turning of a ship under power is left out of a contact's
/// speed, so that a turn shoulders things aside and does not bat them away.
inline BodyPoint contact_point(const Bodies& bodies, BodyIndex i, Vec2 pos) {
  return body_point(bodies, i, bodies.free_spin[i] != 0 ? pos - bodies.pos[i] : Vec2{});
}

/// Records an impulse on a body that has sections.
void note_load(const Bodies& bodies, BodyIndex i, Vec2 pos, Vec2 impulse, std::vector<Load>& loads);

/// Reports the loads of a touch that was given `impulse`, along its normal and to the left of that, and its impact if
/// it is a hit. It rebounded at the speed `rebound`. The impacts from `first` on are those of the same solution.
void report_touch(const IslandTick& tick, const Touch& touch, Vec2 impulse, double scale, double rebound,
                  std::size_t first);

/// Finds one island's touches, and turns them into rows for the solver.
class Touches {
 public:
  /// Starts a tick, and finds the touches that it begins with.
  void begin(const IslandTick& tick, double horizon);

  /// Finds every touch whose gap is within `reach`. The bodies are about to move for the time `horizon`.
  void find(const IslandTick& tick, double reach, double horizon);

  /// Does the same for a crowd, in which each body has a reach of its own. Both lists are indexed by body.
  void find_in_crowd(const IslandTick& tick, std::span<const Collider> colliders, std::span<const double> reaches,
                     double horizon);

  [[nodiscard]] std::span<const Touch> all() const { return touches_; }

  /// Returns a body that lies inside a fixed one, or is wedged in it, so that pushing cannot free it.
  [[nodiscard]] std::optional<BodyIndex> buried(const Bodies& bodies) const;

  /// Adds rows that keep the bodies apart for the time `h`. With `steady`, they start from the forces that were last
  /// kept.
  void add_rows(const Bodies& bodies, Solver& solver, double h, bool steady);

  /// Sets the speed at which hard hits rebound, as a fraction of the closing speed. Returns whether any will.
  bool set_restitution(Solver& solver, double restitution) const;

  /// Reports the solved rows' collisions and loads. Call it before the solver's result is applied.
  void report(const IslandTick& tick, const Solver& solver, double scale) const;

  /// Keeps the solved rows' forces, for the next substep or tick to start from.
  void keep_forces(const Solver& solver, double h);

  [[nodiscard]] std::span<const Contact> kept() const { return kept_; }

 private:
  void find_between(const Bodies& bodies, std::size_t place, BodyPair pair, const Collider& a, const Collider& b,
                    double reach, double horizon);
  void add_touches(const Bodies& bodies, BodyPair pair, double reach);

  std::vector<Touch> touches_;
  std::vector<Manifold> manifolds_;
  std::vector<std::uint8_t> wedged_;  ///< For each pair: it began the tick overlapping from opposite sides.
  std::vector<Contact> kept_;
  bool starting_ = false;
};

/// Returns the part of a sorted list of contacts that is between one pair of bodies.
std::span<const Contact> contacts_between(std::span<const Contact> contacts, BodyPair pair);

}  // namespace towline

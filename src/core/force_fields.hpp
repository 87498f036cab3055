#pragma once

#include <algorithm>
#include <vector>

#include "core/range.hpp"
#include "core/vec2.hpp"

// This header has the records of wells and currents, which data files and physics share. Their laws are in
// physics/forces.
namespace towline {

inline constexpr Range kFieldPlace{-1e12, 1e12, "m"};
inline constexpr Range kFieldRadius{1, 1e9, "m"};

inline bool is_valid_disc(Vec2 pos, double radius) {
  return kFieldPlace.contains(pos.x) && kFieldPlace.contains(pos.y) && kFieldRadius.contains(radius);
}

/// A well pulls everything toward its centre, as a ball of even density does.
struct Well {
  static constexpr Range kGravity{0, 1e5, "m/s²"};
  static constexpr Range kReach{1, 1e12, "m"};

  Vec2 pos;
  double radius = 0;
  double gravity = 0;  ///< This is the acceleration at `radius`, in m/s².
  double reach = 0;    ///< The pull has faded to nothing at this distance, beyond `radius`. 0 means that it never does.

  /// Returns the distance at which the pull of a well with a `reach` begins to fade.
  [[nodiscard]] double fade_start() const { return (radius + reach) / 2; }
  /// Returns the distance over which the pull fades. It is never 0, however near `reach` is to `radius`.
  [[nodiscard]] double fade_width() const { return (reach - radius) / 2; }

  [[nodiscard]] bool valid() const {
    return is_valid_disc(pos, radius) && kGravity.contains(gravity) &&
           (reach == 0 || (kReach.contains(reach) && reach > radius));
  }

  friend bool operator==(const Well&, const Well&) = default;
};

template <class Visit>
void fields(Well& well, Visit& visit) {
  visit("pos", well.pos);
  visit("radius", well.radius);
  visit("gravity", well.gravity);
  visit("reach", well.reach);
}

/// A current draws whatever is within `radius` of its axis toward its own velocity. The current itself stays where it
/// is.
struct Current {
  static constexpr Range kVelocity{-1e5, 1e5, "m/s"};
  static constexpr Range kDrag{0, 1000, "per second"};

  Vec2 pos;
  double radius = 0;
  Vec2 vel;
  double drag = 0;
  Vec2 span;  ///< The axis runs from `pos` to `pos + span`. With no span, the current is a disc.

  [[nodiscard]] Vec2 nearest_on_axis(Vec2 point) const {
    return span == Vec2{} ? pos : pos + span * std::clamp(dot(point - pos, span) / length_squared(span), 0.0, 1.0);
  }

  [[nodiscard]] bool valid() const {
    if (!(length(span) <= 4 * kFieldPlace.high)) return false;
    return is_valid_disc(pos, radius) && kVelocity.contains(vel.x) && kVelocity.contains(vel.y) && kDrag.contains(drag);
  }

  friend bool operator==(const Current&, const Current&) = default;
};

template <class Visit>
void fields(Current& current, Visit& visit) {
  visit("pos", current.pos);
  visit("radius", current.radius);
  visit("vel", current.vel);
  visit("drag", current.drag);
  visit("span", current.span);
}

/// Holds the forces that depend on where a thing is. They act on every body that is not fixed, and on the nodes of
/// lines.
struct ForceFields {
  std::vector<Well> wells;
  std::vector<Current> currents;

  [[nodiscard]] bool empty() const { return wells.empty() && currents.empty(); }

  friend bool operator==(const ForceFields&, const ForceFields&) = default;
};

}  // namespace towline

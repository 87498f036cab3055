#pragma once

#include <cstdint>

#include "physics/body/bodies.hpp"

// This header has the records in which physics reports what bodies and lines did to one another in a tick.
namespace towline {

/// Records one collision, so that the simulation can turn it into damage and sound.
struct Impact {
  BodyIndex a = 0;
  BodyIndex b = 0;
  Vec2 point;
  double speed = 0;  ///< This is the closing speed along the contact's normal.
  /// This is the effective mass along that normal, so the collision's energy is half of it times the speed squared.
  double reduced_mass = 0;
  double a_speed = 0;  ///< This is the part of `speed` that was `a` moving toward `b`. The rest was `b` moving.
};

/// A point at which two bodies pressed on each other at the end of the last tick. Contacts are saved, because the next
/// tick's solution starts from their forces. A list of them is sorted by `a`, `b` and `feature`, and `a` is less than
/// `b`.
struct Contact {
  BodyIndex a = 0;
  BodyIndex b = 0;
  std::uint32_t feature = 0;  ///< This tells the points of one pair of bodies apart, from tick to tick.
  Vec2 point;
  Vec2 normal;          ///< This unit vector points from `a` to `b`.
  double force = 0;     ///< This pushes `b` along the normal, in kN.
  double friction = 0;  ///< This pushes `b` to the left of the normal, in kN.
};

template <class Visit>
void fields(Contact& contact, Visit& visit) {
  visit("a", contact.a);
  visit("b", contact.b);
  visit("feature", contact.feature);
  visit("point", contact.point);
  visit("normal", contact.normal);
  visit("force", contact.force);
  visit("friction", contact.friction);
}

/// An impulse that a contact or a line gave a body whose shape has more than one section. Both vectors are in the
/// body's own frame, and the impulse is in kN·s.
struct Load {
  BodyIndex body = 0;
  Vec2 at;
  Vec2 impulse;
};

/// Records that a line caught on a body that it was not already bent round.
struct Snag {
  std::uint32_t rope = 0;
  BodyIndex body = 0;
  Vec2 point;
};

}  // namespace towline

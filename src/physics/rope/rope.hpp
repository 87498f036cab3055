#pragma once

#include <limits>
#include <vector>

#include "physics/body/bodies.hpp"

namespace towline {

inline constexpr double kMinRopeLength = 5;     // m
inline constexpr double kMaxRopeLength = 5000;  // m
inline constexpr int kMaxNodes = 1000;
inline constexpr double kUnbreakable = std::numeric_limits<double>::infinity();

/// Describes what a rope is made of.
struct RopeMaterial {
  double density = 0.005;  ///< The density is in t/m.
  double stiffness = 2e5;  ///< Steady tension is the stiffness, in kN, times the strain.
  double damping = 0.5;    ///< This is the damping ratio of the two bodies bouncing on the rope.
  double max_stretch = 0.1;
  double strength = kUnbreakable;  ///< The rope parts at this tension, in kN.
};

template <class Visit>
void fields(RopeMaterial& material, Visit& visit) {
  visit("density", material.density);
  visit("stiffness", material.stiffness);
  visit("damping", material.damping);
  visit("max_stretch", material.max_stretch);
  visit("strength", material.strength);
}

struct RopeEnd {
  BodyIndex body = 0;
  Vec2 anchor;  ///< The rope pulls at this point in the body's frame, in metres.
};

template <class Visit>
void fields(RopeEnd& end, Visit& visit) {
  visit("body", end.body);
  visit("anchor", end.anchor);
}

struct RopeNode {
  Vec2 pos;
  Vec2 vel;
  Vec2 last_pos;  ///< This is the position at the start of the last tick.
  double mass = 0;
  double rest = 0;  ///< This is the rest length of the link that leads to the node from end `a`.
};

template <class Visit>
void fields(RopeNode& node, Visit& visit) {
  visit("pos", node.pos);
  visit("vel", node.vel);
  visit("last_pos", node.last_pos);
  visit("mass", node.mass);
  visit("rest", node.rest);
}

/// A rope that is bent round more corners than this chafes through.
inline constexpr std::size_t kMaxWraps = 256;

/// A place where a rope bends round a body: one corner of a shape, or the rim of a disc.
struct Wrap {
  BodyIndex body = 0;
  std::uint32_t corner = 0;  ///< This is an index into the shape's corners, and is 0 for a disc.
  std::int8_t side = 1;      ///< Going from `a` to `b`, the rope turns left if this is 1, and right if it is -1.
  Vec2 pos;                  ///< This is the corner, or the disc's centre.
  Vec2 last_pos;             ///< This is the position at the start of the last tick.
  double radius = 0;         ///< This is 0 for a corner.
  double angle = 0;          ///< The rope bends by this many radians, which on a disc can be several turns.
  double tension = 0;        ///< This is the tension on the side toward `b`, in the last substep.
  double slip = 0;           ///< The rope ran over the body at this speed in the last substep, in m/s toward `a`.
};

template <class Visit>
void fields(Wrap& wrap, Visit& visit) {
  visit("body", wrap.body);
  visit("corner", wrap.corner);
  visit("side", wrap.side);
  visit("pos", wrap.pos);
  visit("last_pos", wrap.last_pos);
  visit("radius", wrap.radius);
  visit("angle", wrap.angle);
  visit("tension", wrap.tension);
  visit("slip", wrap.slip);
}

/// A rope joins two bodies, and has its winch at end `a`. docs/physics.md describes the model.
///
/// An intact rope has at least one node. Its links' rest lengths sum to `length`, and its nodes' masses to `length`
/// times the density.
struct Rope {
  bool intact = false;  ///< A rope that is not intact is skipped, so a list of ropes may have gaps.
  RopeEnd a;
  RopeEnd b;
  RopeMaterial material;
  double length = 0;
  std::vector<RopeNode> nodes;  ///< The nodes run from `a` to `b`.
  double last_rest = 0;         ///< This is the rest length of the link from the last node to `b`.
  double spacing = 0;           ///< The links that the winch adds have this rest length.

  bool solid = true;        ///< A rope that is not solid meets nothing.
  std::vector<Wrap> wraps;  ///< The wraps run from `a` to `b`.
  Vec2 last_a;              ///< The ends were at these two points when the wraps were last brought up to date.
  Vec2 last_b;

  double reel_to = 0;
  double reel_speed = 0;
  double drum_mass = 0;      ///< Reeling has added this much to the mass of `a`. It is negative after paying out.
  double min_ship_mass = 0;  ///< Paying out takes the mass of `a` no lower than this.

  bool eases_throttle = false;  ///< The tow assist is on, and acts on `a`.
  /// This is the mean tension over the last tick, in kN. Where friction makes it vary, it is that of the tightest span.
  double tension = 0;
  double winch_tension = 0;  ///< This is the tension at `a`, in the last substep.
  bool stalled = false;      ///< The winch is trying to haul in, and something solid is in the way.
};

template <class Visit>
void fields(Rope& rope, Visit& visit) {
  visit("intact", rope.intact);
  visit("a", rope.a);
  visit("b", rope.b);
  visit("material", rope.material);
  visit("length", rope.length);
  visit("nodes", rope.nodes);
  visit("last_rest", rope.last_rest);
  visit("spacing", rope.spacing);
  visit("solid", rope.solid);
  visit("wraps", rope.wraps);
  visit("last_a", rope.last_a);
  visit("last_b", rope.last_b);
  visit("reel_to", rope.reel_to);
  visit("reel_speed", rope.reel_speed);
  visit("drum_mass", rope.drum_mass);
  visit("lightest", rope.min_ship_mass);
  visit("eases_throttle", rope.eases_throttle);
  visit("tension", rope.tension);
  visit("winch_tension", rope.winch_tension);
  visit("stalled", rope.stalled);
}

/// Returns the default number of nodes for a rope, which is about one for every 10 m.
int default_node_count(double length);

/// Makes a straight rope whose nodes move with its ends.
Rope make_rope(const Bodies& bodies, RopeEnd a, RopeEnd b, const RopeMaterial& material, double length, int node_count);

Vec2 anchor_pos(const Bodies& bodies, const RopeEnd& end);

/// Returns the greatest length that the rope allows its path.
inline double max_span(const Rope& rope) { return rope.length * (1 + rope.material.max_stretch); }

}  // namespace towline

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

  double reel_to = 0;
  double reel_speed = 0;
  double drum_mass = 0;      ///< Reeling has added this much to the mass of `a`. It is negative after paying out.
  double min_ship_mass = 0;  ///< Paying out takes the mass of `a` no lower than this.

  bool eases_throttle = false;  ///< The tow assist is on, and acts on `a`.
  double tension = 0;           ///< This is the mean tension over the last tick, in kN.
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
  visit("reel_to", rope.reel_to);
  visit("reel_speed", rope.reel_speed);
  visit("drum_mass", rope.drum_mass);
  visit("lightest", rope.min_ship_mass);
  visit("eases_throttle", rope.eases_throttle);
  visit("tension", rope.tension);
}

/// Returns the default number of nodes for a rope, which is about one for every 10 m.
int default_node_count(double length);

/// Makes a straight rope whose nodes move with its ends.
Rope make_rope(const Bodies& bodies, RopeEnd a, RopeEnd b, const RopeMaterial& material, double length, int node_count);

Vec2 anchor_pos(const Bodies& bodies, const RopeEnd& end);

/// Returns the greatest distance that the rope allows between its ends.
inline double max_span(const Rope& rope) { return rope.length * (1 + rope.material.max_stretch); }

}  // namespace towline

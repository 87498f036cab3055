#include "physics/rope/chain.hpp"

#include <algorithm>

namespace towline {
namespace {

/// A spring acts on the stretch that it would have at the end of the step. That is Nesterov's gradient step on a convex
/// potential, which loses energy as long as h² k/m, summed over a node's springs and their far ends, is at most 1.
/// A node has two links with two ends each, and the link at the drum can be short, so each may have a fifth of that.
constexpr double kStableShare = 0.2;

/// A node's reach from an end is this much more than the ends may have between them, so that it never takes the load.
constexpr double kReachMargin = 1.05;

/// The impulse on the near end of a link, from the far end's position and velocity relative to it.
Vec2 spring_impulse(Vec2 offset, Vec2 vel, double rest, double stiffness, double h, double& total) {
  const double size = length(offset);
  if (size < 1e-9) return {};
  const double stretch = size - rest + h * dot(vel, offset) / size;
  if (stretch <= 0) return {};
  const double impulse = stiffness * stretch / rest * h;
  total += impulse;
  return offset * (impulse / size);
}

/// An inelastic jerk on a node that would pass `reach` from an end. Returns its impulse.
double hold_within(Bodies& bodies, const BodyPoint& end, Vec2 end_vel, RopeNode& node, double reach, double h) {
  const Vec2 offset = node.pos - end.pos;
  if (length_squared(offset + (node.vel - end_vel) * h) <= square(reach)) return 0;
  const Vec2 outward = unit(offset);
  const double room = reach - length(offset);
  if (room < 0) node.pos += outward * room;
  const double excess = dot(node.vel - end.vel(bodies), outward) - std::max(room, 0.0) / h;
  if (excess <= 0) return 0;
  const double impulse = excess / (1 / node.mass + end.give(outward));
  node.vel -= outward * (impulse / node.mass);
  end.push(bodies, outward * impulse);
  return impulse;
}

}  // namespace

double stable_chain_stiffness(const RopeSpan& span, std::size_t sharing) {
  const Rope& rope = *span.rope;
  // The first link changes as the winch turns. The others set the stiffness, so that it does not.
  double shortest = rope.nodes.size() > 1 ? rope.last_rest : std::min(rope.last_rest, rope.nodes[0].rest);
  if (rope.nodes.size() > 1) shortest = std::min(shortest, rope.nodes[1].rest);
  const double for_nodes = rope.material.density * square(shortest);
  const auto end_mass = [](const BodyPoint& end) {
    return 1 / (end.inverse_mass + end.inverse_inertia * length_squared(end.arm));
  };
  const double for_ends = std::min(end_mass(span.a), end_mass(span.b)) * shortest / (2 * static_cast<double>(sharing));
  return std::min(kStableShare * std::min(for_nodes, for_ends) * square(kRopeRate), rope.material.stiffness / 2);
}

void pull_chain(Bodies& bodies, RopeSpan& span, double h) {
  Rope& rope = *span.rope;
  std::vector<RopeNode>& nodes = rope.nodes;
  const double stiffness = span.chain_stiffness;
  double total = 0;

  // Each node's velocity changes only after both its links have read it, so the order of the links does not matter.
  Vec2 behind =
      spring_impulse(nodes[0].pos - span.a.pos, nodes[0].vel - span.a.vel(bodies), nodes[0].rest, stiffness, h, total);
  span.a.push(bodies, behind);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    RopeNode& node = nodes[i];
    const Vec2 ahead = i + 1 < nodes.size() ? spring_impulse(nodes[i + 1].pos - node.pos, nodes[i + 1].vel - node.vel,
                                                             nodes[i + 1].rest, stiffness, h, total)
                                            : spring_impulse(span.b.pos - node.pos, span.b.vel(bodies) - node.vel,
                                                             rope.last_rest, stiffness, h, total);
    node.vel += (ahead - behind) / node.mass;
    behind = ahead;
  }
  span.b.push(bodies, -behind);

  const double slack = (1 + rope.material.max_stretch) * kReachMargin;
  const Vec2 a_vel = span.a.vel(bodies);
  const Vec2 b_vel = span.b.vel(bodies);
  double held = 0;
  double from_a = 0;
  for (RopeNode& node : nodes) {
    from_a += node.rest;
    held += hold_within(bodies, span.a, a_vel, node, from_a * slack, h);
    held += hold_within(bodies, span.b, b_vel, node, (rope.length - from_a) * slack, h);
  }
  span.chain_tension = (total / static_cast<double>(nodes.size() + 1) + held / 2) / h;
}

Vec2 straighten_chain(Bodies& bodies, const RopeSpan& span, double h) {
  if (span.cord_tension <= 0 || span.distance < span.rope->length / 2) return {};
  // The lowest frequency of a string under this tension.
  const double rate = kPi / span.distance * std::sqrt(span.cord_tension / span.rope->material.density);
  const double share = rate * h / (1 + rate * h);
  const Vec2 across = left_of(span.along);
  const double a_give = span.a.give(across);
  const double b_give = span.b.give(across);
  const double a_speed = dot(span.a.vel(bodies), across);
  const double b_speed = dot(span.b.vel(bodies), across);

  double a_impulse = 0;
  double b_impulse = 0;
  double moved = 0;
  for (RopeNode& node : span.rope->nodes) {
    const Vec2 place = unrotate(node.pos - span.a.pos, span.along);
    const double far = place.x / span.distance;
    const double near = 1 - far;
    const double inverse_mass = 1 / node.mass;
    const double weight = share / (inverse_mass + square(near) * a_give + square(far) * b_give);
    const double impulse =
        weight * (dot(node.vel, across) - near * (a_speed + a_impulse * a_give) - far * (b_speed + b_impulse * b_give));
    node.vel -= across * (impulse * inverse_mass);
    node.pos -= across * (place.y * share);
    moved -= place.y * share * node.mass;
    a_impulse += near * impulse;
    b_impulse += far * impulse;
  }
  span.a.push(bodies, across * a_impulse);
  span.b.push(bodies, across * b_impulse);
  return across * moved;
}

}  // namespace towline

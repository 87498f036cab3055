#include "physics/rope/rigs.hpp"

#include <algorithm>
#include <array>

#include "physics/body/two_doubles.hpp"

namespace towline {
namespace {

constexpr int kMaxLengthPasses = 32;
constexpr double kLengthTolerance = 1e-7;

/// Moves the two sides of a rope toward each other by `excess` in all. Each side moves as a whole, by the other side's
/// fraction of the mass, so the centre of mass stays put. No other rope is disturbed, so one pass is enough for a rig
/// without loops. Where other ropes join the two sides, only the rope's own two bodies move, and several passes are
/// needed.
void correct_length(Bodies& bodies, std::span<const Rope> ropes, RigView rig, const Rope& rope, Vec2 excess,
                    std::vector<std::uint8_t>& far_side) {
  for (const BodyIndex i : rig.bodies) far_side[i] = i == rope.b.body ? 1 : 0;
  for (bool spread = true; spread;) {
    spread = false;
    for (const std::uint32_t index : rig.ropes) {
      const Rope& other = ropes[index];
      if (&other == &rope || !other.intact || far_side[other.a.body] == far_side[other.b.body]) continue;
      far_side[other.a.body] = far_side[other.b.body] = 1;
      spread = true;
    }
  }
  const std::array<BodyIndex, 2> ends{rope.a.body, rope.b.body};
  const std::span<const BodyIndex> moving = far_side[rope.a.body] != 0 ? std::span<const BodyIndex>(ends) : rig.bodies;
  far_side[rope.a.body] = 0;
  std::array<double, 2> masses{};
  for (const BodyIndex i : moving) masses[far_side[i]] += bodies.mass[i];
  for (const BodyIndex i : moving) {
    bodies.pos.add(i, excess * ((far_side[i] != 0 ? -masses[0] : masses[1]) / (masses[0] + masses[1])));
  }
}

}  // namespace

Rig rig_around(std::span<const Rope> ropes, BodyIndex body, std::size_t max_ropes) {
  Rig rig{{body}};
  for (std::size_t next = 0; next < rig.bodies.size(); ++next) {
    const BodyIndex here = rig.bodies[next];
    for (std::uint32_t i = 0; i < ropes.size() && rig.ropes.size() < max_ropes; ++i) {
      const Rope& rope = ropes[i];
      if (!rope.intact || (rope.a.body != here && rope.b.body != here) || std::ranges::count(rig.ropes, i) > 0)
        continue;
      rig.ropes.push_back(i);
      const BodyIndex other = rope.a.body == here ? rope.b.body : rope.a.body;
      if (std::ranges::count(rig.bodies, other) == 0) rig.bodies.push_back(other);
    }
  }
  return rig;
}

void shift_rig(Bodies& bodies, std::span<Rope> ropes, RigView rig, Vec2 shift, Vec2 boost) {
  for (const BodyIndex i : rig.bodies) {
    if (bodies.fixed[i] != 0) continue;
    bodies.pos.add(i, shift);
    bodies.vel.add(i, boost);
  }
  for (const std::uint32_t index : rig.ropes) {
    for (RopeNode& node : ropes[index].nodes) {
      add_to(node.pos, packed(shift));
      add_to(node.vel, packed(boost));
    }
  }
}

void limit_lengths(Bodies& bodies, std::span<const Rope> ropes, RigView rig, std::vector<std::uint8_t>& far_side) {
  far_side.resize(bodies.size());
  bool moved = true;
  for (int pass = 0; moved && pass < kMaxLengthPasses; ++pass) {
    moved = false;
    for (const std::uint32_t index : rig.ropes) {
      const Rope& rope = ropes[index];
      if (!rope.intact) continue;
      const Vec2 gap = anchor_pos(bodies, rope.b) - anchor_pos(bodies, rope.a);
      if (length_squared(gap) <= square(max_span(rope) * (1 + kLengthTolerance))) continue;
      correct_length(bodies, ropes, rig, rope, gap - shortened(gap, max_span(rope)), far_side);
      moved = true;
    }
  }
}

}  // namespace towline

#include "physics/rope/rigs.hpp"

#include <algorithm>

namespace towline {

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

void shift_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, Vec2 shift, Vec2 boost) {
  for (const BodyIndex i : rig.bodies) {
    bodies.pos.add(i, shift);
    bodies.vel.add(i, boost);
  }
  for (const std::uint32_t index : rig.ropes) {
    for (RopeNode& node : ropes[index].nodes) {
      node.pos += shift;
      node.vel += boost;
    }
  }
}

}  // namespace towline

// Runs the heap that heap.lua prints in Box2D, with the iterations that its manual suggests. The argument is Towline's
// time for a tick, in ms. The overlap of both results is measured here, in the same way.

#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <vector>

namespace {

constexpr int kTickRate = 60;
constexpr int kUntimedSeconds = 10;
constexpr int kTimedSeconds = 10;
/// Hulls whose centres are this many metres apart cannot touch.
constexpr float kApart = 25;

struct Hull {
  b2Body* body = nullptr;
  std::vector<b2Vec2> corners;
};

b2Transform read_pose() {
  b2Vec2 pos{};
  float heading = 0;
  std::cin >> pos.x >> pos.y >> heading;
  return {pos, b2Rot(heading)};
}

/// The friction is the scene's, and the restitution and its threshold are the base game's.
Hull read_hull(b2World& world) {
  const b2Transform pose = read_pose();
  float mass = 0;
  std::size_t count = 0;
  std::cin >> mass >> count;
  Hull hull{nullptr, std::vector<b2Vec2>(count)};
  for (b2Vec2& corner : hull.corners) std::cin >> corner.x >> corner.y;
  b2PolygonShape shape;
  shape.Set(hull.corners.data(), static_cast<int>(count));
  b2MassData unit{};
  shape.ComputeMass(&unit, 1);
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.density = mass / unit.mass;
  fixture.friction = 0.4F;
  fixture.restitution = 0.35F;
  fixture.restitutionThreshold = 15;
  b2BodyDef def;
  def.type = b2_dynamicBody;
  def.position = pose.p;
  def.angle = pose.q.GetAngle();
  hull.body = world.CreateBody(&def);
  hull.body->CreateFixture(&fixture);
  return hull;
}

/// Returns the widest gap between an edge of `one` and all of `other`.
float separation(const std::vector<b2Vec2>& one, const std::vector<b2Vec2>& other) {
  float widest = -HUGE_VALF;
  for (std::size_t i = 0; i < one.size(); ++i) {
    b2Vec2 normal = b2Cross(one[(i + 1) % one.size()] - one[i], 1);
    normal.Normalize();
    float least = HUGE_VALF;
    for (const b2Vec2& point : other) least = std::min(least, b2Dot(normal, point - one[i]));
    widest = std::max(widest, least);
  }
  return widest;
}

/// Sums up how far hulls lie inside each other, once in each timed second.
struct Overlap {
  double deepest = -HUGE_VAL;  ///< This is negative if there is always a gap.
  double total = 0;

  void add(const std::vector<Hull>& hulls, const std::vector<b2Transform>& poses) {
    std::vector<std::vector<b2Vec2>> outlines(hulls.size());
    for (std::size_t i = 0; i < hulls.size(); ++i) {
      for (const b2Vec2& corner : hulls[i].corners) outlines[i].push_back(b2Mul(poses[i], corner));
      for (std::size_t j = 0; j < i; ++j) {
        if (b2Distance(poses[i].p, poses[j].p) > kApart) continue;
        const double depth = -std::max(separation(outlines[i], outlines[j]), separation(outlines[j], outlines[i]));
        deepest = std::max(deepest, depth);
        total += std::max(depth, 0.0);
      }
    }
  }

  void print(const char* name, double ms) const {
    std::printf("%-8s%6.2f ms a tick. The deepest overlap is %.3f m, and the overlaps add up to %.2f m on average\n",
                name, ms, deepest, total / kTimedSeconds);
  }
};

/// Returns the processor time that it took, in ms.
double run_one_second(b2World& world, const std::vector<Hull>& hulls, float radius, float gravity) {
  const std::clock_t start = std::clock();
  for (int tick = 0; tick < kTickRate; ++tick) {
    for (const Hull& hull : hulls) {
      const float outer = std::max(hull.body->GetPosition().Length(), radius);
      const float pull = hull.body->GetMass() * gravity * radius * radius / (outer * outer * outer);
      hull.body->ApplyForceToCenter(-pull * hull.body->GetPosition(), false);
    }
    world.Step(1.0F / kTickRate, 8, 3);
  }
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace

int main(int argc, char** argv) {
  float radius = 0;
  float gravity = 0;
  std::size_t count = 0;
  if (argc != 2 || !(std::cin >> radius >> gravity >> count)) return EXIT_FAILURE;
  b2World world({0, 0});
  std::vector<Hull> hulls(count);
  for (Hull& hull : hulls) hull = read_hull(world);
  for (int second = 0; second < kUntimedSeconds; ++second) run_one_second(world, hulls, radius, gravity);

  Overlap ours;
  Overlap theirs;
  double ms = 0;
  std::vector<b2Transform> poses(count);
  for (int second = 0; second < kTimedSeconds; ++second) {
    std::ranges::generate(poses, read_pose);
    ours.add(hulls, poses);
    ms += run_one_second(world, hulls, radius, gravity);
    std::ranges::transform(hulls, poses.begin(), [](const Hull& hull) { return hull.body->GetTransform(); });
    theirs.add(hulls, poses);
  }
  if (!std::cin) return EXIT_FAILURE;
  ours.print("Towline", std::strtod(argv[1], nullptr));
  theirs.print("Box2D", ms / (kTimedSeconds * kTickRate));
}

#include "content/salvage/berth.hpp"

#include <algorithm>

#include "content/schema/schema.hpp"
#include "core/maths.hpp"
#include "core/polygon.hpp"

namespace towline {
namespace {

constexpr int kBerthBearings = 36;
/// A berth stands this far from its port's rim, in metres, so that a tow can swing about the port without meeting it.
constexpr double kBerthStandOff = 800;
/// The way in should be open for this many metres beyond the berth.
constexpr double kBerthRunIn = 600;

double room_at(Vec2 point, std::span<const KeepClear> others) {
  double room = HUGE_VAL;
  for (const KeepClear& other : others)
    room = std::min(room, distance(point, nearest_on_segment(other.from, other.to, point)) - other.radius);
  return room;
}

}  // namespace

Vec2 Berth::axis() const { return direction(to_radians(heading)); }
Vec2 Berth::local(Vec2 point) const { return unrotate(point - pos, axis()); }

void walk_berth(Schema& s, Berth& berth) {
  s.point({"pos", "The middle of the berth.", kRequired}, berth.pos, {.high = 1e7, .unit = "m"});
  s.number({"heading", "Which way the arms lie."}, berth.heading, {-360, 360, "°"});
  s.number({"radius", "Half the gap between the arms."}, berth.radius, {20, 2000, "m"});
}

Berth place_berth(Vec2 port, double port_radius, std::span<const KeepClear> others) {
  Berth best;
  double most_room = -HUGE_VAL;
  for (int i = 0; i < kBerthBearings; ++i) {
    const double bearing = 360.0 * i / kBerthBearings;
    const Vec2 out = direction(to_radians(bearing));
    const Vec2 pos = port + out * (port_radius + kBerthStandOff);
    const double room = std::min(room_at(pos, others), room_at(pos + out * kBerthRunIn, others));
    if (room <= most_room) continue;
    most_room = room;
    best = {pos, bearing - 180};
  }
  return best;
}

}  // namespace towline

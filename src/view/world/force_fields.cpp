#include "view/world/force_fields.hpp"

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"
#include "core/random.hpp"
#include "physics/forces/fields.hpp"
#include "view/art/noise.hpp"
#include "view/world/screen_mesh.hpp"

namespace towline {
namespace {

/// Motes are between one and two times this many points apart.
constexpr double kMoteSpacing = 40;

/// Where many fields overlap, only this many of each kind are drawn.
constexpr std::size_t kMostFieldsDrawn = 8;

/// Calls `visit(pos, random)` for motes that are scattered over the screen. They are fixed in space but for `shift`,
/// and each has its own random numbers.
void for_each_mote(const Frame& frame, Vec2 shift, FunctionRef<void(Vec2, Random&)> visit) {
  const double spacing = std::exp2(std::ceil(std::log2(kMoteSpacing / frame.view.zoom)));
  const Vec2 half = frame.view.screen / (2 * frame.view.zoom);
  const Vec2 low = (frame.view.centre - half - shift) / spacing;
  for (int row = -1; row < 2 * half.y / spacing + 2; ++row) {
    for (int column = -1; column < 2 * half.x / spacing + 2; ++column) {
      const Vec2 cell{std::floor(low.x) + column, std::floor(low.y) + row};
      Random random{hash_of(cell)};
      visit((cell + Vec2{random.fraction(), random.fraction()}) * spacing + shift, random);
    }
  }
}

/// A mote is a bright grain with a tail behind it.
void draw_dust_mote(const Frame& frame, Vec2 at, Vec2 way, double tail, Colour colour) {
  const Vec2 side = left_of(way) * 2.6;
  const Vec2 back = way * -tail;
  frame.canvas.quad({&frame.sprites.glow, Blend::kAdd}, {{{at - side, colour, {0.5, 0}},
                                                          {at + back - side, colour, {0.95, 0}},
                                                          {at + back + side, colour, {0.95, 1}},
                                                          {at + side, colour, {0.5, 1}}}});
  frame.glow(at, 3.6, colour);
}

/// Arms of dust wind in to a bright ring at the well's radius. A bank of it lies at the edge, where the pull ends.
double dust_in(const Well& well, Vec2 pos, double time) {
  const Vec2 off = pos - well.pos;
  const double out = length(off) + 1e-3;
  const double edge = well.reach != 0 ? well.reach : 6 * well.radius;
  if (out > edge * 1.06) return 0;
  const double wound = angle_of(off) + 2.1 * logarithm(out / well.radius) + time * 0.22;
  const Vec2 arm = direction(wound) * 2.2;
  const double whirl = clamp01(0.5 + 0.75 * fractal_noise({arm.x + 9, arm.y + 9, 0.4 * logarithm(out)}, 11, 2));
  const double body = smoothstep(edge * 1.05, well.radius, out) * smoothstep(0.2, 1, out / well.radius);
  const double bank = well.reach != 0 ? smoothstep(0.06, 0, std::abs(out / edge - 1)) : 0;
  return (body * square(whirl) + 0.12 * body + 0.3 * bank * (0.4 + whirl)) * boldness_of(well.gravity);
}

/// A current is drawn out in long skeins, and still dust lies in drifts.
double dust_in(const Current& current, Vec2 pos, double time) {
  const double depth = 1 - distance(pos, current.nearest_on_axis(pos)) / current.radius;
  if (depth <= -0.1) return 0;
  const double grain = std::clamp(current.radius * 0.45, 50.0, 260.0);
  const Vec2 along = unrotate(pos - current.pos - current.vel * time, unit(current.vel)) / grain;
  const double skein = fractal_noise({along.x / (current.vel == Vec2{} ? 1 : 5), along.y, 0}, 13, 2);
  return smoothstep(-0.1, 0.14, depth + 0.08 * skein) * clamp01(0.42 + 0.5 * skein) *
         mix(0.4, 0.8, std::sqrt(clamp01(current.drag)));
}

/// Motes fall down the sum of the wells' pulls. They are faster, longer and brighter where it is stronger.
void draw_falling_motes(const Frame& frame) {
  const ForceFields wells{frame.snapshot.force_fields.wells, {}};
  for_each_mote(frame, {}, [&](Vec2 pos, Random& random) {
    const Vec2 pull = field_acceleration(wells, pos, {});
    if (length(pull) <= kFaintestPull) return;
    const double boldness = boldness_of(length(pull));
    const double phase = std::fmod(random.fraction() + (frame.options.calm ? 0 : std::abs(frame.time()) * 0.6), 1.0);
    const Vec2 way = ViewTransform::flipped(unit(pull));
    draw_dust_mote(frame, frame.view.to_screen(pos) + way * (80 * boldness * (square(phase) - 0.4)), way,
                   6 + 56 * boldness * phase,
                   faded(mix(kWellColour, {}, 0.3), mix(0.3, 0.95, boldness) * direction(kPi * phase).y));
  });
}

/// Motes move at the current's own velocity, and are longer in a faster one.
void draw_drifting_motes(const Frame& frame, const Current& current) {
  const Vec2 way = ViewTransform::flipped(unit(current.vel));
  const double tail = std::min(length(current.vel) * frame.view.zoom * 0.9, 70.0);
  for_each_mote(frame, current.vel * frame.time(), [&](Vec2 pos, Random& random) {
    const double depth = (current.radius - distance(pos, current.nearest_on_axis(pos))) * frame.view.zoom;
    if (depth > 0)
      draw_dust_mote(frame, frame.view.to_screen(pos), way, tail * random.between(0.5, 1),
                     faded(mix(kCurrentColour, {}, 0.3), clamp01(depth / 16) * random.between(0.35, 0.9)));
  });
}

}  // namespace

double boldness_of(double pull) { return clamp01(std::log(pull / kFaintestPull) / std::log(100 / kFaintestPull)); }

void draw_force_fields(const Frame& frame) {
  ForceFields seen;
  for (const Well& well : frame.snapshot.force_fields.wells) {
    if (seen.wells.size() < kMostFieldsDrawn && (well.reach == 0 || frame.view.sees(well.pos, well.reach * 1.06)))
      seen.wells.push_back(well);
  }
  for (const Current& current : frame.snapshot.force_fields.currents) {
    if (seen.currents.size() < kMostFieldsDrawn &&
        frame.view.sees(current.nearest_on_axis(frame.view.centre), current.radius * 1.1))
      seen.currents.push_back(current);
  }
  if (seen.empty()) return;
  const double time = frame.options.calm ? 0 : frame.time();
  draw_screen_mesh(frame, Blend::kAdd, [&](Vec2 pos) {
    double falling = 0;
    double drifting = 0;
    for (const Well& well : seen.wells) falling += dust_in(well, pos, time);
    for (const Current& current : seen.currents) drifting += dust_in(current, pos, time);
    const double dust = falling + drifting;
    return faded(mix(rgb(0x9a62f0), rgb(0x3aa8a4), drifting / (dust + 1e-9)), 0.5 * (1 - exponential(-1.3 * dust)));
  });
  if (!seen.wells.empty()) draw_falling_motes(frame);
  for (const Current& current : seen.currents) draw_drifting_motes(frame, current);
}

}  // namespace towline

#include "view/world/rubbing.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "physics/rope/path.hpp"
#include "snapshot/bends.hpp"
#include "view/world/line_course.hpp"

namespace towline {
namespace {

constexpr Colour kSparkHot = rgb(0xfff4d6);
constexpr Colour kSparkCool = rgb(0xff8a2a);
constexpr Colour kRockDust = rgb(0xcdbba2);
constexpr int kMostRubbingWraps = 40;

/// One wrap at which a line rubs.
struct Rub {
  Wrap wrap;
  Vec2 arriving;  ///< The line comes to the wrap along this unit vector.
  double strength = 0;
  bool dusty = false;
};

bool is_rock(const Snapshot& snapshot, BodyIndex body) {
  const auto found =
      std::ranges::lower_bound(snapshot.ships, body, {}, [](const ShipView& ship) { return ship.id.slot; });
  return found != snapshot.ships.end() && found->id.slot == body && found->def->kind == HullKind::kRock;
}

/// Each mote is thrown again and again, from a new place on the bend each time.
void draw_mote(const Frame& frame, const Rub& rub, std::uint64_t number) {
  const Wrap& wrap = rub.wrap;
  const double life = rub.dusty ? 0.9 : 0.35;
  const std::uint64_t seed = scramble(number + (std::uint64_t{wrap.body} << 32U) + (std::uint64_t{wrap.corner} << 16U));
  const double throws = std::max(frame.time(), 0.0) / life + static_cast<double>(seed % 1000) / 1000;
  const double age = throws - std::floor(throws);
  Random random{seed + static_cast<std::uint64_t>(throws)};
  const Vec2 along = rotate(rub.arriving, direction(wrap.side * random.between(0, std::min(wrap.angle, kTau))));
  const Vec2 outward = left_of(along) * -wrap.side;
  const Vec2 way = unit(along * (wrap.slip > 0 ? -1 : 1) + outward * random.between(0.1, 1.1));
  const double far = random.between(0.4, 1) * mix(14, 46, rub.strength) * (1 - square(1 - age));
  const Vec2 at = frame.view.to_screen(wrap.pos + outward * wrap.radius + way * far);
  if (rub.dusty) return frame.glow(at, mix(5, 15, age) * frame.view.zoom, faded(kRockDust, 0.6 * (1 - age)));
  const Vec2 flying = ViewTransform::flipped(way);
  frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, at, flying * mix(10, 3, age), left_of(flying) * 2.6,
                     faded(mix(kSparkHot, kSparkCool, age), std::min(2 * (1 - age), 1.0)));
}

void draw_rub(const Frame& frame, const Rub& rub) {
  const Vec2 middle = rotate(left_of(rub.arriving) * -rub.wrap.side, direction(rub.wrap.side * rub.wrap.angle / 2));
  if (!rub.dusty) {
    frame.glow(frame.view.to_screen(rub.wrap.pos + middle * rub.wrap.radius), mix(8, 20, rub.strength),
               faded(kSparkCool, rub.strength * (frame.options.calm ? 0.2 : 0.6)));
  }
  const auto motes = static_cast<std::uint64_t>(mix(3, 18, rub.strength) * (frame.options.quality + 1) / 3);
  for (std::uint64_t number = 0; number < motes; ++number) draw_mote(frame, rub, number);
}

}  // namespace

void draw_rubbing(const Frame& frame) {
  if (frame.far_out()) return;
  int left = kMostRubbingWraps;
  for (const LineView& line : frame.snapshot.lines) {
    const std::vector<Wrap> wraps = wraps_at(line.rope, frame.blend);
    for (std::size_t k = 0; k < wraps.size(); ++k) {
      const double strength = rubbing_at(wraps[k]);
      if (strength == 0 || !frame.view.sees(wraps[k].pos, wraps[k].radius + 60) || --left < 0) continue;
      const Vec2 arriving = span_of(frame.pos_of(line.a), wraps, frame.point_on(line.b, line.drawn_b), k).along;
      draw_rub(frame, {wraps[k], arriving, strength, is_rock(frame.snapshot, wraps[k].body)});
    }
  }
}

}  // namespace towline

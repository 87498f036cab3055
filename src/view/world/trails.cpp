#include "view/world/trails.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/maths.hpp"
#include "core/random.hpp"

namespace towline {
namespace {

constexpr double kPuffLife = 1.1;     // s
constexpr double kInterval = 0.07;    // s
constexpr double kSmokeBelow = 0.55;  // A share of the ship's armour.
constexpr std::size_t kMaxTrails = 80;
constexpr double kFastest = 1500;  // m/s. An arriving ship has streaks instead.

}  // namespace

void Trails::draw(const Frame& frame) {
  const double now = frame.time();
  std::map<ShipId, std::deque<Puff>> kept;
  for (const ShipView& ship : frame.snapshot.ships) {
    const bool shows = frame.options.quality > 0 && ship.def->kind == HullKind::kShip && length(ship.vel) < kFastest &&
                       ship.def->radius * frame.view.zoom > 4;
    if (!shows || kept.size() == kMaxTrails || !frame.view.sees(ship.pos, 400)) continue;
    std::deque<Puff>& puffs = kept[ship.id] = std::move(puffs_[ship.id]);
    const Vec2 nozzle = frame.point_on(ship, {-0.9, 0});
    std::erase_if(puffs, [&](const Puff& puff) {
      return puff.time > now + kInterval || puff.time < now - kPuffLife ||
             distance(puff.pos, nozzle) > kFastest * kPuffLife;
    });
    if (puffs.empty() || now >= puffs.front().time + kInterval) {
      const double burn = std::max(ship.burn.x, 0.0);
      puffs.push_front({nozzle, ship.vel * 0.25 - frame.facing_of(ship) * (70 * burn), now, burn,
                        clamp01(1 - ship.armour_fraction / kSmokeBelow)});
    }
    draw_ribbon(frame, ship, puffs, nozzle);
    if (frame.options.quality > 1) draw_smoke(frame, ship, puffs);
  }
  puffs_ = std::move(kept);
}

void Trails::draw_ribbon(const Frame& frame, const ShipView& ship, const std::deque<Puff>& puffs, Vec2 nozzle) {
  if (std::ranges::all_of(puffs, [](const Puff& puff) { return puff.burn == 0; })) return;
  std::vector<Vertex> line{{frame.view.to_screen(nozzle), faded(ship.def->flame, 0)}};
  for (const Puff& puff : puffs) {
    const double age = std::max(frame.time() - puff.time, 0.0);
    const Vec2 at = frame.view.to_screen(puff.pos + puff.vel * age);
    if (distance(at, line.back().pos) > 2)
      line.push_back({at, faded(ship.def->flame, 0.55 * puff.burn * square(1 - age / kPuffLife))});
  }
  // One quad for each part, with a slice through the middle of the glow across it.
  const double half_width = std::max(ship.def->radius * frame.view.zoom * 0.4, 2.0);
  Vec2 side;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Vertex& from = line[i - 1];
    const Vertex& to = line[i];
    const Vec2 next_side = left_of(unit(to.pos - from.pos)) * half_width;
    if (i == 1) side = next_side;
    frame.canvas.quad({&frame.sprites.glow, Blend::kAdd}, {{{from.pos - side, from.colour, {0.5, 0}},
                                                            {to.pos - next_side, to.colour, {0.5, 0}},
                                                            {to.pos + next_side, to.colour, {0.5, 1}},
                                                            {from.pos + side, from.colour, {0.5, 1}}}});
    side = next_side;
  }
}

void Trails::draw_smoke(const Frame& frame, const ShipView& ship, const std::deque<Puff>& puffs) {
  for (const Puff& puff : puffs) {
    if (puff.smoke == 0) continue;
    const double age = std::max(frame.time() - puff.time, 0.0) / kPuffLife;
    const Vec2 drift = Random{hash_of(puff.time)}.heading() * (ship.def->radius * 0.9);
    const Vec2 at = frame.view.to_screen(puff.pos + puff.vel * (age * kPuffLife) + drift * age);
    const double radius = ship.def->radius * frame.view.zoom * mix(0.35, 1.2, age);
    frame.canvas.stamp(
        {&frame.sprites.puff}, at, unit(drift) * (radius * 0.7), left_of(unit(drift)) * (radius * 0.7),
        faded(mix(rgb(0xc98a5a), rgb(0x6c7078), clamp01(age * 4)), (0.15 + 0.35 * puff.smoke) * (1 - age)));
  }
}

}  // namespace towline

#include "view/world/effects.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/modes/course.hpp"
#include "sim/pilots/berthing.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/ships/sections.hpp"
#include "sim/staging/scene_effects.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/jump.hpp"
#include "snapshot/bends.hpp"
#include "view/frame/theme.hpp"
#include "view/world/effect.hpp"

namespace towline {
namespace {

constexpr int kMaxEffects = 200;

/// Returns how large a blow looks: about 2 for a rivet, and 12 for a torpedo.
double weight_of(double damage) { return std::min(std::sqrt(damage), 12.0); }

/// The side of the shield that was struck lights up.
void draw_shield_flash(const Effect& effect, const ShipHit& event) {
  constexpr double kLife = 0.3;
  if (effect.age >= kLife) return;
  const Frame& frame = effect.frame;
  const ShipView* ship = frame.snapshot.find(event.ship);
  if (ship == nullptr) return;
  const Vec2 centre = frame.view.to_screen(frame.pos_of(*ship));
  const double radius = ship->def->radius * frame.view.zoom * 1.12 + 2;
  const double struck = angle_of(effect.centre - centre);
  std::vector<Vertex> rim;
  for (int i = -5; i <= 5; ++i) {
    rim.push_back({centre + direction(struck + i * 0.26) * radius,
                   faded(rgb(0x7fd4ff), (1 - effect.age / kLife) * square(1 - square(i / 5.0)))});
  }
  frame.canvas.path(rim, 2.2, Blend::kAdd);
  // The glow lies just inside the rim, on the side that was struck.
  const Vec2 out = direction(struck) * radius;
  frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, centre + out * 0.6, out * 0.6, left_of(out),
                     faded(rgb(0x3f9cff), 0.8 * (1 - effect.age / kLife)));
  effect.glint(16 + 5 * weight_of(event.damage), 0.16, mix(event.weapon->weapon.colour, {}, 0.5));
}

/// What a hit throws off goes outward from the ship.
void draw_hull_hit(Effect& effect, ShipId victim, double damage, Colour colour) {
  const Frame& frame = effect.frame;
  const ShipView* ship = frame.snapshot.find(victim);
  const Fan out = ship != nullptr ? Fan{unit(effect.centre - frame.view.to_screen(frame.pos_of(*ship))), 1.1} : Fan{};
  const double weight = weight_of(damage);
  if (weight > 2.5) effect.smoke(2, 5 + 1.6 * weight, 0.9, faded(rgb(0x4a4644), 0.6), out);
  effect.shards(static_cast<int>(weight), 1.6 + 0.2 * weight, 30 + 8 * weight, 0.9, out);
  effect.fireball(3 + 1.5 * weight, 0.22 + 0.03 * weight);
  effect.glint(16 + 5 * weight, 0.16, mix(colour, kWhiteHot, 0.6));
  effect.sparks(5 + static_cast<int>(2 * weight), 34 + 8 * weight, 0.45, kFire, out);
}

/// The flash stays on the muzzle as the ship moves on.
void draw_muzzle_flash(Effect& effect, const WeaponFired& fired) {
  constexpr double kLife = 0.09;
  const ShipView* ship = effect.age < kLife ? effect.frame.snapshot.find(fired.ship) : nullptr;
  if (ship == nullptr) return;
  const WeaponSpec& weapon = fired.weapon->weapon;
  effect.centre += ViewTransform::flipped(ship->vel) * (effect.age * effect.frame.view.zoom);
  effect.glint(12 + 3.5 * weight_of(weapon.damage), kLife, mix(weapon.colour, {}, 0.5));
}

/// A ship bursts in its middle, and then again here and there as it comes apart.
void draw_destruction(Effect& effect, double radius) {
  effect.smoke(8, radius * 1.5, 2, faded(rgb(0x34302f), 0.7));
  effect.shards(22, std::min(2 + radius * 0.12, 9.0), radius * 6, 2);
  effect.flash(radius * 6, 0.3, kWhiteHot);
  effect.fireball(radius * 1.3, 1.2);
  effect.sparks(36, radius * 5, 1.5, kFire);
  effect.ring(radius * 6, 0.6, rgb(0xffd9a8));
  for (const double delay : {0.18, 0.4, 0.66}) {
    const Vec2 off = effect.random.heading() * (radius * effect.frame.view.zoom * (0.6 + delay));
    Effect burst{effect.frame, effect.age - delay, effect.centre + off, {effect.random.bits()}};
    if (burst.age < 0) break;
    burst.glint(radius * 2, 0.15, kWhiteHot);
    burst.fireball(radius * 0.55, 0.7);
  }
}

void draw_combat_effect(Effect& effect, const Event& event) {
  if (const auto* hit = event.as<ShipHit>()) {
    if (hit->on_shield) return draw_shield_flash(effect, *hit);
    // A beam draws its own sparks.
    if (hit->weapon->kind != OutfitKind::kBeam)
      draw_hull_hit(effect, hit->ship, hit->damage, hit->weapon->weapon.colour);
  } else if (const auto* fired = event.as<WeaponFired>()) {
    draw_muzzle_flash(effect, *fired);
  } else if (const auto* shot = event.as<LineShot>()) {
    draw_hull_hit(effect, {}, 1, shot->colour);
  } else if (const auto* crash = event.as<ShipsCollided>()) {
    const double force = std::min(std::sqrt(crash->damage), 14.0);
    effect.flash(14 + 5 * force, 0.25, kWhiteHot);
    effect.sparks(5 + static_cast<int>(2 * force), 22 + 8 * force, 0.6, kFire);
  } else if (const auto* destroyed = event.as<ShipDestroyed>()) {
    draw_destruction(effect, destroyed->radius);
  } else if (const auto* disabled = event.as<ShipDisabled>()) {
    effect.flash(disabled->radius * 3, 0.3, theme::kAccent);
    effect.sparks(20, disabled->radius * 3, 0.9, theme::kAccent);
    effect.ring(disabled->radius * 2.5, 0.6, theme::kAccent);
  } else if (const auto* blast = event.as<MissileExploded>()) {
    effect.smoke(4, blast->radius * 1.3, 1.2, faded(rgb(0x4a4644), 0.6));
    effect.fireball(blast->radius * 1.3, 0.55);
    effect.sparks(10, blast->radius * 5, 0.5, kFire);
  } else if (const auto* defence = event.as<PointDefenceFired>(); defence != nullptr && effect.age < 0.08) {
    const Vec2 reach = ViewTransform::flipped(defence->reach) * effect.frame.view.zoom;
    effect.frame.canvas.line(effect.centre, effect.centre + reach, 1.5, defence->colour, Blend::kAdd);
  }
}

void draw_scripted_effect(Effect& effect, const EffectShown& shown) {
  // A beam lasts a little longer than the time between a handler's pulses, so that one shown at each looks steady.
  constexpr double kBeamLife = 0.27;
  const Colour colour{shown.colour[0], shown.colour[1], shown.colour[2]};
  const double zoom = effect.frame.view.zoom;
  switch (shown.kind) {
    case EffectKind::kFlash:
      return effect.flash(shown.size * 2, 0.4, colour);
    case EffectKind::kRing:
      return effect.ring(shown.size, 0.7, colour);
    case EffectKind::kSparks:
      return effect.sparks(24, shown.size, 0.9, colour);
    case EffectKind::kExplosion:
      effect.flash(shown.size * 3, 0.3, kWhiteHot);
      effect.fireball(shown.size * 0.6, 1.2);
      return effect.sparks(30, shown.size * 2, 1.3, kFire);
    case EffectKind::kBeam:
      if (effect.age > kBeamLife) return;
      for (const double share : {1.0, 0.3}) {
        effect.frame.canvas.line(effect.centre, effect.centre + ViewTransform::flipped(shown.reach) * zoom,
                                 std::max(shown.size / 10 * share * zoom, 1.0), faded(colour, 0.4), Blend::kAdd);
      }
  }
}

/// A seam unzips from its middle to both ends, spitting rivets, and the air behind it blows out through the gap.
void draw_tearing(Effect& effect, const SeamParted& parted) {
  constexpr int kBursts = 3;
  const Frame& frame = effect.frame;
  const ShipView* hull = frame.snapshot.find(parted.ship);
  const ShipView* piece = frame.snapshot.find(parted.piece);
  const Vec2 across = hull != nullptr && piece != nullptr ? ViewTransform::flipped(unit(piece->pos - hull->pos))
                                                          : effect.random.heading();
  const double half = hull != nullptr ? std::clamp(hull->def->whole().radius * 0.3, 12.0, 60.0) : 20;
  for (const double side : {1, -1}) {
    const Fan out{left_of(across) * side, 0.4};
    Effect mouth{frame, effect.age, effect.centre + out.way * (1.3 * half * frame.view.zoom), {effect.random.bits()}};
    mouth.smoke(5, half, 1.6, faded(rgb(0xdfe8f2), 0.28), out);
    effect.shards(9, 3.5, half * 6, 1.9, out);
    for (int i = 0; i < kBursts; ++i) {
      Effect burst{frame,
                   effect.age - 0.07 * i,
                   effect.centre + out.way * (half * frame.view.zoom * (i + 0.5) / kBursts),
                   {effect.random.bits()}};
      if (burst.age < 0) continue;
      burst.glint(half * 2, 0.25, kWhiteHot);
      burst.sparks(10, half * 5, 1.1, kFire, {out.way, 0.7});
    }
  }
}

/// Four clamps close on the load, and their lamps turn from amber to green.
void draw_settling(Effect& effect, const LoadBerthed& berthed) {
  constexpr double kClosing = 0.55;
  constexpr double kLife = 2;
  const Frame& frame = effect.frame;
  const ShipView* load = frame.snapshot.find(berthed.ship);
  if (load == nullptr || effect.age >= kLife) return;
  const Vec2 centre = frame.view.to_screen(frame.pos_of(*load));
  const double radius = load->def->radius * frame.view.zoom;
  const bool is_closed = effect.age >= kClosing;
  const double opacity = smoothstep(0, 0.15, effect.age) * smoothstep(kLife, 0.8 * kLife, effect.age);
  const Colour lamp = faded(is_closed ? theme::kGood : theme::kCaution, opacity);
  for (int i = 0; i < 4; ++i) {
    const Vec2 out = ViewTransform::flipped(rotate(direction(kTau * (i + 0.5) / 4), frame.facing_of(*load)));
    const Vec2 jaw = centre + out * (radius * 0.72 + 70 * (1 - square(clamp01(effect.age / kClosing))));
    const Vec2 side = left_of(out) * (8 + radius * 0.16);
    for (const auto& [width, colour] : {std::pair(9.0, rgb(0x10151d)), std::pair(5.0, rgb(0xe8c04a))}) {
      const Colour shown = faded(colour, opacity);
      frame.canvas.path(std::array<Vertex, 4>{{{jaw + side - out * 9, shown},
                                               {jaw + side * 0.7, shown},
                                               {jaw - side * 0.7, shown},
                                               {jaw - side - out * 9, shown}}},
                        width);
      frame.canvas.line(jaw, jaw + out * 20, width, shown);
    }
    frame.glow(jaw + out * 20, 22, lamp);
    Effect grip{frame, effect.age - kClosing, jaw, {effect.random.bits()}};
    if (is_closed) grip.smoke(3, 13, 1.2, faded(rgb(0xdfe8f2), 0.45), {out, 1.2});
  }
  if (is_closed) Effect{frame, effect.age - kClosing, centre, {}}.ring(berthed.radius * 1.5, 0.9, theme::kGood);
}

/// The effects of towing, boarding and travel.
void draw_working_effect(Effect& effect, const Event& event) {
  if (event.is<HarpoonBit>()) {
    effect.flash(30, 0.2, kWhiteHot);
    effect.sparks(14, 50, 0.5, theme::kCaution);
  } else if (const auto* line = event.as<LineRemoved>(); line != nullptr && line->parted) {
    effect.centre += ViewTransform::flipped(line->reach) * (effect.frame.view.zoom / 2);
    effect.flash(50, 0.25, theme::kDanger);
    effect.sparks(18, 70, 0.5, theme::kDanger);
  } else if (const auto* parted = event.as<SeamParted>()) {
    draw_tearing(effect, *parted);
  } else if (const auto* caught = event.as<LineCaught>()) {
    const Fan out{ViewTransform::flipped(caught->outward), 1.2};
    effect.smoke(3, 9, 0.8, faded(rgb(0xcdbba2), 0.45), out);
    effect.shards(4, 1.8, 45, 0.8, out);
    effect.glint(44, 0.3, kWhiteHot);
    effect.ring(34, 0.4, theme::kCaution);
    effect.sparks(16, 64, 0.55, kFire, out);
  } else if (event.is<ShipBoarded>()) {
    effect.ring(70, 0.6, theme::kCaution);
  } else if (const auto* berthed = event.as<LoadBerthed>()) {
    draw_settling(effect, *berthed);
  } else if (const auto* surveyed = event.as<ShipSurveyed>()) {
    effect.ring(surveyed->radius * 1.5, 0.6, theme::kAccent);
  } else if (const auto* gate = event.as<GatePassed>()) {
    effect.ring(gate->radius * 1.3, 0.7, theme::kGood);
  } else if (const auto* jumped = event.as<ShipJumped>(); jumped != nullptr && effect.age < 0.4) {
    effect.flash(jumped->radius * 5, 0.35, theme::kAccent);
    const Vec2 reach = ViewTransform::flipped(jumped->facing) * (effect.frame.view.zoom * 1200 * effect.spread(0.4));
    effect.frame.canvas.line(effect.centre, effect.centre + reach, 3, faded(theme::kAccent, 1 - effect.age / 0.4),
                             Blend::kAdd);
  }
}

}  // namespace

void draw_effects(const Frame& frame) {
  // Newest first, so that in a great battle it is the fading ones that go without.
  int left = kMaxEffects;
  for (auto event = frame.snapshot.events.rbegin(); event != frame.snapshot.events.rend(); ++event) {
    const double age = frame.age_of(*event);
    const Vec2 pos = event->pos + event->vel * age;
    const auto* scripted = event->as<EffectShown>();
    const bool is_over = event->is<WeaponFired, ShipHit>() && age > (event->is<ShipHit>() ? 0.9 : 0.1);
    if (age < 0 || is_over ||
        !frame.view.sees(pos, scripted != nullptr ? 3 * scripted->size + length(scripted->reach) : 600))
      continue;
    Effect effect{frame, age, frame.view.to_screen(pos), {hash_of(event->pos)}};
    const bool final = event->is<ShipDestroyed, ShipDisabled>();
    if (scripted != nullptr) {
      if (--left >= 0) draw_scripted_effect(effect, *scripted);
    } else if (frame.far_out()) {
      const auto flash = [&](double radius, Colour colour) {
        effect.flash(std::max(radius * 4, 9 / frame.view.zoom), 0.6, colour);
      };
      if (const auto* destroyed = event->as<ShipDestroyed>()) flash(destroyed->radius, kFire);
      if (const auto* disabled = event->as<ShipDisabled>()) flash(disabled->radius, theme::kAccent);
    } else if (final || event->ship == frame.snapshot.player_id || --left >= 0) {
      draw_combat_effect(effect, *event);
      draw_working_effect(effect, *event);
    }
  }
}

}  // namespace towline

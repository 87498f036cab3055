#include "view/world/effects.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/shots.hpp"
#include "sim/modes/course.hpp"
#include "sim/pilots/berthing.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/ships/sections.hpp"
#include "sim/staging/scene_effects.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/jump.hpp"
#include "view/frame/theme.hpp"

namespace towline {
namespace {

constexpr Colour kWhiteHot = rgb(0xfff4d6);
constexpr Colour kFire = rgb(0xff8a2a);
constexpr Colour kEmber = rgb(0xb8301a);

constexpr int kMaxEffects = 200;

/// One event, as it is in this frame.
struct Effect {
  const Frame& frame;
  double age;
  Vec2 centre;  ///< On the screen.
  Random random;

  /// From 0 to 1 over `life` seconds, quickly at first.
  [[nodiscard]] double spread(double life) const { return 1 - square(1 - clamp01(age / life)); }

  void flash(double radius, double life, Colour colour) const {
    if (age < life)
      frame.glow(centre, radius * frame.view.zoom * mix(0.6, 1, spread(life)),
                 faded(colour, (1 - age / life) * (frame.options.calm ? 0.25 : 1)));
  }

  void ring(double radius, double life, Colour colour) const {
    if (age < life)
      frame.canvas.arc(centre, radius * frame.view.zoom * spread(life), 0, kTau, 2,
                       faded(colour, square(1 - age / life)));
  }

  void sparks(int count, double reach, double life, Colour colour) {
    for (int i = 0; i < count * (frame.options.quality + 1) / 3; ++i) {
      const Vec2 way = random.heading();
      const double own_life = life * random.between(0.4, 1);
      const double far = reach * frame.view.zoom * random.between(0.3, 1);
      if (age >= own_life) continue;
      const double left = 1 - age / own_life;
      frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, centre + way * (far * spread(own_life)),
                         way * (3 + far * 0.22 * left), left_of(way) * 2.6,
                         faded(mix(colour, kWhiteHot, left), std::min(2 * left, 1.0)));
    }
  }

  void fireball(double radius, double life) {
    for (int i = 0; i < 6 + 5 * frame.options.quality; ++i) {
      const Vec2 way = random.heading();
      const double far = radius * random.between(0.1, 1.3);
      const double size = radius * random.between(0.8, 1.5);
      const double own_life = life * random.between(0.5, 1);
      if (age >= own_life) continue;
      const double cooled = age / own_life;
      const Colour colour =
          mix(mix(kWhiteHot, kFire, smoothstep(0, 0.25, cooled)), kEmber, smoothstep(0.25, 0.8, cooled));
      frame.glow(centre + way * (far * frame.view.zoom * spread(own_life)),
                 size * frame.view.zoom * mix(0.5, 1.2, spread(own_life)),
                 faded(colour, (1 - cooled) * (frame.options.calm ? 0.45 : 1)));
    }
  }
};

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
  for (int i = -8; i <= 8; ++i) {
    rim.push_back({centre + direction(struck + i * 0.17) * radius,
                   faded(rgb(0x7fd4ff), (1 - effect.age / kLife) * square(1 - square(i / 8.0)))});
  }
  frame.canvas.path(rim, 2, Blend::kAdd);
  frame.glow(centre, radius * 1.7, faded(rgb(0x3f9cff), 0.4 * (1 - effect.age / kLife)));
  effect.flash(16, 0.15, event.weapon->weapon.colour);
}

void draw_hull_hit(Effect& effect, Colour colour) {
  effect.flash(20, 0.18, mix(colour, kWhiteHot, 0.5));
  effect.sparks(6, 34, 0.4, kFire);
}

void draw_combat_effect(Effect& effect, const Event& event) {
  if (const auto* hit = event.as<ShipHit>()) {
    hit->on_shield ? draw_shield_flash(effect, *hit) : draw_hull_hit(effect, hit->weapon->weapon.colour);
  } else if (const auto* shot = event.as<LineShot>()) {
    draw_hull_hit(effect, shot->colour);
  } else if (const auto* crash = event.as<ShipsCollided>()) {
    const double force = std::min(std::sqrt(crash->damage), 14.0);
    effect.flash(14 + 5 * force, 0.25, kWhiteHot);
    effect.sparks(5 + static_cast<int>(2 * force), 22 + 8 * force, 0.6, kFire);
  } else if (const auto* destroyed = event.as<ShipDestroyed>()) {
    effect.flash(destroyed->radius * 6, 0.3, kWhiteHot);
    effect.fireball(destroyed->radius * 1.2, 1.3);
    effect.sparks(36, destroyed->radius * 5, 1.5, kFire);
    effect.ring(destroyed->radius * 5, 0.6, rgb(0xffd9a8));
  } else if (const auto* disabled = event.as<ShipDisabled>()) {
    effect.flash(disabled->radius * 3, 0.3, theme::kAccent);
    effect.sparks(20, disabled->radius * 3, 0.9, theme::kAccent);
    effect.ring(disabled->radius * 2.5, 0.6, theme::kAccent);
  } else if (const auto* blast = event.as<MissileExploded>()) {
    effect.fireball(blast->radius, 0.55);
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

/// The effects of towing, boarding and travel.
void draw_working_effect(Effect& effect, const Event& event) {
  if (event.is<HarpoonBit>()) {
    effect.flash(30, 0.2, kWhiteHot);
    effect.sparks(14, 50, 0.5, theme::kCaution);
  } else if (const auto* line = event.as<LineRemoved>(); line != nullptr && line->parted) {
    effect.centre += ViewTransform::flipped(line->reach) * (effect.frame.view.zoom / 2);
    effect.flash(50, 0.25, theme::kDanger);
    effect.sparks(18, 70, 0.5, theme::kDanger);
  } else if (event.is<SeamParted>()) {
    effect.flash(90, 0.3, kWhiteHot);
    effect.fireball(12, 0.7);
    effect.sparks(40, 130, 1.2, kFire);
  } else if (event.is<ShipBoarded>()) {
    effect.ring(70, 0.6, theme::kCaution);
  } else if (const auto* berthed = event.as<LoadBerthed>()) {
    effect.ring(berthed->radius * 1.3, 0.8, theme::kGood);
    effect.flash(berthed->radius, 0.5, theme::kGood);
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
    if (age < 0 || !frame.view.sees(pos, scripted != nullptr ? 3 * scripted->size + length(scripted->reach) : 600))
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

#include "view/world/lamps.hpp"

#include <algorithm>

#include "sim/combat/damage.hpp"
#include "sim/combat/shots.hpp"
#include "sim/ships/sections.hpp"
#include "view/art/sky_art.hpp"
#include "view/world/effect.hpp"

namespace towline {
namespace {

/// Every hull is compared with every lamp, so there is a limit. Blasts come first, and flames last.
constexpr std::size_t kMaxLamps = 48;

struct LampList {
  const Frame& frame;
  std::vector<Lamp>& lamps;

  /// `reach` is in metres.
  void add(Vec2 pos, double reach, Colour colour) const {
    if (colour.a > 0 && lamps.size() < kMaxLamps && frame.view.sees(pos, reach))
      lamps.push_back({frame.view.to_screen(pos), reach * frame.view.zoom, colour});
  }

  void add_flash(const Event& event) const {
    const double age = frame.age_of(event);
    const auto flash = [&](double reach, double life, Colour colour) {
      if (age >= 0)
        add(event.pos + event.vel * age, reach, faded(colour, (1 - age / life) * (frame.options.calm ? 0.3 : 1)));
    };
    if (const auto* lost = event.as<ShipDestroyed>()) flash(120 + lost->radius * 9, 1.2, rgb(0xffb060));
    if (const auto* blast = event.as<MissileExploded>()) flash(60 + blast->radius * 6, 0.5, rgb(0xffb060));
    if (event.is<SeamParted>()) flash(160, 0.7, kWhiteHot);
    if (const auto* hit = event.as<ShipHit>())
      flash(40 + 8 * std::min(std::sqrt(hit->damage), 12.0), 0.2,
            faded(hit->on_shield ? rgb(0x60b0ff) : rgb(0xffd090), 0.6));
  }

  void add_beam(const MountView& view) const {
    const Mount& mount = view.mount;
    if (mount.beam == 0) return;
    const ShipView& ship = frame.snapshot.ships[view.ship];
    const Vec2 muzzle = frame.point_on(ship, mount.at);
    const WeaponSpec& spec = mount.outfit->weapon;
    add(muzzle, 40, faded(spec.colour, 0.7));
    if (mount.beam < spec.range)
      add(muzzle + rotate(mount.aim, frame.facing_of(ship)) * mount.beam, 90,
          faded(mix(spec.colour, kFire, 0.6), 0.85 + (frame.options.calm ? 0 : 0.15) * direction(frame.time() * 43).x));
  }
};

}  // namespace

Lighting lighting_of(const Frame& frame) {
  const Snapshot& snapshot = frame.snapshot;
  const Sun sun = sun_of(snapshot.system ? snapshot.system->sky : Sky{});
  Lighting lighting{ViewTransform::flipped(sun.way), mix(sun.colour, {}, 0.35), {}, frame.options.quality > 1};
  if (frame.options.quality == 0 || frame.far_out() || snapshot.in_port()) return lighting;
  const LampList list{frame, lighting.lamps};
  for (auto event = snapshot.events.rbegin(); event != snapshot.events.rend(); ++event) list.add_flash(*event);
  for (const MountView& mount : snapshot.mounts) list.add_beam(mount);
  for (const ShipView& ship : snapshot.ships) {
    if (frame.options.quality < 2 && ship.id != snapshot.player_id) continue;
    if (ship.burn.x > 0.1 && frame.view.sees(ship.pos, 4 * ship.def->radius))
      list.add(frame.point_on(ship, {-1.5, 0}), ship.def->radius * 2.2,
               faded(ship.def->flame, std::min(ship.burn.x, 1.0)));
  }
  return lighting;
}

}  // namespace towline

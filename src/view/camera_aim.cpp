#include "view/camera_aim.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/combat/shots.hpp"

namespace towline {
namespace {

/// The camera looks this many seconds ahead of the ship.
constexpr double kLookAhead = 0.55;
constexpr double kLookAheadTowing = 1.8;

// A target is framed with the player within the first range, and with no target an enemy is within the second.
constexpr double kFramedTargetRange = 1100;  // m
constexpr double kFramedEnemyRange = 650;    // m

/// A tow or a duel may be drawn this many times as large as a ship that flies alone.
constexpr double kCloseUp = 1.5;

/// Of a larger hull than this, in metres of radius, only the nearest part is framed.
constexpr double kLargestFramed = 320;

struct Circle {
  Vec2 pos;
  double radius = 0;
};

/// A box round things in the world, in metres from `origin` and with y down.
struct Framing {
  Vec2 origin;
  Rect box = {};

  void add(Vec2 pos, double radius) {
    const Rect more = Rect{ViewTransform::flipped(pos - origin), {}}.grown(radius);
    const Vec2 low{std::min(box.corner.x, more.corner.x), std::min(box.corner.y, more.corner.y)};
    const Vec2 high{std::max(box.far_corner().x, more.far_corner().x),
                    std::max(box.far_corner().y, more.far_corner().y)};
    box = {low, high - low};
  }

  void add(const Frame& frame, const ShipView& ship) {
    const double radius = std::min(ship.def->radius, kLargestFramed);
    const Vec2 pos = frame.pos_of(ship);
    add(pos + shortened(origin - pos, ship.def->radius - radius), radius);
  }

  /// Aims at the middle of the box, as close as leaves a margin round it.
  void fit(const Rect& clear, CameraTarget& target) const {
    constexpr double kMargin = 70;  // points
    target.lead = ViewTransform::flipped(box.centre());
    target.zoom = std::min({target.zoom, (clear.size.x - kMargin) / box.size.x, (clear.size.y - kMargin) / box.size.y});
  }
};

/// The view draws back in a site, so that the way through can be seen. Fog would only fill the extra room.
double zoom_for_sites(const Snapshot& snapshot, Vec2 pos) {
  double zoom = 1;
  if (!snapshot.system || fog_depth(snapshot.zones.fog, pos, pos + Vec2{1, 0}) > 0) return zoom;
  for (const Site& site : snapshot.system->sites)
    zoom = std::min(zoom, mix(0.66, 1, smoothstep(site.radius, site.radius + 600, distance(site.pos, pos))));
  return zoom;
}

/// Returns the berth, gate or bay that the player is steering the load for.
std::optional<Circle> goal_of_tow(const Snapshot& snapshot) {
  if (const std::optional<CueView>& cue = snapshot.player->cue; cue && cue->berth && !snapshot.career->voyage)
    return Circle{cue->berth->pos, 1.25 * cue->berth->radius};
  if (!snapshot.course || snapshot.course->run.finished || snapshot.course->run.task() != nullptr) return std::nullopt;
  const CourseRun& run = snapshot.course->run;
  return Circle{run.goal(), run.bay_is_open() ? run.def->bay.radius : run.def->gates[run.gates_passed].width / 2};
}

/// Frames the tug, its loads and whatever its lines are bent round, and then as much as a pilot needs of the way ahead.
void frame_tow(const Frame& frame, const PlayerView& player, const Rect& clear, CameraTarget& target) {
  const ShipView& load = player.tow->load;
  Framing framing{target.pos};
  framing.add(frame, player.ship);
  framing.add(frame, load);
  for (const LineView& line : frame.snapshot.lines) {
    if (line.a.id != player.ship.id) continue;
    framing.add(frame, line.b);
    for (const Wrap& wrap : line.rope.wraps) framing.add(wrap.pos, std::min(wrap.radius, 40.0));
  }
  target.kept = framing.box;
  framing.add(frame.pos_of(load) + load.vel * kLookAheadTowing, 30);
  framing.add(target.pos + load.vel * kLookAhead, 60);
  if (const std::optional<Circle> goal = goal_of_tow(frame.snapshot)) {
    // The goal comes into the frame by degrees, so that the run in can be seen whole. A fast load needs it sooner.
    const double warning = 700 + 2.5 * std::min(length(load.vel), 280.0);
    const double share = 1 - smoothstep(warning, warning + 500, distance(goal->pos, load.pos));
    framing.add(mix(frame.pos_of(load), goal->pos, share), goal->radius * share);
  }
  framing.fit(clear, target);
}

const ShipView* opponent_of(const Frame& frame, const PlayerView& player) {
  const auto gap = [&](const ShipView& ship) { return distance(ship.pos, player.ship.pos); };
  if (player.target && gap(player.target->ship) < kFramedTargetRange) return &player.target->ship;
  const ShipView* nearest = nullptr;
  for (const ShipView& ship : frame.snapshot.ships) {
    if (ship.attitude == Attitude::kHostile && !ship.disabled &&
        gap(ship) < (nearest != nullptr ? gap(*nearest) : kFramedEnemyRange))
      nearest = &ship;
  }
  return nearest;
}

CameraTarget player_camera_target(const Frame& frame, const PlayerView& player, const Rect& clear) {
  const ShipView& ship = player.ship;
  // Larger and faster ships see more.
  const double for_size = std::min(1.2 * std::sqrt(28 / std::max(ship.def->radius, 20.0)), 130 / ship.def->radius);
  const double for_speed = 1 / (1 + std::min(length(ship.vel), 900.0) / 900);
  const double for_sites = zoom_for_sites(frame.snapshot, ship.pos);
  CameraTarget target{frame.pos_of(ship), ship.vel, ship.vel * kLookAhead, for_size * std::min(for_speed, for_sites)};
  if (player.arriving) return target;
  if (player.tow) {
    target.zoom = for_size * std::min(kCloseUp * for_speed, mix(0.66, kCloseUp, smoothstep(0.66, 1, for_sites)));
    frame_tow(frame, player, clear, target);
  } else if (const ShipView* other = opponent_of(frame, player)) {
    Framing framing{target.pos};
    framing.add(frame, ship);
    framing.add(frame, *other);
    target.kept = framing.box;
    if (player.target && player.target->lead && player.target->in_range)
      framing.add(frame.pos_of(*other) + *player.target->lead, 20);
    framing.add(target.pos + ship.vel * (kLookAhead / 2), 70);
    target.zoom *= kCloseUp;
    framing.fit(clear, target);
  }
  return target;
}

/// Returns what a mission has pointed the camera at, if that can be seen.
std::optional<CameraTarget> staged_camera_target(const Frame& frame) {
  const Snapshot& snapshot = frame.snapshot;
  if (!snapshot.career || !snapshot.career->staging.camera) return std::nullopt;
  const CameraFocus& focus = *snapshot.career->staging.camera;
  CameraTarget target{.pos = focus.point, .zoom = frame.canvas.size().x / focus.width, .subject = hash_of(focus)};
  if (!focus.ship) return focus.system == snapshot.system->id ? std::optional(target) : std::nullopt;
  const ShipView* ship = snapshot.find(focus.ship);
  if (ship == nullptr) return std::nullopt;
  target.pos = frame.pos_of(*ship);
  target.vel = ship->vel;
  return target;
}

/// Zooms out, by up to half, to keep a ship that the player is still flying clear of the panels round the edge.
CameraTarget widened_for(const Frame& frame, CameraTarget target, const PlayerView& player, const Rect& clear) {
  if (frame.snapshot.controls_locked()) return target;
  const Vec2 off = frame.pos_of(player.ship) - target.pos;
  const Vec2 off_centre = clear.centre() - frame.canvas.size() / 2;
  const Vec2 room = clear.size / 2 - Vec2{std::abs(off_centre.x), std::abs(off_centre.y)};
  const double fitting = std::min(room.x / std::max(std::abs(off.x), 1.0), room.y / std::max(std::abs(off.y), 1.0));
  target.zoom = std::clamp(fitting, target.zoom / 2, target.zoom);
  return target;
}

/// With no player, the camera takes in every ship.
CameraTarget whole_scene(const Frame& frame) {
  if (frame.snapshot.ships.empty()) return {};
  Framing framing{frame.pos_of(frame.snapshot.ships[0])};
  for (const ShipView& ship : frame.snapshot.ships) framing.add(frame.pos_of(ship), ship.def->radius + 100);
  const Vec2 screen = frame.canvas.size();
  return {.pos = framing.origin + ViewTransform::flipped(framing.box.centre()),
          .zoom = std::min({screen.x / framing.box.size.x, screen.y / framing.box.size.y, 1.5})};
}

/// The title follows the tow that the rules stage for it, to the right of the menu.
std::optional<CameraTarget> title_camera_target(const Frame& frame) {
  constexpr double kZoom = 1.55;
  const std::vector<Group>& staged = frame.snapshot.rules->start.title;
  for (const LineView& line : frame.snapshot.lines) {
    if (!staged.empty() && line.a.def == staged[0].hull)
      return CameraTarget{.pos = mix(frame.pos_of(line.a), frame.pos_of(line.b), 0.58) - Vec2{190, 0} / kZoom,
                          .vel = line.b.vel,
                          .zoom = kZoom};
  }
  return staged.empty() ? std::nullopt : std::optional(CameraTarget{.pos = staged[0].pos, .zoom = kZoom});
}

/// A port is shown under its picture. A title with no tow has its scenery to the right, beside the menu.
CameraTarget scenery(const Frame& frame, const Landmark& landmark) {
  const bool in_port = frame.snapshot.career.has_value();
  if (const std::optional<CameraTarget> tow = in_port ? std::nullopt : title_camera_target(frame)) return *tow;
  const double zoom = (in_port ? 88 : 135) / landmark.radius;
  return {.pos = landmark.pos + (in_port ? Vec2{285, 177} : Vec2{-60, 90}) / zoom, .zoom = zoom};
}

}  // namespace

CameraTarget aim_camera(const Frame& frame, const Rect& clear, const CameraTarget& last) {
  const Snapshot& snapshot = frame.snapshot;
  if (const std::optional<PlayerView>& player = snapshot.player) {
    const std::optional<CameraTarget> staged = staged_camera_target(frame);
    return staged ? widened_for(frame, *staged, *player, clear) : player_camera_target(frame, *player, clear);
  }
  if (snapshot.focus != nullptr) return scenery(frame, *snapshot.focus);
  // The camera stays where the player's ship was lost.
  return snapshot.player_id ? CameraTarget{last.pos, {}, last.lead, last.zoom, last.subject} : whole_scene(frame);
}

Vec2 camera_shake(const Frame& frame) {
  constexpr double kLife = 0.3;  // s
  double force = 0;
  for (const Event& event : frame.snapshot.events) {
    const ShipId player = frame.snapshot.player_id;
    double damage = 0;
    if (const auto* hit = event.as<ShipHit>(); hit != nullptr && hit->ship == player && !hit->on_shield)
      damage = hit->damage;
    if (const auto* crash = event.as<ShipsCollided>();
        crash != nullptr && (crash->ship == player || crash->other == player))
      damage = crash->damage;
    if (frame.age_of(event) >= 0)
      force = std::max(force, std::min(std::sqrt(damage), 7.0) * square(clamp01(1 - frame.age_of(event) / kLife)));
  }
  return Vec2{direction(frame.time() * 83).x, direction(frame.time() * 67).y} * force;
}

}  // namespace towline

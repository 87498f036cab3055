#include "view/scene.hpp"

#include <algorithm>

#include "content/defs/language_def.hpp"
#include "core/hash.hpp"
#include "core/maths.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/combat/shots.hpp"
#include "view/hud/berth_hud.hpp"
#include "view/hud/combat_hud.hpp"
#include "view/hud/course_view.hpp"
#include "view/hud/flight_hud.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/markers.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/navigation_hud.hpp"
#include "view/hud/overlay.hpp"
#include "view/hud/speech_hud.hpp"
#include "view/hud/status_hud.hpp"
#include "view/hud/survey_hud.hpp"
#include "view/hud/terrain_view.hpp"
#include "view/hud/timings.hpp"
#include "view/hud/tow_hud.hpp"
#include "view/world/effects.hpp"
#include "view/world/lines.hpp"
#include "view/world/rubbing.hpp"
#include "view/world/ships.hpp"
#include "view/world/weapon_fire.hpp"
#include "view/world/zones.hpp"

namespace towline {
namespace {

/// The camera looks this many seconds ahead of the ship.
constexpr double kLookAhead = 0.55;
constexpr double kLookAheadTowing = 1.8;
constexpr double kFramedTargetRange = 1200;  // m

/// Draws the view back as a load comes near its berth, so that the run in can be seen whole.
void frame_berth(const Frame& frame, const ShipView& ship, const CueView& cue, CameraTarget& target) {
  const double gap = distance(cue.berth->pos, cue.load.pos);
  const double share = 1 - smoothstep(700, 1200, gap);
  target.lead = mix(target.lead, mix(cue.load.pos, cue.berth->pos, 0.45) - ship.pos, share);
  const double fitted = 0.62 * frame.canvas.size().y / (gap + 2 * cue.berth->radius + cue.load.def->radius);
  target.zoom = mix(target.zoom, std::min(target.zoom, fitted), share);
}

/// The view draws back in a site, so that the way through can be seen. Fog would only fill the extra room.
double zoom_for_sites(const Snapshot& snapshot, Vec2 pos) {
  double zoom = 1;
  if (!snapshot.system || fog_depth(snapshot.zones.fog, pos, pos + Vec2{1, 0}) > 0) return zoom;
  for (const Site& site : snapshot.system->sites)
    zoom = std::min(zoom, mix(0.66, 1, smoothstep(site.radius, site.radius + 600, distance(site.pos, pos))));
  return zoom;
}

CameraTarget player_camera_target(const Frame& frame, const PlayerView& player) {
  const ShipView& ship = player.ship;
  // Larger and faster ships see more.
  const double for_size = std::min(1.2 * std::sqrt(28 / std::max(ship.def->radius, 20.0)), 130 / ship.def->radius);
  const double for_speed = 1 / (1 + std::min(length(ship.vel), 900.0) / 900);
  CameraTarget target{frame.pos_of(ship), ship.vel, ship.vel * kLookAhead,
                      for_size * std::min(for_speed, zoom_for_sites(frame.snapshot, ship.pos))};
  if (player.tow) {
    // A load needs room on screen, and a long view of where it is going.
    const ShipView& load = player.tow->load;
    target.lead = (load.pos - ship.pos) / 2 + load.vel * kLookAheadTowing;
    target.zoom = std::min(target.zoom * 0.72, 0.3 * frame.canvas.size().y / (player.tow->reach + load.def->radius));
    if (player.cue && player.cue->berth && !frame.snapshot.career->voyage)
      frame_berth(frame, ship, *player.cue, target);
    // The look ahead must not push the load down behind the panels at the foot of the screen.
    target.lead.y = std::min(target.lead.y, load.pos.y - ship.pos.y + 0.2 * frame.canvas.size().y / target.zoom);
  }
  if (player.target && !player.tow && distance(player.target->ship.pos, ship.pos) < kFramedTargetRange) {
    // A fight is easier to read with both ships in view.
    const Vec2 offset = player.target->ship.pos - ship.pos;
    target.lead = offset / 2;
    const double radius = player.target->ship.def->radius;
    const double least_zoom = std::min(0.5, 0.25 * frame.canvas.size().y / (radius + 100));
    target.zoom = std::min(
        target.zoom, std::max(0.5 * frame.canvas.size().y / (length(offset) + std::max(radius, 100.0)), least_zoom));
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
CameraTarget widened_for(const Frame& frame, CameraTarget target, const PlayerView& player) {
  constexpr Vec2 kPanels{270, 140};
  if (frame.snapshot.controls_locked()) return target;
  const Vec2 off = frame.pos_of(player.ship) - target.pos;
  const Vec2 room = frame.canvas.size() / 2 - kPanels;
  const double fitting = std::min(room.x / std::max(std::abs(off.x), 1.0), room.y / std::max(std::abs(off.y), 1.0));
  target.zoom = std::clamp(fitting, target.zoom / 2, target.zoom);
  return target;
}

/// Whether the player is at work on a mission in a hard place, where the names of far places would only be in the way.
bool is_at_work(const Snapshot& snapshot) {
  if (!snapshot.player || !snapshot.career) return false;
  return std::ranges::any_of(snapshot.hard_places, [&](const HardPlace& place) {
    const auto is_inside = [&](Vec2 pos) { return distance(pos, place.pos) < place.radius; };
    const auto is_marked = [&](const Guidance& mission) {
      return mission.is_banner && std::ranges::any_of(mission.markers, [&](const Marker& marker) {
               return marker.pos && marker.system == snapshot.system->id && is_inside(*marker.pos);
             });
    };
    return is_inside(snapshot.player->ship.pos) && std::ranges::any_of(snapshot.career->missions, is_marked);
  });
}

/// With no player, the camera takes in every ship.
CameraTarget whole_scene(const Frame& frame) {
  if (frame.snapshot.ships.empty()) return {};
  Vec2 low = frame.pos_of(frame.snapshot.ships[0]);
  Vec2 high = low;
  for (const ShipView& ship : frame.snapshot.ships) {
    const Vec2 pos = frame.pos_of(ship);
    const double reach = ship.def->radius + 100;
    low = {std::min(low.x, pos.x - reach), std::min(low.y, pos.y - reach)};
    high = {std::max(high.x, pos.x + reach), std::max(high.y, pos.y + reach)};
  }
  const Vec2 screen = frame.canvas.size();
  return {.pos = (low + high) / 2, .zoom = std::min({screen.x / (high.x - low.x), screen.y / (high.y - low.y), 1.5})};
}

/// A port is shown under its picture, and the title's scenery to the right, beside the menu.
CameraTarget scenery(const Frame& frame, const Landmark& landmark) {
  const bool in_port = frame.snapshot.career.has_value();
  const double zoom = (in_port ? 88 : 135) / landmark.radius;
  return {.pos = landmark.pos + (in_port ? Vec2{285, 177} : Vec2{-60, 90}) / zoom, .zoom = zoom};
}

/// Returns how far damage to the player's hull jolts the view, in points.
Vec2 shake(const Frame& frame) {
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

void draw_guides(const Frame& frame, const PlayerView& player, const Forecast& predicted) {
  const ShipView& ship = player.ship;
  draw_forecast(frame, predicted.ship, predicted.clear_points(&ForecastHit::by_ship), frame.pos_of(ship) - ship.pos,
                ship.def->radius * 1.2, faded(theme::kAccent, player.tow ? 0.55 : 1));
  draw_velocity(frame, player);
  if (player.tow) draw_tow_marks(frame, *player.tow, predicted);
}

/// Returns how far down the screen the panels at the top right reach.
double draw_panels(const Frame& frame, const PlayerView& player, const Forecast& predicted,
                   std::optional<double> best_time, std::vector<Rect>& areas) {
  constexpr double kGap = 8;
  const Rect flight = draw_flight_panel(frame, player);
  areas.push_back(flight);
  if (const std::optional<Rect> strip = draw_pull(frame, player, flight)) areas.push_back(*strip);
  areas.push_back(draw_status_panel(frame, {flight.corner.x - kGap, flight.far_corner().y}, player));
  if (player.tow)
    areas.push_back(draw_tow_panel(frame, flight.far_corner() + Vec2{kGap, 0}, player, *player.tow, predicted));
  const Vec2 foot = player.tow ? areas.back().corner : flight.far_corner() + Vec2{kGap, 0};
  if (const std::optional<Rect> guide = player.cue ? draw_berth_panel(frame, foot, *player.cue) : std::nullopt)
    areas.push_back(*guide);
  areas.push_back(draw_radar(frame, player));
  double top = theme::kMargin;
  if (frame.snapshot.course)
    top = areas.emplace_back(draw_course_panel(frame, *frame.snapshot.course, best_time)).far_corner().y + kGap;
  if (frame.snapshot.career)
    top = areas.emplace_back(draw_career_panel(frame, *frame.snapshot.career)).far_corner().y + kGap;
  if (player.survey) {
    top = areas.emplace_back(draw_survey_panel(frame, top, player, *player.survey)).far_corner().y + kGap;
  } else if (player.target) {
    top = areas.emplace_back(draw_target_panel(frame, top, player, *player.target)).far_corner().y + kGap;
  }
  return top;
}

}  // namespace

Scene::Scene(const Window& window, const Mods& mods)
    : canvas_(window.renderer()), text_renderer_(canvas_), sprites_(canvas_, mods) {
  text_renderer_.use(mods);
}

void Scene::use(const Mods& mods) {
  sprites_.use(mods);
  text_renderer_.use(mods);
}

void Scene::set_language(const Catalog& catalog, std::string_view language_id) {
  text_renderer_.set_translator(translator_for(catalog, language_id));
}

void Scene::aim_camera(const Frame& frame) {
  const Snapshot& snapshot = frame.snapshot;
  const std::optional<PlayerView>& player = snapshot.player;
  if (player) {
    const std::optional<CameraTarget> staged = staged_camera_target(frame);
    camera_target_ = staged ? widened_for(frame, *staged, *player) : player_camera_target(frame, *player);
  } else if (snapshot.focus != nullptr) {
    camera_target_ = scenery(frame, *snapshot.focus);
  } else if (snapshot.player_id) {
    // The camera stays where the player's ship was lost.
    camera_target_.vel = {};
  } else {
    camera_target_ = whole_scene(frame);
  }
}

Frame Scene::draw(const Snapshot& snapshot, double blend, double elapsed, std::vector<Rect> reserved) {
  canvas_.begin(options.scale);
  sprites_.begin_frame();
  canvas_.swaps.clear();
  if (options.colour_blind) canvas_.swaps.assign(theme::kColourBlindSwaps.begin(), theme::kColourBlindSwaps.end());
  Frame frame{canvas_, text_renderer_, sprites_, snapshot, blend, {}, options};
  const std::optional<PlayerView>& player = snapshot.player;
  aim_camera(frame);
  if (pinned) {
    frame.view = {.centre = pinned->centre, .zoom = pinned->zoom, .screen = canvas_.size()};
  } else if (snapshot.focus != nullptr) {
    frame.view = {.centre = camera_target_.pos, .zoom = camera_target_.zoom, .screen = canvas_.size()};
  } else {
    frame.view = camera.update(camera_target_, canvas_.size(), elapsed);
  }

  if (!options.calm && player && !pinned) frame.view.centre += shake(frame) / frame.view.zoom;
  backdrop_.draw(frame, paint_async);
  draw_heat(frame);
  if (snapshot.focus == nullptr) draw_force_fields(frame);
  std::vector<Waypoint> waypoints;
  if (snapshot.course) {
    draw_course(frame, *snapshot.course, waypoints);
  } else if (snapshot.system && snapshot.focus == nullptr) {
    draw_places(frame, *snapshot.system, waypoints);
    if (is_at_work(snapshot)) waypoints.clear();
  }
  if (player && snapshot.career) draw_mission_marks(frame, *snapshot.career, waypoints);
  if (player) draw_berths(frame, waypoints);
  if (player && !frame.view.sees(player->ship.pos, 0))
    waypoints.insert(waypoints.begin(), {player->ship.pos, 0, tr("Your ship"), theme::kAccent});
  const bool is_guided = player && !snapshot.controls_locked();
  const Forecast predicted = is_guided ? forecast(*player) : Forecast{};
  if (is_guided) draw_guides(frame, *player, predicted);
  trails_.draw(frame);
  draw_lines(frame);
  draw_ships(frame);
  draw_turns(frame);
  draw_fire(frame);
  if (!snapshot.in_port()) {
    draw_effects(frame);
    draw_rubbing(frame);
  }
  draw_fog(frame);
  if (snapshot.course) draw_course_task(frame, *snapshot.course);
  if (predicted.hit) draw_forecast_hit(frame, *predicted.hit);
  draw_inspection(frame);
  buttons.clear();
  middle_top = 0;
  if (player && !pinned) draw_hud(frame, predicted, waypoints, reserved);
  if (snapshot.tick_times) draw_timings(frame, *snapshot.tick_times, elapsed);
  return frame;
}

void Scene::draw_hud(const Frame& frame, const Forecast& predicted, std::vector<Waypoint>& waypoints,
                     std::vector<Rect>& areas) {
  const Snapshot& snapshot = frame.snapshot;
  const PlayerView& player = *snapshot.player;
  if (snapshot.controls_locked()) {
    draw_ship_speech(frame);
    draw_letterbox(frame);
    draw_radio(frame);
    return;
  }
  if (snapshot.career) draw_jump_charge(frame, player, *snapshot.career);
  if (player.survey) draw_survey_marks(frame, *player.survey);
  draw_handling_notes(frame);
  draw_ship_marks(frame, player, waypoints);
  draw_ship_speech(frame);
  const double right_top = draw_panels(frame, player, predicted, best_time, areas);
  buttons = draw_script_panels(frame, right_top, key_prompt, areas);
  for (const Rect& area : areas) {
    if (area.contains({frame.canvas.size().x / 2, area.centre().y}) && area.corner.y < frame.canvas.size().y / 2)
      middle_top = std::max(middle_top, area.far_corner().y);
  }
  // The instruments have the foot of the screen, so speech at the top leaves the middle clear.
  constexpr double kUnderOneLine = 52;
  const Rect radio = areas.emplace_back(draw_radio(frame, std::max(middle_top + 6, kUnderOneLine)));
  middle_top = std::max(middle_top, radio.far_corner().y);
  draw_edge_markers(frame, waypoints, camera_target_.pos, areas);
}

}  // namespace towline

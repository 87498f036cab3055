#include "view/scene.hpp"

#include <algorithm>

#include "content/defs/language_def.hpp"
#include "core/maths.hpp"
#include "view/camera_aim.hpp"
#include "view/hud/berth_hud.hpp"
#include "view/hud/combat_hud.hpp"
#include "view/hud/course_view.hpp"
#include "view/hud/flight_hud.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/load_dials.hpp"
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
#include "view/world/force_fields.hpp"
#include "view/world/lamps.hpp"
#include "view/world/lines.hpp"
#include "view/world/rubbing.hpp"
#include "view/world/ships.hpp"
#include "view/world/weapon_fire.hpp"
#include "view/world/zones.hpp"

namespace towline {
namespace {

/// Whether the player is berthing a load, or at work on a mission in a hard place. The names of far places would then
/// only be in the way.
bool is_at_work(const Snapshot& snapshot) {
  if (!snapshot.player || !snapshot.career) return false;
  if (is_berthing(snapshot)) return true;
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

void draw_guides(const Frame& frame, const PlayerView& player, const Forecast& predicted) {
  const ShipView& ship = player.ship;
  draw_forecast(frame, predicted.ship, predicted.clear_points(&ForecastHit::by_ship), frame.pos_of(ship) - ship.pos,
                ship.def->radius * 1.2, faded(theme::kAccent, player.tow ? 0.55 : 1));
  draw_velocity(frame, player);
  if (player.tow) draw_tow_marks(frame, *player.tow, predicted);
}

/// Lists what no label may cover, and what a panel fades for.
void find_subjects(const Frame& frame, const PlayerView& player) {
  constexpr double kLargestSubject = 90;  // points
  constexpr double kLineStep = 24;        // points
  const auto add = [&](const ShipView& ship) {
    if (frame.view.sees(ship.pos, 0))
      frame.hud.subjects.push_back(
          {frame.view.to_screen(frame.pos_of(ship)), std::min(ship.def->radius * frame.view.zoom, kLargestSubject)});
  };
  add(player.ship);
  if (player.target) add(player.target->ship);
  if (player.harpoon_target) add(*player.harpoon_target);
  for (const ShipView& ship : frame.far_out() ? std::span<const ShipView>{} : frame.snapshot.ships) {
    if (ship.wanted ? !ship.def->fixed : ship.attitude == Attitude::kHostile && !ship.disabled) add(ship);
  }
  if (!player.tow && player.target && player.target->lead && player.target->in_range)
    frame.hud.subjects.push_back({frame.view.to_screen(player.target->ship.pos + *player.target->lead), 8});
  if (!player.tow) return;
  add(player.tow->load);
  const Vec2 from = frame.view.to_screen(frame.pos_of(player.ship));
  const Vec2 to = frame.view.to_screen(frame.pos_of(player.tow->load));
  const int steps = static_cast<int>(std::min(distance(from, to) / kLineStep, 40.0));
  for (int i = 1; i < steps; ++i) frame.hud.subjects.push_back({mix(from, to, 1.0 * i / steps), 6});
  if (!is_berthing(frame.snapshot)) return;
  const Berth& berth = *player.cue->berth;
  for (const double arm : {-1, 1}) {
    for (const double along : {-0.6, -0.3, 0.0, 0.3, 0.6})
      frame.hud.subjects.push_back(
          {frame.view.to_screen(berth.pos + rotate({along, arm}, berth.axis()) * berth.radius), 10});
  }
}

/// A pilot with a load needs the ship's own gauges only once one of them is low, or an enemy is near.
bool needs_status(const Snapshot& snapshot) {
  constexpr double kThreatRange = 1500;  // m
  const Ship& own = snapshot.player->state;
  return own.armour < 0.5 * own.stats.armour || own.shield < 0.5 * own.stats.shield ||
         own.energy < 0.5 * own.stats.energy || own.fuel < 0.3 * own.stats.fuel ||
         std::ranges::any_of(
             snapshot.ships,
             [&](const ShipView& ship) {
               return ship.attitude == Attitude::kHostile && !ship.disabled &&
                      distance(ship.pos, snapshot.player->ship.pos) < kThreatRange;
             });
}

constexpr double kPanelGap = 8;

void draw_instruments(const Frame& frame, const PlayerView& player, const Forecast& predicted) {
  const auto panel = [&](const char* key, FunctionRef<Rect()> draw) {
    return frame.hud.draw_panel(frame.canvas, key, draw);
  };
  const Rect flight = panel("flight", [&] { return draw_flight_panel(frame, player); });
  if (const std::optional<Rect> strip = draw_pull(frame, player, flight)) frame.hud.panels.push_back(*strip);
  Vec2 foot{flight.corner.x - kPanelGap, flight.far_corner().y};
  if (player.tow) {
    foot.y = panel("dials", [&] { return draw_load_dials(frame, foot, player); }).corner.y - kPanelGap;
    panel("tow", [&] {
      return draw_tow_panel(frame, flight.far_corner() + Vec2{kPanelGap, 0}, player, *player.tow, predicted);
    });
  }
  if (!player.tow || needs_status(frame.snapshot))
    panel("status", [&] { return draw_status_panel(frame, foot, player); });
  panel("radar", [&] { return draw_radar(frame, player); });
}

/// Returns how far down the screen they reach.
double draw_right_panels(const Frame& frame, const PlayerView& player, std::optional<double> best_time) {
  const Snapshot& snapshot = frame.snapshot;
  double top = theme::kMargin;
  const auto panel = [&](const char* key, FunctionRef<Rect()> draw) {
    top = frame.hud.draw_panel(frame.canvas, key, draw).far_corner().y + kPanelGap;
  };
  if (snapshot.course) panel("course", [&] { return draw_course_panel(frame, *snapshot.course, best_time); });
  if (snapshot.career) panel("career", [&] { return draw_career_panel(frame, *snapshot.career); });
  if (is_berthing(snapshot)) panel("berth", [&] { return draw_berth_panel(frame, top, *player.cue); });
  if (player.survey) {
    panel("survey", [&] { return draw_survey_panel(frame, top, player, *player.survey); });
  } else if (player.target) {
    panel("target", [&] { return draw_target_panel(frame, top, player, *player.target); });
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

Frame Scene::draw(const Snapshot& snapshot, double blend, double elapsed, const std::vector<Rect>& reserved,
                  std::span<const Rect> messages) {
  canvas_.begin(options.scale);
  sprites_.cache.waits = !paint_async;
  sprites_.cache.begin_frame();
  text_renderer_.inked.clear();
  canvas_.swaps.clear();
  if (options.colour_blind) canvas_.swaps.assign(theme::kColourBlindSwaps.begin(), theme::kColourBlindSwaps.end());
  Frame frame{canvas_, text_renderer_, sprites_, hud_, snapshot, blend, {}, options};
  const std::optional<PlayerView>& player = snapshot.player;
  // The panels are still those of the last frame.
  const Rect clear = hud_.clear_area(canvas_.bounds()).grown(-kPanelGap);
  hud_.begin_frame(elapsed);
  camera_target_ = aim_camera(frame, clear, camera_target_);
  if (pinned) {
    frame.view = {.centre = pinned->centre, .zoom = pinned->zoom, .screen = canvas_.size()};
  } else if (snapshot.focus != nullptr) {
    frame.view = {camera_target_.pos, camera_target_.vel, camera_target_.zoom, canvas_.size()};
  } else {
    frame.view = camera.update(camera_target_, canvas_.size(), clear, elapsed);
  }

  if (!options.calm && player && !pinned) frame.view.centre += camera_shake(frame) / frame.view.zoom;
  frame.lighting = lighting_of(frame);
  backdrop_.draw(frame);
  draw_heat(frame);
  if (snapshot.focus == nullptr) {
    draw_force_fields(frame);
    label_force_fields(frame);
  }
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
  hud_.panels = reserved;
  hud_.messages.assign(messages.begin(), messages.end());
  if (player && !pinned) draw_hud(frame, predicted, waypoints);
  if (!player || pinned) waypoints.clear();
  if (!snapshot.controls_locked()) draw_labels_and_markers(frame, std::move(waypoints), camera_target_.pos);
  if (snapshot.tick_times) draw_timings(frame, *snapshot.tick_times, elapsed);
  return frame;
}

void Scene::draw_hud(const Frame& frame, const Forecast& predicted, std::vector<Waypoint>& waypoints) {
  const Snapshot& snapshot = frame.snapshot;
  const PlayerView& player = *snapshot.player;
  if (snapshot.controls_locked()) {
    draw_ship_speech(frame);
    draw_letterbox(frame);
    draw_radio(frame);
    return;
  }
  find_subjects(frame, player);
  if (snapshot.career) draw_jump_charge(frame, player, *snapshot.career);
  if (player.survey) draw_survey_marks(frame, *player.survey);
  draw_handling_notes(frame);
  draw_ship_marks(frame, player, waypoints);
  draw_ship_speech(frame);
  draw_instruments(frame, player, predicted);
  buttons = draw_script_panels(frame, draw_right_panels(frame, player, best_time), key_prompt);
  double middle_top = 0;
  for (const Rect& area : hud_.panels) {
    if (area.contains({frame.canvas.size().x / 2, area.centre().y}) && area.corner.y < frame.canvas.size().y / 2)
      middle_top = std::max(middle_top, area.far_corner().y);
  }
  // The instruments have the foot of the screen, so speech at the top leaves the middle clear.
  constexpr double kUnderOneLine = 52;
  hud_.draw_panel(canvas_, "radio", [&] { return draw_radio(frame, std::max(middle_top + 6, kUnderOneLine)); });
}

}  // namespace towline

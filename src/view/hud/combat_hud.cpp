#include "view/hud/combat_hud.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "view/art/hull_drawing.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/terrain_view.hpp"

namespace towline {
namespace {

constexpr double kRadarRadius = 74;
constexpr double kClickLeeway = 18;
constexpr std::size_t kMaxEdgeShips = 12;
constexpr double kEdgeShipRange = 2500;  // m

/// Keeps only the ships nearest to the player, because more badges would hide one another.
std::vector<const ShipView*> nearest_few(std::vector<const ShipView*> ships, const PlayerView& player) {
  constexpr std::size_t kMaxBadges = 120;
  if (ships.size() <= kMaxBadges) return ships;
  std::ranges::nth_element(ships, ships.begin() + kMaxBadges, {},
                           [&](const ShipView* ship) { return length_squared(ship->pos - player.ship.pos); });
  ships.resize(kMaxBadges);
  return ships;
}

void draw_diamond(Canvas& canvas, Vec2 at, double radius, Colour colour) {
  canvas.loop(std::array{at + Vec2{radius, 0}, at + Vec2{0, radius}, at - Vec2{radius, 0}, at - Vec2{0, radius}}, 1.4,
              colour);
}

void draw_brackets(const Frame& frame, const ShipView& ship) {
  const Vec2 centre = frame.view.to_screen(frame.pos_of(ship));
  const double reach = ship.def->radius * frame.view.zoom + 5;
  const Colour colour = badge_for(ship).colour;
  for (const Vec2 way : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
    const Vec2 corner = centre + way * reach;
    frame.canvas.path(
        std::array<Vertex, 3>{
            {{corner - Vec2{way.x * 8, 0}, colour}, {corner, colour}, {corner - Vec2{0, way.y * 8}, colour}}},
        1.8);
  }
}

/// The ring is open at the nose, where a chevron points.
void draw_own_ring(const Frame& frame, const ShipView& ship) {
  const Vec2 centre = frame.view.to_screen(frame.pos_of(ship));
  const Vec2 ahead = ViewTransform::flipped(frame.facing_of(ship));
  const double radius = ship.def->radius * frame.view.zoom * 1.2 + 5;
  frame.canvas.arc(centre, radius, angle_of(ahead) + 0.35, angle_of(ahead) + kTau - 0.35, 2.4,
                   faded(theme::kCaution, 0.9));
  draw_chevron(frame.canvas, centre + ahead * (radius + 5), ahead, 9, theme::kCaution);
}

/// The lead marker, and a line from the nose to lay on it.
void draw_aim(const Frame& frame, const ShipView& ship, const TargetView& target, Vec2 lead) {
  const Vec2 from = frame.pos_of(target.ship);
  const Vec2 at = frame.view.to_screen(from + lead);
  const Colour colour = target.in_range ? theme::kInk : faded(theme::kDim, 0.5);
  frame.canvas.line(frame.view.to_screen(from), at, 1, faded(colour, 0.3));
  draw_diamond(frame.canvas, at, 7, colour);
  if (!target.in_range) return;
  const Vec2 nose = frame.view.to_screen(frame.point_on(ship, {1.3, 0}));
  const Vec2 sight = frame.view.to_screen(frame.pos_of(ship) + frame.facing_of(ship) * distance(ship.pos, from + lead));
  frame.canvas.path(std::array<Vertex, 2>{{{nose, faded(colour, 0)}, {sight, faded(colour, 0.35)}}}, 1);
  frame.canvas.arc(sight, 2, 0, kTau, 1.5, colour);
}

}  // namespace

void draw_ship_marks(const Frame& frame, const PlayerView& player, std::vector<Waypoint>& waypoints) {
  std::vector<std::pair<double, const ShipView*>> unseen;
  std::vector<const ShipView*> seen;
  for (const ShipView& ship : frame.snapshot.ships) {
    if (ship.id == player.ship.id || ship.def->kind != HullKind::kShip) continue;
    if (frame.view.sees(ship.pos, ship.def->radius * 0.6)) {
      seen.push_back(&ship);
    } else if (const double range = distance(ship.pos, player.ship.pos);
               range < kEdgeShipRange && ship.id != player.state.target && ship.attitude != Attitude::kNeutral) {
      // Enemies come before the rest, however near those are.
      unseen.emplace_back(range + (ship.attitude == Attitude::kHostile && !ship.disabled ? 0 : kEdgeShipRange), &ship);
    }
  }
  // The camera does not keep the player in the middle of a fight, so a ring says which ship that is.
  if (std::ranges::count(seen, Attitude::kHostile, &ShipView::attitude) > 0) draw_own_ring(frame, player.ship);
  const bool is_crowded = seen.size() > kMaxEdgeShips;
  for (const ShipView* ship : nearest_few(std::move(seen), player)) {
    const double radius = ship->def->radius * frame.view.zoom;
    // In a crowd, the badges of bystanders would hide the ships.
    if (is_crowded && ship->attitude == Attitude::kNeutral && !ship->disabled) continue;
    if (!frame.far_out() || radius > 3)
      draw_badge(frame.canvas, frame.view.to_screen(frame.pos_of(*ship)) - Vec2{0, radius + 12}, 5, badge_for(*ship));
  }
  std::ranges::sort(unseen);
  unseen.resize(std::min(unseen.size(), kMaxEdgeShips));
  for (const auto& [rank, ship] : unseen)
    waypoints.push_back(
        {ship->pos, ship->def->radius, Text{}, badge_for(*ship).colour, badge_for(*ship), Priority::kDetail});

  if (!player.target) return;
  const ShipView& target = player.target->ship;
  waypoints.insert(waypoints.begin(),
                   {target.pos, target.def->radius, target.name(), badge_for(target).colour, badge_for(target)});
  draw_brackets(frame, target);
  if (player.target->lead && target.def->kind == HullKind::kShip)
    draw_aim(frame, player.ship, *player.target, *player.target->lead);
}

Rect draw_radar(const Frame& frame, const PlayerView& player) {
  const Vec2 centre{theme::kMargin + kRadarRadius, theme::kMargin + kRadarRadius};
  const double range = frame.snapshot.rules->combat.radar_range;
  std::array<Vec2, 48> rim;
  for (std::size_t i = 0; i < rim.size(); ++i)
    rim[i] = centre + direction(kTau * static_cast<double>(i) / rim.size()) * kRadarRadius;
  frame.canvas.fill(rim, theme::kPanel);
  frame.canvas.loop(rim, 1, theme::kEdge);
  frame.canvas.arc(centre, kRadarRadius / 2, 0, kTau, 1, theme::kTrack);

  // Distance goes as its square root, which gives most of the room to what is near.
  const auto place = [&](Vec2 pos) {
    const Vec2 offset = ViewTransform::flipped(pos - player.ship.pos);
    return centre + unit(offset, {}) * ((kRadarRadius - 4) * std::sqrt(std::min(length(offset) / range, 1.0)));
  };
  if (const SystemDef* system = frame.snapshot.system.get()) {
    for (const Planet& planet : system->planets) frame.glow(place(planet.pos), 13, faded(theme::kAccent, 0.6));
    for (const Station& station : system->stations) frame.glow(place(station.pos), 8, faded(theme::kAccent, 0.8));
  }
  draw_terrain_map(frame, player.ship.pos, range, place);
  std::vector<const ShipView*> in_range;
  for (const ShipView& ship : frame.snapshot.ships) {
    if (ship.id != player.ship.id && ship.def->kind != HullKind::kDebris && !ship.def->fixed &&
        distance(ship.pos, player.ship.pos) <= range)
      in_range.push_back(&ship);
  }
  for (const ShipView* ship : nearest_few(std::move(in_range), player))
    draw_badge(frame.canvas, place(ship->pos), 3.4, badge_for(*ship));
  for (const Guidance& mission :
       frame.snapshot.career ? std::span(frame.snapshot.career->missions) : std::span<const Guidance>{}) {
    for (const Marker& marker : mission.markers) {
      if (marker.pos && marker.system == frame.snapshot.system->id)
        draw_mission_flag(frame.canvas, place(*marker.pos), 5.5);
    }
  }
  const std::optional<CourseView>& course = frame.snapshot.course;
  if (course && !course->run.finished) frame.canvas.arc(place(course->run.goal()), 4.5, 0, kTau, 2, theme::kGood);
  if (player.cue && player.cue->berth) frame.canvas.arc(place(player.cue->berth->pos), 4.5, 0, kTau, 2, theme::kGood);
  if (player.target) draw_diamond(frame.canvas, place(player.target->ship.pos), 8, theme::kInk);
  const Vec2 ahead = ViewTransform::flipped(frame.facing_of(player.ship));
  draw_chevron(frame.canvas, centre + ahead * 4, ahead, 6, theme::kInk);
  draw_label(frame, centre + Vec2{kRadarRadius * 0.78, kRadarRadius * 0.9}, distance_text(range), {11, theme::kDim});
  return {centre - Vec2{kRadarRadius, kRadarRadius}, {2 * kRadarRadius + 24, 2 * kRadarRadius}};
}

Rect draw_target_panel(const Frame& frame, double top, const PlayerView& player, const TargetView& target) {
  constexpr Vec2 kSize{210, 142};
  constexpr TextStyle kName{14, theme::kInk, Align::kLeft, true};
  constexpr TextStyle kSmall{12, theme::kDim};
  const ShipView& ship = target.ship;
  const Badge badge = badge_for(ship);
  const Rect panel{{frame.canvas.size().x - kSize.x - theme::kMargin, top}, kSize};
  draw_panel(frame.canvas, panel, faded(badge.colour, 0.6));
  const Vec2 left = panel.corner + Vec2{theme::kMargin, 18};
  const double width = kSize.x - 2 * theme::kMargin;
  const double beside_picture = width - 50;

  const HullPose icon{left + Vec2{width - 21, 17}, frame.facing_of(ship), 23 / ship.def->radius};
  draw_hull_picture(frame.canvas, frame.sprites, *ship.def, icon, {}, ship.id.slot);
  frame.text_renderer.draw_shrunk(left, ship.name(), kName, beside_picture);
  draw_badge(frame.canvas, left + Vec2{5, 20}, 5, badge);
  frame.text_renderer.draw_shrunk(left + Vec2{16, 20}, tr_data(badge.label), {12, badge.colour, Align::kLeft, true},
                                  beside_picture - 16);
  if (target.faction) {
    const Text standing = verbatim(fmt::format(" {:+.0f}", target.standing));
    const double room = beside_picture - frame.text_renderer.width(standing, kSmall);
    frame.text_renderer.draw(
        left + Vec2{0, 39},
        join({frame.text_renderer.fitted(tr_data(target.faction->name), kSmall, room), standing}, ""), kSmall);
  }
  draw_gauge(frame, left + Vec2{0, 64}, width, tr("Shield"), ship.shield, target.stats.shield, theme::kAccent);
  draw_gauge(frame, left + Vec2{0, 84}, width, tr("Armour"), ship.armour, target.stats.armour, theme::kCaution);
  const double range = frame.text_renderer.draw(
      left + Vec2{width, 107}, distance_text(distance(ship.pos, player.ship.pos)), {13, theme::kInk, Align::kRight});
  frame.text_renderer.draw(left + Vec2{0, 107}, cargo_in_brief(target.cargo), kSmall, width - range - 8);
  return panel;
}

Text cargo_in_brief(const Cargo& cargo) {
  if (cargo.empty()) return tr("No cargo");
  if (has_counted(cargo)) return amount_text(cargo);
  const Text tonnes = number_text(tonnes_in(cargo));
  return cargo.size() == 1 ? trc("tonnes of a commodity", "{} t {}", tonnes, tr_data(cargo[0].commodity->name))
                           : tr("{} t of cargo", tonnes);
}

ShipId ship_at(const Snapshot& snapshot, const ViewTransform& view, Vec2 point) {
  ShipId best;
  double least = kClickLeeway;
  for (const ShipView& ship : snapshot.ships) {
    const double off = distance(view.to_screen(ship.pos), point) - ship.def->radius * view.zoom;
    if (ship.id == snapshot.player_id || off >= least) continue;
    best = ship.id;
    least = off;
  }
  return best;
}

}  // namespace towline

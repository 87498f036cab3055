#include "view/hud/navigation_hud.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/economy/money.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kBeaconRadius = 42;  // m

void label_below(const Frame& frame, Vec2 pos, double radius, const std::string& name) {
  if (!frame.view.sees(pos, radius * 2)) return;
  draw_label(frame, frame.view.to_screen(pos - Vec2{0, radius * 1.04}) + Vec2{0, 14}, name,
             {14, theme::kDim, Align::kCentre});
}

void draw_beacon(const Frame& frame, const Lane& lane) {
  if (!frame.view.sees(lane.beacon, 4 * kBeaconRadius)) return;
  const Vec2 at = frame.view.to_screen(lane.beacon);
  const double radius = kBeaconRadius * frame.view.zoom;
  const Vec2 out = ViewTransform::flipped(unit(lane.beacon));
  if (const std::string& sprite = frame.snapshot.rules->travel.beacon_sprite; !sprite.empty())
    draw_sprite(frame.canvas, {&frame.sprites.file(sprite, 2 * radius)}, at, out, radius);
  frame.glow(at, radius * 1.6, faded(theme::kAccent, 0.45 + 0.25 * direction(frame.time() * 3).x));
  for (int i = 0; i < 3; ++i)
    draw_chevron(frame.canvas, at + out * (radius * (1.8 + 0.6 * i)), out, radius / 3,
                 faded(theme::kAccent, 0.7 - 0.2 * i));
  label_below(frame, lane.beacon, kBeaconRadius * 1.2, "To " + lane.to->name);
}

}  // namespace

void draw_places(const Frame& frame, const SystemDef& system, std::vector<Waypoint>& waypoints) {
  const std::optional<CareerView>& career = frame.snapshot.career;
  for (const Lane& lane : frame.snapshot.catalog->atlas.lanes_from(system)) {
    draw_beacon(frame, lane);
    if (career && !career->route.empty() && career->route.front() == lane.to)
      waypoints.push_back({lane.beacon, kBeaconRadius, "To " + lane.to->name, theme::kAccent});
  }
  for (const Landmark* landmark : system.landmarks()) {
    if (landmark->port || !career)
      waypoints.push_back({landmark->pos, landmark->radius, landmark->name, career ? theme::kInk : theme::kDim});
    label_below(frame, landmark->pos, landmark->radius, landmark->name);
  }
  if (!career) return;
  for (const ObjectField& field : system.object_fields)
    waypoints.push_back({field.pos, field.radius, field.name, theme::kDim});
}

void draw_jump_charge(const Frame& frame, const PlayerView& player, const CareerView& career) {
  if (!career.voyage || career.voyage->charge == 0) return;
  const double share = clamp01(career.voyage->charge / frame.snapshot.rules->travel.jump_time);
  const Vec2 at = frame.view.to_screen(frame.pos_of(player.ship));
  const double radius = player.ship.def->radius * frame.view.zoom;
  frame.canvas.arc(at, radius * mix(4, 1.3, share) + 10, -kPi / 2, kTau * share - kPi / 2, 2, theme::kAccent);
  frame.glow(at, radius * 4 * share, faded(theme::kAccent, square(share)));
}

std::string name_of(const Catalog& catalog, const Destination& place) {
  if (const PortEntry* port_entry = catalog.atlas.find_port(place.port)) return port_entry->name();
  const auto system = catalog.find<SystemDef>(place.system);
  return system ? system->name : place.system;
}

Rect draw_career_panel(const Frame& frame, const CareerView& career) {
  constexpr double kWidth = 210;
  constexpr double kRoom = kWidth - 2 * theme::kMargin;
  std::vector<std::pair<std::string, std::string>> rows{{"Credits", english(credits_text(career.credits))}};
  if (const auto& to = career.voyage ? career.voyage->to : career.destination)
    rows.emplace_back("Bound for", name_of(*frame.snapshot.catalog, *to));
  if (!career.route.empty())
    rows.emplace_back("Jumps",
                      fmt::format("{}, at {} fuel", career.route.size(), grouped(std::ceil(career.jump_fuel))));
  if (!career.escorts.empty())
    rows.emplace_back("Escorts", fmt::format("{}, to {}", career.escorts.size(),
                                             kDutyNames.at(static_cast<std::size_t>(career.duty))));

  const Rect panel{{frame.canvas.size().x - kWidth - theme::kMargin, theme::kMargin},
                   {kWidth, 36 + 20 * static_cast<double>(rows.size())}};
  draw_panel(frame.canvas, panel);
  Vec2 left = panel.corner + Vec2{theme::kMargin, 18};
  const SystemDef& system = *frame.snapshot.system;
  const TextStyle title{14, system.faction ? system.faction->colour : theme::kInk, Align::kLeft, true};
  frame.type.draw(left, frame.type.fitted(system.name, title, kRoom), title);
  for (const auto& [label, figure] : rows) {
    constexpr TextStyle kFigure{13, theme::kInk, Align::kRight};
    left.y += 20;
    const double taken = frame.type.draw(left, label, {12, theme::kDim});
    frame.type.draw(left + Vec2{kRoom, 0}, frame.type.fitted(figure, kFigure, kRoom - taken - 6), kFigure);
  }
  return panel;
}

}  // namespace towline

#include "view/hud/navigation_hud.hpp"

#include "content/defs/catalog.hpp"
#include "sim/economy/money.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kBeaconRadius = 42;  // m

void label_below(const Frame& frame, Vec2 pos, double radius, const Text& name) {
  if (!frame.view.sees(pos, radius * 2)) return;
  frame.hud.labels.push_back({frame.view.to_screen(pos - Vec2{0, radius * 1.04}) + Vec2{0, 14},
                              name,
                              {14, theme::kDim, Align::kCentre},
                              Priority::kPlace});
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
  label_below(frame, lane.beacon, kBeaconRadius * 1.2, beacon_label(lane));
}

Text escorts_text(std::size_t count, Duty duty) {
  switch (duty) {
    case Duty::kGuard:
      return trc("escorts", "{}, to guard", count);
    case Duty::kAttack:
      return trc("escorts", "{}, to attack", count);
    case Duty::kFollow:
      return trc("escorts", "{}, to follow", count);
    default:
      break;
  }
  return trc("escorts", "{}, to hold", count);
}

}  // namespace

Text beacon_label(const Lane& lane) { return trc("way to a system", "To {}", tr_data(lane.to->name)); }

void draw_places(const Frame& frame, const SystemDef& system, std::vector<Waypoint>& waypoints) {
  const std::optional<CareerView>& career = frame.snapshot.career;
  for (const Lane& lane : frame.snapshot.catalog->atlas.lanes_from(system)) {
    draw_beacon(frame, lane);
    if (career && !career->route.empty() && career->route.front() == lane.to)
      waypoints.push_back({lane.beacon, kBeaconRadius, beacon_label(lane), theme::kAccent});
  }
  for (const Landmark* landmark : system.landmarks()) {
    if (landmark->port || !career)
      waypoints.push_back({landmark->pos,
                           landmark->radius,
                           tr_data(landmark->name),
                           career ? theme::kInk : theme::kDim,
                           {},
                           Priority::kPlace});
    label_below(frame, landmark->pos, landmark->radius, tr_data(landmark->name));
  }
  if (!career) return;
  for (const ObjectField& field : system.object_fields) {
    if (!field.is_of_site())
      waypoints.push_back({field.pos, field.radius, tr_data(field.name), theme::kDim, {}, Priority::kPlace});
  }
  for (const Site& site : system.sites) {
    if (distance(site.pos, frame.view.centre) > site.radius)
      waypoints.push_back(
          {site.pos, site.radius, tr_data(site.name), faded(theme::kCaution, 0.8), {}, Priority::kPlace});
  }
}

void draw_jump_charge(const Frame& frame, const PlayerView& player, const CareerView& career) {
  if (!career.voyage || career.voyage->charge == 0) return;
  const double share = clamp01(career.voyage->charge / frame.snapshot.rules->travel.jump_time);
  const Vec2 at = frame.view.to_screen(frame.pos_of(player.ship));
  const double radius = player.ship.def->radius * frame.view.zoom;
  frame.canvas.arc(at, radius * mix(4, 1.3, share) + 10, -kPi / 2, kTau * share - kPi / 2, 2, theme::kAccent);
  frame.glow(at, radius * 4 * share, faded(theme::kAccent, square(share)));
}

Text name_of(const Catalog& catalog, const Destination& place) {
  if (const PortEntry* location = catalog.atlas.find_port(place.port)) return tr_data(location->name());
  const auto system = catalog.find<SystemDef>(place.system);
  return system ? tr_data(system->name) : verbatim(place.system);
}

Rect draw_career_panel(const Frame& frame, const CareerView& career) {
  constexpr double kWidth = 210;
  constexpr double kRoom = kWidth - 2 * theme::kMargin;
  std::vector<std::pair<Text, Text>> rows{{tr("Credits"), credits_text(career.credits)}};
  if (const auto& to = career.voyage && !career.voyage->spot ? career.voyage->to : career.destination)
    rows.emplace_back(tr("Bound for"), name_of(*frame.snapshot.catalog, *to));
  if (!career.route.empty())
    rows.emplace_back(tr("Jumps"), trc("jumps, and the fuel for each", "{}, at {} fuel", career.route.size(),
                                       number_text(std::ceil(career.jump_fuel))));
  if (!career.escorts.empty()) rows.emplace_back(tr("Escorts"), escorts_text(career.escorts.size(), career.duty));

  constexpr TextStyle kLabel{12, theme::kDim};
  constexpr TextStyle kFigure{13, theme::kInk, Align::kRight};
  TextRenderer& text = frame.text_renderer;
  // A long name has a line to itself.
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    if (text.width(row->first, kLabel) + text.width(row->second, kFigure) + 6 <= kRoom) continue;
    Text figure = std::exchange(row->second, {});
    row = rows.insert(row + 1, {Text{}, std::move(figure)});
  }
  const Rect panel{{frame.canvas.size().x - kWidth - theme::kMargin, theme::kMargin},
                   {kWidth, 36 + 20 * static_cast<double>(rows.size())}};
  draw_panel(frame.canvas, panel);
  Vec2 left = panel.corner + Vec2{theme::kMargin, 18};
  const SystemDef& system = *frame.snapshot.system;
  const TextStyle title{14, system.faction ? system.faction->colour : theme::kInk, Align::kLeft, true};
  text.draw_shrunk(left, tr_data(system.name), title, kRoom);
  for (const auto& [label, figure] : rows) {
    left.y += 20;
    text.draw(left, label, kLabel);
    text.draw_shrunk(left + Vec2{kRoom, 0}, figure, kFigure, kRoom);
  }
  return panel;
}

}  // namespace towline

#include "ui/editor/editor_view.hpp"

#include <algorithm>

#include "content/defs/object_def.hpp"
#include "content/defs/system_def.hpp"
#include "view/art/hull_drawing.hpp"
#include "view/frame/theme.hpp"

namespace towline {
namespace {

/// Corners this near to a seam, in radii, lie on it.
constexpr double kOnSeam = 1e-4;

/// Names a point as its file does, with what a slot is for.
std::string name_of(const Draft& draft, const EditPoint& point) {
  const std::span<const PathStep> path = point.path;
  const bool is_usual_key = path.back().key == "at" || path.back().key == "pos";
  std::string name = to_lua(path.first(path.size() - (is_usual_key ? 1 : 0)));
  if (point.layer == PointLayer::kSlots && path[1].index < draft.hull()->slots.size())
    name.append(" ").append(kSlotKindNames.at(static_cast<std::size_t>(draft.hull()->slots[path[1].index].kind)));
  return name;
}

void add_seam_handles(const Draft& draft, std::vector<EditHandle>& handles) {
  const ShipDef& hull = *draft.hull();
  for (const Seam& seam : hull.seams) {
    EditHandle handle{to_lua(ValuePath{{"seams"}, {seam.id}}), {}, {}, true};
    for (std::size_t i = 0; i < draft.points().size(); ++i) {
      const EditPoint& corner = draft.points()[i];
      if (corner.layer == PointLayer::kSeams && distance_to(seam.line, corner.pos) < kOnSeam)
        handle.points.push_back(i);
    }
    if (handle.points.empty()) continue;
    const Segment& middle = seam.line[seam.line.size() / 2];
    handle.pos = mix(middle.from, middle.to, 0.5);
    handles.push_back(std::move(handle));
  }
}

void draw_grid(const Frame& frame, const EditorCamera& camera) {
  constexpr double kClosestLines = 22;  // points
  double step = 0.01;
  while (step * camera.scale < kClosestLines) step *= 10;
  const Rect& area = camera.area;
  const Vec2 low = camera.from_screen({area.corner.x, area.far_corner().y}) / step;
  const Vec2 high = camera.from_screen({area.far_corner().x, area.corner.y}) / step;
  const auto colour = [](long line) { return faded(theme::kTrack, line == 0 ? 2 : line % 10 == 0 ? 1 : 0.4); };
  for (long x = std::lround(std::ceil(low.x)); x <= std::lround(std::floor(high.x)); ++x)
    frame.canvas.fill({{camera.to_screen({static_cast<double>(x) * step, 0}).x, area.corner.y}, {1, area.size.y}},
                      colour(x));
  for (long y = std::lround(std::ceil(low.y)); y <= std::lround(std::floor(high.y)); ++y)
    frame.canvas.fill({{area.corner.x, camera.to_screen({0, static_cast<double>(y) * step}).y}, {area.size.x, 1}},
                      colour(y));
}

/// The corners come from the draft's points and not its hull, so that an outline that crosses itself can be seen.
void draw_outlines(const Frame& frame, const EditorCamera& camera, const Draft& draft, PointLayer layer) {
  const std::vector<EditPoint>& points = draft.points();
  Polygon outline;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (points[i].layer != PointLayer::kShape && points[i].layer != PointLayer::kSeams) continue;
    outline.push_back(camera.to_screen(points[i].pos));
    if (i + 1 < points.size() && points[i + 1].path.back().index > 0) continue;
    const Colour colour = draft.fault().empty() ? theme::kGood : theme::kDanger;
    frame.canvas.loop(std::exchange(outline, {}), 1.5, faded(colour, points[i].layer == layer ? 1 : 0.3));
  }
}

void draw_exhausts(const Frame& frame, const EditorCamera& camera, const ShipDef& hull) {
  const auto draw = [&](const Nozzle& nozzle, Vec2 outward) {
    const Vec2 out = ViewTransform::flipped(outward) * (nozzle.width * camera.scale);
    frame.canvas.stamp({&frame.sprites.flame, Blend::kAdd}, camera.to_screen(nozzle.at) + out * 1.4, out * 1.5,
                       left_of(out) * 0.75, hull.flame);
  };
  for (const Nozzle& nozzle : hull.main_nozzles) draw(nozzle, {-1, 0});
  for (const Nozzle& nozzle : hull.reverse_nozzles) draw(nozzle, {1, 0});
  for (const Nozzle& nozzle : hull.side_nozzles) draw(nozzle, {0, nozzle.at.y >= 0 ? 1.0 : -1.0});
}

void draw_edited_hull(const Frame& frame, const EditorCamera& camera, const Draft& draft, PointLayer layer) {
  const ShipDef& hull = *draft.hull();
  draw_hull_picture(frame.canvas, frame.sprites, hull,
                    {.centre = camera.to_screen(hull.to_sprite({})), .scale = camera.scale / hull.radius});
  if (layer == PointLayer::kNozzles) draw_exhausts(frame, camera, hull);
  draw_outlines(frame, camera, draft, layer);
  for (const Seam& seam : hull.seams) {
    for (const Segment& part : seam.line)
      frame.canvas.line(camera.to_screen(part.from), camera.to_screen(part.to), 3, theme::kCaution);
  }
}

void draw_edited_system(const Frame& frame, const EditorCamera& camera, const Draft& draft, PointLayer layer) {
  const SystemDef& system = *draft.system();
  frame.canvas.arc(camera.to_screen({}), system.radius * camera.scale, 0, kTau, 1, theme::kEdge);
  for (const Planet& planet : system.planets) {
    Polygon disc = round_outline(48);
    for (Vec2& corner : disc) corner = camera.to_screen(planet.pos + corner * planet.radius);
    frame.canvas.fill(disc, mix(planet.lowland, planet.sea, planet.sea_level));
  }
  for (const Station& station : system.stations) {
    const double radius = station.radius * camera.scale;
    if (const Picture* picture = frame.sprites.station(station, 2 * radius))
      draw_lit(frame.canvas, *picture, camera.to_screen(station.pos), {1, 0}, radius, {});
  }
  const auto draw = [&](const Placement& placed) {
    const HullPose pose{camera.to_screen(placed.pos), direction(to_radians(placed.heading)), camera.scale};
    if (camera.area.grown(2 * placed.object->radius * camera.scale).contains(pose.centre))
      draw_hull_picture(frame.canvas, frame.sprites, *placed.object, pose);
  };
  std::ranges::for_each(system.terrain.structures, draw);
  for (const Site& site : system.sites) std::ranges::for_each(site.loads, draw);
  for (const EditPoint& point : draft.points()) {
    const Colour colour = point.layer == PointLayer::kHazards ? theme::kDanger : theme::kAccent;
    if (point.layer != PointLayer::kStructures)
      frame.canvas.arc(camera.to_screen(point.pos), point.radius * camera.scale, 0, kTau, 1.2,
                       faded(colour, point.layer == layer ? 0.9 : 0.3));
  }
}

}  // namespace

void EditorCamera::fit(const Draft& draft) {
  double reach = draft.hull() ? 1.1 : draft.system()->radius;
  for (const EditPoint& point : draft.points())
    reach = std::max({reach, std::abs(point.pos.x) + point.radius, std::abs(point.pos.y) + point.radius});
  centre = {};
  scale = area.size.y / (2.1 * reach);
}

std::vector<EditHandle> handles_in(const Draft& draft, PointLayer layer) {
  std::vector<EditHandle> handles;
  if (layer == PointLayer::kSeams) add_seam_handles(draft, handles);
  for (std::size_t i = 0; i < draft.points().size(); ++i) {
    const EditPoint& point = draft.points()[i];
    if (point.layer == layer) handles.push_back({name_of(draft, point), point.pos, {i}});
  }
  return handles;
}

void draw_draft(const Frame& frame, const EditorCamera& camera, const Draft& draft, PointLayer layer) {
  frame.canvas.fill(frame.canvas.bounds(), rgb(0x0d1624));
  draw_grid(frame, camera);
  draft.hull() ? draw_edited_hull(frame, camera, draft, layer) : draw_edited_system(frame, camera, draft, layer);
}

void draw_handle(const Frame& frame, const EditorCamera& camera, const EditHandle& handle, Colour colour) {
  const auto draw = [&](double radius, Colour ink) {
    Polygon mark = round_outline(handle.is_seam ? 4 : 12);
    for (Vec2& corner : mark) corner = camera.to_screen(handle.pos) + corner * (radius * (handle.is_seam ? 1.5 : 1));
    frame.canvas.fill(mark, ink);
  };
  draw(7, theme::kSheet);
  draw(4.5, colour);
}

}  // namespace towline

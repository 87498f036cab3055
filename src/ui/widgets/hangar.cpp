#include "ui/widgets/hangar.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "view/art/hull_drawing.hpp"

namespace towline {
namespace {

constexpr double kSlotRadius = 20;

/// Returns how far a hull reaches from its centre along each of its axes, in metres.
Vec2 extent_of(const ShipDef& hull) {
  if (!hull.shape) return {hull.radius, hull.radius};
  Vec2 extent;
  for (const Polygon& outline : hull.shape->outlines) {
    for (const Vec2 corner : outline)
      extent = {std::max(extent.x, std::abs(corner.x)), std::max(extent.y, std::abs(corner.y))};
  }
  return extent;
}

/// A weapon is shown where it fires from. Other slots have no place of their own, so tow gear goes aft and the rest
/// amidships, each in the nearest place that is free.
std::vector<Vec2> slot_places(const ShipDef& hull, const HullPose& pose, double spacing) {
  std::vector<Vec2> places;
  for (const Slot& slot : hull.slots) {
    const bool is_aft = slot.kind == SlotKind::kTow && !hull.tow_points.empty();
    const Vec2 wanted = pose.to_screen((slot.at != Vec2{} ? slot.at
                                        : is_aft          ? hull.tow_points[0] * 0.75
                                                          : Vec2{}) *
                                       hull.radius);
    const Vec2 abeam = left_of(ViewTransform::flipped(pose.facing));
    Vec2 at = wanted;
    const auto is_near = [&](Vec2 other) { return distance(other, at) < spacing - 1; };
    for (int i = 1; std::ranges::any_of(places, is_near); ++i) {
      const int row = i / 3;
      const int rows_ahead = row % 2 == 0 ? -row / 2 : (row + 1) / 2;
      at = wanted + abeam * (spacing * 1.15 * ((i + 1) % 3 - 1)) -
           left_of(abeam) * (spacing * 1.15 * (is_aft ? row : rows_ahead));
    }
    places.push_back(at);
  }
  return places;
}

}  // namespace

const Texture* picture_for_port(const Frame& frame, std::string_view folder, double span) {
  std::string region = lower_case(frame.snapshot.system->region);
  std::ranges::replace(region, ' ', '_');
  for (const std::string& id : {frame.snapshot.career->port, region}) {
    if (frame.sprites.has_picture(folder, id)) return frame.sprites.picture(folder, id, span);
  }
  return frame.sprites.picture(folder, "any", span);
}

void draw_hangar_floor(const Frame& frame, const Rect& area) {
  frame.canvas.fill(area, rgb(0x141c2a));
  if (const Texture* floor = picture_for_port(frame, "hangars", 600))
    draw_cropped(frame.canvas, *floor, area, rgb(0x98a2b4));
}

std::vector<Vec2> draw_parked_hull(const Frame& frame, const Rect& area, const ShipDef& hull,
                                   const std::vector<Mount>& mounts, std::optional<std::size_t> chosen_slot) {
  const bool stands_up = area.size.y > area.size.x;
  const Vec2 room = (stands_up ? Vec2{area.size.y, area.size.x} : area.size) * 0.44;
  const Vec2 extent = extent_of(hull);
  const HullPose pose{area.centre(), stands_up ? Vec2{0, 1} : Vec2{1, 0},
                      std::min(room.x / extent.x, room.y / extent.y)};
  draw_hull_picture(frame.canvas, frame.sprites, hull, {pose.centre + Vec2{9, 12}, pose.facing, pose.scale},
                    faded(rgb(0x000000), 0.5));
  draw_hull_picture(frame.canvas, frame.sprites, hull, pose);

  const double radius = hull.slots.size() > 24 ? kSlotRadius / 2 : std::min(kSlotRadius, area.size.y / 21);
  std::vector<Vec2> places = slot_places(hull, pose, 2 * radius + 3);
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (!area.grown(radius).contains(places[i])) continue;
    const auto mount = std::ranges::find(mounts, static_cast<int>(i), &Mount::slot);
    if (i == chosen_slot) frame.glow(places[i], radius * 2.8, theme::kAccent);
    frame.canvas.arc(places[i], radius / 2, 0, kTau, radius, faded(theme::kSheet, 0.92));
    if (const Texture* icon =
            mount != mounts.end() ? frame.sprites.picture("outfits", mount->outfit->id, 2 * radius) : nullptr)
      draw_sprite(frame.canvas, {icon}, places[i], {1, 0}, radius * 0.88);
    for (const Vec2 arm : {Vec2{radius / 3, 0}, Vec2{0, radius / 3}}) {
      if (mount == mounts.end()) frame.canvas.line(places[i] - arm, places[i] + arm, 1.6, theme::kInk);
    }
    frame.canvas.arc(places[i], radius, 0, kTau, i == chosen_slot ? 3 : 2,
                     i == chosen_slot ? theme::kAccent : theme::kInk);
  }
  return places;
}

}  // namespace towline

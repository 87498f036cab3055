#include "view/hud/overlay.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/maths.hpp"
#include "physics/rope/path.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"
#include "view/world/line_course.hpp"

namespace towline {
namespace {

constexpr Colour kThrust = rgb(0x74e8a6);
constexpr Colour kStabilization = rgb(0x62d6ff);
constexpr Colour kTension = rgb(0xffbe55);
constexpr Colour kShape = rgb(0xff7ad9);
constexpr Colour kAsleep = rgb(0x8fa0b8);
constexpr Colour kContact = rgb(0xff7d70);
constexpr Colour kField = rgb(0xf4f08a);
constexpr Colour kOrder = rgb(0xc9a2ff);
/// An arrow's length is the acceleration that its force gives, at this many points to the m/s².
constexpr double kArrowScale = 0.6;
constexpr double kLongestArrow = 260;
constexpr double kShortestArrow = 18;
constexpr double kLeastAcceleration = 0.2;  // m/s²

void draw_force(const Frame& frame, Vec2 from, Vec2 force, double mass, Colour colour) {
  Vec2 reach = shortened(ViewTransform::flipped(force) * (kArrowScale / mass), kLongestArrow);
  if (length(force) < std::max(kLeastAcceleration * mass, 0.5)) return;
  // A well may pull a hundred times more gently than an engine pushes, and its arrow must still be seen.
  if (length(reach) < kShortestArrow) reach = unit(reach) * kShortestArrow;
  frame.canvas.line(from, from + reach, 2, colour);
  draw_chevron(frame.canvas, from + reach, unit(reach), 7, colour);
  draw_label(frame, from + reach + unit(reach) * 16, force_text(length(force)), {12, colour, Align::kCentre});
}

/// Draws the outline of each section, and more faintly the convex parts that contacts are found between.
void draw_hit_shape(const Frame& frame, const ShipView& ship, const Inspection& body) {
  const Colour colour = body.asleep ? kAsleep : kShape;
  const Vec2 centre = frame.pos_of(ship);
  if (!body.shape)
    return frame.canvas.arc(frame.view.to_screen(centre), ship.def->radius * frame.view.zoom, 0, kTau, 1.5, colour);
  const Vec2 facing = frame.facing_of(ship);
  const auto draw = [&](const Polygon& polygon, double width, Colour shade) {
    const auto on_screen = [&](Vec2 point) { return frame.view.to_screen(centre + rotate(point, facing)); };
    for (std::size_t i = 0; i < polygon.size(); ++i)
      frame.canvas.line(on_screen(polygon[i]), on_screen(polygon[(i + 1) % polygon.size()]), width, shade);
  };
  for (const ConvexPart& part : body.shape->parts) draw(part.points, 1, faded(colour, 0.35));
  for (const Polygon& outline : body.shape->outlines) draw(outline, 1.5, colour);
}

/// Marks each point at which a body is pressed, with the force on that body, friction included.
void draw_contacts(const Frame& frame, const Inspection& body) {
  for (const Contact& contact : body.contacts) {
    const Vec2 at = frame.view.to_screen(contact.point);
    const Vec2 on_b = contact.normal * contact.force + left_of(contact.normal) * contact.friction;
    frame.canvas.fill(Rect{at, {}}.grown(3), kContact);
    draw_force(frame, at, contact.b == body.ship.slot ? on_b : -on_b, body.mass, kContact);
  }
}

void draw_order(const Frame& frame, Vec2 from, const Inspection& body) {
  const Order& order = body.order;
  const ShipView* target = frame.snapshot.find(order.target);
  const auto point_to = [&](Vec2 pos) {
    frame.canvas.line(from, from + shortened(frame.view.to_screen(pos) - from, 3000), 1, faded(kOrder, 0.7));
  };
  if (target != nullptr) point_to(frame.pos_of(*target));
  if (order.is_flight_to_point() || order.kind == OrderKind::kTow) point_to(order.point);
  if (!body.via) return;
  point_to(*body.via);
  frame.canvas.arc(frame.view.to_screen(*body.via), 6, 0, kTau, 1.5, kOrder);
}

const Inspection* find_inspection(const Snapshot& snapshot, BodyIndex body) {
  const auto found =
      std::ranges::lower_bound(snapshot.inspection, body, {}, [](const Inspection& one) { return one.ship.slot; });
  return found != snapshot.inspection.end() && found->ship.slot == body ? &*found : nullptr;
}

/// Marks each wrap with its angle, and draws the force that the two spans put on the body there.
void draw_wraps(const Frame& frame, const Rope& rope, Vec2 a, std::span<const Wrap> wraps, Vec2 b, double mass) {
  double tension = rope.winch_tension;
  for (std::size_t k = 0; k < wraps.size(); ++k) {
    const Wrap& wrap = wraps[k];
    const Span arriving = span_of(a, wraps, b, k);
    const Span leaving = span_of(a, wraps, b, k + 1);
    const Vec2 force = leaving.along * wrap.tension - arriving.along * std::exchange(tension, wrap.tension);
    if (!frame.view.sees(wrap.pos, wrap.radius + 100)) continue;
    const Vec2 at = frame.view.to_screen(wrap.pos);
    for (const Vec2 touch : {arriving.to, leaving.from})
      frame.canvas.arc(frame.view.to_screen(touch), 5, 0, kTau, 1.5, kTension);
    const Vec2 outward = rotate(left_of(arriving.along) * -wrap.side, direction(wrap.side * wrap.angle / 2));
    draw_label(frame, at + ViewTransform::flipped(outward) * (wrap.radius * frame.view.zoom + 24),
               tr("{}°", number_text(to_degrees(wrap.angle))), {12, kTension, Align::kCentre});
    draw_force(frame, at, force, mass, kTension);
  }
}

void draw_rope(const Frame& frame, const LineView& line) {
  const Rope& rope = line.rope;
  for (const RopeNode& node : rope.nodes)
    frame.canvas.fill(Rect{frame.view.to_screen(mix(node.last_pos, node.pos, frame.blend)), {}}.grown(2), theme::kInk);
  const std::vector<Wrap> wraps = wraps_at(rope, frame.blend);
  const Vec2 a = frame.pos_of(line.a) + rotate(rope.a.anchor, frame.facing_of(line.a));
  const Vec2 b = frame.pos_of(line.b) + rotate(rope.b.anchor, frame.facing_of(line.b));
  const bool along_path = line.strain > 0.01 || !wraps.empty();
  if (const Inspection* body = find_inspection(frame.snapshot, rope.a.body)) {
    const Vec2 way = along_path ? span_of(a, wraps, b, 0).along : unit(rope.nodes.front().pos - a);
    const double tension = wraps.empty() ? rope.tension : rope.winch_tension;
    draw_force(frame, frame.view.to_screen(a), way * tension, body->mass, kTension);
    draw_wraps(frame, rope, a, wraps, b, body->mass);
  }
  if (const Inspection* body = find_inspection(frame.snapshot, rope.b.body)) {
    const Vec2 way = along_path ? -span_of(a, wraps, b, wraps.size()).along : unit(rope.nodes.back().pos - b);
    const double tension = wraps.empty() ? rope.tension : wraps.back().tension;
    draw_force(frame, frame.view.to_screen(b), way * tension, body->mass, kTension);
  }
}

void draw_legend(const Frame& frame) {
  constexpr double kRow = 17;
  const std::array entries{std::pair(trc("force", "Thrust"), kThrust),
                           std::pair(tr("Stabilizers"), kStabilization),
                           std::pair(trc("of the tow line", "Tension"), kTension),
                           std::pair(trc("force between two hulls", "Contact"), kContact),
                           std::pair(trc("force of wells and currents", "Field"), kField),
                           std::pair(tr("Hit shape"), kShape),
                           std::pair(trc("of a body at rest", "Asleep"), kAsleep),
                           std::pair(trc("given to a ship", "Order"), kOrder)};
  Vec2 at{frame.canvas.size().x - theme::kMargin - 10, frame.canvas.size().y / 2 + 40};
  draw_panel(frame.canvas, {at - Vec2{84, -2}, {94, kRow * entries.size() + 13}});
  for (const auto& [name, colour] : entries)
    draw_label(frame, at += Vec2{0, kRow}, name, frame.text_renderer.shrunk(name, {13, colour, Align::kRight}, 80));
}

/// The AI and the order are shown by the ids that scripts use.
Text facts_of(const Inspection& body) {
  if (body.fixed) return trc("of a body that nothing moves", "Fixed");
  if (body.asleep) return trc("of a body at rest", "Asleep");
  std::vector<Text> facts{trn("{} substep", "{} substeps", body.substeps, body.substeps)};
  if (!body.ai.empty()) facts.push_back(verbatim(body.ai));
  if (body.order.kind != OrderKind::kNone)
    facts.push_back(verbatim(std::string(kOrderNames.at(static_cast<std::size_t>(body.order.kind)))));
  return join(facts, " · ");
}

}  // namespace

void draw_inspection(const Frame& frame) {
  if (frame.snapshot.inspection.empty()) return;
  for (const Inspection& body : frame.snapshot.inspection) {
    const ShipView& ship = *frame.snapshot.find(body.ship);
    if (!frame.view.sees(ship.pos, (body.shape ? body.shape->bound : ship.def->radius) + 200)) continue;
    const Vec2 at = frame.view.to_screen(frame.pos_of(ship));
    draw_hit_shape(frame, ship, body);
    draw_order(frame, at, body);
    draw_force(frame, at, body.thrust, body.mass, kThrust);
    draw_force(frame, at, body.stabilization, body.mass, kStabilization);
    draw_force(frame, at, body.field, body.mass, kField);
    draw_contacts(frame, body);
    draw_label(frame, at + Vec2{0, body.fixed ? 0 : ship.def->radius * frame.view.zoom + 14}, facts_of(body),
               {12, body.asleep ? kAsleep : kOrder, Align::kCentre});
  }
  for (const LineView& line : frame.snapshot.lines) draw_rope(frame, line);
  draw_legend(frame);
}

}  // namespace towline

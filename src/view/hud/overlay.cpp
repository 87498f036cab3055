#include "view/hud/overlay.hpp"

#include "content/schema/silhouette.hpp"
#include "core/maths.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr Colour kThrust = rgb(0x74e8a6);
constexpr Colour kStabilization = rgb(0x62d6ff);
constexpr Colour kTension = rgb(0xffbe55);
constexpr Colour kShape = rgb(0xff7ad9);
constexpr Colour kOrder = rgb(0xc9a2ff);
/// An arrow's length is the acceleration that its force gives, at this many points to the m/s².
constexpr double kArrowScale = 0.6;
constexpr double kLongestArrow = 260;

void draw_force(const Frame& frame, Vec2 from, Vec2 force, double mass, Colour colour) {
  const Vec2 reach = shortened(ViewTransform::flipped(force) * (kArrowScale / mass), kLongestArrow);
  if (length(reach) < 3) return;
  frame.canvas.line(from, from + reach, 2, colour);
  draw_chevron(frame.canvas, from + reach, unit(reach), 7, colour);
  draw_label(frame, from + reach + unit(reach) * 16, force_text(length(force)), {12, colour, Align::kCentre});
}

/// Hulls meet as circles. Shots and harpoons meet the edge of the solid cells.
void draw_hit_shape(const Frame& frame, const ShipView& ship) {
  constexpr int kCells = Silhouette::kCells;
  const Silhouette* shape = ship.def->silhouette.get();
  frame.canvas.arc(frame.view.to_screen(frame.pos_of(ship)), ship.def->radius * frame.view.zoom, 0, kTau, 1,
                   faded(kShape, shape != nullptr ? 0.45 : 1));
  if (shape == nullptr) return;
  const auto solid = [&](int column, int row) {
    return column >= 0 && row >= 0 && column < kCells && row < kCells && shape->solid(column, row);
  };
  const Vec2 centre = frame.pos_of(ship);
  const Vec2 facing = frame.facing_of(ship);
  const auto corner = [&](int column, int row) {
    return frame.view.to_screen(
        centre + rotate((Vec2{column * 2.0, row * 2.0} / kCells - Vec2{1, 1}) * ship.def->radius, facing));
  };
  for (int row = 0; row <= kCells; ++row) {
    for (int column = 0; column <= kCells; ++column) {
      if (solid(column, row) != solid(column - 1, row))
        frame.canvas.line(corner(column, row), corner(column, row + 1), 1, kShape);
      if (solid(column, row) != solid(column, row - 1))
        frame.canvas.line(corner(column, row), corner(column + 1, row), 1, kShape);
    }
  }
}

void draw_order(const Frame& frame, Vec2 from, const Order& order) {
  const ShipView* target = frame.snapshot.find(order.target);
  const auto point_to = [&](Vec2 pos) {
    frame.canvas.line(from, from + shortened(frame.view.to_screen(pos) - from, 3000), 1, faded(kOrder, 0.7));
  };
  if (target != nullptr) point_to(frame.pos_of(*target));
  if (order.kind == OrderKind::kMove || order.kind == OrderKind::kTow) point_to(order.point);
}

void draw_rope(const Frame& frame, const LineView& line) {
  for (const RopeNode& node : line.rope.nodes)
    frame.canvas.fill(Rect{frame.view.to_screen(mix(node.last_pos, node.pos, frame.blend)), {}}.grown(2), theme::kInk);
  for (const Inspection& body : frame.snapshot.inspection) {
    if (body.ship != line.a.id && body.ship != line.b.id) continue;
    const ShipView& end = body.ship == line.a.id ? line.a : line.b;
    const RopeNode& next = body.ship == line.a.id ? line.rope.nodes.front() : line.rope.nodes.back();
    const Vec2 other = (body.ship == line.a.id ? line.b : line.a).pos;
    const Vec2 way = unit((line.strain > 0.01 ? other : next.pos) - end.pos);
    draw_force(frame, frame.view.to_screen(frame.pos_of(end)), way * line.rope.tension, body.mass, kTension);
  }
}

void draw_legend(const Frame& frame) {
  Vec2 at{frame.canvas.size().x - theme::kMargin - 10, frame.canvas.size().y / 2 + 40};
  draw_panel(frame.canvas, {at - Vec2{84, -2}, {94, 98}});
  for (const auto& [name, colour] : {std::pair(trc("force", "Thrust"), kThrust),
                                     {tr("Stabilizers"), kStabilization},
                                     {trc("of the tow line", "Tension"), kTension},
                                     {tr("Hit shape"), kShape},
                                     {trc("given to a ship", "Order"), kOrder}})
    draw_label(frame, at += Vec2{0, 17}, name, frame.text_renderer.shrunk(name, {13, colour, Align::kRight}, 80));
}

}  // namespace

void draw_inspection(const Frame& frame) {
  if (frame.snapshot.inspection.empty()) return;
  for (const Inspection& body : frame.snapshot.inspection) {
    const ShipView& ship = *frame.snapshot.find(body.ship);
    if (!frame.view.sees(ship.pos, ship.def->radius + 200)) continue;
    const Vec2 at = frame.view.to_screen(frame.pos_of(ship));
    draw_hit_shape(frame, ship);
    draw_order(frame, at, body.order);
    draw_force(frame, at, body.thrust, body.mass, kThrust);
    draw_force(frame, at, body.stabilization, body.mass, kStabilization);
    // The AI and the order are shown by the ids that scripts use.
    std::vector<Text> facts{trn("{} substep", "{} substeps", body.substeps, body.substeps)};
    if (!body.ai.empty()) facts.push_back(verbatim(body.ai));
    if (body.order.kind != OrderKind::kNone)
      facts.push_back(verbatim(std::string(kOrderNames.at(static_cast<std::size_t>(body.order.kind)))));
    draw_label(frame, at + Vec2{0, ship.def->radius * frame.view.zoom + 14}, join(facts, " · "),
               {12, kOrder, Align::kCentre});
  }
  for (const LineView& line : frame.snapshot.lines) draw_rope(frame, line);
  draw_legend(frame);
}

}  // namespace towline

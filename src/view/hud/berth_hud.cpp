#include "view/hud/berth_hud.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "content/defs/rules_def.hpp"
#include "sim/pilots/berthing.hpp"
#include "sim/salvage/handling.hpp"
#include "view/frame/theme.hpp"
#include "view/frame/units.hpp"
#include "view/hud/course_view.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

/// The lane is marked for this many radii beyond each end of a berth, with chevrons this many metres apart.
constexpr double kLaneLength = 7;
constexpr double kLaneMarkSpacing = 90;

struct Outlook {
  Text words;
  Colour colour;
};

Colour speed_colour(const BerthRules& rules, double speed) {
  return speed > rules.catch_speed ? theme::kDanger : speed > rules.soft_speed ? theme::kCaution : theme::kGood;
}

/// Says what will come of a load that holds its course.
Outlook outlook_for(const Frame& frame, const CueView& cue) {
  const BerthRules& rules = frame.snapshot.rules->berths;
  const double speed = length(cue.load.vel);
  const double miss = std::abs(cue.crossing.value_or(HUGE_VAL));
  if (miss > cue.berth->radius + cue.half_width) return {tr("Line up with the berth"), theme::kDim};
  if (cue.hits_arm) return {tr("It will hit an arm"), theme::kDanger};
  if (speed > rules.catch_speed) return {tr("Too fast to catch"), theme::kDanger};
  if (!cue.pays) return {tr("It will be caught"), theme::kGood};
  return {speed > rules.soft_speed ? tr("Good. Slower pays more") : tr("Just so"), theme::kGood};
}

void draw_hard_place(const Frame& frame, const HardPlace& place) {
  constexpr int kDashes = 72;
  if (!frame.view.sees(place.pos, place.radius + 50)) return;
  const Vec2 centre = frame.view.to_screen(place.pos);
  for (int i = 0; i < kDashes; ++i) {
    const auto rim = [&](double step) {
      return centre + direction(kTau * step / kDashes) * (place.radius * frame.view.zoom);
    };
    frame.canvas.line(rim(i), rim(i + 0.45), 1.5, faded(theme::kCaution, 0.4));
  }
  const Vec2 nearest = place.pos + unit(frame.view.centre - place.pos) * place.radius;
  if (frame.view.sees(nearest, 0))
    frame.hud.labels.push_back({frame.view.to_screen(nearest),
                                tr("Edge of {}", place.name),
                                {11, faded(theme::kCaution, 0.8), Align::kCentre},
                                Priority::kScenery});
}

/// `cue` is null unless a load is bound for this berth.
void draw_berth(const Frame& frame, const Berth& berth, const CueView* cue) {
  if (!frame.view.sees(berth.pos, (kLaneLength + 1) * berth.radius)) return;
  const auto place = [&](double x, double y) { return frame.view.to_screen(berth.pos + rotate({x, y}, berth.axis())); };
  const bool is_lit = cue != nullptr || frame.snapshot.career->settling;
  const Colour colour = cue != nullptr && outlook_for(frame, *cue).colour == theme::kDanger ? theme::kDanger
                        : is_lit                                                            ? theme::kGood
                                                                                            : theme::kDim;
  const double half = berth.radius / 3;
  const std::array pad{place(-half, -berth.radius), place(half, -berth.radius), place(half, berth.radius),
                       place(-half, berth.radius)};
  frame.canvas.fill(pad, faded(colour, is_lit ? 0.16 : 0.06));
  frame.canvas.loop(pad, 1.2, faded(colour, is_lit ? 0.8 : 0.35));
  frame.canvas.line(place(-half, 0), place(half, 0), 1.5, faded(colour, 0.7));
  frame.hud.labels.push_back(
      {place(0, berth.radius / 2), tr("BERTH"), {12, faded(colour, 0.8), Align::kCentre, true}, Priority::kPlace});
  if (cue == nullptr) return;

  const double side = berth.local(cue->load.pos).x < 0 ? -1 : 1;
  const Vec2 inward = ViewTransform::flipped(berth.axis() * -side);
  const double running =
      kLaneMarkSpacing * std::fmod(frame.time() * frame.snapshot.rules->berths.soft_speed / kLaneMarkSpacing, 1.0);
  for (int mark = 1; mark * kLaneMarkSpacing < kLaneLength * berth.radius; ++mark) {
    const double out = half + mark * kLaneMarkSpacing - running;
    draw_chevron(frame.canvas, place(side * out, 0), inward, 8,
                 faded(theme::kGood, 0.7 * (1 - out / (kLaneLength * berth.radius + half))));
  }
  if (cue->crossing && std::abs(*cue->crossing) < 3 * berth.radius) {
    frame.canvas.line(place(0, *cue->crossing - cue->half_width), place(0, *cue->crossing + cue->half_width), 5,
                      faded(theme::kCaution, 0.85));
  }
}

/// A pointer that points away from the berth is a puzzle unless it says why.
void draw_cue_words(const Frame& frame, const ShipView& ship, const CueView& cue) {
  constexpr double kLeastChange = 22;  // m/s
  constexpr double kLeastSpeed = 30;   // m/s
  if (length(cue.change) < kLeastChange) return;
  const double along = length(cue.load.vel) < kLeastSpeed ? 1 : dot(unit(cue.change), unit(cue.load.vel));
  // A load that is going the wrong way must be turned, though the pull that does it is also against its motion.
  const bool is_on_course = dot(unit(cue.load.vel + cue.change), unit(cue.load.vel)) > 0.7;
  const Text words = along < (is_on_course ? -0.6 : -0.9) ? trc("order", "Slow it")
                     : along < 0.5                        ? trc("order", "Turn it")
                                                          : trc("order", "Pull");
  const Vec2 out = ViewTransform::flipped(unit(cue.change)) * (ship.def->radius * frame.view.zoom + 76);
  frame.hud.labels.push_back({frame.view.to_screen(frame.pos_of(ship)) + out,
                              words,
                              {12, theme::kGood, Align::kCentre, true},
                              Priority::kUrgent});
}

std::pair<Text, Colour> note_for(const Event& event) {
  if (const auto* fault = event.as<LoadMishandled>())
    return {fault->knock ? trc("noun", "Knock") : trc("noun", "Snatch"), theme::kCaution};
  if (const auto* missed = event.as<BerthMissed>())
    return {tr("Too fast to catch: {}", speed_text(missed->speed)), theme::kDanger};
  return {event.is<LoadBerthed>() ? tr("Berthed") : Text(), theme::kGood};
}

}  // namespace

void draw_berths(const Frame& frame, std::vector<Waypoint>& waypoints) {
  const Snapshot& snapshot = frame.snapshot;
  for (const HardPlace& place : snapshot.hard_places) draw_hard_place(frame, place);
  if (!snapshot.career) return;
  const CueView* cue = snapshot.player && snapshot.player->cue ? &*snapshot.player->cue : nullptr;
  for (const PortEntry* port : snapshot.catalog->atlas.ports_in(*snapshot.system)) {
    for (const Berth& berth : port->berths)
      draw_berth(frame, berth, cue != nullptr && cue->berth && cue->berth->pos == berth.pos ? cue : nullptr);
  }
  if (const std::optional<Spot>& mark = snapshot.career->mark) {
    waypoints.insert(waypoints.begin(), {mark->pos, 0, mark->name, theme::kAccent});
    frame.canvas.arc(frame.view.to_screen(mark->pos), 9, 0, kTau, 1.5, theme::kAccent);
  }
  if (cue == nullptr) return;
  if (cue->berth) waypoints.insert(waypoints.begin(), {cue->berth->pos, 0, tr("Berth"), theme::kGood});
  if (snapshot.controls_locked()) return;
  draw_steering_cue(frame, snapshot.player->ship, cue->change);
  draw_cue_words(frame, snapshot.player->ship, *cue);
}

bool is_berthing(const Snapshot& snapshot) {
  const std::optional<CueView>& cue = snapshot.player->cue;
  return cue && cue->berth && !snapshot.career->voyage &&
         distance(cue->berth->pos, cue->load.pos) <= snapshot.rules->berths.guide_range;
}

Rect draw_berth_panel(const Frame& frame, double top, const CueView& cue) {
  constexpr Vec2 kSize{260, 82};
  const BerthRules& rules = frame.snapshot.rules->berths;
  const Rect area{{frame.canvas.size().x - kSize.x - theme::kMargin, top}, kSize};
  const Outlook outlook = outlook_for(frame, cue);
  draw_panel(frame.canvas, area, outlook.colour);
  Vec2 left = area.corner + Vec2{theme::kMargin, 17};
  const double width = area.size.x - 2 * theme::kMargin;
  const Text range = cue.loads > 1 ? tr("{} of {} through", cue.passed, cue.loads)
                                   : distance_text(distance(cue.berth->pos, cue.load.pos));
  const double taken = frame.text_renderer.draw(left + Vec2{width, 0}, range, {13, theme::kInk, Align::kRight});
  frame.text_renderer.draw_shrunk(left, outlook.words, {14, outlook.colour, Align::kLeft, true}, width - taken - 8);

  const auto row = [&](const Text& label, const Text& figure, Colour colour) {
    left.y += 24;
    frame.text_renderer.draw_shrunk(left, label, {12, theme::kDim}, 46);
    frame.text_renderer.draw_shrunk(left + Vec2{width, 0}, figure, {13, colour, Align::kRight}, 66);
    return Rect{left + Vec2{50, -4}, {width - 122, 8}};
  };
  const double speed = length(cue.load.vel);
  const double scale = 1.4 * rules.catch_speed;
  const Rect speed_bar = row(trc("of a load", "Speed"), speed_text(speed), speed_colour(rules, speed));
  draw_bar(frame.canvas, speed_bar, speed / scale, speed_colour(rules, speed));
  draw_notch(frame.canvas, speed_bar, rules.soft_speed / scale, theme::kGood);
  draw_notch(frame.canvas, speed_bar, rules.catch_speed / scale, theme::kDanger);

  const Vec2 course = unrotate(cue.load.vel, cue.berth->axis());
  const double askew = to_degrees(angle_of({std::abs(course.x), std::abs(course.y)}));
  const Rect line_bar =
      row(trc("of a load's course", "Aim"),
          cue.crossing ? tr("{}, {}°", distance_text(std::abs(*cue.crossing)), number_text(askew)) : verbatim("-"),
          theme::kInk);
  frame.canvas.fill(line_bar, theme::kTrack);
  for (const double arm : {0.2, 0.8}) draw_notch(frame.canvas, line_bar, arm, theme::kDanger);
  draw_notch(frame.canvas, line_bar, 0.5, theme::kGood);
  if (cue.crossing) {
    // The bar is seen as from the load, so its left is the load's left.
    const double leftward = *cue.crossing * (cue.berth->local(cue.load.pos).x < 0 ? 1 : -1);
    const double share = std::clamp(0.5 - 0.3 * leftward / cue.berth->radius, 0.05, 0.95);
    frame.canvas.arc({line_bar.corner.x + line_bar.size.x * share, line_bar.centre().y}, 3, 0, kTau, 6, theme::kInk);
  }
  return area;
}

void draw_handling_notes(const Frame& frame) {
  constexpr double kLife = 1.6;  // s
  for (const Event& event : frame.snapshot.events) {
    const double age = frame.age_of(event);
    const ShipView* load = age >= 0 && age < kLife ? frame.snapshot.find(event.ship) : nullptr;
    if (load == nullptr) continue;
    const auto [words, colour] = note_for(event);
    const Vec2 at = frame.view.to_screen(frame.pos_of(*load)) +
                    Vec2{0, std::min(load->def->radius * frame.view.zoom, 120.0) + 16 + 14 * age};
    frame.hud.labels.push_back(
        {at, words, {15, faded(colour, clamp01(2 * (kLife - age))), Align::kCentre, true}, Priority::kUrgent});
  }
}

}  // namespace towline

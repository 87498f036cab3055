#include "view/hud/survey_hud.hpp"

#include <algorithm>
#include <cmath>

#include "content/career/faction_def.hpp"
#include "core/polygon.hpp"
#include "sim/economy/money.hpp"
#include "view/art/hull_drawing.hpp"
#include "view/frame/theme.hpp"
#include "view/frame/units.hpp"
#include "view/hud/combat_hud.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/load_dials.hpp"
#include "view/hud/mission_hud.hpp"

namespace towline {
namespace {

constexpr double kStudyingSpeed = 25;  // m/s
constexpr double kFindIcon = 11;       // This is the radius of a find's icon, in points.

Colour colour_of_find(FindTone tone) {
  return tone == FindTone::kHazard ? theme::kDanger : tone == FindTone::kPrize ? theme::kGood : theme::kAccent;
}

void draw_sweep(const Frame& frame, const HullPose& pose, const ShipDef& def, double progress) {
  const double x = mix(-def.radius, def.radius, progress);
  const double half = std::sqrt(std::max(square(def.radius) - square(x), 0.0)) * 0.9 + 4;
  const Vec2 from = pose.to_screen({x, -half});
  const Vec2 to = pose.to_screen({x, half});
  frame.canvas.line(from, to, 9, faded(theme::kAccent, 0.2), Blend::kAdd);
  frame.canvas.line(from, to, 1.6, theme::kAccent, Blend::kAdd);
  if (!frame.snapshot.player) return;
  const Vec2 own = frame.view.to_screen(frame.pos_of(frame.snapshot.player->ship));
  frame.canvas.triangle({own, from, to}, faded(theme::kAccent, 0.07));
}

/// A seam may be only a few metres long, so it is marked by a bar that stands out on each side.
void draw_seam_marks(const Frame& frame, const HullPose& pose, const ShipView& ship) {
  constexpr double kOverhang = 9;  // points
  constexpr double kLeastWear = 0.02;
  const ShipDef& def = *ship.def;
  for (std::size_t i = 0; i < def.seams.size(); ++i) {
    const Seam& seam = def.seams[i];
    for (const Segment& part : seam.line) {
      const Vec2 from = pose.to_screen(def.from_sprite(part.from));
      const Vec2 to = pose.to_screen(def.from_sprite(part.to));
      const Vec2 overhang = unit(to - from) * kOverhang;
      frame.canvas.line(from - overhang, to + overhang, 2.2, kMissionColour);
    }
    if (i < ship.seam_wear.size() && ship.seam_wear[i] > kLeastWear && ship.seam_wear[i] < 1)
      frame.hud.labels.push_back({pose.to_screen(def.from_sprite(seam.line[0].from)) - Vec2{0, 18},
                                  tr("Seam {} cut", percent_text(100 * ship.seam_wear[i])),
                                  {12, kMissionColour, Align::kCentre, true},
                                  Priority::kUrgent});
  }
}

/// Each section is outlined, and labelled from a column beside the hull, so that the labels stay still as it turns.
void draw_sections(const Frame& frame, const HullPose& pose, const ShipView& ship) {
  const ShipDef& def = *ship.def;
  constexpr double kLabelRow = 17;
  constexpr double kLabelRoom = 480;  // This is the width of a long label and of a panel, in points.
  if (def.sections.size() < 2 || def.kind == HullKind::kShip) return;
  const auto dearest =
      std::ranges::max_element(def.sections, {}, [](const Section& part) { return part.price / part.mass; });
  // The labels go on the side away from the player's ship, unless they would run under the panels there.
  const double stand_off = std::min(def.radius * pose.scale, 220.0) + 26;
  const double from_middle = pose.centre.x - frame.canvas.size().x / 2;
  const bool is_cramped = std::abs(from_middle) + stand_off + kLabelRoom > frame.canvas.size().x / 2;
  const bool is_left =
      is_cramped ? from_middle > 0 : frame.view.to_screen(frame.snapshot.player->ship.pos).x > pose.centre.x;
  const double side = is_left ? -1 : 1;
  std::vector<std::pair<Vec2, const Section*>> middles;
  for (const Section& section : def.sections) {
    std::vector<Vec2> outline;
    for (const Vec2 point : section.outline) outline.push_back(pose.to_screen(def.from_sprite(point)));
    frame.canvas.loop(outline, 1.2, faded(&section == &*dearest ? theme::kGood : theme::kAccent, 0.7));
    middles.emplace_back(pose.to_screen(def.from_sprite(centroid(section.outline))), &section);
  }
  draw_seam_marks(frame, pose, ship);
  std::ranges::stable_sort(middles, {}, [](const auto& middle) { return middle.first.y; });
  Vec2 at = pose.centre + Vec2{side * stand_off, -kLabelRow * static_cast<double>(middles.size() - 1) / 2};
  for (const auto& [middle, section] : middles) {
    const Colour colour = section == &*dearest ? theme::kGood : theme::kAccent;
    const Text name = tr_data(section->name.empty() ? def.name : section->name);
    frame.hud.labels.push_back({at,
                                join({name, tonnes_text(section->mass), price_text(section->price)}, " · "),
                                {11, colour, is_left ? Align::kRight : Align::kLeft},
                                Priority::kDetail,
                                middle});
    at.y += kLabelRow;
  }
}

void draw_finds(const Frame& frame, const HullPose& pose, const SurveyView& survey) {
  std::vector<Vec2> taken;
  for (const FindView& find : survey.finds) {
    const Vec2 place = pose.to_screen(survey.load.def->from_sprite(find.at));
    // An icon would hide a small hull, so there it stands off on a stalk.
    Vec2 at = place - Vec2{0, std::max(2.6 * kFindIcon - 0.25 * survey.load.def->radius * pose.scale, 0.0)};
    while (std::ranges::any_of(taken, [&](Vec2 other) { return distance(other, at) < 2 * kFindIcon + 1; })) at.y -= 4;
    taken.push_back(at);
    const Colour colour = colour_of_find(find.def->find.tone);
    frame.canvas.line(place, at, 1, faded(colour, 0.6));
    frame.canvas.arc(at, kFindIcon / 2, 0, kTau, kFindIcon, faded(theme::kSheet, 0.85));
    if (const std::string& icon = find.def->find.icon; !icon.empty())
      draw_sprite(frame.canvas, {&frame.sprites.file(icon, 2 * kFindIcon)}, at, {1, 0}, kFindIcon - 2);
    frame.canvas.arc(at, kFindIcon, 0, kTau, 1.4, colour);
  }
}

struct Figure {
  Text label;
  Text value;
  Colour colour = theme::kInk;
};

/// Before a scan the worth is a guess, so it is given to two figures.
Text worth_text(const SurveyView& survey) {
  if (survey.load.wanted) return tr("Part of a job");
  if (survey.surveyed) return price_text(survey.worth);
  if (survey.worth < 10) return trc("worth", "Not known");
  const double step = std::pow(10.0, std::floor(std::log10(survey.worth)) - 1);
  return tr("about {}", price_text(std::round(survey.worth / step) * step));
}

std::vector<Figure> figures_of(const PlayerView& player, const SurveyView& survey) {
  const ShipView& load = survey.load;
  const double spin = std::abs(to_degrees(survey.spin));
  const double condition = load.armour_fraction;
  std::vector<Figure> figures{
      {tr("Condition"), percent_text(100 * condition), condition < 0.5 ? theme::kCaution : theme::kInk},
      {tr("Worth"), worth_text(survey), theme::kGood}};
  // The tow's own panels have these.
  if (!survey.in_tow) {
    figures.insert(figures.begin(),
                   {{tr("Mass"), tonnes_text(survey.mass)},
                    {tr("Spin"), turn_rate_text(spin), spin > kAwkwardSpin ? theme::kCaution : theme::kInk},
                    {tr("Relative speed"), speed_text(distance(load.vel, player.ship.vel))}});
  }
  if (survey.faction && !survey.cargo.empty()) figures.push_back({tr("Cargo"), cargo_in_brief(survey.cargo)});
  if (!survey.in_tow) figures.push_back({tr("Distance"), distance_text(distance(load.pos, player.ship.pos))});
  return figures;
}

}  // namespace

void draw_survey_marks(const Frame& frame, const SurveyView& survey) {
  const ShipView& load = survey.load;
  if (frame.far_out() || !frame.view.sees(load.pos, 2 * load.def->radius)) return;
  const HullPose pose{frame.view.to_screen(frame.pos_of(load)), frame.facing_of(load), frame.view.zoom};
  if (survey.progress) draw_sweep(frame, pose, *load.def, *survey.progress);
  // A pilot under way with the load needs the view more than the labels.
  const std::optional<CueView>& cue = frame.snapshot.player->cue;
  const bool is_running_in =
      cue && cue->berth && distance(cue->berth->pos, load.pos) < frame.snapshot.rules->berths.guide_range / 2;
  const bool is_studied = !survey.in_tow || (length(load.vel) < kStudyingSpeed && !is_running_in && !load.wanted);
  if (survey.surveyed && is_studied && frame.snapshot.career && !frame.snapshot.career->settling)
    draw_sections(frame, pose, load);
  draw_finds(frame, pose, survey);
}

Rect draw_survey_panel(const Frame& frame, double top, const PlayerView& player, const SurveyView& survey) {
  constexpr double kWidth = 210;
  constexpr double kRow = 18;
  constexpr double kInner = kWidth - 2 * theme::kMargin;
  const ShipView& load = survey.load;
  const std::vector<Figure> figures = figures_of(player, survey);
  const Rect panel{{frame.canvas.size().x - kWidth - theme::kMargin, top},
                   {kWidth, 60 + kRow * static_cast<double>(figures.size())}};
  draw_panel(frame.canvas, panel);

  Vec2 left = panel.corner + Vec2{theme::kMargin, 18};
  const HullPose icon{left + Vec2{kInner - 18, 9}, frame.facing_of(load), 20 / load.def->radius};
  draw_hull_picture(frame.canvas, frame.sprites, *load.def, icon, {}, load.id.slot);
  frame.text_renderer.draw_shrunk(left, load.name(), {14, theme::kInk, Align::kLeft, true}, kInner - 42);
  left.y += 19;
  if (survey.progress) {
    const double label = frame.text_renderer.draw(left, tr("Scanning"), {12, theme::kAccent}, kInner - 70) + 6;
    draw_bar(frame.canvas, {left + Vec2{label, -3}, {kInner - 44 - label, 6}}, *survey.progress, theme::kAccent);
  } else {
    const Text state = !survey.surveyed       ? tr("Go close to scan it")
                       : survey.faction       ? tr_data(survey.faction->name)
                       : survey.cargo.empty() ? Text{}
                                              : cargo_in_brief(survey.cargo);
    frame.text_renderer.draw_shrunk(left, state, {12, theme::kDim}, kInner - 42);
  }
  left.y += 4;
  for (const Figure& figure : figures) {
    left.y += kRow;
    const double taken = frame.text_renderer.draw_shrunk(left + Vec2{kInner, 0}, figure.value,
                                                         {13, figure.colour, Align::kRight}, kInner * 0.62);
    frame.text_renderer.draw_shrunk(left, figure.label, {12, theme::kDim}, kInner - taken - 6);
  }
  return panel;
}

}  // namespace towline

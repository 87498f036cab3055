#include "ui/widgets/cards.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "content/career/faction_def.hpp"
#include "sim/flight/hull.hpp"
#include "view/art/hull_drawing.hpp"
#include "view/frame/units.hpp"
#include "view/hud/course_view.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kFigureLine = 21;

struct Measure {
  Text label;
  double DerivedStats::* member;
  Text (*format)(double);
  bool major = false;
  bool less_is_better = false;
};

std::span<const Measure> measures() {
  static const std::array table{
      Measure{tr("Top speed"), &DerivedStats::top_speed, speed_text, true},
      Measure{tr("Acceleration"), &DerivedStats::acceleration, acceleration_text, true},
      Measure{tr("Towing power"), &DerivedStats::towing_power, force_text, true},
      Measure{tr("Line strength"), &DerivedStats::line_strength, force_text},
      Measure{tr("Turn rate"), &DerivedStats::turn, turn_rate_text},
      Measure{trc("cargo space", "Hold"), &DerivedStats::cargo, tonnes_text},
      Measure{tr("Fuel"), &DerivedStats::fuel, number_text},
      Measure{tr("Shield"), &DerivedStats::shield, number_text},
      Measure{tr("Shield recharge"), &DerivedStats::shield_regen, per_second_text},
      Measure{tr("Armour"), &DerivedStats::armour, number_text},
      Measure{tr("Energy"), &DerivedStats::energy, number_text},
      Measure{tr("Energy recharge"), &DerivedStats::energy_regen, per_second_text},
      Measure{tr("Firepower"), &DerivedStats::firepower, per_second_text},
      Measure{tr("Stopping distance"), &DerivedStats::stopping_distance, metres_text, false, true},
      Measure{tr("Mass"), &DerivedStats::mass, tonnes_text, false, true},
  };
  return table;
}

Text counted(const Text& name, std::ptrdiff_t count) {
  return count > 1 ? trc("a number of things", "{} × {}", count, name) : name;
}

Text reading(const DerivedStats& figures, const Measure& measure) {
  const double value = figures.*measure.member;
  return std::isfinite(value) ? measure.format(value) : stopping_distance_text(value);
}

}  // namespace

void draw_hull_picture(Gui& gui, const Rect& area, const ShipDef& ship) {
  const double span = std::min(area.size.x, area.size.y);
  gui.frame.glow(area.centre(), span * 0.75, faded(theme::kAccent, 0.16));
  draw_hull_icon(gui.frame.canvas, gui.frame.sprites, ship, area.centre(), span / 2);
}

Text outfit_list(const std::vector<Mount>& mounts) {
  std::vector<Text> names;
  for (auto mount = mounts.begin(); mount != mounts.end(); ++mount) {
    if (std::ranges::find(mounts, mount->outfit, &Mount::outfit) == mount)
      names.push_back(counted(tr_data(mount->outfit->name), std::ranges::count(mounts, mount->outfit, &Mount::outfit)));
  }
  return join(names, ", ");
}

void draw_ship_card(Gui& gui, Rect& area, const ShipDef& ship) {
  draw_hull_picture(gui, area.cut_top(140, 6), ship);
  gui.paragraph(area, ship.role.empty() ? tr_data(ship.name) : tr_data(ship.role), style::kHeading);
  const DerivedStats figures = derived_stats(ship);
  gui.figure(area, tr("Top speed"), speed_text(figures.top_speed));
  gui.figure(area, tr("Turn rate"), turn_rate_text(figures.turn));
  gui.figure(area, tr("Shield and armour"), join({number_text(figures.shield), number_text(figures.armour)}, " + "));
  gui.figure(area, tr("Firepower"), per_second_text(figures.firepower));
  gui.figure(area, tr("Price"), price_text(figures.price));
  area.cut_top(8);
  gui.paragraph(area, outfit_list(stock_mounts(ship)), style::in(theme::kInk, style::kNote));
  gui.paragraph(area, tr_data(ship.description), style::kNote);
}

void draw_comparison(Gui& gui, Rect& area, const DerivedStats& now, const DerivedStats& other, const Text& other_title,
                     bool changes_only) {
  const double column = std::min(116.0, area.size.x * 0.28);
  Rect head = area.cut_top(kFigureLine, 2);
  head.cut_right(20);
  gui.label(head.cut_right(column), other_title, style::aligned(Align::kRight, style::kNote));
  gui.label(head.cut_right(column), tr("Yours now"), style::aligned(Align::kRight, style::kNote));
  for (const Measure& measure : measures()) {
    const Text before = reading(now, measure);
    const Text after = reading(other, measure);
    if (area.size.y < kFigureLine || (changes_only && !measure.major && before == after)) continue;
    const bool more = other.*measure.member > now.*measure.member;
    const Colour colour = before == after                  ? theme::kInk
                          : more != measure.less_is_better ? theme::kGood
                                                           : theme::kCaution;
    Rect row = area.cut_top(kFigureLine);
    const Vec2 way{0, more ? -1.0 : 1.0};
    const Vec2 mark = row.cut_right(20).centre() + Vec2{4, 0};
    if (before != after) draw_chevron(gui.frame.canvas, mark + way * 3, way, 6, colour);
    gui.label(row.cut_right(column), after, style::in(colour, style::kFigure));
    gui.label(row.cut_right(column), before, style::in(theme::kDim, style::kFigure));
    gui.label(row, measure.label, style::in(measure.major ? theme::kInk : theme::kDim, style::kNote));
  }
}

double comparison_height(const DerivedStats& now, const DerivedStats& other) {
  const auto rows = std::ranges::count_if(measures(), [&](const Measure& measure) {
    return measure.major || reading(now, measure) != reading(other, measure);
  });
  return kFigureLine * static_cast<double>(rows + 1) + 3;
}

void draw_course_card(Gui& gui, Rect area, const CourseDef& course) {
  const ShipDef& load = *course.load.object;
  draw_hull_picture(gui, area.cut_top(130, 8), load);
  gui.paragraph(area, tr_data(course.description), style::kBody);
  gui.figure(area, tr("Ship"), tr_data(course.ship->name));
  gui.figure(area, tr_data(load.name), tonnes_text(load.mass));
  for (const Medal& medal : medals_of(course)) gui.figure(area, medal.name, clock_text(medal.time));
}

void draw_skirmish_card(Gui& gui, Rect area, const SkirmishDef& skirmish) {
  gui.paragraph(area, tr_data(skirmish.description), style::kBody);
  for (std::size_t i = 0; i < skirmish.waves.size(); ++i) {
    gui.paragraph(area, tr("Wave {}", i + 1), style::in(theme::kAccent, style::kBody));
    std::map<std::pair<std::string, std::string>, int>
        totals;  // The keys are the faction's and the hull's translated names.
    for (const Group& group : skirmish.waves[i].groups) {
      if (group.hull->kind == HullKind::kShip)
        totals[{group.faction ? gui.frame.text_renderer.translate(tr_data(group.faction->name)) : "",
                gui.frame.text_renderer.translate(tr_data(group.hull->name))}] += group.count;
    }
    for (const auto& [kind, count] : totals)
      gui.figure(area, verbatim(kind.first), counted(verbatim(kind.second), count));
    area.cut_top(8);
  }
}

}  // namespace towline

#include "ui/widgets/cards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "content/defs/faction_def.hpp"
#include "core/strings.hpp"
#include "sim/flight/hull.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

struct Measure {
  const char* label;
  double DerivedStats::* member;
  const char* unit;
  bool major = false;
  bool less_is_better = false;
};

constexpr std::array kMeasures{
    Measure{"Top speed", &DerivedStats::top_speed, " m/s", true},
    Measure{"Acceleration", &DerivedStats::acceleration, " m/s²", true},
    Measure{"Towing power", &DerivedStats::towing_power, " kN", true},
    Measure{"Line strength", &DerivedStats::line_strength, " kN"},
    Measure{"Turn rate", &DerivedStats::turn, "°/s"},
    Measure{"Hold", &DerivedStats::cargo, " t"},
    Measure{"Fuel", &DerivedStats::fuel, ""},
    Measure{"Shield", &DerivedStats::shield, ""},
    Measure{"Shield recharge", &DerivedStats::shield_regen, " /s"},
    Measure{"Armour", &DerivedStats::armour, ""},
    Measure{"Energy", &DerivedStats::energy, ""},
    Measure{"Energy recharge", &DerivedStats::energy_regen, " /s"},
    Measure{"Firepower", &DerivedStats::firepower, " /s"},
    Measure{"Stopping distance", &DerivedStats::stopping_distance, " m", false, true},
    Measure{"Mass", &DerivedStats::mass, " t", false, true},
};

std::string counted(const std::string& name, std::ptrdiff_t count) {
  return count > 1 ? fmt::format("{} × {}", count, name) : name;
}

std::string reading(const DerivedStats& figures, const Measure& measure) {
  const double value = figures.*measure.member;
  return std::isfinite(value) ? grouped(value) + measure.unit : "never";
}

}  // namespace

void draw_hull_picture(Gui& gui, const Rect& area, const ShipDef& ship) {
  const double span = std::min(area.size.x, area.size.y);
  gui.frame.glow(area.centre(), span * 0.75, faded(theme::kAccent, 0.16));
  draw_sprite(gui.frame.canvas, {&gui.frame.sprites.hull(ship, span)}, area.centre(), {1, 0}, span / 2);
}

std::string outfit_list(const std::vector<Mount>& mounts) {
  std::vector<std::string> names;
  for (auto mount = mounts.begin(); mount != mounts.end(); ++mount) {
    if (std::ranges::find(mounts, mount->outfit, &Mount::outfit) == mount)
      names.push_back(counted(mount->outfit->name, std::ranges::count(mounts, mount->outfit, &Mount::outfit)));
  }
  return join(names, ", ");
}

void draw_ship_card(Gui& gui, Rect& area, const ShipDef& ship) {
  draw_hull_picture(gui, area.cut_top(140, 6), ship);
  gui.paragraph(area, ship.role.empty() ? ship.name : ship.role, style::kHeading);
  const DerivedStats figures = derived_stats(ship);
  gui.figure(area, "Top speed", grouped(figures.top_speed) + " m/s");
  gui.figure(area, "Turn rate", grouped(figures.turn) + "°/s");
  gui.figure(area, "Shield and armour", fmt::format("{} + {}", grouped(figures.shield), grouped(figures.armour)));
  gui.figure(area, "Firepower", grouped(figures.firepower) + " /s");
  gui.figure(area, "Price", grouped(figures.price) + " cr");
  area.cut_top(8);
  gui.paragraph(area, outfit_list(stock_mounts(ship)), style::in(theme::kInk, style::kNote));
  gui.paragraph(area, ship.description, style::kNote);
}

void draw_comparison(Gui& gui, Rect& area, const DerivedStats& now, const DerivedStats& other,
                     std::string_view other_title, bool changes_only) {
  constexpr double kLine = 21;
  constexpr double kColumn = 116;
  Rect head = area.cut_top(kLine, 2);
  head.cut_right(20);
  gui.text(head.cut_right(kColumn), other_title, style::aligned(Align::kRight, style::kNote));
  gui.text(head.cut_right(kColumn), "Yours now", style::aligned(Align::kRight, style::kNote));
  for (const Measure& measure : kMeasures) {
    const std::string before = reading(now, measure);
    const std::string after = reading(other, measure);
    if (area.size.y < kLine || (changes_only && !measure.major && before == after)) continue;
    const bool more = other.*measure.member > now.*measure.member;
    const Colour colour = before == after                  ? theme::kInk
                          : more != measure.less_is_better ? theme::kGood
                                                           : theme::kCaution;
    Rect row = area.cut_top(kLine);
    const Vec2 way{0, more ? -1.0 : 1.0};
    const Vec2 mark = row.cut_right(20).centre() + Vec2{4, 0};
    if (before != after) draw_chevron(gui.frame.canvas, mark + way * 3, way, 6, colour);
    gui.text(row.cut_right(kColumn), after, style::in(colour, style::kFigure));
    gui.text(row.cut_right(kColumn), before, style::in(theme::kDim, style::kFigure));
    gui.text(row, measure.label, style::in(measure.major ? theme::kInk : theme::kDim, style::kNote));
  }
}

void draw_skirmish_card(Gui& gui, Rect area, const SkirmishDef& skirmish) {
  gui.paragraph(area, skirmish.description, style::kBody);
  for (std::size_t i = 0; i < skirmish.waves.size(); ++i) {
    gui.paragraph(area, fmt::format("Wave {}", i + 1), style::in(theme::kAccent, style::kBody));
    std::map<std::pair<std::string, std::string>, int> totals;  // By faction and hull.
    for (const Group& group : skirmish.waves[i].groups) {
      if (group.hull->kind == HullKind::kShip)
        totals[{group.faction ? group.faction->name : "", group.hull->name}] += group.count;
    }
    for (const auto& [kind, count] : totals) gui.figure(area, kind.first, counted(kind.second, count));
    area.cut_top(8);
  }
}

}  // namespace towline

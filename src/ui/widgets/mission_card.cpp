#include "ui/widgets/mission_card.hpp"

#include <cmath>
#include <functional>
#include "content/defs/catalog.hpp"
#include "sim/economy/money.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/missions.hpp"
#include "sim/salvage/receipts.hpp"
#include "sim/state/world.hpp"
#include "snapshot/guidance.hpp"
#include "ui/widgets/galaxy_chart.hpp"
#include "ui/widgets/ui_context.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/navigation_hud.hpp"

namespace towline {
namespace {

std::optional<double> time_for(const World& world, const Mission& mission) {
  if (mission.under_way()) return guidance_for(world, mission).time_left;
  return mission.terms().deadline > 0 ? std::optional(mission.terms().deadline) : std::nullopt;
}

Text distance_for(const World& world, const Mission& mission) {
  return itinerary_of(world, mission).empty() ? Text{} : jumps_text(static_cast<int>(route_of(world, mission).size()));
}

std::optional<Text> best_pay(const World& world, const Terms& terms) {
  if (terms.reward < 1 || terms.bonus == 0) return std::nullopt;
  const double most = terms.reward * (1 + terms.bonus * full_bonus(world));
  return tr("up to {}", credits_text(to_credits(std::floor(most / 10) * 10)));
}

std::vector<Text> demands(const World& world, const Mission& mission) {
  const Terms& terms = mission.terms();
  std::vector<Text> parts{sentence(distance_for(world, mission))};
  if (!terms.cargo.empty()) parts.push_back(tr("{} aboard", amount_text(terms.cargo)));
  if (terms.load > 0) parts.push_back(tr("{} t in tow", number_text(terms.load)));
  if (const std::optional<double> time = time_for(world, mission))
    parts.push_back(mission.under_way() ? trc("time", "{} left", countdown_text(*time))
                                        : trc("time", "{} allowed", countdown_text(*time)));
  std::erase_if(parts, std::mem_fn(&Text::empty));
  return parts;
}

}  // namespace

Text terms_in_brief(const World& world, const Mission& mission) {
  std::vector<Text> parts = demands(world, mission);
  if (mission.terms().reward >= 1)
    parts.insert(parts.begin(), tr("Pays {}", credits_text(to_credits(mission.terms().reward))));
  if (const Text warning = acceptance_warning(world, mission); !warning.empty()) parts.push_back(sentence(warning));
  return join(parts, "  ·  ");
}

void draw_mission_row(Gui& gui, Rect row, const World& world, const Mission& mission, const Text& problem) {
  row = {row.corner + Vec2{0, 4}, row.size - Vec2{0, 8}};
  Rect second = row.cut_bottom(18);
  if (const std::optional<Text> most = best_pay(world, mission.terms()); most && problem.empty())
    gui.label(second.cut_right(110, 4), *most, {12, theme::kGood, Align::kRight});
  if (mission.terms().reward >= 1)
    gui.text(row.cut_right(92, 4), credits_text(to_credits(mission.terms().reward)),
             style::in(problem.empty() ? theme::kGood : theme::kDim, style::kFigure));
  gui.text(row, mission.title(), {15, problem.empty() ? theme::kInk : theme::kDim});
  gui.text(second, problem.empty() ? join(demands(world, mission), "  ·  ") : problem,
           style::in(problem.empty() ? theme::kDim : theme::kCaution, style::kNote));
}

Rect draw_mission_card(Gui& gui, UiContext& ui, Rect area, const World& world, const Mission& mission) {
  const Terms& terms = mission.terms();
  const std::vector<Destination> places = itinerary_of(world, mission);
  const Rect map = area.cut_right(area.size.x * 0.48, 20);
  draw_route_chart(gui, map, world, galaxy_of(ui, gui.frame.snapshot), route_of(world, mission), places);

  const Rect buttons = area.cut_bottom(kButtonHeight, 10);
  std::vector<std::pair<Text, Text>> figures;
  if (terms.reward >= 1) figures.emplace_back(trc("reward", "Pay"), credits_text(to_credits(terms.reward)));
  if (const std::optional<Text> most = best_pay(world, terms)) figures.emplace_back(tr("Flown by hand"), *most);
  if (!places.empty()) figures.emplace_back(tr("Ends at"), name_of(*world.catalog, places.back()));
  if (!places.empty()) figures.emplace_back(tr("Distance"), sentence(distance_for(world, mission)));
  if (const std::optional<double> time = time_for(world, mission))
    figures.emplace_back(mission.under_way() ? tr("Time left") : tr("Time allowed"), countdown_text(*time));
  for (const CargoItem& lot : mission.under_way() ? mission.cargo : terms.cargo)
    figures.emplace_back(tr_data(lot.commodity->name), amount_figure(*lot.commodity, lot.tonnes));
  if (terms.load > 0) figures.emplace_back(tr("To tow"), tonnes_text(terms.load));
  Rect table = area.cut_bottom(21.01 * static_cast<double>(std::min<std::size_t>(figures.size(), 7)), 6);
  for (const auto& [label, figure] : figures) gui.figure(table, label, figure);

  gui.paragraph(area, mission.title(), style::in(kMissionColour, style::kHeading));
  if (mission.under_way()) gui.paragraph(area, guidance_for(world, mission).objective, style::kProse);
  for (const Text& line : mission.fault) gui.paragraph(area, line, style::in(theme::kCaution, style::kNote));
  if (const Text warning = acceptance_warning(world, mission); !warning.empty())
    gui.paragraph(area, sentence(warning), style::in(theme::kCaution, style::kNote));
  gui.paragraph(area, terms.text, mission.under_way() ? style::in(theme::kDim, style::kBody) : style::kBody);
  return buttons;
}

}  // namespace towline

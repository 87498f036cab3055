#include "ui/widgets/mission_card.hpp"

#include <fmt/core.h>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/economy/money.hpp"
#include "sim/missions/goals.hpp"
#include "sim/state/world.hpp"
#include "snapshot/guidance.hpp"
#include "ui/widgets/galaxy_chart.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/navigation_hud.hpp"

namespace towline {
namespace {

std::optional<double> time_for(const World& world, const Mission& mission) {
  if (mission.under_way()) return guidance_for(world, mission).time_left;
  return mission.terms().deadline > 0 ? std::optional(mission.terms().deadline) : std::nullopt;
}

std::string distance_for(const World& world, const Mission& mission) {
  return itinerary_of(world, mission).empty() ? "" : jumps_text(static_cast<int>(route_of(world, mission).size()));
}

std::vector<std::string> demands(const World& world, const Mission& mission) {
  const Terms& terms = mission.terms();
  std::vector<std::string> parts{sentence(distance_for(world, mission))};
  if (!terms.cargo.empty()) parts.push_back(grouped(tonnes_in(terms.cargo)) + " t aboard");
  if (terms.load > 0) parts.push_back(grouped(terms.load) + " t in tow");
  if (const std::optional<double> time = time_for(world, mission))
    parts.push_back(countdown_text(*time) + (mission.under_way() ? " left" : " allowed"));
  std::erase(parts, "");
  return parts;
}

}  // namespace

std::string terms_in_brief(const World& world, const Mission& mission) {
  std::vector<std::string> parts = demands(world, mission);
  if (mission.terms().reward >= 1)
    parts.insert(parts.begin(), "Pays " + english(credits_text(to_credits(mission.terms().reward))));
  return join(parts, "  ·  ");
}

void draw_mission_row(Gui& gui, Rect row, const World& world, const Mission& mission, const std::string& problem) {
  row = {row.corner + Vec2{0, 4}, row.size - Vec2{0, 8}};
  const Rect second = row.cut_bottom(18);
  if (mission.terms().reward >= 1)
    gui.text(row.cut_right(92, 4), english(credits_text(to_credits(mission.terms().reward))),
             style::in(problem.empty() ? theme::kGood : theme::kDim, style::kFigure));
  gui.text(row, english(mission.title()), {15, problem.empty() ? theme::kInk : theme::kDim});
  gui.text(second, problem.empty() ? join(demands(world, mission), "  ·  ") : problem,
           style::in(problem.empty() ? theme::kDim : theme::kCaution, style::kNote));
}

Rect draw_mission_card(Gui& gui, Rect area, const World& world, const Mission& mission) {
  const Terms& terms = mission.terms();
  const std::vector<Destination> places = itinerary_of(world, mission);
  const Rect map = area.cut_right(area.size.x * 0.48, 20);
  gui.frame.canvas.fill(map, faded(rgb(0x02060e), 0.7));
  draw_route_chart(gui, map, world, route_of(world, mission), places);

  const Rect buttons = area.cut_bottom(kButtonHeight, 10);
  std::vector<std::pair<std::string, std::string>> figures;
  if (terms.reward >= 1) figures.emplace_back("Pay", english(credits_text(to_credits(terms.reward))));
  if (!places.empty()) figures.emplace_back("Ends at", name_of(*world.catalog, places.back()));
  if (!places.empty()) figures.emplace_back("Distance", sentence(distance_for(world, mission)));
  if (const std::optional<double> time = time_for(world, mission))
    figures.emplace_back(mission.under_way() ? "Time left" : "Time allowed", countdown_text(*time));
  for (const CargoItem& lot : mission.under_way() ? mission.cargo : terms.cargo)
    figures.emplace_back(lot.commodity->name, grouped(lot.tonnes) + " t");
  if (terms.load > 0) figures.emplace_back("To tow", grouped(terms.load) + " t");
  Rect table = area.cut_bottom(21.01 * static_cast<double>(std::min<std::size_t>(figures.size(), 7)), 6);
  for (const auto& [label, figure] : figures) gui.figure(table, label, figure);

  gui.paragraph(area, english(mission.title()), style::in(kMissionColour, style::kHeading));
  if (mission.under_way()) gui.paragraph(area, english(guidance_for(world, mission).objective), style::kProse);
  for (const Text& line : mission.fault) gui.paragraph(area, english(line), style::in(theme::kCaution, style::kNote));
  gui.paragraph(area, english(terms.text), mission.under_way() ? style::in(theme::kDim, style::kBody) : style::kBody);
  return buttons;
}

}  // namespace towline

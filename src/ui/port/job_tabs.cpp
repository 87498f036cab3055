#include <algorithm>
#include <map>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/state/world.hpp"
#include "ui/port/port_tabs.hpp"
#include "ui/screens/talk_screen.hpp"
#include "ui/widgets/hangar.hpp"
#include "ui/widgets/mission_card.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/speech_hud.hpp"

namespace towline {
namespace {

/// The board's rows. A job keeps its row while the player is in port, even once it is accepted, and new jobs go at the
/// end. If a job is withdrawn, the selection stays on the job that it was on.
std::vector<const Mission*> job_rows(PortPage& page) {
  const World& world = page.world;
  std::vector<OwnerId>& order = page.orders.jobs;
  std::map<OwnerId, const Mission*> listable;
  for (const Mission& job : world.career->journal.missions) {
    if (job.under_way() || is_open(world, job)) listable[job.number] = &job;
  }
  std::vector<const Mission*> jobs;
  for (const OwnerId number : std::exchange(order, {})) {
    if (const auto job = listable.extract(number)) {
      jobs.push_back(job.mapped());
    } else if (jobs.size() < page.list.selected) {
      --page.list.selected;
    }
  }
  // Contracts come first, since they are what the licence was earned for. Then the jobs that pay least come first, and
  // those that would be refused come last.
  std::multimap<std::tuple<bool, double, double>, const Mission*> fresh;
  for (const Mission* job : offers_at(world, OfferSource::kBoard)) {
    if (listable.contains(job->number))
      fresh.emplace(std::tuple(!acceptance_refusal(world, *job).empty(), -job->terms().pull, job->terms().reward), job);
  }
  for (const auto& [rank, job] : fresh) jobs.push_back(job);
  for (const Mission* job : jobs) order.push_back(job->number);
  return jobs;
}

/// Draws as much of the latest news as leaves half of the bar in view, at the foot of `area`.
void draw_news(Gui& gui, Rect area, const std::vector<News>& news) {
  constexpr double kPadding = 10;
  constexpr double kTallest = 200;
  std::size_t shown = 0;
  double height = 2 * kPadding + (news.empty() ? 22 : 0);
  for (auto item = news.rbegin(); item != news.rend(); ++item, ++shown) {
    const auto lines = gui.frame.text_renderer.wrapped(item->text, style::kNote, area.size.x - 2 * kPadding).size();
    const double more = 27 + 20 * static_cast<double>(lines);
    if (shown > 0 && height + more > kTallest) break;
    height += more;
  }
  Rect panel = area.cut_bottom(std::min(height, area.size.y));
  draw_panel(gui.frame.canvas, panel, theme::kEdge, faded(theme::kSheet, 0.9));
  panel = panel.grown(-kPadding);
  if (news.empty()) gui.label(panel, tr("News: nothing has happened, at some length."), style::kNote);
  for (std::size_t i = 0; i < shown; ++i) {
    const News& item = news[news.size() - 1 - i];
    gui.label(panel.cut_top(20), tr("News: {}", item.headline), {14, theme::kInk, Align::kLeft, true});
    gui.paragraph(panel, item.text, style::kNote);
  }
}

}  // namespace

std::vector<const Mission*> offers_at(const World& world, OfferSource venue) {
  std::vector<const Mission*> offers;
  for (const Mission& mission : world.career->journal.missions) {
    if (mission.def->offer.at == venue && is_open(world, mission)) offers.push_back(&mission);
  }
  return offers;
}

void draw_job_board(PortPage& page) {
  Gui& gui = page.gui;
  const World& world = page.world;
  const std::vector<const Mission*>& jobs = page.memos.jobs.get(gui.frame.snapshot, [&] { return job_rows(page); });
  if (jobs.empty())
    return gui.paragraph(page.area, tr("The board is bare. Try another port, or come back later."), style::kProse);
  const bool chosen =
      gui.list("jobs", page.area.cut_left(430, 22), page.list, jobs.size(), kMissionRow, [&](std::size_t i, Rect row) {
        draw_mission_row(gui, row, world, *jobs[i],
                         jobs[i]->under_way() ? trc("job", "Accepted") : sentence(acceptance_refusal(world, *jobs[i])));
      });
  const Mission& job = *jobs[page.list.selected];
  const Rect button = draw_mission_card(gui, page.ui, page.area, world, job);
  if (job.under_way()) {
    if (gui.button("accept", button, trc("job", "Accepted"), {.enabled = false})) gui.focus("jobs");
    return;
  }
  if (page.button("accept", button, trc("verb", "Accept"), Accept{job.number})) gui.focus("jobs");
  if (chosen) gui.focus("accept");
}

void draw_bar_tab(PortPage& page) {
  constexpr double kRow = 114;
  Gui& gui = page.gui;
  const Rect whole = page.area.grown(12);
  if (const Texture* room = picture_for_port(gui.frame, "bars", whole.size.x))
    draw_cropped(gui.frame.canvas, *room, whole);
  std::vector<const Mission*> people = offers_at(page.world, OfferSource::kBar);
  std::ranges::stable_sort(people, {}, [](const Mission* offer) { return offer->def->quiet; });
  Rect column = page.area.cut_left(500, 12);
  const double needed = people.empty() ? 78 : 56 + kButtonHeight + kRow * static_cast<double>(people.size());
  Rect tables = column.cut_top(std::min(needed, column.size.y));
  draw_panel(gui.frame.canvas, tables, theme::kEdge, faded(theme::kSheet, 0.9));
  tables = tables.grown(-8);
  gui.text(tables.cut_top(28, 4), tr("At the tables"), style::kHeading);
  if (people.empty()) {
    gui.label(tables, tr("Nobody here wants a tug tonight."), style::in(theme::kDim, style::kProse));
  } else {
    const Rect button = tables.cut_bottom(kButtonHeight, 7);
    const bool chosen = gui.list("people", tables, page.list, people.size(), kRow, [&](std::size_t i, Rect row) {
      const CharacterDef* who = people[i]->def->offer.who.get();
      row = {row.corner + Vec2{-4, 6}, row.size - Vec2{-8, 12}};
      draw_portrait(gui.frame, row.cut_left(row.size.y, 10), who);
      row = {row.corner - Vec2{0, 4}, row.size + Vec2{0, 2}};
      gui.label(row.cut_top(21), people[i]->title(), {16, kMissionColour, Align::kLeft, true});
      gui.label(row.cut_top(18), who != nullptr ? tr_data(who->name) : tr("A stranger"), style::kBody);
      gui.paragraph(row, people[i]->terms().text, style::kNote);
    });
    if (gui.button("talk", button, tr("Sit down")) || chosen) open_offer(page.ui, people[page.list.selected]->number);
  }
  draw_news(gui, page.area, page.world.career->journal.news);
}

}  // namespace towline

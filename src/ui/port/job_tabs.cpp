#include <algorithm>

#include "content/defs/catalog.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/state/world.hpp"
#include "ui/port/port_tabs.hpp"
#include "ui/screens/talk_screen.hpp"
#include "ui/widgets/mission_card.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/speech_hud.hpp"

namespace towline {
namespace {

/// The board's rows. A job keeps its row while the player is in port, even once it is accepted, and new jobs go at the
/// end. If a job is withdrawn, the selection stays on the job that it was on.
std::vector<const Mission*> job_rows(PortPage& page) {
  const World& world = page.world;
  std::vector<OwnerId>& order = page.orders.jobs;
  for (std::size_t i = order.size(); i-- > 0;) {
    const Mission* job = find_mission(world, order[i]);
    if (job != nullptr && (job->under_way() || is_open(world, *job))) continue;
    order.erase(order.begin() + static_cast<std::ptrdiff_t>(i));
    if (i < page.list.selected) --page.list.selected;
  }
  std::vector<const Mission*> fresh = offers_at(world, OfferSource::kBoard);
  std::erase_if(fresh, [&](const Mission* job) { return std::ranges::count(order, job->number) > 0; });
  // The jobs that pay least come first, and those that would be refused come last.
  std::ranges::stable_sort(fresh, {}, [&](const Mission* job) {
    // Contracts come first, since they are what the licence was earned for.
    return std::tuple(!acceptance_refusal(world, *job).empty(), -job->terms().pull, job->terms().reward);
  });
  for (const Mission* job : fresh) order.push_back(job->number);
  std::vector<const Mission*> jobs;
  for (const OwnerId number : order) jobs.push_back(find_mission(world, number));
  return jobs;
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
  const std::vector<const Mission*> jobs = job_rows(page);
  if (jobs.empty())
    return gui.paragraph(page.area, tr("The board is bare. Try another port, or come back later."), style::kProse);
  const bool chosen =
      gui.list("jobs", page.area.cut_left(430, 22), page.list, jobs.size(), kMissionRow, [&](std::size_t i, Rect row) {
        draw_mission_row(gui, row, world, *jobs[i],
                         jobs[i]->under_way() ? trc("job", "Accepted") : sentence(acceptance_refusal(world, *jobs[i])));
      });
  const Mission& job = *jobs[page.list.selected];
  const Rect button = draw_mission_card(gui, page.area, world, job);
  if (job.under_way()) {
    if (gui.button("accept", button, trc("job", "Accepted"), {.enabled = false})) gui.focus("jobs");
    return;
  }
  if (page.button("accept", button, trc("verb", "Accept"), Accept{job.number})) gui.focus("jobs");
  if (chosen) gui.focus("accept");
}

void draw_bar_tab(PortPage& page) {
  constexpr double kRow = 104;
  Gui& gui = page.gui;
  Rect tables = page.area.cut_left(640, 28);
  gui.paragraph(tables, tr("At the tables"), style::kHeading);
  std::vector<const Mission*> people = offers_at(page.world, OfferSource::kBar);
  std::ranges::stable_sort(people, {}, [](const Mission* offer) { return offer->def->quiet; });
  if (people.empty()) {
    gui.paragraph(tables, tr("Nobody here wants a tug tonight."), style::in(theme::kDim, style::kProse));
  } else {
    const Rect button = tables.cut_bottom(kButtonHeight, 8);
    const bool chosen = gui.list("people", tables, page.list, people.size(), kRow, [&](std::size_t i, Rect row) {
      const CharacterDef* who = people[i]->def->offer.who.get();
      row = {row.corner + Vec2{-4, 6}, row.size - Vec2{-4, 12}};
      draw_portrait(gui.frame, row.cut_left(row.size.y, 14), who);
      gui.text(row.cut_top(24), people[i]->title(), {16, kMissionColour, Align::kLeft, true});
      gui.text(row.cut_top(20, 2), who != nullptr ? tr_data(who->name) : tr("A stranger"), style::kBody);
      gui.paragraph(row, people[i]->terms().text, style::kNote);
    });
    if (gui.button("talk", button, tr("Sit down")) || chosen) open_offer(page.ui, people[page.list.selected]->number);
  }

  const std::vector<News>& news = page.world.career->journal.news;
  gui.paragraph(page.area, tr("News"), style::kHeading);
  if (news.empty())
    gui.paragraph(page.area, tr("Nothing has happened, at some length."), style::in(theme::kDim, style::kProse));
  for (auto item = news.rbegin(); item != news.rend() && page.area.size.y > 90; ++item) {
    gui.text(page.area.cut_top(22), item->headline, {15, theme::kInk, Align::kLeft, true});
    gui.paragraph(page.area, item->text, style::in(theme::kDim, style::kBody));
    page.area.cut_top(8);
  }
}

}  // namespace towline

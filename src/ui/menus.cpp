#include "ui/menus.hpp"

#include <algorithm>

#include "content/catalog.hpp"
#include "sim/figures.hpp"
#include "ui/cards.hpp"

namespace towline {
namespace {

/// The player sees a run end for this many seconds before the menu covers it.
constexpr double kVerdictDelay = 1.6;

}  // namespace

void Menus::begin(const Command& start) {
  hooks_.start(start);
  start_ = start;
  verdict_.reset();
  open.reset();
}

void Menus::restart() {
  if (start_) begin(*start_);
}

void Menus::open_main() {
  std::vector<MenuItem> items{{"Resume", [] {}}};
  add_ways_to_play(items, nullptr);
  open = Menu("Towline", {}, std::move(items));
}

void Menus::choose(const std::function<void()>& choice) {
  if (!choice) return;
  open.reset();
  choice();
}

void Menus::follow(const Snapshot& snapshot, double elapsed) {
  if (start_ && snapshot.player_id != judged_) {
    verdict_ = verdict_on(snapshot, best_times_);
    verdict_wait_ = kVerdictDelay;
    if (verdict_) judged_ = snapshot.player_id;
  }
  verdict_wait_ -= elapsed;
  if (!verdict_ || verdict_wait_ > 0) return;
  std::vector<MenuItem> items{{"Try again", [this] { restart(); }}};
  add_ways_to_play(items, snapshot.course ? snapshot.course->run.def.get() : nullptr);
  open = Menu(verdict_->title, verdict_->lines, std::move(items));
  verdict_.reset();
}

void Menus::add_ways_to_play(std::vector<MenuItem>& items, const CourseDef* left_out) {
  if (start_) {
    for (const auto& course : catalog_.all<CourseDef>()) {
      if (course.get() != left_out) items.push_back({course->name, [this, course] { begin(BeginCourse{course}); }});
    }
    items.push_back({"Skirmish", [this] { open_skirmishes(); }});
    items.push_back({"Free flight", [this] { begin(BeginFreeFlight{}); }});
  }
  items.push_back({"Keys", hooks_.show_keys});
  items.push_back({"Quit", hooks_.quit});
}

void Menus::open_skirmishes() {
  std::vector<MenuItem> items;
  for (const auto& skirmish : catalog_.all<SkirmishDef>()) {
    items.push_back({skirmish->name, [this, skirmish] { open_ships(skirmish); },
                     [skirmish](const Frame& frame, const Rect& area) { draw_skirmish_card(frame, area, *skirmish); }});
  }
  items.push_back({"Back", [this] { open_main(); }});
  open = Menu("Choose a fight", {}, std::move(items));
}

void Menus::open_ships(const std::shared_ptr<const SkirmishDef>& skirmish) {
  std::vector<std::shared_ptr<const ShipDef>> ships = catalog_.all<ShipDef>();
  std::ranges::stable_sort(ships, {}, [](const auto& ship) { return figures_of(*ship).price; });
  std::vector<MenuItem> items;
  for (const auto& ship : ships) {
    items.push_back({ship->name, [this, skirmish, ship] { begin(BeginSkirmish{skirmish, ship}); },
                     [ship](const Frame& frame, const Rect& area) { draw_ship_card(frame, area, *ship); }});
  }
  items.push_back({"Back", [this] { open_skirmishes(); }});
  open = Menu("Choose a ship", {}, std::move(items));
}

}  // namespace towline

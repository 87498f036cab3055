#include "ui/menus.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/catalog.hpp"
#include "game/game.hpp"
#include "ui/cards.hpp"
#include "ui/key_list.hpp"
#include "ui/menu.hpp"
#include "ui/mods_screen.hpp"
#include "ui/save_screens.hpp"
#include "ui/settings_screen.hpp"
#include "view/instruments.hpp"

namespace towline {
namespace {

/// The player sees a run end for this many seconds before the menu covers it.
constexpr double kVerdictDelay = 1.6;

void quit(Desk& desk) { desk.link.close(); }

void open_ships(Desk& desk, const std::shared_ptr<const SkirmishDef>& skirmish) {
  std::vector<std::shared_ptr<const ShipDef>> ships = desk.catalog().all<ShipDef>();
  std::ranges::stable_sort(ships, {}, [](const auto& ship) { return figures_of(*ship).price; });
  std::vector<Choice> choices;
  for (const auto& ship : ships) {
    choices.push_back({ship->name, [ship](Gui& gui, Rect area) { draw_ship_card(gui, area, *ship); },
                       [skirmish, ship](Desk& here) { here.start(BeginSkirmish{skirmish, ship}); }});
  }
  open_chooser(desk, "Choose a ship", "Fight", std::move(choices));
}

void open_skirmishes(Desk& desk) {
  std::vector<Choice> choices;
  for (const auto& skirmish : desk.catalog().all<SkirmishDef>()) {
    choices.push_back({skirmish->name, [skirmish](Gui& gui, Rect area) { draw_skirmish_card(gui, area, *skirmish); },
                       [skirmish](Desk& here) { open_ships(here, skirmish); }});
  }
  open_chooser(desk, "Choose a fight", "Choose", std::move(choices));
}

void open_courses(Desk& desk) {
  std::vector<Choice> choices;
  for (const auto& course : desk.catalog().all<CourseDef>()) {
    choices.push_back({course->name, [course](Gui& gui, Rect area) { draw_ship_card(gui, area, *course->ship); },
                       [course](Desk& here) { here.start(BeginCourse{course}); }});
  }
  choices.size() == 1 ? choices[0].choose(desk) : open_chooser(desk, "Choose a course", "Start", std::move(choices));
}

struct Title : Screen {
  std::vector<MenuItem> items;

  void draw(Gui& gui, Desk& desk) override {
    const Frame& frame = gui.frame;
    Rect area = stage(frame).cut_left(420).grown(-50);
    const double edge = area.far_corner().x + 160;
    const Colour shade = faded(theme::kSheet, 0.85);
    const double foot = frame.canvas.size().y;
    frame.canvas.quad(
        {}, {{{{0, 0}, shade}, {{edge, 0}, faded(shade, 0)}, {{edge, foot}, faded(shade, 0)}, {{0, foot}, shade}}});
    area.cut_top(10);
    gui.text(area.cut_top(70), "TOWLINE", {62, theme::kInk, Align::kLeft, true});
    const Rect rule = area.cut_top(14);
    std::vector<Vertex> line;
    for (int i = 0; i <= 24; ++i)
      line.push_back({rule.corner + Vec2{rule.size.x * i / 24, 9 * (1 - square(i / 12.0 - 1))}, theme::kCaution});
    frame.canvas.path(line, 2.5);
    gui.text(area.cut_top(34, 36), "Everything can be towed.", style::in(theme::kDim, style::kProse));

    draw_menu_items(gui, desk, area, items);
  }
};

struct KeyList : Screen {
  void draw(Gui& gui, Desk& desk) override {
    draw_key_list(gui.frame);
    if (gui.pressed(Action::kMenu) || gui.pressed(Action::kShowKeys) || gui.pressed(Action::kConfirm) ||
        gui.clicked(gui.frame.canvas.bounds()))
      desk.close();
  }
};

void confirm_rescue(Desk& desk) {
  const auto call = [](Desk& here) {
    here.link.send(CallRescue{});
    here.screens.clear();
  };
  open_menu(desk, "Call a rescue tug?",
            {fmt::format("It takes you back to your last port for {:g}% of your money. Anything in tow is left behind.",
                         100 * desk.catalog().rules()->trade.rescue)},
            {{"Back", go_back}, {"Call it", call}});
}

/// For a mouse or a gamepad, which have too few buttons to go round.
void open_commands(Desk& desk) {
  using enum Action;
  std::vector<Choice> choices;
  for (const Action action :
       {kCycleAssist, kTowAssist, kHail, kBoard, kTargetHostile, kTargetNearest, kEscortsGuard, kEscortsAttack,
        kEscortsFollow, kEscortsHold, kLog, kZoomIn, kZoomOut, kFaster, kSlower, kNextShip}) {
    const Binding& binding = *std::ranges::find(bindings(), action, &Binding::action);
    choices.push_back({std::string(binding.meaning),
                       [&binding](Gui& gui, Rect area) {
                         gui.paragraph(area, binding.meaning, style::kHeading);
                         gui.figure(area, "Its own key", prompt_for(binding.action));
                       },
                       [action](Desk& here) {
                         here.ordered = action;
                         here.screens.clear();
                       }});
  }
  open_chooser(desk, "Ship commands", "Do it", std::move(choices));
}

void add_exits(const Desk& desk, std::vector<MenuItem>& items) {
  items.push_back({"Settings", open_settings});
  if (desk.saves) items.push_back({"Mods", open_mods});
  if (desk.saves) items.push_back({"Title screen", open_title});
  items.push_back({"Quit", quit});
}

void go_back_to_save(Desk& desk) {
  desk.link.post([](Game& game) {
    game.load_last();
    return "";
  });
  desk.close();
}

void start_again(Desk& desk) { desk.start(*desk.run); }

}  // namespace

void open_title(Desk& desk) {
  desk.start(Watch{desk.catalog().rules()->start.system});
  desk.at_title = true;
  auto title = std::make_shared<Title>();
  if (!desk.saves->files().empty()) title->items.push_back({"Continue", continue_game});
  title->items.push_back({"New pilot", open_new_pilot});
  title->items.push_back({"Load", open_saves});
  title->items.push_back({"Practice yard", open_courses});
  title->items.push_back({"Skirmish", open_skirmishes});
  title->items.push_back({"Free flight", [](Desk& here) { here.start(BeginFreeFlight{}); }});
  title->items.push_back({"Mods", open_mods});
  title->items.push_back({"Settings", open_settings});
  title->items.push_back({"Quit", quit});
  desk.open(std::move(title));
}

void open_key_list(Desk& desk) { desk.open(std::make_shared<KeyList>()); }

void open_pause_menu(Desk& desk, const Snapshot& snapshot) {
  std::vector<MenuItem> items{{"Resume", go_back}};
  if (snapshot.player) items.push_back({"Ship commands", open_commands});
  if (snapshot.career && desk.saves) {
    items.push_back({"Save", [](Desk& here) {
                       here.save();
                       here.close();
                     }});
    items.push_back({"Load", open_saves});
  }
  if (snapshot.career && snapshot.player) items.push_back({"Call a rescue tug", confirm_rescue});
  if (desk.run) items.push_back({"Start again", start_again});
  items.push_back({"Keys", open_key_list});
  add_exits(desk, items);
  open_menu(desk, "Paused", {}, std::move(items));
}

void Judge::follow(Desk& desk, const Snapshot& snapshot, double elapsed) {
  const std::pair run(snapshot.game_number, snapshot.player_id);
  if (desk.saves && run != judged_) {
    verdict_ = verdict_on(snapshot, best_times_);
    wait_ = kVerdictDelay;
    if (verdict_) judged_ = run;
  }
  wait_ -= elapsed;
  if (!verdict_ || wait_ > 0 || !desk.screens.empty()) return;

  std::vector<MenuItem> items;
  if (desk.run) {
    items = {{"Try again", start_again}, {"Skirmish", open_skirmishes}};
  } else {
    items = {{"Go back to the last save", go_back_to_save}, {"Load an earlier one", open_saves}};
  }
  add_exits(desk, items);
  open_menu(desk, verdict_->title, verdict_->lines, std::move(items), !snapshot.player);
  verdict_.reset();
}

}  // namespace towline

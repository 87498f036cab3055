#include "ui/screens/menus.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "game/game.hpp"
#include "sim/staging/actives.hpp"
#include "snapshot/button_command.hpp"
#include "ui/screens/mods_screen.hpp"
#include "ui/screens/save_screens.hpp"
#include "ui/screens/settings_screen.hpp"
#include "ui/widgets/cards.hpp"
#include "ui/widgets/key_list.hpp"
#include "ui/widgets/menu.hpp"
#include "view/hud/course_view.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

/// The player sees a run end for this many seconds before the menu covers it.
constexpr double kResultDelay = 1.6;

void quit(UiContext& ui) { ui.channel.close(); }

/// Returns the best-armed ship in any wave, which is a fair match for the fight, or null if it has no ships.
const ShipDef* best_armed(const SkirmishDef& skirmish) {
  const ShipDef* best = nullptr;
  for (const Wave& wave : skirmish.waves) {
    for (const Group& group : wave.groups) {
      if (group.hull->kind == HullKind::kShip &&
          (best == nullptr || derived_stats(*group.hull).firepower > derived_stats(*best).firepower))
        best = group.hull.get();
    }
  }
  return best;
}

void open_ships(UiContext& ui, const std::shared_ptr<const SkirmishDef>& skirmish) {
  std::vector<std::shared_ptr<const ShipDef>> ships = ui.catalog().all<ShipDef>();
  std::ranges::stable_sort(ships, {}, [](const auto& ship) { return derived_stats(*ship).price; });
  std::vector<Choice> choices;
  for (const auto& ship : ships) {
    choices.push_back({tr_data(ship->name), [ship](Gui& gui, Rect area) { draw_ship_card(gui, area, *ship); },
                       [skirmish, ship](UiContext& here) { here.start(BeginSkirmish{skirmish, ship}); }});
  }
  const auto match = std::ranges::find(ships, best_armed(*skirmish), &std::shared_ptr<const ShipDef>::get);
  open_chooser(ui, "ships", tr("Choose a ship"), trc("verb", "Fight"), std::move(choices),
               match != ships.end() ? static_cast<std::size_t>(match - ships.begin()) : 0);
}

void open_skirmishes(UiContext& ui) {
  std::vector<Choice> choices;
  for (const auto& skirmish : ui.catalog().all<SkirmishDef>()) {
    choices.push_back({tr_data(skirmish->name),
                       [skirmish](Gui& gui, Rect area) { draw_skirmish_card(gui, area, *skirmish); },
                       [skirmish](UiContext& here) { open_ships(here, skirmish); }});
  }
  open_chooser(ui, "skirmishes", tr("Choose a fight"), trc("verb", "Choose"), std::move(choices));
}

void open_courses(UiContext& ui) {
  std::vector<std::shared_ptr<const CourseDef>> courses = ui.catalog().all<CourseDef>();
  std::ranges::stable_sort(courses, {}, &CourseDef::order);
  std::vector<Choice> choices;
  for (const auto& course : courses) {
    choices.push_back({tr_data(course->name),
                       [course, best = ui.best_time(*course, *course->ship)](Gui& gui, Rect area) {
                         Rect foot = area.cut_bottom(24);
                         gui.figure(foot, tr("Your best"), best ? clock_text(*best) : trc("best time", "None yet"));
                         course->description.empty() ? draw_ship_card(gui, area, *course->ship)
                                                     : draw_course_card(gui, area, *course);
                       },
                       [course](UiContext& here) { here.start(BeginCourse{course}); }});
  }
  choices.size() == 1 ? choices[0].choose(ui)
                      : open_chooser(ui, "courses", tr("Choose a course"), trc("verb", "Start"), std::move(choices));
}

struct TitleScreen : Screen {
  std::vector<MenuItem> items;

  [[nodiscard]] std::string_view id() const override { return "title"; }

  void draw(Gui& gui, UiContext& ui) override {
    const Frame& frame = gui.frame;
    Rect area = layout_area(frame).cut_left(420).grown(-50);
    const double edge = area.far_corner().x + 160;
    const Colour shade = faded(theme::kSheet, 0.85);
    const double foot = frame.canvas.size().y;
    frame.canvas.quad(
        {}, {{{{0, 0}, shade}, {{edge, 0}, faded(shade, 0)}, {{edge, foot}, faded(shade, 0)}, {{0, foot}, shade}}});
    area.cut_top(10);
    gui.text(area.cut_top(70), verbatim("TOWLINE"), {62, theme::kInk, Align::kLeft, true});
    const Rect rule = area.cut_top(14);
    std::vector<Vertex> line;
    for (int i = 0; i <= 24; ++i)
      line.push_back({rule.corner + Vec2{rule.size.x * i / 24, 9 * (1 - square(i / 12.0 - 1))}, theme::kCaution});
    frame.canvas.path(line, 2.5);
    gui.label(area.cut_top(34, 36), tr("Everything can be towed."), style::in(theme::kDim, style::kProse));

    draw_menu_items(gui, ui, area, items);
  }
};

struct KeyList : Screen {
  [[nodiscard]] std::string_view id() const override { return "keys"; }

  void draw(Gui& gui, UiContext& ui) override {
    draw_key_list(gui.frame);
    if (gui.pressed(Action::kMenu) || gui.pressed(Action::kShowKeys) || gui.pressed(Action::kConfirm) ||
        gui.clicked(gui.frame.canvas.bounds()))
      ui.close();
  }
};

void confirm_rescue(UiContext& ui) {
  const auto call = [](UiContext& here) {
    here.channel.send(CallRescue{});
    here.screens.clear();
  };
  open_menu(ui, "rescue", tr("Call a rescue tug?"),
            {tr("It takes you back to your last port for {}% of your money. Anything in tow is left behind.",
                exact_text(100 * ui.catalog().rules()->trade.rescue))},
            {{trc("to the last screen", "Back"), go_back}, {tr("Call it"), call}});
}

/// Returns a choice for each of the ship's active outfits, and for each button on the HUD.
std::vector<Choice> modded_commands(const Snapshot& snapshot) {
  std::vector<Choice> choices;
  const auto add = [&](const Text& label, const Text& about, const Command& command) {
    const auto card = [label, about](Gui& gui, Rect area) {
      gui.paragraph(area, label, style::kHeading);
      gui.paragraph(area, about, style::kBody);
    };
    choices.push_back({label, card, [command](UiContext& here) {
                         here.channel.send(command);
                         here.screens.clear();
                       }});
  };
  for (const auto& outfit : active_outfits(snapshot.player->state)) {
    add(tr("Use: {}", tr_data(outfit->name)), tr_data(outfit->description), Activate{snapshot.player_id, outfit});
    if (outfit->active->duration > 0)
      add(tr("Switch off: {}", tr_data(outfit->name)), {}, Deactivate{snapshot.player_id, outfit});
  }
  if (snapshot.career && snapshot.career->crew_duty) {
    const std::array labels{tr("Skippers: hook on"), tr("Skippers: pull with me"), tr("Skippers: brake"),
                            tr("Skippers: hold"), tr("Skippers: let go")};
    for (std::size_t i = 0; i < labels.size(); ++i) add(labels.at(i), {}, OrderCrew{static_cast<CrewOrder>(i)});
  }
  for (const PanelView& panel : snapshot.panels) {
    for_each_row(with_keys(panel.rows, kPromptByName), [&](const PanelRow& row) {
      if (row.command) add(row.label, panel.title, row.command->command);
    });
  }
  return choices;
}

/// Adds to `choices` the actions for which a mouse or a gamepad has no button to spare, and lists them.
void open_commands(UiContext& ui, std::vector<Choice> choices) {
  using enum Action;
  for (const Action action :
       {kGoTo,  kMatchTarget,   kCycleAssist,   kTowAssist,    kSecondLine,    kSwapWinches,   kHail,
        kBoard, kTargetHostile, kTargetNearest, kEscortsGuard, kEscortsAttack, kEscortsFollow, kEscortsHold,
        kLog,   kZoomIn,        kZoomOut,       kFaster,       kSlower,        kNextShip,      kOverlay}) {
    const Binding& binding = binding_of(action);
    choices.push_back({binding.meaning,
                       [&binding](Gui& gui, Rect area) {
                         gui.paragraph(area, binding.meaning, style::kHeading);
                         gui.figure(area, tr("Its own key"), prompt_for(binding.action));
                       },
                       [action](UiContext& here) {
                         here.pending_action = action;
                         here.screens.clear();
                       }});
  }
  open_chooser(ui, "commands", tr("Ship commands"), tr("Do it"), std::move(choices));
}

void add_exits(const UiContext& ui, std::vector<MenuItem>& items) {
  items.push_back({tr("Settings"), open_settings});
  if (ui.saves) items.push_back({tr("Mods"), open_mods});
  if (ui.saves) items.push_back({tr("Title screen"), open_title});
  items.push_back({trc("verb", "Quit"), quit});
}

void go_back_to_save(UiContext& ui) {
  ui.channel.post([](Game& game) {
    game.load_last();
    return Text{};
  });
  ui.close();
}

void start_again(UiContext& ui) { ui.start(*ui.run); }

MenuItem back_to_editor() {
  return {tr("Back to the editor"), [](UiContext& ui) { ui.return_to_editor(); }};
}

}  // namespace

void open_title(UiContext& ui) {
  ui.start(Watch{ui.catalog().rules()->start.system});
  for (const Group& group : ui.catalog().rules()->start.title) ui.channel.send(SpawnFleet{{group}});
  ui.at_title = true;
  auto title = std::make_shared<TitleScreen>();
  if (!ui.saves->files().empty()) title->items.push_back({trc("verb", "Continue"), continue_game});
  title->items.push_back({tr("New pilot"), open_new_pilot});
  title->items.push_back({trc("verb", "Load"), open_saves});
  if (!ui.catalog().def_table<CourseDef>().defs.empty()) title->items.push_back({tr("Practice yard"), open_courses});
  if (!ui.catalog().def_table<SkirmishDef>().defs.empty()) title->items.push_back({tr("Skirmish"), open_skirmishes});
  title->items.push_back({tr("Free flight"), [](UiContext& here) { here.start(BeginFreeFlight{}); }});
  title->items.push_back({tr("Mods"), open_mods});
  title->items.push_back({tr("Settings"), open_settings});
  title->items.push_back({trc("verb", "Quit"), quit});
  ui.open(std::move(title));
}

void open_key_list(UiContext& ui) { ui.open(std::make_shared<KeyList>()); }

void open_pause_menu(UiContext& ui, const Snapshot& snapshot) {
  std::vector<MenuItem> items{{trc("verb", "Resume"), go_back}};
  if (ui.editor) items.push_back(back_to_editor());
  if (snapshot.player)
    items.push_back(
        {tr("Ship commands"), [modded = modded_commands(snapshot)](UiContext& here) { open_commands(here, modded); }});
  if (snapshot.career && ui.saves) {
    items.push_back({trc("verb", "Save"), [](UiContext& here) {
                       here.save();
                       here.close();
                     }});
    items.push_back({trc("verb", "Load"), open_saves});
  }
  if (snapshot.career && snapshot.player) items.push_back({tr("Call a rescue tug"), confirm_rescue});
  if (snapshot.career && !snapshot.career->lost) items.push_back({tr("Difficulty"), open_difficulty});
  if (ui.run) items.push_back({tr("Start again"), start_again});
  if (ui.run && snapshot.course) items.push_back({tr("Another course"), open_courses});
  items.push_back({trc("keyboard", "Keys"), open_key_list});
  add_exits(ui, items);
  open_menu(ui, "pause", tr("Paused"), {}, std::move(items));
}

void ResultWatcher::update(UiContext& ui, const Snapshot& snapshot, double elapsed) {
  const std::pair run(snapshot.game_number, snapshot.player_id);
  if (ui.saves && run != last_run_) {
    result_ = run_result(snapshot, ui.best_times);
    if (result_ && snapshot.course && snapshot.course->run.finished) ui.save_best_times();
    wait_ = kResultDelay;
    if (result_) last_run_ = run;
  }
  // The ship mends itself, but an enemy that stands over it can disable it again for ever.
  const bool is_beaten =
      snapshot.skirmish && !snapshot.skirmish->won && snapshot.player && snapshot.player->ship.disabled;
  if (is_beaten && ui.run && ui.screens.empty() && std::exchange(last_beaten_, run) != run) {
    return open_menu(ui, "result", tr("Disabled"), {tr("Your ship will mend itself, but the enemy is still there.")},
                     {{tr("Fight on"), go_back}, {tr("Try again"), start_again}, {tr("Skirmish"), open_skirmishes}});
  }
  wait_ -= elapsed;
  if (!result_ || wait_ > 0 || !ui.screens.empty()) return;

  std::vector<MenuItem> items;
  if (ui.editor && !ui.run && !snapshot.career) {
    items = {back_to_editor()};
  } else if (ui.run) {
    items = {{tr("Try again"), start_again}, {tr("Skirmish"), open_skirmishes}};
    if (snapshot.course) items.insert(items.begin() + 1, {tr("Another course"), open_courses});
  } else {
    items = {{tr("Go back to the last save"), go_back_to_save}, {tr("Load an earlier one"), open_saves}};
  }
  add_exits(ui, items);
  open_menu(ui, "result", result_->title, result_->lines, std::move(items), !snapshot.player);
  result_.reset();
}

}  // namespace towline

#include "ui/screens/settings_screen.hpp"

#include "content/defs/catalog.hpp"
#include "game/sim_channel.hpp"
#include "sim/state/world.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kSettingRow = 30;

/// The rows of the screen, each of which steps one setting through its values.
struct Rows {
  Gui& gui;
  Rect area;

  /// Stepping off either end of `values` wraps round to the other end.
  template <class T, class Label>
  void choice(const Text& name, T& setting, const std::vector<T>& values, Label label) {
    Rect row = area.cut_top(kSettingRow, 4);
    const int step = gui.stepper(english(name), row.cut_right(270, 12), label(setting));
    gui.label(row, name, style::kProse);
    const auto count = std::ssize(values);
    const auto place = std::ranges::lower_bound(values, setting) - values.begin();
    if (step != 0) setting = values[static_cast<std::size_t>((place + step + count) % count)];
  }

  void flag(const Text& name, bool& setting, const Text& off = trc("setting", "Off"),
            const Text& on = trc("setting", "On")) {
    choice<bool>(name, setting, {false, true}, [&](bool value) { return value ? on : off; });
  }

  void percentage(const Text& name, int& setting, const std::vector<int>& values, const Text& zero) {
    choice(name, setting, values, [&](int value) { return value == 0 ? zero : percent_text(value); });
  }
};

struct SettingsScreen : Screen {
  [[nodiscard]] std::string_view id() const override { return "settings"; }

  void draw(Gui& gui, UiContext& ui) override {
    Settings& settings = ui.settings;
    Rows rows{gui, draw_dialog(gui.frame.canvas, {660, 680}).grown(-26)};
    gui.text(rows.area.cut_top(24, 16), tr("Settings"), style::kTitle);
    const std::vector volumes{0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100};
    rows.flag(trc("setting", "Display"), settings.full_screen, trc("setting", "Window"), tr("Full screen"));
    rows.flag(tr("Vsync"), settings.vsync);
    rows.choice(tr("Frame cap"), settings.frame_cap, {0, 30, 60, 120, 144, 240},
                [](int cap) { return cap == 0 ? tr("The display's rate") : trc("frames", "{} a second", cap); });
    rows.percentage(tr("Interface scale, up to what fits"), settings.scale, {0, 75, 100, 125, 150, 200, 250, 300},
                    tr("Fill the window"));
    rows.flag(tr("High DPI, from the next start"), settings.high_dpi);
    rows.choice(trc("setting", "Effects"), settings.quality, {0, 1, 2, kAutomaticQuality}, [](int quality) {
      const std::array names{trc("setting", "Low"), trc("setting", "Medium"), trc("setting", "High"),
                             trc("setting", "To suit the machine")};
      return names.at(static_cast<std::size_t>(quality));
    });
    rows.flag(tr("Shake and flashes"), settings.calm, trc("setting", "Full"), trc("setting", "Reduced"));
    rows.flag(tr("Colours"), settings.colour_blind, trc("colours", "Usual"), tr("For colour blindness"));
    rows.percentage(tr("Volume"), settings.volume, volumes, trc("setting", "Off"));
    rows.percentage(tr("Sound effects"), settings.effects_volume, volumes, trc("setting", "Off"));
    rows.percentage(tr("Music"), settings.music_volume, volumes, trc("setting", "Off"));
    rows.percentage(tr("Game speed"), settings.game_speed, {50, 60, 70, 80, 90, 100, 125, 150}, {});
    rows.flag(tr("Mouse flight"), settings.mouse_flight);
    rows.percentage(tr("Dead zone of the sticks"), settings.dead_zone, {5, 10, 15, 20, 25, 30, 40, 50},
                    trc("setting", "Off"));
    rows.percentage(tr("Rumble"), settings.rumble, {0, 25, 50, 75, 100}, trc("setting", "Off"));
    std::vector<std::string> languages{""};
    for (const auto& language : ui.catalog().all<LanguageDef>()) languages.push_back(language->id);
    rows.choice(tr("Language"), settings.language, languages, [&](const std::string& id) {
      const auto language = ui.catalog().find<LanguageDef>(id);
      // Each language is named in itself, so that a player can find theirs whichever one is set.
      return verbatim(language ? language->name : "English");
    });
    Rect buttons = rows.area.cut_bottom(kButtonHeight);
    if (gui.button("controls", buttons.cut_right(270, 12), tr("Controls"))) open_controls(ui);
    if (gui.button("back", buttons, trc("to the last screen", "Back"), {.key = Action::kMenu})) ui.close();
  }
};

struct DifficultyScreen : Screen {
  [[nodiscard]] std::string_view id() const override { return "difficulty"; }

  void draw(Gui& gui, UiContext& ui) override {
    const World* world = gui.frame.snapshot.world_copy.get();
    if (world == nullptr) return;
    Difficulty difficulty = world->career->difficulty;
    Rows rows{gui, draw_dialog(gui.frame.canvas, {660, 420}).grown(-26)};
    gui.text(rows.area.cut_top(24, 16), tr("Difficulty"), style::kTitle);
    const auto row = [&](const Text& name, Level& level, const Text& meaning) {
      const Level before = level;
      rows.choice(name, level, {Level::kEasy, Level::kNormal, Level::kHard}, [](Level one) {
        return one == Level::kEasy   ? trc("difficulty", "Easy")
               : one == Level::kHard ? trc("difficulty", "Hard")
                                     : trc("difficulty", "Normal");
      });
      Rect note = rows.area.cut_top(48, 6);
      gui.paragraph(note, meaning, style::kNote);
      if (level != before) ui.channel.send(SetDifficulty{difficulty});
    };
    row(trc("difficulty", "Aim"), difficulty.aim,
        tr("How far your harpoons and guns swing to aim by themselves. On Hard, you must point the ship."));
    row(trc("difficulty", "Fragility"), difficulty.fragility,
        tr("How much a knock harms your load, what counts as a snatch, and how touchy a hazard is."));
    row(trc("difficulty", "Damage"), difficulty.damage, tr("How much shots and collisions harm your own ship."));
    if (gui.button("back", rows.area.cut_bottom(kButtonHeight), trc("to the last screen", "Back"),
                   {.key = Action::kMenu}))
      ui.close();
  }
};

}  // namespace

void open_settings(UiContext& ui) { ui.open(std::make_shared<SettingsScreen>()); }

void open_difficulty(UiContext& ui) { ui.open(std::make_shared<DifficultyScreen>()); }

}  // namespace towline

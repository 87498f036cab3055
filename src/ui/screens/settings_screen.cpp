#include "ui/screens/settings_screen.hpp"

#include <fmt/core.h>

#include "content/defs/catalog.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kRow = 31;

/// The rows of the screen, each of which steps one setting through its values.
struct Rows {
  Gui& gui;
  Rect area;

  /// Off either end, it comes round to the other.
  template <class T, class Label>
  void choice(const char* name, T& setting, const std::vector<T>& values, Label label) {
    Rect row = area.cut_top(kRow, 4);
    const int step = gui.stepper(name, row.cut_right(270, 12), label(setting));
    gui.text(row, name, style::kProse);
    const auto count = std::ssize(values);
    const auto place = std::ranges::lower_bound(values, setting) - values.begin();
    if (step != 0) setting = values[static_cast<std::size_t>((place + step + count) % count)];
  }

  void flag(const char* name, bool& setting, const char* off = "Off", const char* on = "On") {
    choice<bool>(name, setting, {false, true}, [&](bool value) { return value ? on : off; });
  }

  void percentage(const char* name, int& setting, const std::vector<int>& values, const char* zero) {
    choice(name, setting, values, [&](int value) { return value == 0 ? zero : fmt::format("{}%", value); });
  }
};

struct SettingsScreen : Screen {
  [[nodiscard]] std::string_view id() const override { return "settings"; }

  void draw(Gui& gui, UiContext& ui) override {
    Settings& settings = ui.settings;
    Rows rows{gui, draw_dialog(gui.frame.canvas, {660, 640}).grown(-26)};
    gui.text(rows.area.cut_top(24, 16), "Settings", style::kTitle);
    const std::vector volumes{0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100};
    rows.flag("Display", settings.full_screen, "Window", "Full screen");
    rows.flag("Vsync", settings.vsync);
    rows.choice("Frame cap", settings.frame_cap, {0, 30, 60, 120, 144, 240},
                [](int cap) { return cap == 0 ? "The display's rate" : fmt::format("{} a second", cap); });
    rows.percentage("Interface scale, up to what fits", settings.scale, {0, 75, 100, 125, 150, 200, 250, 300},
                    "Fill the window");
    rows.flag("High DPI, from the next start", settings.high_dpi);
    rows.choice("Effects", settings.quality, {0, 1, 2}, [](int quality) {
      return quality == 0 ? "Low" : quality == 1 ? "Medium" : "High";
    });
    rows.flag("Shake and flashes", settings.calm, "Full", "Reduced");
    rows.flag("Colours", settings.colour_blind, "Usual", "For colour blindness");
    rows.percentage("Volume", settings.volume, volumes, "Off");
    rows.percentage("Sound effects", settings.effects_volume, volumes, "Off");
    rows.percentage("Music", settings.music_volume, volumes, "Off");
    rows.percentage("Game speed", settings.game_speed, {50, 60, 70, 80, 90, 100, 125, 150}, "");
    rows.flag("Mouse flight", settings.mouse_flight);
    std::vector<std::string> languages{""};
    for (const auto& language : ui.catalog().all<LanguageDef>()) languages.push_back(language->id);
    rows.choice("Language", settings.language, languages, [&](const std::string& id) {
      const auto language = ui.catalog().find<LanguageDef>(id);
      return language ? language->name : "English";
    });
    Rect buttons = rows.area.cut_bottom(kButtonHeight);
    if (gui.button("controls", buttons.cut_right(270, 12), "Controls")) open_controls(ui);
    if (gui.button("back", buttons, "Back", {.key = Action::kMenu})) ui.close();
  }
};

}  // namespace

void open_settings(UiContext& ui) { ui.open(std::make_shared<SettingsScreen>()); }

}  // namespace towline

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/schema/definition.hpp"
#include "ui/input/ui_input.hpp"
#include "ui/widgets/screen_report.hpp"
#include "view/frame/frame.hpp"
#include "view/frame/theme.hpp"

namespace towline {

struct ListState {
  std::size_t selected = 0;
  std::size_t first = 0;  ///< The first row that is in view.
  double wheel = 0;       ///< A touchpad has scrolled by this part of a row.
};

struct ButtonOptions {
  bool enabled = true;
  std::optional<Action> key = {};  ///< The key of this action is shown on the button, and presses the button.
};

/// The widgets. A screen calls them afresh every frame, and each draws itself and says what the player did to it. The
/// arrow keys move the focus to the nearest widget that way, so no screen has to say what is next to what.
class Gui {
 public:
  /// Each widget adds itself to `report`, unless that is null.
  Gui(const Frame& drawn, Focus& focus, UiInput input, Vec2 mouse, ScreenReport* report = nullptr)
      : frame(drawn), focus_(focus), input_(std::move(input)), mouse_(mouse), report_(report) {}

  bool button(const std::string& id, const Rect& area, const Text& label, const ButtonOptions& options = {});

  /// Rows that scroll, of which one is selected. Returns true if that one is chosen with Enter.
  using DrawRow = std::function<void(std::size_t index, Rect row)>;
  bool list(const std::string& id, const Rect& area, ListState& state, std::size_t count, double row_height,
            const DrawRow& draw_row);

  /// A row of tabs, which keys or a click turn. The tab at `flagged` has a mission's flag.
  /// Returns true if `selected` changed.
  bool tabs(Rect area, const std::vector<Text>& labels, std::size_t& selected, std::optional<std::size_t> flagged = {});

  /// A field that edits `text`. Returns true if Enter is pressed in the field.
  bool text_field(const std::string& id, const Rect& area, std::string& text, const Text& placeholder,
                  std::size_t longest = kMaxNameLength);

  /// A value with an arrow on each side. Returns -1 or 1 for a step, and otherwise 0.
  int stepper(const std::string& id, const Rect& area, const Text& value);

  /// Registers a widget that the screen draws itself. Returns whether the widget has the focus.
  bool focusable(const std::string& id, const Rect& area, const Text& label = {}, bool enabled = true);
  /// Tells the report of something that can be clicked, but never has the focus.
  void report(const std::string& id, const Rect& area, const Text& label = {});
  void focus(const std::string& id) { focus_ = {id, focus_.place, false, true}; }

  // Each of these uses up the input if it matches.
  bool pressed(Action action);
  bool pressed(const char* key_name);
  bool clicked(const Rect& area);
  /// Whether the button that clicks has come up, which ends a drag.
  bool released() { return std::exchange(input_.release, false); }
  /// Returns whichever key was pressed, on any device.
  Key take_key();
  double scrolled(const Rect& area);
  /// The arrow key that was pressed, as a direction on the screen.
  std::optional<Vec2> arrow();

  /// One line, cut short to fit, on the middle line of `area`.
  void text(const Rect& area, const Text& words, const TextStyle& style) const;
  /// Draws one line as `text` does, but in smaller letters before any is cut off. It suits verbs and headings.
  void label(const Rect& area, const Text& words, const TextStyle& style) const;
  /// Wraps text into the top of `area`, which is left with what remains. What does not fit is left out.
  void paragraph(Rect& area, const Text& words, const TextStyle& style) const;
  /// Draws a label, with a figure on its right, in the top of `area`, which is left with what remains.
  void figure(Rect& area, const Text& label, const Text& value, Colour colour = theme::kInk) const;

  /// Cuts a square off the left of `area` for `gfx/FOLDER/ID`, whether or not there is such a picture.
  void icon(Rect& area, std::string_view folder, const std::string& id) const;

  /// Moves the focus by the arrow keys. Call this after the last widget.
  void finish();

  [[nodiscard]] bool clicking(const Rect& area) const { return input_.click && area.contains(*input_.pointer); }
  [[nodiscard]] Vec2 mouse() const { return mouse_; }

  const Frame& frame;
  const char* sound = nullptr;  ///< The sound that answers what the player did in this frame, or null.

 private:
  [[nodiscard]] std::optional<Action> action() const;
  [[nodiscard]] bool arrow_pending(Vec2 way) const;

  Focus& focus_;
  UiInput input_;
  Vec2 mouse_;
  ScreenReport* report_;
  std::vector<std::pair<std::string, Rect>> widgets_;
};

/// How well something at `offset` answers to an arrow key: lower is better, and infinite is not that way at all.
double cost_toward(Vec2 way, Vec2 offset);

namespace style {
inline constexpr TextStyle kTitle{24, theme::kInk, Align::kLeft, true};
inline constexpr TextStyle kHeading{17, theme::kAccent, Align::kLeft, true};
inline constexpr TextStyle kProse{16, theme::kInk};
inline constexpr TextStyle kBody{14, theme::kInk};
inline constexpr TextStyle kNote{13, theme::kDim};
inline constexpr TextStyle kFigure{14, theme::kInk, Align::kRight};

constexpr TextStyle in(Colour colour, TextStyle text) {
  text.colour = colour;
  return text;
}

constexpr TextStyle aligned(Align align, TextStyle text) {
  text.align = align;
  return text;
}
}  // namespace style

inline constexpr double kButtonHeight = 34;

}  // namespace towline

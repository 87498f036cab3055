#pragma once

#include <optional>
#include <string>

#include "platform/drawing/canvas.hpp"
#include "ui/input/actions.hpp"

namespace towline {

/// The one thing that the player did, for this frame's widgets to answer.
struct UiInput {
  Key key = Key::kNone;
  std::string text;
  std::optional<Vec2> pointer;  ///< Where the mouse moved to or clicked, in points.
  bool click = false;
  double wheel = 0;
  std::optional<Action> action = {};  ///< In flight, a click on a hint gives an action in place of a key.
  bool release = false;               ///< The button that clicks has come up.
};

/// Which widget has the keyboard. Each screen keeps its own.
struct Focus {
  std::string id;
  Vec2 place;              ///< If the widget goes, the one nearest to here takes over.
  bool typing = false;     ///< The widget is a text field, so letters are not commands.
  bool awaited = false;    ///< The widget was given the focus in this frame, and may not be drawn yet.
  bool capturing = false;  ///< The widget wants the next key, whatever that is bound to.
};

/// A place on the HUD where a click does what a key does.
struct HotSpot {
  Rect area;
  Action action;
};

}  // namespace towline

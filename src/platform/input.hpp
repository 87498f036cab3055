#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>

#include "core/vec2.hpp"
#include "platform/keys.hpp"

namespace towline {

struct InputEvent {
  /// An axis sends `kAxisMove` as it moves, and `kKeyDown` and `kKeyUp` as it passes half way.
  enum class Type : std::uint8_t {
    kQuit,
    kKeyDown,
    kKeyRepeat,
    kKeyUp,
    kAxisMove,
    kMouseMove,
    kWheel,
    kText,
    kDrop,
    kFocusLost,
    kPadAdded,
    kPadRemoved
  };

  Type type = Type::kQuit;
  Key key = Key::kNone;
  double amount = 0;  ///< How far the key is down, from 0 to 1, or notches of the wheel away from the player.
  Vec2 mouse;         ///< In the window's units.
  std::string text;   ///< What a key typed, what came with no key, as from an input method, or a dropped path.
};

/// The keyboard, the mouse, and every gamepad as it comes and goes. It must not outlive the window.
class Input {
 public:
  Input();
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  /// Events, unlike the keyboard's state, show a tap that began and ended between two frames.
  std::optional<InputEvent> next();

 private:
  void lean(Key key, double amount);

  std::deque<InputEvent> waiting_;
  std::set<Key> leaning_;
};

/// Turns text input on or off. It is off in flight, where an input method would swallow the keys.
void allow_typing(bool allowed);

void copy_to_clipboard(const std::string& text);

}  // namespace towline

#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>

#include "core/vec2.hpp"
#include "platform/keys.hpp"

union SDL_Event;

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
    kPadRemoved,  ///< Only the gamepad in use sends this.
    kAudioAdded,
    kAudioRemoved,
    kTexturesLost
  };

  Type type = Type::kQuit;
  Key key = Key::kNone;
  double amount = 0;  ///< How far the key is down, from 0 to 1, or notches of the wheel away from the player.
  Vec2 mouse;         ///< In the window's units.
  std::string text;   ///< What a key typed, what came with no key, as from an input method, or a dropped path.
};

/// The keyboard, the mouse, and whichever gamepad was last pressed or pushed. It must not outlive the window.
class Input {
 public:
  Input();
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  /// Events, unlike the keyboard's state, show a tap that began and ended between two frames.
  std::optional<InputEvent> next();

  /// Runs the two motors of the gamepad in use for a moment. Each strength is from 0 to 1.
  void rumble(double heavy, double light) const;

  /// A stick within this share of its reach counts as centred. One at rest may read nearly a quarter.
  double stick_dead_zone = 0.25;

 private:
  void take(const SDL_Event& event);
  /// Returns whether to heed an event from this gamepad. A deliberate one makes it the gamepad in use.
  bool heeds(std::int32_t pad, bool is_deliberate);
  void let_go_of_pad();
  void lean(Key key, double amount);

  std::deque<InputEvent> waiting_;
  std::int32_t pad_ = -1;  ///< SDL's id of the gamepad in use.
  std::set<Key> pad_keys_down_;
};

/// Turns text input on or off. It is for text fields only, because it opens any keyboard on the screen, and lets an
/// input method swallow keys.
void allow_typing(bool allowed);

void copy_to_clipboard(const std::string& text);

}  // namespace towline

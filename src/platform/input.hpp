#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/vec2.hpp"

namespace towline {

/// A key by its position, so that the same fingers fly on any layout.
enum class Key : std::uint16_t { kNone };

/// The key in the place that has this name on a US keyboard, as SDL spells it: "W", "Up", "Left Shift".
Key key_at(const char* us_name);

/// What is printed on that key in the player's own layout.
std::string key_label(Key key);

struct InputEvent {
  enum class Type : std::uint8_t { kQuit, kKeyDown, kKeyRepeat, kKeyUp, kMouseMove, kClick, kWheel, kText };

  Type type = Type::kQuit;
  Key key = Key::kNone;
  Vec2 mouse;        ///< In the window's units.
  double wheel = 0;  ///< Notches away from the player.
  std::string text;  ///< What a key typed, or what came with no key, as from an input method.
};

/// Events, unlike the keyboard's state, show a tap that began and ended between two frames.
std::optional<InputEvent> next_input_event();

/// It is off in flight, where an input method would swallow the keys.
void allow_typing(bool allowed);

}  // namespace towline

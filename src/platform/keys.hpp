#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace towline {

/// A key by its position, so that the same fingers fly on any layout. It may also be a button of the mouse or of a
/// gamepad, or one way along one of a gamepad's axes.
enum class Key : std::uint16_t { kNone };

enum class Device : std::uint8_t { kKeyboard, kMouse, kGamepad };

/// Finds a key by its name on a US keyboard, as SDL spells it ("W", "Left Shift"), or as "Mouse Right" or "Pad A".
Key key_at(std::string_view name);
/// Returns the name by which `key_at` finds the key.
std::string key_name(Key key);

/// Returns what is printed on the key, in the player's own layout.
std::string key_label(Key key);

Device device_of(Key key);

/// Whether a key is a direction of either stick of a gamepad.
bool is_stick(Key key);

// These make keys from SDL's numbers for buttons and axes.
Key mouse_key(int button);
Key pad_key(int button);
Key axis_key(int axis, bool positive);

}  // namespace towline

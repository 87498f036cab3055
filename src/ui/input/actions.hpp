#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "persist/settings.hpp"
#include "platform/keys.hpp"
#include "sim/state/ship.hpp"

namespace towline {

enum class Action : std::uint8_t {
  kThrust,
  kReverse,
  kTurnLeft,
  kTurnRight,
  kStrafeLeft,
  kStrafeRight,
  kCycleAssist,
  kNextShip,
  kJump,
  kLand,
  kMap,
  kLog,
  kHail,
  kEscortsGuard,
  kEscortsAttack,
  kEscortsFollow,
  kEscortsHold,
  kQuickSave,
  kHarpoon,
  kReelIn,
  kPayOut,
  kLetGo,
  kTowAssist,
  kFire,
  kFireSecondary,
  kAfterburner,
  kTargetHostile,
  kTargetNearest,
  kTargetNext,
  kBoard,
  kOutfit1,
  kOutfit2,
  kOutfit3,
  kOutfit4,
  kOutfit5,
  kOutfit6,
  kGoTo,
  kMatchTarget,
  kSecondLine,
  kSecondReelIn,
  kSecondPayOut,
  kSwapWinches,
  kRestart,
  kZoomIn,
  kZoomOut,
  kSlower,
  kFaster,
  kPause,
  kFullScreen,
  kShowKeys,
  kConsole,
  kOverlay,
  kTimings,
  kMenu,
  // Only screens have these, on keys that cannot be changed.
  kConfirm,
  kLastTab,
  kNextTab,
};

/// Two keys, a button of the mouse and one of a gamepad.
inline constexpr std::array kSlotDevices{Device::kKeyboard, Device::kKeyboard, Device::kMouse, Device::kGamepad};
using Keys = std::array<Key, kSlotDevices.size()>;

struct Binding {
  Action action;
  std::string_view id;  ///< The settings file and missions name the action by this id.
  Text group;
  Text meaning;
  std::array<std::string_view, kSlotDevices.size()> defaults;  ///< The default keys, as `key_at` names them.
};

/// Returns every binding, in the order of the key list.
std::span<const Binding> bindings();

/// Returns the binding of an action, which must not be one that only screens have.
const Binding& binding_of(Action action);

// There is one set of bindings in force, which belongs to the window's thread.

void use_bindings(const Settings& settings);
const Keys& keys_for(Action action);

/// Prompts are for the device that was used last.
void note_device(Device device);
Device device_in_use();

/// Returns what a key does in flight. Of two actions that share a key, the one that is listed first wins.
std::optional<Action> action_for(Key key);
/// Returns what a key does on a screen, where the keys that move, choose and go back come first.
std::optional<Action> screen_action_for(Key key);

/// Another action that has this key, or null.
const Binding* conflict_with(Action action, Key key);

/// Returns the action with this id, which must be one of `kKeyNames`.
Action action_named(std::string_view name);

/// The label of the action's key on the device in use, or failing that on the keyboard.
Text prompt_for(Action action);

/// The same, for one of `kKeyNames`.
inline constexpr auto kPromptByName = [](std::string_view name) { return prompt_for(action_named(name)); };
/// The label of the key that does the action on a screen. Empty if the device in use has no such key.
Text screen_prompt_for(Action action);

/// The keys that are down, and how far.
class HeldKeys {
 public:
  void set(Key key, double amount) { keys_[key] = amount; }
  void release_all() { keys_.clear(); }

  [[nodiscard]] double amount(Action action) const;

  /// Returns the balance of two opposite actions, from -1 to 1.
  [[nodiscard]] double axis(Action positive, Action negative) const;

  [[nodiscard]] Controls controls() const;

 private:
  std::map<Key, double> keys_;
};

}  // namespace towline

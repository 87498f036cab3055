#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "platform/input.hpp"
#include "sim/ship.hpp"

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
  kRestart,
  kZoomIn,
  kZoomOut,
  kSlower,
  kFaster,
  kPause,
  kFullScreen,
  kShowKeys,
  kMenu,
  kConfirm,
};

struct Binding {
  Action action;
  const char* group;  ///< The heading in the key list, or null to leave it out.
  const char* meaning;
  std::array<const char*, 2> keys;  ///< As `key_at` names them. The second may be null.
};

/// In the order of the key list.
std::span<const Binding> bindings();

std::optional<Action> action_for(Key key);

/// For one of `kKeyNames`.
Action action_named(std::string_view name);

/// The label of an action's first key.
std::string prompt_for(Action action);

/// The keys that are down.
class HeldKeys {
 public:
  void press(Key key) { keys_.insert(key); }
  void release(Key key) { keys_.erase(key); }

  [[nodiscard]] bool holds(Action action) const;

  /// 1, 0 or -1.
  [[nodiscard]] double axis(Action positive, Action negative) const;

  [[nodiscard]] Controls controls() const;

 private:
  std::set<Key> keys_;
};

}  // namespace towline

#include "ui/actions.hpp"

#include <algorithm>

#include "content/mission_def.hpp"

namespace towline {
namespace {

constexpr std::array kBindings{
    Binding{Action::kThrust, "Flight", "Thrust", {"W", "Up"}},
    Binding{Action::kReverse, "Flight", "Reverse thrust", {"S", "Down"}},
    Binding{Action::kTurnLeft, "Flight", "Turn left", {"A", "Left"}},
    Binding{Action::kTurnRight, "Flight", "Turn right", {"D", "Right"}},
    Binding{Action::kStrafeLeft, "Flight", "Strafe left", {"Q"}},
    Binding{Action::kStrafeRight, "Flight", "Strafe right", {"E"}},
    Binding{Action::kAfterburner, "Flight", "Afterburner", {"Left Shift"}},
    Binding{Action::kCycleAssist, "Flight", "Next flight assist", {"C"}},
    Binding{Action::kNextShip, "Flight", "Next ship, in free flight", {"N"}},
    Binding{Action::kLand, "Travel", "Land, or take off", {"L"}},
    Binding{Action::kJump, "Travel", "Follow the route", {"J"}},
    Binding{Action::kMap, "Travel", "Map", {"M"}},
    Binding{Action::kLog, "Travel", "Mission log", {"I"}},
    Binding{Action::kHail, "Travel", "Hail, or answer one", {"H"}},
    Binding{Action::kEscortsGuard, "Escorts", "Guard me", {"1"}},
    Binding{Action::kEscortsAttack, "Escorts", "Attack my target", {"2"}},
    Binding{Action::kEscortsFollow, "Escorts", "Follow, and hold fire", {"3"}},
    Binding{Action::kEscortsHold, "Escorts", "Wait here", {"4"}},
    Binding{Action::kHarpoon, "Towing", "Fire the harpoon", {"F"}},
    Binding{Action::kReelIn, "Towing", "Reel in", {"R"}},
    Binding{Action::kPayOut, "Towing", "Pay out", {"V"}},
    Binding{Action::kLetGo, "Towing", "Let go", {"X"}},
    Binding{Action::kTowAssist, "Towing", "Tow assist on or off", {"G"}},
    Binding{Action::kFire, "Combat", "Fire", {"Space"}},
    Binding{Action::kFireSecondary, "Combat", "Fire secondary", {"Z"}},
    Binding{Action::kTargetHostile, "Combat", "Target nearest enemy", {"T"}},
    Binding{Action::kTargetNearest, "Combat", "Target nearest", {"Y"}},
    Binding{Action::kTargetNext, "Combat", "Next target, or click", {"Tab"}},
    Binding{Action::kBoard, "Combat", "Board, or take a pod", {"B"}},
    Binding{Action::kQuickSave, "Game", "Save", {"F5"}},
    Binding{Action::kRestart, "Game", "Start a run again", {"Backspace"}},
    Binding{Action::kZoomIn, "Game", "Zoom in", {"=", "Keypad +"}},
    Binding{Action::kZoomOut, "Game", "Zoom out", {"-", "Keypad -"}},
    Binding{Action::kSlower, "Game", "Slow time", {"["}},
    Binding{Action::kFaster, "Game", "Speed up time", {"]"}},
    Binding{Action::kPause, "Game", "Pause", {"P"}},
    Binding{Action::kFullScreen, "Game", "Full screen", {"F11"}},
    Binding{Action::kShowKeys, "Game", "This list", {"F1"}},
    Binding{Action::kMenu, "Game", "Menu", {"Escape"}},
    Binding{Action::kConfirm, nullptr, "Choose", {"Return", "Keypad Enter"}},
};

}  // namespace

std::span<const Binding> bindings() { return kBindings; }

std::optional<Action> action_for(Key key) {
  for (const Binding& binding : kBindings) {
    for (const char* name : binding.keys) {
      if (name != nullptr && key_at(name) == key) return binding.action;
    }
  }
  return std::nullopt;
}

Action action_named(std::string_view name) {
  using enum Action;
  constexpr std::array<Action, kKeyNames.size()> kActions{
      kThrust, kReverse, kTurnLeft, kTurnRight, kAfterburner,   kCycleAssist,   kLand,          kJump,  kMap,  kHarpoon,
      kReelIn, kPayOut,  kLetGo,    kFire,      kFireSecondary, kTargetHostile, kTargetNearest, kBoard, kHail, kLog};
  return kActions.at(static_cast<std::size_t>(std::ranges::find(kKeyNames, name) - kKeyNames.begin()));
}

std::string prompt_for(Action action) {
  return key_label(key_at(std::ranges::find(kBindings, action, &Binding::action)->keys[0]));
}

bool HeldKeys::holds(Action action) const {
  return std::ranges::any_of(keys_, [action](Key key) { return action_for(key) == action; });
}

double HeldKeys::axis(Action positive, Action negative) const {
  return (holds(positive) ? 1 : 0) - (holds(negative) ? 1 : 0);
}

Controls HeldKeys::controls() const {
  return {.thrust = axis(Action::kThrust, Action::kReverse),
          .strafe = axis(Action::kStrafeLeft, Action::kStrafeRight),
          .turn = axis(Action::kTurnLeft, Action::kTurnRight),
          .winch = axis(Action::kReelIn, Action::kPayOut),
          .fire = holds(Action::kFire),
          .secondary = holds(Action::kFireSecondary),
          .afterburner = holds(Action::kAfterburner)};
}

}  // namespace towline

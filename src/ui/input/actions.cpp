#include "ui/input/actions.hpp"

#include <algorithm>

namespace towline {
namespace {

constexpr std::array kBindings{
    Binding{Action::kThrust, "thrust", "Flight", "Thrust", {"W", "Up", "Mouse Right", "Pad RT"}},
    Binding{Action::kReverse, "reverse", "Flight", "Reverse thrust", {"S", "Down", "", "Pad LT"}},
    Binding{Action::kTurnLeft, "left", "Flight", "Turn left", {"A", "Left", "", "Pad LS Left"}},
    Binding{Action::kTurnRight, "right", "Flight", "Turn right", {"D", "Right", "", "Pad LS Right"}},
    Binding{Action::kStrafeLeft, "strafe_left", "Flight", "Strafe left", {"Q", "", "", "Pad RS Left"}},
    Binding{Action::kStrafeRight, "strafe_right", "Flight", "Strafe right", {"E", "", "", "Pad RS Right"}},
    Binding{Action::kAfterburner, "afterburner", "Flight", "Afterburner", {"Left Shift", "", "", "Pad LB"}},
    Binding{Action::kCycleAssist, "assist", "Flight", "Next flight assist", {"C", "", "", ""}},
    Binding{Action::kNextShip, "next_ship", "Flight", "Next ship, in free flight", {"N", "", "", ""}},
    Binding{Action::kLand, "land", "Travel", "Land, or take off", {"L", "", "", "Pad Y"}},
    Binding{Action::kJump, "route", "Travel", "Follow the route", {"J", "", "", "Pad Right"}},
    Binding{Action::kMap, "map", "Travel", "Map", {"M", "", "", "Pad Back"}},
    Binding{Action::kLog, "log", "Travel", "Mission log", {"I", "", "", "Pad RS"}},
    Binding{Action::kHail, "hail", "Travel", "Hail, or answer one", {"H", "", "", "Pad Left"}},
    Binding{Action::kEscortsGuard, "escorts_guard", "Escorts", "Guard me", {"1", "", "", ""}},
    Binding{Action::kEscortsAttack, "escorts_attack", "Escorts", "Attack my target", {"2", "", "", ""}},
    Binding{Action::kEscortsFollow, "escorts_follow", "Escorts", "Follow, and hold fire", {"3", "", "", ""}},
    Binding{Action::kEscortsHold, "escorts_hold", "Escorts", "Wait here", {"4", "", "", ""}},
    Binding{Action::kHarpoon, "harpoon", "Towing", "Fire the harpoon", {"F", "", "Mouse Middle", "Pad X"}},
    Binding{Action::kReelIn, "reel_in", "Towing", "Reel in", {"R", "", "Mouse 5", "Pad RS Up"}},
    Binding{Action::kPayOut, "pay_out", "Towing", "Pay out", {"V", "", "Mouse 4", "Pad RS Down"}},
    Binding{Action::kLetGo, "let_go", "Towing", "Let go", {"X", "", "", "Pad B"}},
    Binding{Action::kTowAssist, "tow_assist", "Towing", "Tow assist on or off", {"G", "", "", ""}},
    Binding{Action::kFire, "fire", "Combat", "Fire", {"Space", "", "Mouse Left", "Pad A"}},
    Binding{Action::kFireSecondary, "secondary", "Combat", "Fire secondary", {"Z", "", "", "Pad RB"}},
    Binding{Action::kTargetHostile, "target_enemy", "Combat", "Target nearest enemy", {"T", "", "", "Pad Up"}},
    Binding{Action::kTargetNearest, "target", "Combat", "Target nearest", {"Y", "", "", ""}},
    Binding{Action::kTargetNext, "target_next", "Combat", "Next target", {"Tab", "", "", "Pad LS"}},
    Binding{Action::kBoard, "board", "Combat", "Board, or take a pod", {"B", "", "", "Pad Down"}},
    Binding{Action::kQuickSave, "save", "Game", "Save", {"F5", "", "", ""}},
    Binding{Action::kRestart, "restart", "Game", "Start a run again", {"Backspace", "", "", ""}},
    Binding{Action::kZoomIn, "zoom_in", "Game", "Zoom in", {"=", "Keypad +", "", ""}},
    Binding{Action::kZoomOut, "zoom_out", "Game", "Zoom out", {"-", "Keypad -", "", ""}},
    Binding{Action::kSlower, "slower", "Game", "Slow time", {"[", "", "", ""}},
    Binding{Action::kFaster, "faster", "Game", "Speed up time", {"]", "", "", ""}},
    Binding{Action::kPause, "pause", "Game", "Pause", {"P", "", "", ""}},
    Binding{Action::kFullScreen, "full_screen", "Game", "Full screen", {"F11", "", "", ""}},
    Binding{Action::kShowKeys, "keys", "Game", "This list", {"F1", "", "", ""}},
    Binding{Action::kConsole, "console", "Game", "Lua console", {"`", "F2", "", ""}},
    Binding{Action::kOverlay, "overlay", "Game", "Physics overlay", {"F3", "", "", ""}},
    Binding{Action::kTimings, "timings", "Game", "Timing overlay", {"F4", "", "", ""}},
    Binding{Action::kMenu, "menu", "Game", "Menu", {"Escape", "", "", "Pad Start"}},
};

/// They cannot be changed, so that no binding can lock the player out of the menus.
constexpr std::array<std::pair<Action, std::array<std::string_view, 4>>, 8> kScreenKeys{{
    {Action::kThrust, {"Up", "W", "Pad Up", "Pad LS Up"}},
    {Action::kReverse, {"Down", "S", "Pad Down", "Pad LS Down"}},
    {Action::kTurnLeft, {"Left", "A", "Pad Left", "Pad LS Left"}},
    {Action::kTurnRight, {"Right", "D", "Pad Right", "Pad LS Right"}},
    {Action::kConfirm, {"Return", "Keypad Enter", "Space", "Pad A"}},
    {Action::kMenu, {"Escape", "Pad B", "Pad Start"}},
    {Action::kLastTab, {"Q", "Pad LB"}},
    {Action::kNextTab, {"E", "Tab", "Pad RB"}},
}};

struct Keymap {
  explicit Keymap(const Settings& settings) : mouse_flight(settings.mouse_flight) {
    for (const Binding& binding : kBindings) {
      const auto changed = std::ranges::find(settings.keys, binding.id, &Rebinding::action);
      for (std::size_t slot = 0; slot < kSlotDevices.size(); ++slot) {
        const bool given = changed != settings.keys.end() && slot < changed->keys.size();
        keys[binding.action].at(slot) = key_at(given ? std::string_view(changed->keys[slot]) : binding.usual.at(slot));
      }
    }
    for (const auto& [action, names] : kScreenKeys) {
      for (const std::string_view name : names) {
        if (!name.empty()) on_screens.emplace_back(action, key_at(name));
      }
    }
  }

  std::map<Action, Keys> keys;
  std::vector<std::pair<Action, Key>> on_screens;
  bool mouse_flight;
  Device device = Device::kKeyboard;
};

Keymap& keymap() {
  static Keymap in_force{Settings{}};
  return in_force;
}

bool has_key(Action action, Key key) { return key != Key::kNone && std::ranges::count(keys_for(action), key) > 0; }

}  // namespace

std::span<const Binding> bindings() { return kBindings; }

void use_bindings(const Settings& settings) {
  const Device device = keymap().device;
  keymap() = Keymap(settings);
  note_device(device);
}

const Keys& keys_for(Action action) { return keymap().keys[action]; }

void note_device(Device device) {
  // In mouse flight the other hand is on the keyboard, and otherwise the mouse is only for screens.
  keymap().device = device == Device::kGamepad ? device : keymap().mouse_flight ? Device::kMouse : Device::kKeyboard;
}

Device device_in_use() { return keymap().device; }

std::optional<Action> action_for(Key key) {
  if (device_of(key) == Device::kMouse && !keymap().mouse_flight) return std::nullopt;
  for (const Binding& binding : kBindings) {
    if (has_key(binding.action, key)) return binding.action;
  }
  return key == key_at("Escape") ? std::optional(Action::kMenu) : std::nullopt;
}

std::optional<Action> screen_action_for(Key key) {
  for (const auto& [action, fixed] : keymap().on_screens) {
    if (fixed == key) return action;
  }
  const std::optional<Action> action = device_of(key) == Device::kMouse ? std::nullopt : action_for(key);
  // Whatever else has been bound to flying does not move the focus.
  return action && *action <= Action::kTurnRight ? std::nullopt : action;
}

const Binding* conflict_with(Action action, Key key) {
  const auto* const found = std::ranges::find_if(
      kBindings, [&](const Binding& other) { return other.action != action && has_key(other.action, key); });
  return found != kBindings.end() ? &*found : nullptr;
}

Action action_named(std::string_view name) { return std::ranges::find(kBindings, name, &Binding::id)->action; }

std::string prompt_for(Action action) {
  for (const Device device : {keymap().device, Device::kKeyboard}) {
    for (const Key key : keys_for(action)) {
      if (key != Key::kNone && device_of(key) == device) return key_label(key);
    }
  }
  const std::string on_screen = screen_prompt_for(action);
  return on_screen.empty() ? "?" : on_screen;
}

std::string screen_prompt_for(Action action) {
  std::vector<Key> keys;
  for (const auto& [fixed_action, key] : keymap().on_screens) keys.push_back(key);
  std::ranges::copy(keys_for(action), std::back_inserter(keys));
  const Device device = keymap().device == Device::kGamepad ? Device::kGamepad : Device::kKeyboard;
  const auto found =
      std::ranges::find_if(keys, [&](Key key) { return device_of(key) == device && screen_action_for(key) == action; });
  return found != keys.end() ? key_label(*found) : "";
}

double HeldKeys::amount(Action action) const {
  double most = 0;
  for (const auto& [key, amount] : keys_) {
    if (amount > most && action_for(key) == action) most = amount;
  }
  return most;
}

double HeldKeys::axis(Action positive, Action negative) const { return amount(positive) - amount(negative); }

Controls HeldKeys::controls() const {
  constexpr double kPressed = 0.3;
  return {.thrust = axis(Action::kThrust, Action::kReverse),
          .strafe = axis(Action::kStrafeLeft, Action::kStrafeRight),
          .turn = axis(Action::kTurnLeft, Action::kTurnRight),
          .winch = axis(Action::kReelIn, Action::kPayOut),
          .fire = amount(Action::kFire) > kPressed,
          .secondary = amount(Action::kFireSecondary) > kPressed,
          .afterburner = amount(Action::kAfterburner) > kPressed};
}

}  // namespace towline

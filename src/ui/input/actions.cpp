#include "ui/input/actions.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace towline {
namespace {

std::vector<Binding> make_bindings() {
  const Text flight = trc("group of keys", "Flight");
  const Text travel = trc("group of keys", "Travel");
  const Text escorts = trc("group of keys", "Escorts");
  const Text towing = trc("group of keys", "Towing");
  const Text combat = trc("group of keys", "Combat");
  const Text outfits = trc("group of keys", "Active outfits");
  const Text game = trc("group of keys", "Game");
  const Text salvage = trc("group of keys", "Salvage");
  return {
      Binding{Action::kThrust, "thrust", flight, trc("verb", "Thrust"), {"W", "Up", "Mouse Right", "Pad RT"}},
      Binding{Action::kReverse, "reverse", flight, tr("Reverse thrust"), {"S", "Down", "", "Pad LT"}},
      Binding{Action::kTurnLeft, "left", flight, tr("Turn left"), {"A", "Left", "", "Pad LS Left"}},
      Binding{Action::kTurnRight, "right", flight, tr("Turn right"), {"D", "Right", "", "Pad LS Right"}},
      Binding{Action::kStrafeLeft, "strafe_left", flight, tr("Strafe left"), {"Q", "", "", "Pad RS Left"}},
      Binding{Action::kStrafeRight, "strafe_right", flight, tr("Strafe right"), {"E", "", "", "Pad RS Right"}},
      Binding{Action::kAfterburner, "afterburner", flight, tr("Afterburner"), {"Left Shift", "", "", "Pad LB"}},
      Binding{Action::kCycleAssist, "assist", flight, tr("Next flight assist"), {"C", "", "", ""}},
      Binding{Action::kNextShip, "next_ship", flight, tr("Next ship, in free flight"), {"N", "", "", ""}},
      Binding{Action::kLand, "land", travel, tr("Land, or take off"), {"L", "", "", "Pad Y"}},
      Binding{Action::kJump, "route", travel, tr("Follow the route"), {"J", "", "", "Pad Right"}},
      Binding{Action::kMap, "map", travel, tr("Map"), {"M", "", "", "Pad Back"}},
      Binding{Action::kLog, "log", travel, tr("Mission log"), {"I", "", "", ""}},
      Binding{Action::kHail, "hail", travel, tr("Hail, or answer one"), {"H", "", "", "Pad Left"}},
      Binding{Action::kEscortsGuard, "escorts_guard", escorts, tr("Guard me"), {"1", "", "", ""}},
      Binding{Action::kEscortsAttack, "escorts_attack", escorts, tr("Attack my target"), {"2", "", "", ""}},
      Binding{Action::kEscortsFollow, "escorts_follow", escorts, tr("Follow, and hold fire"), {"3", "", "", ""}},
      Binding{Action::kEscortsHold, "escorts_hold", escorts, tr("Wait here"), {"4", "", "", ""}},
      Binding{Action::kHarpoon, "harpoon", towing, tr("Fire the harpoon"), {"F", "", "Mouse Middle", "Pad X"}},
      Binding{Action::kReelIn, "reel_in", towing, tr("Reel in"), {"R", "", "Mouse 5", "Pad RS Up"}},
      Binding{Action::kPayOut, "pay_out", towing, tr("Pay out"), {"V", "", "Mouse 4", "Pad RS Down"}},
      Binding{Action::kLetGo, "let_go", towing, tr("Let go"), {"X", "", "", "Pad B"}},
      Binding{Action::kTowAssist, "tow_assist", towing, tr("Tow assist on or off"), {"G", "", "", ""}},
      Binding{Action::kFire, "fire", combat, trc("verb", "Fire"), {"Space", "", "Mouse Left", "Pad A"}},
      Binding{Action::kFireSecondary, "secondary", combat, tr("Fire secondary"), {"Z", "", "", "Pad RB"}},
      Binding{Action::kTargetHostile, "target_enemy", combat, tr("Target nearest enemy"), {"T", "", "", "Pad Up"}},
      Binding{Action::kTargetNearest, "target", combat, tr("Target nearest"), {"Y", "", "", ""}},
      Binding{Action::kTargetNext, "target_next", combat, tr("Next target"), {"Tab", "", "", "Pad LS"}},
      Binding{Action::kBoard, "board", combat, tr("Board, or take a pod"), {"B", "", "", "Pad Down"}},
      Binding{Action::kQuickSave, "save", game, trc("verb", "Save"), {"F5", "", "", ""}},
      Binding{Action::kRestart, "restart", game, tr("Start a run again"), {"Backspace", "", "", ""}},
      Binding{Action::kZoomIn, "zoom_in", game, tr("Zoom in"), {"=", "Keypad +", "", ""}},
      Binding{Action::kZoomOut, "zoom_out", game, tr("Zoom out"), {"-", "Keypad -", "", ""}},
      Binding{Action::kSlower, "slower", game, tr("Slow time"), {"[", "", "", ""}},
      Binding{Action::kFaster, "faster", game, tr("Speed up time"), {"]", "", "", ""}},
      Binding{Action::kPause, "pause", game, trc("verb", "Pause"), {"P", "", "", ""}},
      Binding{Action::kFullScreen, "full_screen", game, tr("Full screen"), {"F11", "", "", ""}},
      Binding{Action::kShowKeys, "keys", game, tr("This list"), {"F1", "", "", ""}},
      Binding{Action::kConsole, "console", game, tr("Lua console"), {"`", "F2", "", ""}},
      Binding{Action::kOverlay, "overlay", game, tr("Physics overlay"), {"F3", "", "", ""}},
      Binding{Action::kTimings, "timings", game, tr("Timing overlay"), {"F4", "", "", ""}},
      Binding{Action::kMenu, "menu", game, tr("Menu"), {"Escape", "", "", "Pad Start"}},
      // These are last so that they give way to a key that a player chose for something else before they were added.
      Binding{Action::kOutfit1, "outfit_1", outfits, tr("Use outfit {}", 1), {"5", "", "", "Pad RS"}},
      Binding{Action::kOutfit2, "outfit_2", outfits, tr("Use outfit {}", 2), {"6", "", "", ""}},
      Binding{Action::kOutfit3, "outfit_3", outfits, tr("Use outfit {}", 3), {"7", "", "", ""}},
      Binding{Action::kOutfit4, "outfit_4", outfits, tr("Use outfit {}", 4), {"8", "", "", ""}},
      Binding{Action::kOutfit5, "outfit_5", outfits, tr("Use outfit {}", 5), {"9", "", "", ""}},
      Binding{Action::kOutfit6, "outfit_6", outfits, tr("Use outfit {}", 6), {"0", "", "", ""}},
      Binding{Action::kGoTo, "go_to", salvage, tr("Fly to target or marker"), {"K", "", "", ""}},
      Binding{Action::kMatchTarget, "match", salvage, tr("Match the target"), {"U", "", "", ""}},
      Binding{Action::kSecondLine, "second_line", salvage, tr("Second line: fire, let go"), {"O", "", "", ""}},
      Binding{Action::kSecondReelIn, "second_reel_in", salvage, tr("Second line: reel in"), {".", "", "", ""}},
      Binding{Action::kSecondPayOut, "second_pay_out", salvage, tr("Second line: pay out"), {",", "", "", ""}},
      Binding{Action::kSwapWinches, "swap_winches", salvage, tr("Swap winch keys"), {"/", "", "", ""}},
  };
}

/// The keys of screens cannot be changed, so that no binding can lock the player out of the menus.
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
    for (const Binding& binding : bindings()) {
      const auto changed = std::ranges::find(settings.keys, binding.id, &Rebinding::action);
      for (std::size_t slot = 0; slot < kSlotDevices.size(); ++slot) {
        const bool given = changed != settings.keys.end() && slot < changed->keys.size();
        keys[binding.action].at(slot) =
            key_at(given ? std::string_view(changed->keys[slot]) : binding.defaults.at(slot));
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

std::span<const Binding> bindings() {
  static const std::vector<Binding> table = make_bindings();
  return table;
}

const Binding& binding_of(Action action) {
  const auto found = std::ranges::find(bindings(), action, &Binding::action);
  TOWLINE_ASSERT(found != bindings().end());
  return *found;
}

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
  for (const Binding& binding : bindings()) {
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
  const auto found = std::ranges::find_if(
      bindings(), [&](const Binding& other) { return other.action != action && has_key(other.action, key); });
  return found != bindings().end() ? &*found : nullptr;
}

Action action_named(std::string_view name) {
  const auto found = std::ranges::find(bindings(), name, &Binding::id);
  TOWLINE_ASSERT(found != bindings().end());
  return found->action;
}

Text prompt_for(Action action) {
  for (const Device device : {keymap().device, Device::kKeyboard}) {
    for (const Key key : keys_for(action)) {
      if (key != Key::kNone && device_of(key) == device) return verbatim(key_label(key));
    }
  }
  const Text on_screen = screen_prompt_for(action);
  return on_screen.empty() ? verbatim("?") : on_screen;
}

Text screen_prompt_for(Action action) {
  std::vector<Key> keys;
  for (const auto& [fixed_action, key] : keymap().on_screens) keys.push_back(key);
  std::ranges::copy(keys_for(action), std::back_inserter(keys));
  const Device device = keymap().device == Device::kGamepad ? Device::kGamepad : Device::kKeyboard;
  const auto found =
      std::ranges::find_if(keys, [&](Key key) { return device_of(key) == device && screen_action_for(key) == action; });
  return found != keys.end() ? verbatim(key_label(*found)) : Text{};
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
          .afterburner = amount(Action::kAfterburner) > kPressed,
          .second_winch = axis(Action::kSecondReelIn, Action::kSecondPayOut)};
}

}  // namespace towline

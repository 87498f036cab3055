#include "platform/keys.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace towline {
namespace {

struct Name {
  std::string_view name;
  std::string_view label;
};

constexpr int kFirstMouse = SDL_NUM_SCANCODES;
constexpr int kFirstButton = kFirstMouse + 5;
constexpr int kFirstAxis = kFirstButton + 15;

/// The mouse's and the gamepad's keys, which are numbered from `kFirstMouse` in SDL's order.
constexpr std::array<Name, 32> kOthers{
    {{"Mouse Left", "LMB"},  {"Mouse Middle", "MMB"}, {"Mouse Right", "RMB"}, {"Mouse 4", "MB4"},
     {"Mouse 5", "MB5"},     {"Pad A", "A"},          {"Pad B", "B"},         {"Pad X", "X"},
     {"Pad Y", "Y"},         {"Pad Back", "Back"},    {"Pad Guide", "Guide"}, {"Pad Start", "Start"},
     {"Pad LS", "LS"},       {"Pad RS", "RS"},        {"Pad LB", "LB"},       {"Pad RB", "RB"},
     {"Pad Up", "D↑"},       {"Pad Down", "D↓"},      {"Pad Left", "D←"},     {"Pad Right", "D→"},
     {"Pad LS Left", "L←"},  {"Pad LS Right", "L→"},  {"Pad LS Up", "L↑"},    {"Pad LS Down", "L↓"},
     {"Pad RS Left", "R←"},  {"Pad RS Right", "R→"},  {"Pad RS Up", "R↑"},    {"Pad RS Down", "R↓"},
     {"Pad LT Back", "LT-"}, {"Pad LT", "LT"},        {"Pad RT Back", "RT-"}, {"Pad RT", "RT"}}};

constexpr std::array<Name, 9> kShortLabels{{{"Up", "↑"},
                                            {"Down", "↓"},
                                            {"Left", "←"},
                                            {"Right", "→"},
                                            {"Escape", "Esc"},
                                            {"Backspace", "Bksp"},
                                            {"Return", "Enter"},
                                            {"Left Shift", "Shift"},
                                            {"Left Ctrl", "Ctrl"}}};

/// A key that SDL has no name for, such as the one beside the left Shift on ISO keyboards, is named by its scancode.
constexpr std::string_view kNumbered = "Key ";

const Name* other(Key key) {
  const int index = static_cast<int>(key) - kFirstMouse;
  return index >= 0 ? &kOthers.at(static_cast<std::size_t>(index)) : nullptr;
}

}  // namespace

Key key_at(std::string_view name) {
  if (const auto found = std::ranges::find(kOthers, name, &Name::name); found != kOthers.end())
    return static_cast<Key>(kFirstMouse + (found - kOthers.begin()));
  if (!name.starts_with(kNumbered)) return static_cast<Key>(SDL_GetScancodeFromName(std::string(name).c_str()));
  int scancode = 0;
  std::from_chars(name.data() + kNumbered.size(), name.data() + name.size(), scancode);
  return scancode > 0 && scancode < kFirstMouse ? static_cast<Key>(scancode) : Key::kNone;
}

std::string key_name(Key key) {
  if (other(key) != nullptr) return std::string(other(key)->name);
  const auto scancode = static_cast<SDL_Scancode>(key);
  const char* name = SDL_GetScancodeName(scancode);
  // Some keys share a name, which then leads back to only one of them.
  return SDL_GetScancodeFromName(name) == scancode ? name : std::string(kNumbered) + std::to_string(scancode);
}

std::string key_label(Key key) {
  if (other(key) != nullptr) return std::string(other(key)->label);
  const auto scancode = static_cast<SDL_Scancode>(key);
  std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
  if (name.empty()) name = key_name(key);
  const auto shorter = std::ranges::find(kShortLabels, std::string_view(name), &Name::name);
  return shorter != kShortLabels.end() ? std::string(shorter->label) : name;
}

Device device_of(Key key) {
  const int number = static_cast<int>(key);
  return number < kFirstMouse ? Device::kKeyboard : number < kFirstButton ? Device::kMouse : Device::kGamepad;
}

bool is_stick(Key key) {
  return key >= axis_key(SDL_CONTROLLER_AXIS_LEFTX, false) && key <= axis_key(SDL_CONTROLLER_AXIS_RIGHTY, true);
}

Key mouse_key(int button) {
  return button >= 1 && kFirstMouse + button <= kFirstButton ? static_cast<Key>(kFirstMouse + button - 1) : Key::kNone;
}
Key pad_key(int button) {
  return kFirstButton + button < kFirstAxis ? static_cast<Key>(kFirstButton + button) : Key::kNone;
}
Key axis_key(int axis, bool positive) {
  return axis < SDL_CONTROLLER_AXIS_MAX ? static_cast<Key>(kFirstAxis + 2 * axis + (positive ? 1 : 0)) : Key::kNone;
}

}  // namespace towline

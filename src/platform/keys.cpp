#include "platform/keys.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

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

const Name* other(Key key) {
  const int index = static_cast<int>(key) - kFirstMouse;
  return index >= 0 ? &kOthers.at(static_cast<std::size_t>(index)) : nullptr;
}

}  // namespace

Key key_at(std::string_view name) {
  const auto* const found = std::ranges::find(kOthers, name, &Name::name);
  return static_cast<Key>(found != kOthers.end()
                              ? kFirstMouse + (found - kOthers.begin())
                              : static_cast<int>(SDL_GetScancodeFromName(std::string(name).c_str())));
}

std::string key_name(Key key) {
  return std::string(other(key) != nullptr ? other(key)->name : SDL_GetScancodeName(static_cast<SDL_Scancode>(key)));
}

std::string key_label(Key key) {
  if (other(key) != nullptr) return std::string(other(key)->label);
  const auto scancode = static_cast<SDL_Scancode>(key);
  std::string_view name = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
  if (name.empty()) name = SDL_GetScancodeName(scancode);
  const auto* const shorter = std::ranges::find(kShortLabels, name, &Name::name);
  return std::string(shorter != kShortLabels.end() ? shorter->label : name);
}

Device device_of(Key key) {
  const int number = static_cast<int>(key);
  return number < kFirstMouse ? Device::kKeyboard : number < kFirstButton ? Device::kMouse : Device::kGamepad;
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

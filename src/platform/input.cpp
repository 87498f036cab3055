#include "platform/input.hpp"

#include <SDL.h>

#include <array>
#include <string_view>

namespace towline {
namespace {

using Type = InputEvent::Type;

constexpr std::array<std::pair<std::string_view, const char*>, 9> kShortLabels{{{"Up", "↑"},
                                                                                {"Down", "↓"},
                                                                                {"Left", "←"},
                                                                                {"Right", "→"},
                                                                                {"Escape", "Esc"},
                                                                                {"Backspace", "Bksp"},
                                                                                {"Return", "Enter"},
                                                                                {"Left Shift", "Shift"},
                                                                                {"Left Ctrl", "Ctrl"}}};

std::optional<InputEvent> translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_QUIT:
      return InputEvent{Type::kQuit};
    case SDL_KEYDOWN:
      return InputEvent{event.key.repeat != 0 ? Type::kKeyRepeat : Type::kKeyDown,
                        static_cast<Key>(event.key.keysym.scancode)};
    case SDL_KEYUP:
      return InputEvent{Type::kKeyUp, static_cast<Key>(event.key.keysym.scancode)};
    case SDL_MOUSEMOTION:
      return InputEvent{.type = Type::kMouseMove, .mouse = {event.motion.x * 1.0, event.motion.y * 1.0}};
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
      return InputEvent{.type = Type::kClick, .mouse = {event.button.x * 1.0, event.button.y * 1.0}};
    case SDL_TEXTINPUT:
      return InputEvent{.type = Type::kText, .text = event.text.text};
    case SDL_MOUSEWHEEL:
      return InputEvent{.type = Type::kWheel, .wheel = event.wheel.preciseY};
    default:
      return std::nullopt;
  }
}

}  // namespace

Key key_at(const char* us_name) { return static_cast<Key>(SDL_GetScancodeFromName(us_name)); }

std::string key_label(Key key) {
  const auto scancode = static_cast<SDL_Scancode>(key);
  std::string_view name = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
  if (name.empty()) name = SDL_GetScancodeName(scancode);
  for (const auto& [full, label] : kShortLabels) {
    if (name == full) return label;
  }
  return std::string(name);
}

std::optional<InputEvent> next_input_event() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    std::optional<InputEvent> translated = translate(event);
    if (!translated) continue;
    // A key and its letter are one event, so the key that opens a text field is not also typed into it.
    if (SDL_Event next; event.type == SDL_KEYDOWN &&
                        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                        next.type == SDL_TEXTINPUT) {
      SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
      translated->text = next.text.text;
    }
    return translated;
  }
  return std::nullopt;
}

void allow_typing(bool allowed) {
  if (allowed != (SDL_IsTextInputActive() == SDL_TRUE)) allowed ? SDL_StartTextInput() : SDL_StopTextInput();
}

}  // namespace towline

#include "platform/input.hpp"

#include <SDL.h>

#include <algorithm>
#include <memory>

namespace towline {
namespace {

using Type = InputEvent::Type;

constexpr double kDeadZone = 0.16;
// The two thresholds are apart, so that a stick that rests between them does not chatter.
constexpr double kPressed = 0.55;
constexpr double kReleased = 0.35;

InputEvent press(bool down, Key key) { return {down ? Type::kKeyDown : Type::kKeyUp, key, down ? 1.0 : 0.0}; }

/// A key and its letter are one event, so the key that opens a text field is not also typed into it.
std::string take_letter() {
  SDL_Event next;
  if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 || next.type != SDL_TEXTINPUT) return "";
  SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
  return next.text.text;
}

std::optional<InputEvent> translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_QUIT:
      return InputEvent{Type::kQuit};
    case SDL_KEYDOWN:
      return InputEvent{event.key.repeat != 0 ? Type::kKeyRepeat : Type::kKeyDown,
                        static_cast<Key>(event.key.keysym.scancode),
                        1,
                        {},
                        take_letter()};
    case SDL_KEYUP:
      return press(false, static_cast<Key>(event.key.keysym.scancode));
    case SDL_MOUSEMOTION:
      return InputEvent{.type = Type::kMouseMove, .mouse = {event.motion.x * 1.0, event.motion.y * 1.0}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      InputEvent click = press(event.type == SDL_MOUSEBUTTONDOWN, mouse_key(event.button.button));
      click.mouse = {event.button.x * 1.0, event.button.y * 1.0};
      return click;
    }
    case SDL_TEXTINPUT:
      return InputEvent{.type = Type::kText, .text = event.text.text};
    case SDL_MOUSEWHEEL:
      return InputEvent{.type = Type::kWheel, .amount = event.wheel.preciseY};
    case SDL_DROPFILE: {
      const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
      return InputEvent{.type = Type::kDrop, .text = path.get()};
    }
    case SDL_WINDOWEVENT:
      return event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ? std::optional(InputEvent{Type::kFocusLost})
                                                              : std::nullopt;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return press(event.type == SDL_CONTROLLERBUTTONDOWN, pad_key(event.cbutton.button));
    case SDL_CONTROLLERDEVICEADDED:
      return SDL_GameControllerOpen(event.cdevice.which) != nullptr ? std::optional(InputEvent{Type::kPadAdded})
                                                                    : std::nullopt;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      return InputEvent{Type::kPadRemoved};
    default:
      return std::nullopt;
  }
}

}  // namespace

// Without gamepads, the rest still works.
Input::Input() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }
Input::~Input() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::optional<InputEvent> Input::next() {
  for (SDL_Event event; waiting_.empty() && SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_CONTROLLERAXISMOTION) {
      const double value = event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX};
      lean(axis_key(event.caxis.axis, false), -value);
      lean(axis_key(event.caxis.axis, true), value);
    } else if (std::optional<InputEvent> translated = translate(event)) {
      waiting_.push_back(std::move(*translated));
    }
  }
  if (waiting_.empty()) return std::nullopt;
  InputEvent event = std::move(waiting_.front());
  waiting_.pop_front();
  return event;
}

void Input::lean(Key key, double amount) {
  Type type = Type::kAxisMove;
  if (amount > kPressed && leaning_.insert(key).second) type = Type::kKeyDown;
  if (amount < kReleased && leaning_.erase(key) > 0) type = Type::kKeyUp;
  waiting_.push_back({type, key, std::clamp((amount - kDeadZone) / (1 - kDeadZone), 0.0, 1.0)});
}

void allow_typing(bool allowed) {
  if (allowed != (SDL_IsTextInputActive() == SDL_TRUE)) allowed ? SDL_StartTextInput() : SDL_StopTextInput();
}

void copy_to_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace towline

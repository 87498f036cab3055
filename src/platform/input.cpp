#include "platform/input.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace towline {
namespace {

using Type = InputEvent::Type;

constexpr double kTriggerDeadZone = 0.16;
// The two thresholds are apart, so that a stick that rests between them does not chatter.
constexpr double kPressed = 0.55;
constexpr double kReleased = 0.35;

InputEvent press(bool down, Key key) { return {down ? Type::kKeyDown : Type::kKeyUp, key, down ? 1.0 : 0.0}; }

/// Text input starts a frame after the key that opens a text field, and a quick typist may not have waited. Until then
/// a key stands for the ASCII letter that is on it.
std::string letter_on(const SDL_Keysym& key) {
  const bool shifted = (key.mod & KMOD_SHIFT) != 0;
  if (key.sym < ' ' || key.sym > '~' || (key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0) return "";
  if (key.sym < 'a' || key.sym > 'z') return shifted ? "" : std::string(1, static_cast<char>(key.sym));
  return {static_cast<char>(shifted != ((key.mod & KMOD_CAPS) != 0) ? SDL_toupper(key.sym) : key.sym)};
}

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
                        SDL_IsTextInputActive() == SDL_TRUE ? take_letter() : letter_on(event.key.keysym)};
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
    case SDL_DROPTEXT:
      SDL_free(event.drop.file);
      return std::nullopt;
    case SDL_CONTROLLERDEVICEADDED:
      return SDL_GameControllerOpen(event.cdevice.which) != nullptr ? std::optional(InputEvent{Type::kPadAdded})
                                                                    : std::nullopt;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED:
      if (event.adevice.iscapture != 0) return std::nullopt;
      return InputEvent{event.type == SDL_AUDIODEVICEADDED ? Type::kAudioAdded : Type::kAudioRemoved};
    case SDL_RENDER_DEVICE_RESET:
      return InputEvent{Type::kTexturesLost};
    default:
      return std::nullopt;
  }
}

}  // namespace

// Without gamepads, the rest still works.
Input::Input() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }
Input::~Input() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::optional<InputEvent> Input::next() {
  for (SDL_Event event; waiting_.empty() && SDL_PollEvent(&event) != 0;) take(event);
  if (waiting_.empty()) return std::nullopt;
  InputEvent event = std::move(waiting_.front());
  waiting_.pop_front();
  return event;
}

void Input::take(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERAXISMOTION) {
    const double value = event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX};
    if (!heeds(event.caxis.which, std::abs(value) > kPressed)) return;
    lean(axis_key(event.caxis.axis, false), -value);
    lean(axis_key(event.caxis.axis, true), value);
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
    if (!heeds(event.cbutton.which, down)) return;
    const Key key = pad_key(event.cbutton.button);
    down ? static_cast<void>(pad_keys_down_.insert(key)) : static_cast<void>(pad_keys_down_.erase(key));
    waiting_.push_back(press(down, key));
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    if (!heeds(event.cdevice.which, false)) return;
    let_go_of_pad();
    waiting_.push_back({Type::kPadRemoved});
  } else if (std::optional<InputEvent> translated = translate(event)) {
    waiting_.push_back(std::move(*translated));
  }
}

bool Input::heeds(std::int32_t pad, bool is_deliberate) {
  if (is_deliberate && pad != pad_) {
    if (pad_ >= 0) let_go_of_pad();
    pad_ = pad;
  }
  return pad_ < 0 || pad == pad_;
}

void Input::let_go_of_pad() {
  pad_ = -1;
  for (const Key key : std::exchange(pad_keys_down_, {})) waiting_.push_back(press(false, key));
  for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis) {
    for (const bool positive : {false, true}) lean(axis_key(axis, positive), 0);
  }
}

void Input::lean(Key key, double amount) {
  Type type = Type::kAxisMove;
  if (amount > kPressed && pad_keys_down_.insert(key).second) type = Type::kKeyDown;
  if (amount < kReleased && pad_keys_down_.erase(key) > 0) type = Type::kKeyUp;
  const double dead_zone = is_stick(key) ? stick_dead_zone : kTriggerDeadZone;
  waiting_.push_back({type, key, std::clamp((amount - dead_zone) / (1 - dead_zone), 0.0, 1.0)});
}

void Input::rumble(double heavy, double light) const {
  // A rumble that is not renewed ends by itself, so a stalled game does not leave the motors running.
  constexpr Uint32 kMilliseconds = 120;
  const auto power = [](double strength) { return static_cast<Uint16>(std::clamp(strength, 0.0, 1.0) * UINT16_MAX); };
  if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(pad_))
    SDL_GameControllerRumble(pad, power(heavy), power(light), kMilliseconds);
}

void allow_typing(bool allowed) {
  if (allowed != (SDL_IsTextInputActive() == SDL_TRUE)) allowed ? SDL_StartTextInput() : SDL_StopTextInput();
}

void copy_to_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace towline

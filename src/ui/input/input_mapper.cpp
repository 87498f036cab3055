#include "ui/input/input_mapper.hpp"

#include "core/maths.hpp"
#include "game/sim_channel.hpp"
#include "sim/combat/weapons.hpp"

namespace towline {
namespace {

using InputType = InputEvent::Type;

constexpr double kFirstRepeat = 0.4;  // s
constexpr double kNextRepeat = 0.09;  // s

/// A held key moves the focus or types again, and never presses a button again.
bool repeats(Key key, const std::string& text, const Focus& focus) {
  if (focus.typing) return !text.empty() || key == key_at("Backspace");
  const std::optional<Action> action = screen_action_for(key);
  return action && *action <= Action::kTurnRight && !focus.capturing;
}

}  // namespace

void InputMapper::take(const InputEvent& event, const Focus* focus, double points, const std::vector<HotSpot>& spots) {
  const bool moves = event.type == InputType::kMouseMove ||
                     (event.type == InputType::kKeyDown && device_of(event.key) == Device::kMouse);
  if (moves && !ui_inputs.empty() && ui_inputs.back().pointer && ui_inputs.back().key == Key::kNone)
    ui_inputs.pop_back();
  if (event.type == InputType::kMouseMove) ui_inputs.push_back({.pointer = event.mouse * points});
  if (event.type == InputType::kWheel) {
    // A touchpad sends many small events, which a screen would take a frame each to answer.
    if (ui_inputs.empty() || ui_inputs.back().wheel == 0) ui_inputs.emplace_back();
    ui_inputs.back().wheel += event.amount;
  }
  keys_changed_ =
      keys_changed_ || ((event.type == InputType::kKeyDown || event.type == InputType::kKeyUp) && !is_stick(event.key));
  if (event.type == InputType::kKeyDown) press(event, focus, event.mouse * points, spots);
  if (event.type == InputType::kAxisMove || event.type == InputType::kKeyUp) held_.set(event.key, event.amount);
  if (event.type == InputType::kKeyUp && event.key == repeating_) repeating_ = Key::kNone;
  if (event.type == InputType::kKeyUp && device_of(event.key) == Device::kMouse) held_spot_.reset();
  if (event.type == InputType::kKeyUp && event.key == key_at("Mouse Left") && focus != nullptr)
    ui_inputs.push_back({.release = true});
  if (event.type == InputType::kPadRemoved) held_.release_all();
  const bool repeated = event.type == InputType::kKeyRepeat && focus != nullptr && ui_inputs.empty() &&
                        event.key == pressed_on_screen_ && repeats(event.key, event.text, *focus);
  if (repeated || event.type == InputType::kText) ui_inputs.push_back({event.key, event.text});
}

void InputMapper::press(const InputEvent& event, const Focus* focus, Vec2 pointer, const std::vector<HotSpot>& spots) {
  const Device device = device_of(event.key);
  note_device(device);
  UiInput input{event.key, event.text};
  if (device == Device::kMouse) {
    input.pointer = pointer;
    input.click = event.key == key_at("Mouse Left");
  }
  const auto spot = std::ranges::find_if(spots, [&](const HotSpot& one) { return one.area.contains(pointer); });
  if (input.click && focus == nullptr && spot != spots.end()) {
    held_spot_ = spot->action;
    input = {.action = spot->action};
  } else if (focus == nullptr || device == Device::kKeyboard) {
    // The button that chooses on a screen is the one that fires, once the screen has gone.
    held_.set(event.key, event.key == key_at("Space") && focus != nullptr ? 0 : event.amount);
  }
  ui_inputs.push_back(std::move(input));
  pressed_on_screen_ = focus != nullptr ? event.key : Key::kNone;
  repeating_ = device == Device::kGamepad && focus != nullptr ? event.key : Key::kNone;
  repeat_in_ = kFirstRepeat;
}

void InputMapper::repeat(const Focus* focus, double elapsed) {
  // One slow frame is not a long press.
  repeat_in_ -= std::min(elapsed, kNextRepeat / 2);
  if (repeat_in_ > 0 || focus == nullptr || !ui_inputs.empty() || !repeats(repeating_, "", *focus)) return;
  ui_inputs.push_back({repeating_});
  repeat_in_ = kNextRepeat;
}

void InputMapper::steer(SimChannel& channel, const Snapshot& snapshot, bool in_flight, std::optional<double> aim) {
  if (!snapshot.player) return;
  HeldKeys held = held_;
  if (held_spot_) held.set(keys_for(*held_spot_)[0], 1);
  SetControls wanted{snapshot.player->ship.id, in_flight ? held.controls() : Controls{}};
  aim_ = aim.value_or(aim_);
  if (winches_swapped) std::swap(wanted.controls.winch, wanted.controls.second_winch);
  // A player who has swapped the only gun for an ion gun still expects the main trigger to shoot.
  if (const OutfitDef* weapon = main_weapon(snapshot.player->state); weapon != nullptr && weapon->weapon.secondary)
    wanted.controls.secondary = wanted.controls.secondary || wanted.controls.fire;
  if (in_flight && wanted.controls.turn == 0) wanted.controls.turn = aim_;
  // Idle keys say nothing to a new ship, which leaves a scenario's own controls alone.
  if (wanted.ship != steering_.ship) steering_ = {wanted.ship};
  // Keys that are still held when a mission gives the controls back must then be sent afresh.
  if (snapshot.controls_locked()) wanted = steering_ = {wanted.ship};
  const bool by_keys = std::exchange(keys_changed_, false) || !in_flight;
  if (wanted.controls == steering_.controls) return;
  steering_ = wanted;
  by_keys ? channel.send(wanted) : channel.amend(wanted);
}

void InputMapper::release_controls(SimChannel& channel, ShipId ship) { channel.send(steering_ = {ship}); }

double turn_toward(const Snapshot& snapshot, const ViewTransform& view, Vec2 pointer) {
  // The last of the turn takes about this many seconds, which is enough for the controls' delay.
  constexpr double kEasing = 0.12;
  constexpr double kCloseEnough = 0.01;  // rad
  const PlayerView& player = *snapshot.player;
  const Vec2 offset = ViewTransform::flipped(pointer - view.to_screen(player.ship.pos));
  const double error = wrap_angle(angle_of(offset) - player.ship.heading);
  if (std::abs(error) < kCloseEnough || length(offset) < 12 || player.state.stats.turn == 0) return 0;
  return std::clamp(error / (to_radians(player.state.stats.turn) * kEasing), -1.0, 1.0);
}

}  // namespace towline

#pragma once

#include <deque>

#include "platform/input.hpp"
#include "sim/commands.hpp"
#include "snapshot/snapshot.hpp"
#include "ui/input/ui_input.hpp"
#include "view/frame/camera.hpp"

namespace towline {

class SimChannel;

/// Turns held keys into the ship's controls, and queues all other input for the interface.
class InputMapper {
 public:
  /// `focus` is that of the screen that is showing, or null in flight. `points` is the points in each of the window's
  /// units. `spots` are where a click stands for a key.
  void take(const InputEvent& event, const Focus* focus, double points, const std::vector<HotSpot>& spots);

  /// Repeats a held button on a screen, because a gamepad has no key repeat of its own.
  void repeat(const Focus* focus, double elapsed);

  /// Sends the controls, if they have changed. `aim` is the turn that mouse flight asks for, or nothing to keep the
  /// last.
  void steer(SimChannel& channel, const Snapshot& snapshot, bool in_flight, std::optional<double> aim);

  /// Whether a key or a button is held for thrust. A hint that is held down does not count.
  [[nodiscard]] bool is_thrusting() const { return held_.controls().thrust != 0; }
  /// Clears the ship's controls, because a key that was down when a game was saved is not down when it is loaded.
  void release_controls(SimChannel& channel, ShipId ship);

  [[nodiscard]] double zooming() const { return held_.axis(Action::kZoomIn, Action::kZoomOut); }

  /// Each winch's keys work the other winch, which is how a gamepad works a second line.
  bool winches_swapped = false;

  /// A screen takes one input each frame, and only once it shows the effect of the last, so that fast typing is never
  /// misread.
  std::deque<UiInput> ui_inputs;

 private:
  void press(const InputEvent& event, const Focus* focus, Vec2 pointer, const std::vector<HotSpot>& spots);

  HeldKeys held_;
  std::optional<Action> held_spot_;
  SetControls steering_;  ///< The controls that were last sent.
  double aim_ = 0;
  bool keys_changed_ =
      false;  ///< A key or a button has moved since `steer` last ran, so that change needs its own tick.
  Key repeating_ = Key::kNone;
  Key pressed_on_screen_ = Key::kNone;  ///< Only this key repeats, so thrust held from flight chooses nothing.
  double repeat_in_ = 0;
};

/// The turn that brings the player's nose round to a point on the screen.
double turn_toward(const Snapshot& snapshot, const ViewTransform& view, Vec2 pointer);

}  // namespace towline

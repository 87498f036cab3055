#pragma once

#include <deque>
#include <memory>
#include <string>

#include "platform/window.hpp"
#include "ui/desk.hpp"
#include "ui/menus.hpp"
#include "view/scene.hpp"

namespace towline {

struct GameData;

/// The window's side of a running game: it turns input into commands and draws what the link publishes.
class Cockpit {
 public:
  /// With no `saves`, a scenario is in charge.
  Cockpit(Window& window, const GameData& data, Link& link, std::optional<SaveFolder> saves = {});

  /// Runs until the player quits or the link closes.
  void run();

  /// Draws this snapshot as the player would see it, and saves that as a PNG.
  void screenshot(const Snapshot& snapshot, const std::string& path);

 private:
  void handle(const InputEvent& event);
  /// Takes the gestures that are waiting, and returns the one, if any, that is for a screen.
  Gesture take_gestures(bool settled);
  void act(const Gesture& gesture);
  void steer();
  void follow(const Snapshot& snapshot);
  void draw(const Snapshot& snapshot, double blend, double elapsed, Gesture gesture);
  void draw_overlays(const Frame& frame, double elapsed);
  /// Null in flight.
  [[nodiscard]] std::shared_ptr<Screen> screen() const {
    return !desk_.screens.empty() ? desk_.screens.back() : talk_ ? talk_ : port_;
  }

  Window& window_;
  Scene scene_;
  Desk desk_;
  std::shared_ptr<const Snapshot> snapshot_;
  std::shared_ptr<Screen> port_;  ///< While the player is landed.
  std::string port_id_;
  std::shared_ptr<Screen> talk_;  ///< While a conversation is waiting.
  Judge judge_;
  Feed feed_;

  HeldKeys held_;
  SetControls steering_;  ///< As last sent.
  /// A screen takes one each frame, and only once it shows what the last did, so that fast typing is never misread.
  std::deque<Gesture> gestures_;
  Vec2 mouse_{-1, -1};

  std::vector<Rect> overlays_;  ///< Where this drew last frame, for markers to avoid.
  double pixels_per_point_ = 1;
  Lens lens_;  ///< As last drawn, for clicks.
  std::uint64_t game_seen_ = 0;
  std::uint64_t faults_seen_ = 0;
  std::uint64_t events_seen_ = 0;
};

}  // namespace towline

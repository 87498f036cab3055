#pragma once

#include <string>

#include "game/link.hpp"
#include "ui/actions.hpp"
#include "ui/menus.hpp"
#include "ui/notice.hpp"
#include "view/scene.hpp"

namespace towline {

struct GameData;

/// The window's side of a running game: it turns input into commands and draws what the link publishes.
class Cockpit {
 public:
  Cockpit(Window& window, const GameData& data, Link& link);

  /// Runs until the player quits or the link closes.
  void run();

  /// Starts afresh with a command that clears the world. From then on the menu offers the other ways to play.
  void begin(const Command& start);

  /// Draws this snapshot as the player would see it, and saves that as a PNG.
  void screenshot(const Snapshot& snapshot, const std::string& path);

 private:
  void handle(const InputEvent& event);
  void press(Action action);
  void press_in_flight(Action action, const PlayerView& player);
  void point(Vec2 mouse, bool click);
  void steer();
  void tell_news(const Snapshot& snapshot);
  void draw(const Snapshot& snapshot, double blend, double elapsed);

  [[nodiscard]] bool covered() const { return menus_.open || showing_keys_; }

  Window& window_;
  const GameData& data_;
  Link& link_;
  Scene scene_;
  std::shared_ptr<const Snapshot> snapshot_;

  HeldKeys held_;
  SetControls steering_;  ///< As last sent.
  Pace pace_;
  Menus menus_;
  bool showing_keys_ = false;
  Notice notice_;
  std::vector<Rect> overlays_;  ///< Where this drew last frame, for markers to avoid.
  double pixels_per_point_ = 1;

  Lens lens_;  ///< As last drawn, for clicks.
  std::string fault_seen_;
  std::uint64_t events_seen_ = 0;
};

}  // namespace towline

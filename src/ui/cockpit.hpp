#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/link.hpp"
#include "ui/actions.hpp"
#include "ui/coach.hpp"
#include "ui/menu.hpp"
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
  void choose(const std::function<void()>& choice);
  void steer();
  void open_menu();
  void follow_snapshot(double elapsed);
  void offer_ways_to_play(std::vector<MenuItem>& items);
  void draw(const Snapshot& snapshot, double blend, double elapsed);

  [[nodiscard]] bool covered() const { return menu_ || showing_keys_; }

  Window& window_;
  const GameData& data_;
  Link& link_;
  Scene scene_;
  std::shared_ptr<const Snapshot> snapshot_;

  HeldKeys held_;
  SetControls steering_;  ///< As last sent.
  Pace pace_;
  std::optional<Menu> menu_;
  bool showing_keys_ = false;
  Notice notice_;
  std::vector<Rect> overlays_;  ///< Where this drew last frame, for markers to avoid.
  double pixels_per_point_ = 1;

  std::optional<Command> start_;  ///< Empty while a scenario is in charge.
  ShipId judged_;                 ///< The load of the last course to have had its verdict.
  std::optional<Verdict> verdict_;
  double verdict_wait_ = 0;
  std::map<std::string, double> best_times_;
  double events_seen_until_ = 0;
};

}  // namespace towline

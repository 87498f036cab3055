#pragma once

#include <map>
#include <optional>
#include <string>

#include "ui/hud/coach.hpp"
#include "ui/widgets/ui_context.hpp"

namespace towline {

// The menus that choose what to play, and that come up when it stops.

/// Leaves the game that is being played.
void open_title(UiContext& ui);

void open_pause_menu(UiContext& ui, const Snapshot& snapshot);
void open_key_list(UiContext& ui);

/// Opens a verdict, a moment after the player's run has ended.
class ResultWatcher {
 public:
  void update(UiContext& ui, const Snapshot& snapshot, double elapsed);

 private:
  std::pair<std::uint64_t, ShipId>
      judged_;  ///< The game and the player's ship in the last run to have had its verdict.
  std::optional<Notification> verdict_;
  double wait_ = 0;
  std::map<std::string, double> best_times_;
};

}  // namespace towline

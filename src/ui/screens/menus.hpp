#pragma once

#include <optional>
#include <string>

#include "ui/hud/prompts.hpp"
#include "ui/widgets/ui_context.hpp"

namespace towline {

// The menus that choose what to play, and that come up when it stops.

/// Leaves the game that is being played, and opens the title screen.
void open_title(UiContext& ui);

void open_pause_menu(UiContext& ui, const Snapshot& snapshot);
void open_key_list(UiContext& ui);

/// Opens the result menu a moment after the player's run has ended.
class ResultWatcher {
 public:
  void update(UiContext& ui, const Snapshot& snapshot, double elapsed);

 private:
  /// The game and the player's ship of the last run whose result was worked out.
  std::pair<std::uint64_t, ShipId> last_run_;
  std::pair<std::uint64_t, ShipId> last_beaten_;  ///< The same, for the last skirmish in which the ship was disabled.
  std::optional<Notification> result_;
  double wait_ = 0;
};

}  // namespace towline

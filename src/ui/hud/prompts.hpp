#pragma once

#include <optional>
#include <string>

#include "persist/best_times.hpp"
#include "ui/widgets/key_list.hpp"
#include "view/frame/frame.hpp"

// What the game tells the player to do next.
namespace towline {

/// The few keys that matter just now.
std::vector<Hint> hints_for(const Snapshot& snapshot);

/// One line on what the player should do next, which may be empty, and the keys for it.
Hint objective_for(const Snapshot& snapshot);

/// Marks what the harpoon would bite, with its key.
void draw_harpoon_prompt(const Frame& frame, const ShipView& target);

/// Whether the task in hand is to cut a seam.
bool is_cutting(const CourseRun& run);

struct Notification {
  Text title;
  std::vector<Text> lines;
};

/// Returns how the player's run ended, once it has. Keeps `best_times`, by course and ship, up to date.
std::optional<Notification> run_result(const Snapshot& snapshot, BestTimes& best_times);

/// What to tell the player of an event, if anything.
std::optional<Notification> notification_for(const Event& event, const Snapshot& snapshot);

}  // namespace towline

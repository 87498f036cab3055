#pragma once

#include <map>
#include <optional>
#include <string>

#include "ui/key_list.hpp"
#include "view/frame.hpp"

// What the game tells the player to do next.
namespace towline {

/// The few keys that matter just now.
std::vector<Hint> hints_for(const Snapshot& snapshot);

/// One line on what a course wants next, or empty.
std::string objective_for(const Snapshot& snapshot);

/// Marks what the harpoon would bite, with its key.
void draw_harpoon_prompt(const Frame& frame, const ShipView& target);

struct Verdict {
  std::string title;
  std::vector<std::string> lines;
};

/// How a course ended, once it has. It keeps `best_times`, by the course's id, up to date.
std::optional<Verdict> course_verdict(const Snapshot& snapshot, std::map<std::string, double>& best_times);

}  // namespace towline

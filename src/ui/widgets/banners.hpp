#pragma once

#include <vector>

#include "view/frame/frame.hpp"

namespace towline {

/// Shows bad news of missions in large type. Unlike a `Notice`, a banner is not replaced by the next message or cleared
/// by landing, and stays for its whole time. That is real time, so time compression does not shorten it.
class Banners {
 public:
  void show(Text text);
  /// Over a screen the banners go at the foot, clear of the tabs and the first rows of lists.
  void draw(const Frame& frame, double elapsed, bool over_screen);

 private:
  struct Banner {
    Text text;
    double time_left = 0;
  };
  std::vector<Banner> waiting_;  ///< Oldest first. Only the first few are shown, and only their time runs.
};

}  // namespace towline

#pragma once

#include <vector>

#include "ui/widgets/free_space.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// Shows bad news of missions in large type. Unlike a `Notice`, a banner is not replaced by the next message or cleared
/// by landing, and stays for its whole time. That is real time, so time compression does not shorten it.
class Banners {
 public:
  void show(Text text);
  /// Draws them where they cover nothing that is `occupied`, and adds them to that.
  void draw(const Frame& frame, double elapsed, Occupied& occupied);

 private:
  struct Banner {
    Text text;
    double time_left = 0;
    Rect area = {};
  };
  std::vector<Banner> waiting_;  ///< Oldest first. Only the first few are shown, and only their time runs.
};

}  // namespace towline

#pragma once

#include <vector>

#include "view/frame/frame.hpp"

namespace towline {

/// One short message at a time, at the top of the screen and clear of the action, which fades by itself.
class Notice {
 public:
  void show(Text title, Text detail = {});
  /// Over a screen the notice goes higher, where it covers no button.
  /// In flight it is drawn below `top`, which is how far down the middle of the screen is taken.
  void draw(const Frame& frame, double elapsed, bool over_screen, double top);

 private:
  Text title_;
  Text detail_;
  double time_left_ = 0;
};

/// The career's newest messages, down the left of the screen.
class MessageFeed {
 public:
  /// Returns the messages that are new since the last call.
  std::vector<Message> update(const Snapshot& snapshot);
  /// Draws the messages from `top` down. Returns the area that they cover.
  Rect draw(const Frame& frame, double top, double elapsed);

 private:
  std::uint64_t game_number_ = 0;
  std::uint64_t seen_ = 0;
  std::vector<std::pair<Message, double>> showing_;  ///< Each message has the seconds that it has left.
};

}  // namespace towline

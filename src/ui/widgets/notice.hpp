#pragma once

#include <vector>

#include "ui/widgets/free_space.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// One short message at a time, at the top of the screen and clear of the action, which fades by itself.
class Notice {
 public:
  void show(Text title, Text detail = {});
  /// Draws it where it covers nothing that is `occupied`, as near to the top middle as it can, and adds it to that.
  void draw(const Frame& frame, double elapsed, Occupied& occupied);

 private:
  Text title_;
  Text detail_;
  double time_left_ = 0;
  Rect area_;
};

/// The career's newest messages, down the left of the screen.
class MessageFeed {
 public:
  /// Returns the messages that are new since the last call.
  std::vector<Message> update(const Snapshot& snapshot);
  /// Draws the messages from `top` down, as far as `bottom`. Returns the area that they cover.
  Rect draw(const Frame& frame, double top, double bottom, double elapsed);

 private:
  std::uint64_t game_number_ = 0;
  std::uint64_t seen_ = 0;
  std::vector<std::pair<Message, double>> showing_;  ///< Each message has the seconds that it has left.
};

}  // namespace towline

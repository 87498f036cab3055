#pragma once

#include <string>

#include "view/frame/frame.hpp"

namespace towline {

/// One short message at a time, at the top of the screen and clear of the action, which fades by itself.
class Notice {
 public:
  void show(std::string title, std::string detail = {});
  /// Over a screen it goes higher, where it covers no button.
  void draw(const Frame& frame, double elapsed, bool over_screen);

 private:
  std::string title_;
  std::string detail_;
  double time_left_ = 0;
};

/// The career's newest messages, down the left of the screen.
class Feed {
 public:
  /// Returns the messages that are new since the last call.
  std::vector<Message> update(const Snapshot& snapshot);
  /// From `top` down. Returns the area that it covers.
  Rect draw(const Frame& frame, double top, double elapsed);

 private:
  std::uint64_t game_number_ = 0;
  std::uint64_t seen_ = 0;
  std::vector<std::pair<Message, double>> showing_;  ///< With the seconds that each has left.
};

}  // namespace towline

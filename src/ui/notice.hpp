#pragma once

#include <string>

#include "view/frame.hpp"

namespace towline {

/// One short message at a time, at the top of the screen and clear of the action, which fades by itself.
class Notice {
 public:
  void show(std::string title, std::string detail = {});
  void draw(const Frame& frame, double elapsed);

 private:
  std::string title_;
  std::string detail_;
  double time_left_ = 0;
};

}  // namespace towline

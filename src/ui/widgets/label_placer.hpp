#pragma once

#include <optional>
#include <vector>

#include "view/frame/frame.hpp"

namespace towline {

/// Puts labels beside points so that none covers another, or a point.
class LabelPlacer {
 public:
  /// A label with no room beside its point tries `rings` steps further out, with a line to lead back.
  LabelPlacer(const Frame& frame, const Rect& area, int rings = 0) : frame_(frame), area_(area), rings_(rings) {}

  bool has_plates = true;  ///< Whether each label has a dark plate behind it.
  [[nodiscard]] const std::vector<Rect>& taken() const { return taken_; }

  void reserve(Vec2 at, double radius) { taken_.push_back(Rect{at, {}}.grown(radius)); }
  /// Draws `text` with `second` under it. A label that has no room is left out.
  void place(Vec2 at, double radius, const Text& text, TextStyle text_style, const Text& second = {},
             Colour second_colour = {});

 private:
  [[nodiscard]] std::optional<Rect> find_room(Vec2 at, double radius, Vec2 size) const;

  const Frame& frame_;
  Rect area_;
  int rings_;
  std::vector<Rect> taken_;
};

}  // namespace towline

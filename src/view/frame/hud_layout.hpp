#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/function_ref.hpp"
#include "platform/drawing/text_renderer.hpp"

namespace towline {

/// Where two labels want one place, the higher has it.
enum class Priority : std::uint8_t { kScenery, kPlace, kDetail, kGoal, kUrgent };

/// Words that belong to a place on the screen.
struct Label {
  Vec2 at;
  Text text;
  TextStyle style;
  Priority priority = Priority::kDetail;
  std::optional<Vec2> leader = {};  ///< A thin line joins the label to this point.
};

/// Collects what wants room on the HUD in one frame, so that labels can be placed last, clear of all of it. Everything
/// is in points.
class HudLayout {
 public:
  struct Subject {
    Vec2 pos;
    double radius = 0;

    [[nodiscard]] bool touches(const Rect& area) const;
  };

  /// `elapsed` is in real seconds.
  void begin_frame(double elapsed);

  /// Has `draw` draw a panel and return its area, which it returns too. The panel fades while it covers a subject.
  /// `key` tells it from the others between frames.
  Rect draw_panel(Canvas& canvas, const std::string& key, FunctionRef<Rect()> draw);

  /// Whether an area is clear of the panels, the messages, the subjects and the labels that have been placed.
  [[nodiscard]] bool is_free(const Rect& area) const;

  /// Returns a large rectangle in the middle of `screen` that no panel covers.
  [[nodiscard]] Rect clear_area(const Rect& screen) const;

  std::vector<Rect> panels;
  std::vector<Subject> subjects;  ///< These are the ships and lines that the player is watching.
  std::vector<Label> labels;      ///< These are still to be placed.
  std::vector<Rect> placed;       ///< Labels and markers have been given these areas.
  std::vector<Rect> messages;     ///< Banners and notices had these areas in the last frame.

 private:
  struct Fade {
    Rect area;
    double opacity = 1;
  };

  std::map<std::string, Fade> fades_;
  double elapsed_ = 0;
};

}  // namespace towline

#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "view/frame/hud_layout.hpp"

// What a frame shows, as plain data in the manner of an accessibility tree. Tests find their way about by it.
namespace towline {

struct WidgetReport {
  /// A list's rows are "LIST/0", "LIST/1" and so on. Tabs are "tab/0", and the HUD's hints "hint/ACTION".
  std::string id;
  /// The label is in English, whatever the language. A row's label is the leftmost text that was drawn in the row.
  std::string label;
  Rect area;
  bool enabled = true;
  bool focused = false;  ///< A list's selected row has the focus whenever the list does.
};

/// Rectangles are in points.
struct ScreenReport {
  /// The id of the `Screen` on top. With none it is "flight", "spectating" if there is no ship to fly, or "replay".
  std::string screen;
  std::string tab;                    ///< The English label of the open tab, if the screen has tabs.
  std::vector<WidgetReport> widgets;  ///< Only the top screen's, because no others can be used.
  std::vector<DrawnText> texts;       ///< Every text in the frame, in the order of drawing, even if it is covered.
  std::size_t covered = 0;            ///< This many of the first texts are behind the screen on top.
  std::vector<Rect> panels;           ///< These three are the HUD's. The player's ship is the first subject.
  std::vector<Rect> labels;
  std::vector<HudLayout::Subject> subjects;
  double units_per_point = 1;  ///< Turns points into the window's units, in which the mouse moves.
  Vec2 pointer{-1, -1};        ///< Where the mouse last moved to, in the window's units.
  bool input_waiting = false;  ///< Some input has arrived that the screen has not yet answered.

  /// The first widget with this id, or else the first with this label. Null if there is none.
  [[nodiscard]] const WidgetReport* find(std::string_view id_or_label) const;
  /// Whether any one text contains `words`, either as it was drawn or in English.
  [[nodiscard]] bool shows(std::string_view words) const;
};

std::string to_json(const ScreenReport& report);

/// Keeps the file that the environment variable TOWLINE_SCREEN_REPORT names up to date with the screen.
class ScreenReportFile {
 public:
  ScreenReportFile();

  [[nodiscard]] bool wanted() const { return !path_.empty(); }

  /// Replaces the file whole, if the report has changed. If that fails it prints the cause, and writes no more.
  void update(const ScreenReport& report);

 private:
  std::filesystem::path path_;
  std::string written_;
};

}  // namespace towline

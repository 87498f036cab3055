#include "ui/widgets/screen_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/diagnostics.hpp"
#include "files/os.hpp"

namespace towline {
namespace {

nlohmann::json area_json(const Rect& area) {
  return {{"x", area.corner.x}, {"y", area.corner.y}, {"width", area.size.x}, {"height", area.size.y}};
}

}  // namespace

const WidgetReport* ScreenReport::find(std::string_view id_or_label) const {
  for (const auto key : {&WidgetReport::id, &WidgetReport::label}) {
    if (const auto found = std::ranges::find(widgets, id_or_label, key); found != widgets.end()) return &*found;
  }
  return nullptr;
}

bool ScreenReport::shows(std::string_view words) const {
  return std::ranges::any_of(texts, [&](const DrawnText& drawn) {
    return drawn.text.find(words) != std::string::npos || drawn.english.find(words) != std::string::npos;
  });
}

std::string to_json(const ScreenReport& report) {
  using SortedJson = nlohmann::json;
  SortedJson json{{"screen", report.screen},
                  {"tab", report.tab},
                  {"widgets", SortedJson::array()},
                  {"texts", SortedJson::array()},
                  {"units_per_point", report.units_per_point},
                  {"pointer", {{"x", report.pointer.x}, {"y", report.pointer.y}}},
                  {"input_waiting", report.input_waiting}};
  for (const WidgetReport& widget : report.widgets) {
    json["widgets"].push_back({{"id", widget.id},
                               {"label", widget.label},
                               {"area", area_json(widget.area)},
                               {"enabled", widget.enabled},
                               {"focused", widget.focused}});
  }
  for (const DrawnText& drawn : report.texts) {
    json["texts"].push_back({{"text", drawn.text},
                             {"area", area_json(drawn.area)},
                             {"english", drawn.english},
                             {"cut_short", drawn.cut_short}});
  }
  // A path that is shown need not be UTF-8.
  return json.dump(-1, ' ', false, SortedJson::error_handler_t::replace) + "\n";
}

ScreenReportFile::ScreenReportFile() {
  if (const char* path = std::getenv("TOWLINE_SCREEN_REPORT")) path_ = path;
}

void ScreenReportFile::update(const ScreenReport& report) {
  if (!wanted()) return;
  std::string json = to_json(report);
  if (json == written_) return;
  try {
    write_whole(std::filesystem::absolute(path_), json);
    written_ = std::move(json);
  } catch (const Fault& fault) {
    fmt::print(stderr, "{}\n", to_string(fault.diagnostic()));
    path_.clear();
  }
}

}  // namespace towline

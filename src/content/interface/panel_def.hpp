#pragma once

#include <array>
#include <string>
#include <string_view>

#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"

namespace towline {

enum class HudPlace : std::uint8_t { kBottomRight, kRight, kTop };
inline constexpr std::array<std::string_view, 3> kHudPlaceNames{"bottom_right", "right", "top"};

enum class TabPlace : std::uint8_t { kPort, kLog, kBoth };
inline constexpr std::array<std::string_view, 3> kTabPlaceNames{"port", "log", "both"};

/// Holds what a HUD panel and a port tab share.
struct PanelDef : Definition {
  std::string title;
  double order = 100;
  Hook show;
};

/// Defines a panel that is shown in flight.
struct HudDef : PanelDef {
  static constexpr std::string_view kFolder = "hud";

  HudPlace place = HudPlace::kBottomRight;
  double width = 200;
};

/// Defines a page of the port screen, or of the log.
struct TabDef : PanelDef {
  static constexpr std::string_view kFolder = "tabs";

  TabPlace place = TabPlace::kPort;
};

void walk(Schema& schema, HudDef& panel);
void walk(Schema& schema, TabDef& tab);

}  // namespace towline

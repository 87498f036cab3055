#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "content/interface/panel_def.hpp"
#include "core/function_ref.hpp"
#include "sim/state/ship.hpp"

namespace towline {

// What mods' HUD panels and port tabs show at one moment. Scripts describe it, and the window's thread lays it out.

/// Holds the command that a button sends. It is in a header of its own, because the list of commands is heavy.
struct ButtonCommand;

enum class RowKind : std::uint8_t { kHeading, kText, kFigure, kGauge, kPicture, kShip, kButton, kList };

enum class Tone : std::uint8_t { kPlain, kDim, kAccent, kGood, kCaution, kDanger };
inline constexpr std::array<std::string_view, 6> kToneNames{"plain", "dim", "accent", "good", "caution", "danger"};

/// Is one row of a panel, or one entry of a list.
struct PanelRow {
  RowKind kind = RowKind::kText;
  Tone tone = Tone::kPlain;
  Text label;
  Text value;
  Text note;
  double share = 0;  ///< A gauge is this full, from 0 to 1.
  std::string key;   ///< It is one of `kKeyNames`, or empty.
  std::string picture;
  double height = 64;
  std::string outfit;
  std::shared_ptr<const ShipDef> hull;
  std::vector<Mount> mounts;
  std::shared_ptr<const ButtonCommand> command;  ///< It is null for a button that is dimmed.
  std::vector<PanelRow> rows;                    ///< These are a list's entries, or what goes beside an entry.
};

struct PanelView {
  std::string id;
  Text title;
  double order = 0;
  HudPlace place = HudPlace::kBottomRight;
  double width = 0;
  bool opens = false;  ///< The port screen should open at this tab.
  std::vector<PanelRow> rows;
};

/// A text with this context stands for the key that does an action. Only the window's thread knows which key that is.
inline constexpr const char* kKeyContext = "towline key";

using KeyPrompts = FunctionRef<Text(std::string_view action)>;

/// Returns the rows with the players' keys in place of the texts that stand for them.
std::vector<PanelRow> with_keys(std::vector<PanelRow> rows, KeyPrompts prompt);

/// Calls `visit` for each row, and for the rows within it.
void for_each_row(const std::vector<PanelRow>& rows, FunctionRef<void(const PanelRow&)> visit);

}  // namespace towline

#include "snapshot/panels.hpp"

#include <algorithm>

#include "content/defs/mission_def.hpp"

namespace towline {
namespace {

void fill_in_keys(Text& text, KeyPrompts prompt) {
  if (text.context == kKeyContext && std::ranges::count(kKeyNames, text.english) > 0) text = prompt(text.english);
  for (Text& argument : text.arguments) fill_in_keys(argument, prompt);
}

}  // namespace

std::vector<PanelRow> with_keys(std::vector<PanelRow> rows, KeyPrompts prompt) {
  for (PanelRow& row : rows) {
    for (Text* text : {&row.label, &row.value, &row.note}) fill_in_keys(*text, prompt);
    row.rows = with_keys(std::move(row.rows), prompt);
  }
  return rows;
}

void for_each_row(const std::vector<PanelRow>& rows, FunctionRef<void(const PanelRow&)> visit) {
  for (const PanelRow& row : rows) {
    visit(row);
    for_each_row(row.rows, visit);
  }
}

}  // namespace towline

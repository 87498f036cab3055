#include "content/schema/list_edits.hpp"

#include <algorithm>

namespace towline {
namespace {

/// Whether `item` has all that `pattern` gives. A table is matched by the fields that the pattern names.
bool fits_pattern(const Value& item, const Value& pattern) {
  const auto has_member = [&](const Value& member) {
    const Value* own = item.find(member.key);
    return own != nullptr && fits_pattern(*own, member);
  };
  return item.type == pattern.type && item.flag == pattern.flag && item.number == pattern.number &&
         item.text == pattern.text && std::ranges::all_of(pattern.members, has_member) &&
         (pattern.items.empty() || std::ranges::equal(item.items, pattern.items, fits_pattern));
}

void apply_step(Value& list, const Value& step) {
  for (const Value& part : step.members) {
    for (const Value& item : part.items) {
      const auto fits = [&](const Value& old) { return fits_pattern(old, item); };
      if (part.key == "without") {
        std::erase_if(list.items, fits);
      } else if (item.type != Value::Type::kText || std::ranges::none_of(list.items, fits)) {
        // Two mods may well add the same tag or link, but two like slots are two slots.
        list.items.push_back(item);
      }
    }
  }
}

}  // namespace

bool is_list_edit(const Value& value) { return value.members.size() == 1 && value.members[0].key == kListEdits; }

Value edited(Value list, const Value& edit) {
  const std::vector<Value>& steps = edit.members[0].items;
  if (is_list_edit(list)) {
    list.members[0].items.insert(list.members[0].items.end(), steps.begin(), steps.end());
    return list;
  }
  if (list.is_false()) list = {.key = list.key};
  for (const Value& step : steps) apply_step(list, step);
  list.origin = edit.origin;
  return list;
}

std::vector<Value> items_taken_out(const Value& value) {
  std::vector<Value> items;
  for (const Value& step : is_list_edit(value) ? value.members[0].items : std::vector<Value>{}) {
    if (const Value* taken = step.find("without")) items.insert(items.end(), taken->items.begin(), taken->items.end());
  }
  return items;
}

Value edit_without(const std::string& key, Value item, const Origin& origin) {
  const Value step{.members = {{.items = {std::move(item)}, .key = "without"}}};
  return {.members = {{.items = {step}, .key = std::string(kListEdits)}}, .key = key, .origin = origin};
}

void settle_list_edits(Value& value) {
  if (is_list_edit(value)) value = edited({.key = value.key}, value);
  for (auto* parts : {&value.items, &value.members}) std::ranges::for_each(*parts, settle_list_edits);
}

}  // namespace towline

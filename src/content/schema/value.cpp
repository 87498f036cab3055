#include "content/schema/value.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/schema/list_edits.hpp"
#include "content/schema/text_value.hpp"

namespace towline {
namespace {

template <class Members>
auto lower_bound_of(Members& members, std::string_view name) {
  return std::lower_bound(members.begin(), members.end(), name,
                          [](const Value& member, std::string_view key) { return member.key < key; });
}

bool is_named_table(const Value& value) {
  return value.type == Value::Type::kTable && value.items.empty() && !is_list_edit(value);
}

}  // namespace

const Value* Value::find(std::string_view name) const {
  const auto position = lower_bound_of(members, name);
  return position != members.end() && position->key == name ? &*position : nullptr;
}

void Value::set(Value member) {
  const auto position = lower_bound_of(members, member.key);
  if (position != members.end() && position->key == member.key) {
    *position = std::move(member);
  } else {
    members.insert(position, std::move(member));
  }
}

void Value::erase(std::string_view name) {
  if (find(name) != nullptr) members.erase(lower_bound_of(members, name));
}

std::string describe(const Value& value) {
  constexpr std::size_t kMaxQuoteLength = 40;
  switch (value.type) {
    case Value::Type::kFlag:
      return value.flag ? "true" : "false";
    case Value::Type::kNumber:
      return value.number == value.number ? fmt::format("{}", value.number) : "NaN";
    case Value::Type::kText:
      return value.text.size() > kMaxQuoteLength ? "a long text" : fmt::format("the text \"{}\"", value.text);
    case Value::Type::kTable:
      if (is_text_table(value)) return "a marked text";
      return value.items.empty() ? "a table" : "a list";
    case Value::Type::kHandle:
    case Value::Type::kOther:
      break;
  }
  return value.text;
}

Value patched(Value base, const Value& patch) {
  if (base.type != Value::Type::kTable || !base.items.empty()) return patch;
  for (const Value& change : patch.members) {
    const Value* old = base.find(change.key);
    if (old != nullptr && is_list_edit(change) && (old->type == Value::Type::kTable || old->is_false()) &&
        (old->members.empty() || is_list_edit(*old))) {
      base.set(edited(*old, change));
      continue;
    }
    const bool merge = old != nullptr && is_named_table(*old) && is_named_table(change);
    base.set(merge ? patched(*old, change) : change);
  }
  // A definition has no list part, but the schema must get to see one that was written by mistake.
  base.items = patch.items;
  return base;
}

const Value* find_function(const Value& value) {
  for (const auto* parts : {&value.items, &value.members}) {
    for (const Value& part : *parts) {
      if (const Value* found = find_function(part)) return found;
    }
  }
  return value.type == Value::Type::kOther ? &value : nullptr;
}

void erase_functions(Value& value) {
  std::erase_if(value.members, [](const Value& member) { return member.type == Value::Type::kOther; });
  for (auto* parts : {&value.items, &value.members}) std::ranges::for_each(*parts, erase_functions);
}

std::size_t count_values(const Value& value) {
  std::size_t count = 1 + value.text.size() / 100;
  for (const auto* parts : {&value.items, &value.members}) {
    for (const Value& part : *parts) count += count_values(part);
  }
  return count;
}

}  // namespace towline

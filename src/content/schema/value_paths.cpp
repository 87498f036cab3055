#include "content/schema/value_paths.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"

namespace towline {
namespace {

std::string lua_string(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    literal += code < ' '                        ? fmt::format("\\{:03}", code)
               : letter == '"' || letter == '\\' ? std::string{'\\', letter}
                                                 : std::string{letter};
  }
  return literal + "\"";
}

std::string lua_key(const std::string& key) { return is_lua_name(key) ? key : "[" + lua_string(key) + "]"; }

Value number_value(double number, std::string key = "") {
  return {.type = Value::Type::kNumber, .number = number, .key = std::move(key)};
}

}  // namespace

const Value* value_at(const Value& table, std::span<const PathStep> path) {
  const Value* value = &table;
  for (const PathStep& step : path) {
    value = !step.key.empty()                  ? value->find(step.key)
            : step.index < value->items.size() ? &value->items[step.index]
                                               : nullptr;
    if (value == nullptr || value->is_false()) return nullptr;
  }
  return value;
}

Value& make_path(Value& table, std::span<const PathStep> path) {
  if (path.empty()) return table;
  const PathStep& step = path.front();
  if (step.key.empty()) {
    table.items.resize(std::max(table.items.size(), step.index + 1));
    return make_path(table.items[step.index], path.subspan(1));
  }
  if (value_at(table, path.first(1)) == nullptr) table.set({.key = step.key});
  return make_path(*std::ranges::find(table.members, step.key, &Value::key), path.subspan(1));
}

std::optional<Vec2> point_in(const Value* value) {
  if (value == nullptr) return std::nullopt;
  const bool listed = value->items.size() == 2;
  const Value* x = listed ? value->items.data() : value->find("x");
  const Value* y = listed ? &value->items[1] : value->find("y");
  const auto is_number = [](const Value* part) { return part != nullptr && part->type == Value::Type::kNumber; };
  return is_number(x) && is_number(y) ? std::optional(Vec2{x->number, y->number}) : std::nullopt;
}

void set_point(Value& value, Vec2 point) {
  if (value.find("x") != nullptr) {
    value.set(number_value(point.x, "x"));
    value.set(number_value(point.y, "y"));
  } else {
    value.items = {number_value(point.x), number_value(point.y)};
  }
}

std::string to_lua(std::span<const PathStep> path) {
  std::string text;
  for (const PathStep& step : path) {
    if (!text.empty() && is_lua_name(step.key)) text += '.';
    text += step.key.empty() ? fmt::format("[{}]", step.index + 1) : lua_key(step.key);
  }
  return text;
}

std::string to_lua(const Value& value, const std::string& indent) {
  constexpr std::size_t kWidestLine = 90;
  if (value.type == Value::Type::kFlag) return value.flag ? "true" : "false";
  // Adding zero turns a negative zero positive.
  if (value.type == Value::Type::kNumber) return fmt::format("{}", value.number + 0.0);
  if (value.type != Value::Type::kTable) return lua_string(value.text);
  const std::string inner = indent + "  ";
  std::vector<std::string> parts;
  for (const Value& item : value.items) parts.push_back(to_lua(item, inner));
  for (const Value& member : value.members) parts.push_back(member_to_lua(member, inner));
  if (parts.empty()) return "{}";
  const std::string line = "{ " + join(parts, ", ") + " }";
  return line.size() <= kWidestLine ? line : fmt::format("{{\n{}{},\n{}}}", inner, join(parts, ",\n" + inner), indent);
}

std::string member_to_lua(const Value& member, const std::string& indent) {
  return lua_key(member.key) + " = " + to_lua(member, indent);
}

}  // namespace towline

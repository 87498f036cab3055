#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/schema/value.hpp"
#include "core/vec2.hpp"

// Finds and sets the points within a table of data, and writes such a table as Lua.
namespace towline {

/// A step into a table: the name of a member, or else the index of an item, from 0.
struct PathStep {
  std::string key;
  std::size_t index = 0;

  auto operator<=>(const PathStep&) const = default;
};

using ValuePath = std::vector<PathStep>;

/// Returns null if the table has nothing there, or `false`.
const Value* value_at(const Value& table, std::span<const PathStep> path);

/// Returns the value at a path, after making an empty table of each step that is missing.
Value& make_path(Value& table, std::span<const PathStep> path);

/// Returns the point that a value holds in either of its forms, or nothing if it is null or no point.
std::optional<Vec2> point_in(const Value* value);

/// Makes a value a point. One that is already a point keeps its form.
void set_point(Value& value, Vec2 point);

/// Writes a path as in `slots[2].at`.
std::string to_lua(std::span<const PathStep> path);

/// Writes plain data as a Lua expression. Lines after the first start with `indent`.
std::string to_lua(const Value& value, const std::string& indent = "");

/// Writes `key = value`.
std::string member_to_lua(const Value& member, const std::string& indent = "");

}  // namespace towline

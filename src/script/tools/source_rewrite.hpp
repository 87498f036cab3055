#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "content/schema/value_paths.hpp"

namespace towline {

/// Gives the new place of each point that has been moved.
using PointMoves = std::map<ValuePath, Vec2>;

Value with_moves(Value table, const PointMoves& moves);

/// Runs the text of a data file, and returns its table, or nothing if it fails.
using Evaluator = std::function<std::optional<Value>(const std::string& text)>;

/// Changes as little of a data file's text as moves its points, and takes each move that it makes out of `moves`. It
/// guesses where a point is written and then runs the result, so a change is kept only if it has that effect and no
/// other. `loaded` is the whole definition as the game has it, with the defaults of the points that are moved. A point
/// that the file does not give is added to it, with the whole of any list that the point is in.
std::string rewrite_points(std::string text, const Value& loaded, PointMoves& moves, const Evaluator& evaluate);

/// Returns the Lua of the fields of `wanted` that hold these points, for a person to paste into the file.
std::string lua_to_paste(const Value& wanted, const PointMoves& moves);

}  // namespace towline

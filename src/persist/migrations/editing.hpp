#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "core/function_ref.hpp"
#include "persist/migrations/list.hpp"

// The edits that migration steps are made of. Each goes only where its path leads, so it cannot touch a script's own
// data, whatever keys that has.
//
// A path is keys joined by dots, in which "*" stands for each item of a list: "game.world.ships.*" is every ship. A
// path that leads nowhere is no error.
namespace towline {

/// Calls `edit` for each JSON object at `path`.
void for_each_object(Json& root, std::string_view path, FunctionRef<void(Json&)> edit);

void rename_key(Json& root, std::string_view path, const std::string& from, const std::string& to);

/// Gives a key to each object at `path` that lacks it.
void add_key(Json& root, std::string_view path, const std::string& key, const Json& value);

/// Adds a column to a save's `Bodies`, with `value` for every body.
void add_body_column(Json& save, const std::string& name, const Json& value);

}  // namespace towline

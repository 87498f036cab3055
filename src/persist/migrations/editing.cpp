#include "persist/migrations/editing.hpp"

#include <algorithm>

namespace towline {

void for_each_object(Json& root, std::string_view path, FunctionRef<void(Json&)> edit) {
  if (path.empty()) {
    if (root.is_object()) edit(root);
    return;
  }
  const std::string key(path.substr(0, path.find('.')));
  const std::string_view rest = path.substr(std::min(key.size() + 1, path.size()));
  if (key == "*" && root.is_array()) {
    for (Json& item : root) for_each_object(item, rest, edit);
  } else if (root.contains(key)) {
    for_each_object(root[key], rest, edit);
  }
}

void rename_key(Json& root, std::string_view path, const std::string& from, const std::string& to) {
  for_each_object(root, path, [&](Json& object) {
    if (!object.contains(from)) return;
    Json value = std::move(object[from]);
    object.erase(from);
    object[to] = std::move(value);
  });
}

void add_key(Json& root, std::string_view path, const std::string& key, const Json& value) {
  for_each_object(root, path, [&](Json& object) { object.emplace(key, Json(value)); });
}

void add_body_column(Json& save, const std::string& name, const Json& value) {
  for_each_object(save, "game.world.bodies", [&](Json& bodies) {
    if (bodies.contains("present")) bodies.emplace(name, Json::array_t(bodies["present"].size(), value));
  });
}

}  // namespace towline

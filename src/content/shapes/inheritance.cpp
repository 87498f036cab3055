#include "content/shapes/inheritance.hpp"

#include <utility>

namespace towline {
namespace {

std::string_view sprite_named_in(const Value& table) {
  const Value* sprite = table.find("sprite");
  const std::string_view path = sprite != nullptr ? std::string_view(sprite->text) : "";
  return path.starts_with("gfx/") ? path.substr(4) : path;
}

bool gives_field(const Value& table, std::string_view name) {
  const Value* field = table.find(name);
  return field != nullptr && !field->is_false();
}

}  // namespace

Value patched_hull(Value base, const Value& patch) {
  const bool new_sprite = patch.find("sprite") != nullptr && sprite_named_in(patch) != sprite_named_in(base);
  const Value* sections = patch.find("sections");
  if (new_sprite) {
    base.erase("sprite_faces");
    base.erase("sprite_frame");
  }
  if (new_sprite || gives_field(patch, "sections")) base.erase("shape");
  if (new_sprite || (sections == nullptr ? gives_field(patch, "shape") : sections->is_false())) {
    base.erase("sections");
    base.erase("seams");
  }
  return patched(std::move(base), patch);
}

}  // namespace towline

#include "script/load/own_media.hpp"

#include <fmt/format.h>

#include "files/mods.hpp"

namespace towline {

std::string shared_sound(const Mods& mods, std::string_view name, const Mod* asker) {
  const std::string path = mods.shared_path(fmt::format("snd/{}.ogg", name), asker);
  return path.substr(4, path.size() - 8);
}

void share_media(const Mods& mods, Value& table, const Mod* asker) { share_new_media(mods, table, {}, asker); }

void share_new_media(const Mods& mods, Value& table, const Value& before, const Mod* asker) {
  if (asker == nullptr || asker == mods.all.data()) return;
  static const Value nothing;
  const auto share = [&](Value& part, const Value* old) {
    if (part.type != Value::Type::kText) return share_new_media(mods, part, old != nullptr ? *old : nothing, asker);
    if (old != nullptr && old->text == part.text) return;
    const std::string path = part.text.starts_with("gfx/") ? part.text : "gfx/" + part.text;
    if (part.key == "sound") {
      part.text = shared_sound(mods, part.text, asker);
    } else if (mods.provider(path, asker) != mods.provider(path)) {
      part.text = mods.shared_path(path, asker);
    }
  };
  for (std::size_t i = 0; i < table.items.size(); ++i)
    share(table.items[i], i < before.items.size() ? &before.items[i] : nullptr);
  for (Value& member : table.members) share(member, before.find(member.key));
}

}  // namespace towline

#include "script/load/own_media.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "files/mods.hpp"

namespace towline {

std::string shared_sound(const Mods& mods, std::string_view name, const Mod* asker) {
  const auto meant_by = [&](const Mod* mod) {
    const Mod* ogg = mods.provider(fmt::format("snd/{}.ogg", name), mod);
    const Mod* wav = mods.provider(fmt::format("snd/{}.wav", name), mod);
    return mod != nullptr && (ogg == mod || wav == mod) ? mod : std::max(ogg, wav, std::less());
  };
  const Mod* meant = meant_by(asker);
  // The base game's sounds are replaced by name, whichever format the replacement has.
  const bool is_usual = meant == meant_by(nullptr) || meant == mods.all.data();
  return is_usual ? std::string(name) : fmt::format("@{}/{}", meant->id, name);
}

void share_media(const Mods& mods, Value& table, const Mod* asker) {
  if (asker == nullptr || asker == mods.all.data()) return;
  for (auto* parts : {&table.items, &table.members}) {
    for (Value& part : *parts) {
      if (part.type != Value::Type::kText) {
        share_media(mods, part, asker);
      } else if (part.key == "sound") {
        part.text = shared_sound(mods, part.text, asker);
      } else if (const std::string path = part.text.starts_with("gfx/") ? part.text : "gfx/" + part.text;
                 mods.provider(path, asker) != mods.provider(path)) {
        part.text = mods.shared_path(path, asker);
      }
    }
  }
}

}  // namespace towline

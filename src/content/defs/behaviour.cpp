#include "content/defs/behaviour.hpp"

#include "content/defs/catalog.hpp"
#include "core/hash.hpp"

namespace towline {

namespace {

/// Copies the handlers that `name` gives as "FOLDER/ID", or as "FOLDER/ID/SECTION". Returns whether it found them in a
/// `Def`.
template <class Def>
bool copy_handlers(const Catalog& catalog, const std::string& name, Hooks& on) {
  const std::string folder = std::string(Def::kFolder) + "/";
  if (!name.starts_with(folder)) return false;
  const std::size_t id_end = std::min(name.find('/', folder.size()), name.size());
  const auto source = catalog.find<Def>(name.substr(folder.size(), id_end - folder.size()));
  const Hooks* found = source && id_end == name.size() ? &source->on : nullptr;
  if constexpr (std::is_base_of_v<ShipDef, Def>) {
    if (source && found == nullptr) {
      const auto section = std::ranges::find(source->sections, name.substr(id_end + 1), &Section::id);
      if (section != source->sections.end()) found = &section->on;
    }
  }
  if (found != nullptr) on = *found;
  return found != nullptr;
}

void name_handlers(Value& table, std::string name) {
  const auto has = [&](std::string_view key) { return table.find(key) != nullptr && !table.find(key)->is_false(); };
  if (has("on") || has("signals")) table.set({.type = Value::Type::kText, .text = std::move(name), .key = "on"});
  table.erase("signals");
  table.erase("sold_if");
}

}  // namespace

Value with_handlers_by_name(Value table, std::string_view folder, const std::string& id) {
  const std::string name = std::string(folder) + "/" + id;
  name_handlers(table, name);
  for (Value& field : table.members) {
    if (field.key != "sections") continue;
    for (Value& section : field.members) name_handlers(section, name + "/" + section.key);
  }
  return table;
}

void walk_behaviour(Schema& s, Definition& def, Hooks& on) {
  if (const Value* named = s.peek("on"); named != nullptr && named->type == Value::Type::kText && def.id.empty()) {
    const std::string& name = s.raw({"on"}, "")->text;
    if (!copy_handlers<ShipDef>(catalog_of(s), name, on) && !copy_handlers<ObjectDef>(catalog_of(s), name, on) &&
        !copy_handlers<OutfitDef>(catalog_of(s), name, on))
      s.fault("on", "'on' must be a table of functions, in a mod's file");
    return;
  }
  s.functions({"on", "[Handlers](ships.md#handlers) for special behaviour."}, on, kBehaviourEvents,
              "fun(ship: Ship, e: Event, memory: table): boolean?, Text?");
  Hooks signals;
  s.functions({"signals", "Handlers for [signals](missions.md#signals), by name."}, signals, {},
              "fun(ship: Ship, data: table, memory: table)");
  for (const auto& [name, hook] : signals) on[signal_key(name)] = hook;
  for (const auto& [event, hook] : on) def.fingerprint += hash_of(catalog_of(s).scripts.at(hook.file).text);
}

void walk_sold_if(Schema& s, Hook& sold_if) {
  s.function({"sold_if",
              "It is sold only while this function returns true. The function is called when an offer's `when` is, "
              "and can read `world`, `player` and `campaign`."},
             sold_if, "fun(): any");
}

}  // namespace towline

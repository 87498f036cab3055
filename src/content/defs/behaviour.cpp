#include "content/defs/behaviour.hpp"

#include "content/defs/catalog.hpp"
#include "core/hash.hpp"

namespace towline {

namespace {

/// Copies the handlers of the definition that `name` gives as "FOLDER/ID", and returns whether it is a `Def` that
/// exists.
template <class Def>
bool copy_handlers(const Catalog& catalog, const std::string& name, Hooks& on) {
  const std::string folder = std::string(Def::kFolder) + "/";
  const auto source = name.starts_with(folder) ? catalog.find<Def>(name.substr(folder.size())) : nullptr;
  if (source) on = source->on;
  return source != nullptr;
}

}  // namespace

Value with_handlers_by_name(Value table, std::string_view folder, const std::string& id) {
  const Value* on = table.find("on");
  if (on != nullptr && !on->is_false())
    table.set({.type = Value::Type::kText, .text = std::string(folder) + "/" + id, .key = "on"});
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
              "fun(ship: Ship, e: Event, memory: table)");
  for (const auto& [event, hook] : on) def.fingerprint += hash_of(catalog_of(s).scripts.at(hook.file).text);
}

}  // namespace towline

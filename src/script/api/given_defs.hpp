#pragma once

#include <fmt/format.h>

#include "content/defs/behaviour.hpp"
#include "content/reading.hpp"
#include "content/schema/list_edits.hpp"
#include "content/shapes/inheritance.hpp"
#include "script/api/api.hpp"

namespace towline {

/// Drops the cached definitions that nothing else holds. It waits until the cache has doubled, so the cost is constant
/// for each definition.
inline void drop_unused_defs(Api& api) {
  constexpr std::size_t kSpare = 64;
  if (api.given_defs.size() < 2 * api.given_defs_in_use + kSpare) return;
  std::erase_if(api.given_defs, [](const auto& entry) { return entry.second.use_count() <= 1; });
  api.given_defs_in_use = api.given_defs.size();
}

/// Returns the definition that a script names by id, or gives as a table, which is read just as a file would be.
template <class Def>
std::shared_ptr<const Def> definition_from(Api& api, Value given) {
  if (given.type == Value::Type::kText) return api.catalog().get<Def>(given.text);
  if (given.type != Value::Type::kTable)
    throw Fault(fmt::format("expected an id or a table, but got {}", describe(given)));
  if (const Value* parent = given.find("based_on")) {
    const std::string id = api.catalog().get<Def>(parent->text)->id;
    const Value& base = api.catalog().def_table<Def>().tables.at(id);
    given.erase("based_on");
    const Patcher patch = std::is_base_of_v<ShipDef, Def> ? patched_hull : patched;
    given = patch(with_handlers_by_name(base, Def::kFolder, id), given);
  }
  settle_list_edits(given);
  drop_unused_defs(api);
  std::shared_ptr<const Definition>& known = api.given_defs[hash_of(given) ^ hash_of(std::string(Def::kFolder))];
  if (!known) {
    Diagnostics faults;
    auto def = read_definition<Def>("", given, api.catalog(), faults);
    throw_faults(faults, "in the definition");
    def->table = std::make_shared<const Value>(std::move(given));
    known = std::move(def);
  }
  return std::static_pointer_cast<const Def>(known);
}

}  // namespace towline

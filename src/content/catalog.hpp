#pragma once

#include <map>
#include <memory>
#include <string>

#include "content/rules_def.hpp"
#include "content/schema.hpp"
#include "content/ship_def.hpp"
#include "content/system_def.hpp"

namespace towline {

/// The definitions of one kind, by id.
template <class Def>
struct Shelf {
  using Kind = Def;

  std::map<std::string, std::shared_ptr<const Def>, std::less<>> defs;
  std::map<std::string, Value, std::less<>> tables;  ///< What each was read from, for scripts to base others on.
};

/// Everything that the loaded mods define.
struct Catalog {
  Names names;
  Shelf<ShipDef> ships;
  Shelf<SystemDef> systems;
  Shelf<RulesDef> rules;
};

template <class SomeCatalog, class Visit>
void for_each_shelf(SomeCatalog& catalog, Visit visit) {
  visit(catalog.ships);
  visit(catalog.systems);
  visit(catalog.rules);
}

/// Throws a `Fault` with a suggestion if there is no such id.
template <class Def>
std::shared_ptr<const Def> look_up(const Catalog& catalog, const Shelf<Def>& shelf, std::string_view id) {
  const auto found = shelf.defs.find(id);
  if (found == shelf.defs.end()) throw Fault(unknown_name(catalog.names, Def::kFolder, id));
  return found->second;
}

inline std::shared_ptr<const RulesDef> rules_of(const Catalog& catalog) {
  return look_up(catalog, catalog.rules, RulesDef::kId);
}

}  // namespace towline

#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <tuple>

#include "content/career/faction_def.hpp"
#include "content/career/module_def.hpp"
#include "content/career/rank_def.hpp"
#include "content/defs/ai_def.hpp"
#include "content/defs/atlas.hpp"
#include "content/defs/commodity_def.hpp"
#include "content/defs/course_def.hpp"
#include "content/defs/language_def.hpp"
#include "content/defs/mission_def.hpp"
#include "content/defs/object_def.hpp"
#include "content/defs/outfit_def.hpp"
#include "content/defs/rules_def.hpp"
#include "content/defs/ship_def.hpp"
#include "content/defs/skirmish_def.hpp"
#include "content/defs/system_def.hpp"
#include "content/interface/panel_def.hpp"
#include "content/schema/schema.hpp"
#include "core/hash.hpp"

namespace towline {

/// Holds the definitions of one kind, by id.
template <class Def>
struct DefTable {
  SharedMap<std::shared_ptr<const Def>> defs;
  /// Each definition's source table is kept for scripts to base others on.
  SharedMap<Value> tables;
};

/// Holds everything that the loaded mods define. A copy shares nearly all of it, and so takes little time.
struct Catalog : NameIndex {
  // These are defined out of line, which saves compiling them in every file.
  Catalog();
  ~Catalog();
  Catalog(const Catalog& other);
  Catalog(Catalog&& other) noexcept;
  Catalog& operator=(Catalog&& other) noexcept;

  /// The tables are filled in this order, so a definition may link to the kinds before its own.
  std::tuple<DefTable<CommodityDef>, DefTable<FactionDef>, DefTable<RankDef>, DefTable<AiDef>, DefTable<OutfitDef>,
             DefTable<ShipDef>, DefTable<ObjectDef>, DefTable<SystemDef>, DefTable<ModuleDef>, DefTable<CourseDef>,
             DefTable<SkirmishDef>, DefTable<RulesDef>, DefTable<SpeechDef>, DefTable<CharacterDef>,
             DefTable<MissionDef>, DefTable<HudDef>, DefTable<TabDef>, DefTable<LanguageDef>>
      def_tables;

  Atlas atlas;
  /// In a copy that a game has changed, this points to the catalog that the mods defined. Otherwise it is null.
  const Catalog* copied_from = nullptr;

  [[nodiscard]] const Catalog& original() const { return copied_from != nullptr ? *copied_from : *this; }

  template <class Def>
  [[nodiscard]] const DefTable<Def>& def_table() const {
    return std::get<DefTable<Def>>(def_tables);
  }

  /// Returns every definition of a kind, sorted by id.
  template <class Def>
  [[nodiscard]] std::vector<std::shared_ptr<const Def>> all() const {
    std::vector<std::shared_ptr<const Def>> defs;
    for (const auto& [id, def] : def_table<Def>().defs) defs.push_back(def);
    return defs;
  }

  /// Returns a definition, or null if none has that id or formerly had it.
  template <class Def>
  [[nodiscard]] std::shared_ptr<const Def> find(std::string_view id) const {
    const auto* found = def_table<Def>().defs.find(id_changes.empty() ? id : current_id(Def::kFolder, id));
    return found != nullptr ? *found : nullptr;
  }

  /// Returns a definition. Throws a `Fault` with a suggestion if there is none with that id.
  template <class Def>
  [[nodiscard]] std::shared_ptr<const Def> get(std::string_view id) const {
    auto def = find<Def>(id);
    if (!def) throw Fault(unknown_name(*this, Def::kFolder, id));
    return def;
  }

  /// Returns a port. Throws a `Fault` with a suggestion if there is none with that id.
  [[nodiscard]] const PortEntry& port(std::string_view id) const {
    const PortEntry* entry = atlas.find_port(id);
    if (entry == nullptr) throw Fault(unknown_name(*this, "ports", id));
    return *entry;
  }

  [[nodiscard]] std::shared_ptr<const RulesDef> rules() const { return get<RulesDef>(RulesDef::kId); }
  [[nodiscard]] const SpeechDef& speech() const { return *get<SpeechDef>(SpeechDef::kId); }
};

template <class SomeCatalog, class Visit>
void for_each_def_table(SomeCatalog& catalog, Visit visit) {
  std::apply([&](auto&... def_tables) { (visit(def_tables), ...); }, catalog.def_tables);
}

/// Returns the catalog as filled so far. It is not available while the schema is documenting.
inline const Catalog& catalog_of(const Schema& schema) { return static_cast<const Catalog&>(schema.names()); }

/// Validates one table and fills in its defaults. The result is unusable if an error was reported.
template <class Def>
std::shared_ptr<Def> read_definition(const std::string& id, const Value& table, const Catalog& catalog,
                                     Diagnostics& faults) {
  auto def = std::make_shared<Def>();
  def->id = id;
  def->fingerprint = hash_of(id) ^ hash_of(table);
  Schema::read(table, catalog, faults, [&](Schema& schema) { walk(schema, *def); });
  return def;
}

/// Reads a field that gives the id of another definition, and stores that definition in `out`.
template <class Def>
bool link(Schema& schema, const Field& field, std::shared_ptr<const Def>& out) {
  std::string id;
  if (schema.reference(field, id, Def::kFolder)) out = catalog_of(schema).find<Def>(id);
  return out != nullptr;
}

}  // namespace towline

#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <tuple>

#include "content/ai_def.hpp"
#include "content/atlas.hpp"
#include "content/commodity_def.hpp"
#include "content/course_def.hpp"
#include "content/faction_def.hpp"
#include "content/language_def.hpp"
#include "content/mission_def.hpp"
#include "content/object_def.hpp"
#include "content/outfit_def.hpp"
#include "content/rules_def.hpp"
#include "content/schema.hpp"
#include "content/ship_def.hpp"
#include "content/skirmish_def.hpp"
#include "content/system_def.hpp"

namespace towline {

/// The definitions of one kind, by id.
template <class Def>
struct Shelf {
  std::map<std::string, std::shared_ptr<const Def>, std::less<>> defs;
  std::map<std::string, Value, std::less<>> tables;  ///< What each was read from, for scripts to base others on.
};

struct ScriptText {
  std::string path;  ///< In its mod.
  std::string text;
};

/// Everything that the loaded mods define.
struct Catalog {
  // Defined apart, which saves compiling them in every file.
  Catalog();
  ~Catalog();
  Catalog(const Catalog& other);
  Catalog(Catalog&& other) noexcept;
  Catalog& operator=(Catalog&& other) noexcept;

  /// The sorted ids of each kind of data, faulty ones included, and under "gfx" the path of every image.
  std::map<std::string, std::vector<std::string>, std::less<>> names;

  /// The shape of one of those images. Throws a `Fault` if it is damaged or blank.
  std::function<std::shared_ptr<const Silhouette>(const std::string& path)> trace;

  /// The text of each file that defines functions, by its name in messages.
  std::map<std::string, ScriptText> scripts;

  /// They are filled in this order, so a definition may link to the kinds before its own.
  std::tuple<Shelf<CommodityDef>, Shelf<FactionDef>, Shelf<AiDef>, Shelf<OutfitDef>, Shelf<ShipDef>, Shelf<ObjectDef>,
             Shelf<SystemDef>, Shelf<CourseDef>, Shelf<SkirmishDef>, Shelf<RulesDef>, Shelf<CharacterDef>,
             Shelf<MissionDef>, Shelf<LanguageDef>>
      shelves;

  Atlas atlas;
  /// Set only in a copy that a game has changed, to what the mods defined.
  const Catalog* copied_from = nullptr;

  [[nodiscard]] const Catalog& original() const { return copied_from != nullptr ? *copied_from : *this; }

  template <class Def>
  [[nodiscard]] const Shelf<Def>& shelf() const {
    return std::get<Shelf<Def>>(shelves);
  }

  /// In the order of their ids.
  template <class Def>
  [[nodiscard]] std::vector<std::shared_ptr<const Def>> all() const {
    std::vector<std::shared_ptr<const Def>> defs;
    for (const auto& [id, def] : shelf<Def>().defs) defs.push_back(def);
    return defs;
  }

  /// Null if there is none.
  template <class Def>
  [[nodiscard]] std::shared_ptr<const Def> find(std::string_view id) const {
    const auto found = shelf<Def>().defs.find(id);
    return found != shelf<Def>().defs.end() ? found->second : nullptr;
  }

  /// Throws a `Fault` with a suggestion if there is none.
  template <class Def>
  [[nodiscard]] std::shared_ptr<const Def> get(std::string_view id) const {
    auto def = find<Def>(id);
    if (!def) throw Fault(unknown_name(*this, Def::kFolder, id));
    return def;
  }

  /// Throws a `Fault` with a suggestion if there is none.
  [[nodiscard]] const Harbour& port(std::string_view id) const {
    const Harbour* harbour = atlas.find_port(id);
    if (harbour == nullptr) throw Fault(unknown_name(*this, "ports", id));
    return *harbour;
  }

  [[nodiscard]] std::shared_ptr<const RulesDef> rules() const { return get<RulesDef>(RulesDef::kId); }
};

template <class SomeCatalog, class Visit>
void for_each_shelf(SomeCatalog& catalog, Visit visit) {
  std::apply([&](auto&... shelves) { (visit(shelves), ...); }, catalog.shelves);
}

/// The ships or outfits that a port sells, by `price(def)` and then by id.
template <class Def, class Price>
std::vector<std::shared_ptr<const Def>> sold_at(const Catalog& catalog, const Harbour& harbour, Price price) {
  std::vector<std::shared_ptr<const Def>> defs = catalog.all<Def>();
  std::erase_if(defs, [&](const auto& def) { return !harbour.answers_to(def->sold_at); });
  std::ranges::stable_sort(defs, {}, [&](const auto& def) { return price(*def); });
  return defs;
}

/// A field that gives the id of another definition, which is stored in its place.
template <class Def>
bool link(Schema& schema, const Field& field, std::shared_ptr<const Def>& out) {
  std::string id;
  if (schema.reference(field, id, Def::kFolder)) out = schema.catalog().template find<Def>(id);
  return out != nullptr;
}

}  // namespace towline

#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "core/force_fields.hpp"
#include "core/range.hpp"
#include "core/text.hpp"
#include "core/zones.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// A disc in which the autopilot will not tow.
struct HardPlace {
  Vec2 pos;
  double radius = 0;
  Text name;

  static constexpr Range kRadius{1, 1e6, "m"};
};

template <class Visit>
void fields(HardPlace& place, Visit& visit) {
  visit("pos", place.pos);
  visit("radius", place.radius);
  visit("name", place.name);
}

/// A well, a current, a hard place, heat or fog that a script made. It has just one of them. Those of data files need
/// no record, because they follow from the files.
struct ScriptedField {
  std::optional<Well> well;
  std::optional<Current> current;
  std::optional<HardPlace> hard_place;
  std::string system;  ///< The id of the system in which it acts, which is empty for empty space.
  OwnerId owner_id = kNoOwner;
  std::optional<Heat> heat;
  std::optional<Fog> fog;

  [[nodiscard]] bool valid() const {
    const std::array given{well.has_value(), current.has_value(), hard_place.has_value(), heat.has_value(),
                           fog.has_value()};
    return std::ranges::count(given, true) == 1 && (!well || well->valid()) && (!current || current->valid()) &&
           (!hard_place || HardPlace::kRadius.contains(hard_place->radius)) && (!heat || heat->valid()) &&
           (!fog || fog->valid());
  }
};

template <class Visit>
void fields(ScriptedField& field, Visit& visit) {
  visit("well", field.well);
  visit("current", field.current);
  visit("hard_place", field.hard_place);
  visit("system", field.system);
  visit("owner", field.owner_id);
  visit("heat", field.heat);
  visit("fog", field.fog);
}

using FieldId = Id<ScriptedField>;

// Every body feels every field of its system in each step, so the first limit is the one that bounds a tick's work.
inline constexpr std::size_t kMaxScriptedFieldsInSystem = 64;
inline constexpr std::size_t kMaxScriptedFields = 1024;

/// Records that a structure of the system or course in play has been built, and from what. It outlasts a structure that
/// is destroyed, so that the structure is not built again before the player has left.
struct BuiltStructure {
  std::string id;
  bool of_course = false;
  std::string object;
  Vec2 pos;
  double heading = 0;  ///< In degrees, as the file gave it.
  ShipId ship;
};

template <class Visit>
void fields(BuiltStructure& structure, Visit& visit) {
  visit("id", structure.id);
  visit("of_course", structure.of_course);
  visit("object", structure.object);
  visit("pos", structure.pos);
  visit("heading", structure.heading);
  visit("ship", structure.ship);
}

}  // namespace towline

#pragma once

#include "content/defs/ship_def.hpp"

namespace towline {

/// Defines a wreck, rock, pod or piece of debris. It is a hull with no engines, which the world treats as a ship that
/// is always disabled.
struct ObjectDef : ShipDef {
  static constexpr std::string_view kFolder = "objects";
};

void walk(Schema& schema, ObjectDef& object);

}  // namespace towline

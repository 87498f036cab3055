#include "content/defs/ai_def.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "core/hash.hpp"

namespace towline {

void walk(Schema& s, AiDef& ai) {
  if (s.function({"think", "Called as `think(ship, memory, settings)`, to give the ship an order.", kRequired},
                 ai.think, "fun(ship: Ship, memory: table, settings: table)"))
    ai.fingerprint ^= hash_of(catalog_of(s).scripts.at(ai.think.file).text);
  s.functions({"signals", "Handlers for [signals](missions.md#signals), by name."}, ai.signals, {},
              "fun(ship: Ship, data: table, memory: table)");
  s.number({"interval", "The time between calls of `think`."}, ai.interval, {0.05, 60, "s"});
  s.data({"settings", "Values that are passed to `think`, and that another mod may patch."}, ai.settings);
  s.text({"description", "A line or two about the AI pilot."}, ai.description, kMaxProseLength);
}

}  // namespace towline

#include "content/ai_def.hpp"

#include <fmt/core.h>

#include "content/catalog.hpp"
#include "core/hash.hpp"

namespace towline {

void walk(Schema& s, AiDef& ai) {
  if (const Value* think = s.raw(
          {"think", "Called as `think(ship, memory, settings)`, to give the ship an order.", kRequired}, "function")) {
    if (think->type == Value::Type::kOther) {
      ai.file = think->origin.file;
      ai.source = s.catalog().scripts.at(ai.file);
      ai.fingerprint ^= hash_of(ai.source);
    } else {
      s.fault("think", fmt::format("'think' must be a function, but is {}", describe(*think)));
    }
  }
  s.number({"interval", "The time between thoughts."}, ai.interval, {0.05, 60, "s"});
  s.data({"settings", "Figures for `think` that another mod may patch."}, ai.settings);
  s.text({"description", "A line or two about it."}, ai.description, kLongestProse);
}

}  // namespace towline

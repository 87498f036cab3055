#include "content/behaviour.hpp"

#include "content/catalog.hpp"
#include "core/hash.hpp"

namespace towline {

void walk_behaviour(Schema& s, Definition& def, Hooks& on) {
  s.functions({"on", "[Handlers](ships.md#handlers) for special behaviour."}, on, kBehaviourEvents,
              "fun(ship: Ship, e: Event, memory: table)");
  for (const auto& [event, hook] : on) def.fingerprint += hash_of(s.catalog().scripts.at(hook.file).text);
}

}  // namespace towline

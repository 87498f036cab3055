#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/schema/saved_table.hpp"
#include "sim/state/ship.hpp"

namespace towline {

struct PilotMemory {
  ShipId ship;
  bool failed = false;
  SavedTable memory;
};

template <class Visit>
void fields(PilotMemory& pilot, Visit& visit) {
  visit("ship", pilot.ship);
  visit("failed", pilot.failed);
  visit("memory", pilot.memory);
}

/// How often an AI's script has failed. It counts only against that version of the script.
struct AiFailures {
  std::string ai;
  std::uint64_t fingerprint = 0;
  int count = 0;
};

template <class Visit>
void fields(AiFailures& failures, Visit& visit) {
  visit("ai", failures.ai);
  visit("fingerprint", failures.fingerprint);
  visit("count", failures.count);
}

/// The part of a game's state that lives in Lua while it runs, as plain data.
struct ScriptState {
  std::vector<PilotMemory> pilots;
  std::vector<AiFailures> failures;
};

template <class Visit>
void fields(ScriptState& state, Visit& visit) {
  visit("pilots", state.pilots);
  visit("failures", state.failures);
}

}  // namespace towline

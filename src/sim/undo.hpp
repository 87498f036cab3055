#pragma once

#include <optional>
#include <vector>

#include "sim/commands.hpp"

namespace towline {

/// Takes back what a mission's handler gave and made, so that trying it again after a failure does not do that twice.
/// What it did to ships that were already there stays done.
class Undo {
 public:
  Undo(const World& world, OwnerId mission);

  /// Carries out one of the handler's commands.
  Outcome execute(World& world, const Command& command);

  void apply(World& world);

 private:
  std::optional<Mission> mission_;
  Credits credits_;
  Cargo cargo_;
  std::vector<Faction> factions_;
  std::optional<std::vector<KeyValue>>
      variables_;  ///< The campaign's variables, which are copied only if the handler sets one.
  std::size_t stored_ships_;
  std::size_t missions_;
  std::size_t pending_events_;
  std::size_t conversations_;
  std::vector<ShipId> ships_;
  std::vector<TetherId> lines_;
};

}  // namespace towline

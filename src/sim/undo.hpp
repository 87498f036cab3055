#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "sim/commands.hpp"
#include "sim/state/world.hpp"

namespace towline {

/// Takes back all that a mission's handler changed, so that a handler that fails has done nothing and can be tried
/// again. Only the random numbers that it drew stay drawn.
///
/// Handlers run often and a world can be large, so the common commands record only what they can change. Any other
/// command, including one that is added later, has the whole world copied first.
class Undo {
 public:
  Undo(const World& world, OwnerId mission);

  /// Carries out one of the handler's commands.
  Outcome execute(World& world, const Command& command);

  /// How many ships `execute` would copy with the world, for the caller to count against the handler's budget.
  [[nodiscard]] std::size_t cost_of(const World& world, const Command& command) const;

  /// Records a ship and its body as they are. Call it before changing a ship by any means but a command.
  void keep_ship(const World& world, ShipId id);

  void apply(World& world);

 private:
  struct KeptShip {
    Ship ship;
    BodyIndex body = 0;  ///< Its row in `bodies_`.
  };

  void keep_before(const World& world, const Command& command);
  void restore_ships(World& world);
  void restore_career(World& world);

  // The `mission` functions change these without a command, or they cost little, so they are always recorded.
  std::optional<Mission> mission_;
  Serial last_serial_;
  Credits credits_;
  std::vector<AccountTotals> accounts_;
  Cargo cargo_;
  std::vector<Faction> factions_;
  std::size_t events_;
  std::size_t ship_calls_;
  std::size_t stored_ships_;
  std::size_t missions_;
  std::size_t pending_events_;
  std::size_t conversations_;
  bool offers_due_;

  // These are recorded when a command is about to change them. Once `world_` is set, nothing more needs to be.
  std::optional<std::vector<Message>> messages_;
  std::optional<std::vector<News>> news_;
  std::optional<std::vector<KeyValue>> variables_;
  std::map<ShipId, KeptShip> ships_;
  Bodies bodies_;
  std::vector<ShipId> spawned_;
  std::unique_ptr<World> world_;
};

}  // namespace towline

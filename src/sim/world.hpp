#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "content/rules_def.hpp"
#include "content/system_def.hpp"
#include "core/random.hpp"
#include "physics/bodies.hpp"
#include "physics/contacts.hpp"
#include "physics/rigs.hpp"
#include "sim/course.hpp"
#include "sim/events.hpp"
#include "sim/factions.hpp"
#include "sim/harpoons.hpp"
#include "sim/ship.hpp"
#include "sim/shots.hpp"
#include "sim/skirmish.hpp"
#include "sim/tethers.hpp"

namespace towline {

inline constexpr int kStandardTickRate = 60;

/// The whole state of one game. Ticks and commands are all that change it.
struct World {
  std::shared_ptr<const RulesDef> rules;
  std::shared_ptr<const SystemDef> system;  ///< Null for boundless empty space.
  int tick_rate = kStandardTickRate;
  std::uint64_t tick = 0;
  Random random;

  // A ship's slot is its index in both `ships` and `bodies`.
  Slots<Ship> ship_slots;
  std::vector<Ship> ships;
  Bodies bodies;
  ShipId player;

  // A tether's slot is its index in both `tethers` and `ropes`.
  Slots<Tether> tether_slots;
  std::vector<Tether> tethers;
  std::vector<Rope> ropes;
  std::vector<Harpoon> harpoons;

  std::vector<Shot> shots;
  std::vector<Faction> factions;          ///< By side.
  std::shared_ptr<const ShipDef> killer;  ///< What destroyed the player's ship, if a ship did.

  std::optional<CourseRun> course;
  std::optional<SkirmishRun> skirmish;

  // The rest is not state: it follows from the above, or is working memory.
  std::vector<Attitude> attitudes;  ///< Between each pair of sides.
  std::vector<Event> events;        ///< Since whoever runs the world last took them.
  Mover mover;
  Contacts contacts;
  Grid hull_grid{128};
  Grid line_grid{512};
  mutable Grid radar{512};  ///< Use `radar_of`.
  mutable bool radar_stale = true;

  [[nodiscard]] double dt() const { return 1.0 / tick_rate; }
  [[nodiscard]] double time() const { return static_cast<double>(tick) / tick_rate; }
  [[nodiscard]] bool alive(ShipId id) const { return ship_slots.holds(id); }
};

template <class Visit>
void fields(World& world, Visit& visit) {
  visit("rules", world.rules);
  visit("system", world.system);
  visit("tick_rate", world.tick_rate);
  visit("tick", world.tick);
  visit("random", world.random);
  visit("ship_slots", world.ship_slots);
  visit("ships", world.ships);
  visit("bodies", world.bodies);
  visit("player", world.player);
  visit("tether_slots", world.tether_slots);
  visit("tethers", world.tethers);
  visit("ropes", world.ropes);
  visit("harpoons", world.harpoons);
  visit("course", world.course);
  visit("shots", world.shots);
  visit("factions", world.factions);
  visit("killer", world.killer);
  visit("skirmish", world.skirmish);
}

/// Advances the world by one tick.
void advance(World& world);

/// Leaves boundless empty space. Time goes on, and old ids stay safe.
void clear(World& world);

std::uint64_t digest(const World& world);

}  // namespace towline

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "content/defs/rules_def.hpp"
#include "content/defs/system_def.hpp"
#include "core/random.hpp"
#include "core/workers.hpp"
#include "physics/body/bodies.hpp"
#include "physics/body/flags.hpp"
#include "physics/collision/grid.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/stepper.hpp"
#include "sim/state/career.hpp"
#include "sim/state/event.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/radar_plot.hpp"
#include "sim/state/runs.hpp"
#include "sim/state/shots.hpp"
#include "sim/state/staging.hpp"
#include "sim/state/terrain.hpp"
#include "sim/state/tether.hpp"

namespace towline {

struct Catalog;

inline constexpr int kStandardTickRate = 60;

/// The latest run of collisions of the player's ship, which share one limit on their damage.
struct Crash {
  double until = 0;  ///< A collision at this game time or later begins another crash.
  double armour_lost = 0;
};

template <class Visit>
void fields(Crash& crash, Visit& visit) {
  visit("until", crash.until);
  visit("armour_lost", crash.armour_lost);
}

/// The whole state of one game. Ticks and commands are all that change it.
struct World {
  // These are defined out of line, which saves compiling them in every file.
  World();
  ~World();
  World(const World& other);
  World(World&& other) noexcept;
  World& operator=(const World& other);
  World& operator=(World&& other) noexcept;

  std::shared_ptr<const RulesDef> rules;
  std::shared_ptr<const SystemDef> system;  ///< Null for boundless empty space.
  int tick_rate = kStandardTickRate;
  std::uint64_t tick = 0;
  Random random;

  // A ship's slot is its index in both `ships` and `bodies`.
  Slots<Ship> ship_slots;
  std::vector<Ship> ships;
  Bodies bodies;
  std::vector<Contact> contacts;
  ShipId player;
  Serial last_serial = 0;

  // A tether's slot is its index in both `tethers` and `ropes`.
  Slots<Tether> tether_slots;
  std::vector<Tether> tethers;
  std::vector<Rope> ropes;
  std::vector<Harpoon> harpoons;

  Shots shots;
  std::vector<BeamHit> beam_hits;
  std::vector<Faction> factions;  ///< They are indexed by `Side`.
  Crash crash;
  Text cause_of_death;  ///< A sentence that says what destroyed the player's ship, if that is known.

  // A scripted field's slot is its index in `scripted_fields`.
  Slots<ScriptedField> field_slots;
  std::vector<ScriptedField> scripted_fields;
  std::vector<BuiltStructure> structures;

  std::vector<StatusEffect> status_effects;  ///< They are sorted by ship, and so are `activations`.
  std::vector<Activation> activations;
  std::vector<ShipCall> ship_calls;
  std::vector<Utterance> speech;
  std::vector<SteadyPush> pushes;
  Survey survey;
  ShipId matched;  ///< The player's Match assist keeps station on this, if it is in play.

  std::optional<CourseRun> course;
  std::optional<SkirmishRun> skirmish;
  std::optional<Career> career;
  std::optional<double> traffic_due;  ///< When a ship may next arrive. Empty where there is no traffic.

  // The rest is not state: it follows from the above, or is working memory.
  const Catalog* catalog = nullptr;
  std::shared_ptr<const Catalog> changed_catalog;  ///< What `catalog` points to, once a script has changed the data.
  std::vector<Attitude> attitudes;                 ///< How each pair of sides stands, as a square table.
  std::vector<Event> events;                       ///< The events since whoever runs the world last took them.
  PhysicsStepper stepper;
  ForceFields force_fields;            ///< The wells and currents of the system in play.
  std::vector<HardPlace> hard_places;  ///< The hard places of the system in play.
  Zones zones;                         ///< The heat and fog of the system in play.
  std::vector<Load> seam_loads;        ///< The tick's loads, sorted by body.
  std::vector<ShipId> failing_hulls;   ///< These have a seam that is to part at the end of the tick.
  mutable Grid hull_grid{96};          ///< Use `hulls_of`.
  mutable bool hulls_stale = true;
  Grid line_grid{512};
  Chart chart;              ///< It is made anew in each tick, before any ship is steered.
  mutable Grid radar{192};  ///< Use `radar_of`.
  mutable bool radar_stale = true;
  RadarPlot radar_plot;  ///< Use `plot_radar`.
  /// No ship is to be removed before this game time. Whatever could bring that forward sets it to 0.
  double next_removal = 0;
  std::vector<std::uint8_t> deferred;  ///< For each ship: its order may change others, so it is steered in its turn.

  [[nodiscard]] double dt() const { return 1.0 / tick_rate; }
  [[nodiscard]] double time() const { return static_cast<double>(tick) / tick_rate; }
  /// Whether a ship exists, in play or not.
  [[nodiscard]] bool exists(ShipId id) const { return ship_slots.holds(id); }
  /// Whether a ship is in play: neither gone, nor in port, nor waiting in another system.
  [[nodiscard]] bool alive(ShipId id) const { return exists(id) && bodies.present[id.slot] != 0; }
  /// Whether a ship is in play and not hidden, so that radar, pilots and missiles can find it.
  [[nodiscard]] bool visible(ShipId id) const { return alive(id) && !ships[id.slot].is(Trait::kHidden); }

  /// The ships in play, in slot order. Adding and removing ships on the way is safe.
  struct InPlay {
    const World* world;
    std::uint32_t slot = UINT32_MAX;

    ShipId operator*() const { return world->ship_slots.id_at(slot); }
    bool operator==(std::default_sentinel_t /*end*/) const { return slot >= world->bodies.size(); }
    InPlay& operator++() {
      do {
        ++slot;
      } while (slot < world->bodies.size() && world->bodies.present[slot] == 0);
      return *this;
    }
    [[nodiscard]] InPlay begin() const { return ++InPlay{world}; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  };
  [[nodiscard]] InPlay in_play() const { return {this}; }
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
  visit("contacts", world.contacts);
  visit("player", world.player);
  visit("tether_slots", world.tether_slots);
  visit("tethers", world.tethers);
  visit("ropes", world.ropes);
  visit("harpoons", world.harpoons);
  visit("course", world.course);
  visit("shots", world.shots);
  visit("beam_hits", world.beam_hits);
  visit("factions", world.factions);
  visit("crash", world.crash);
  visit("cause_of_death", world.cause_of_death);
  visit("skirmish", world.skirmish);
  visit("career", world.career);
  visit("traffic_due", world.traffic_due);
  visit("field_slots", world.field_slots);
  visit("scripted_fields", world.scripted_fields);
  visit("structures", world.structures);
  visit("status_effects", world.status_effects);
  visit("activations", world.activations);
  visit("ship_calls", world.ship_calls);
  visit("speech", world.speech);
  visit("pushes", world.pushes);
  visit("survey", world.survey);
  visit("matched", world.matched);
  visit("last_serial", world.last_serial);
}

/// Asks the processor to bring the memory from `begin` to `end` into its cache. GCC drops a call to a function that
/// only prefetches, as having no effect, so every such function must be inlined.
[[gnu::always_inline]] inline void prefetch(const void* begin, const void* end) {
  constexpr std::ptrdiff_t kCacheLine = 64;
  const auto* first = static_cast<const char*>(begin);
  for (std::ptrdiff_t offset = static_cast<const char*>(end) - first - 1; offset > 0; offset -= kCacheLine)
    __builtin_prefetch(first + offset);
  __builtin_prefetch(first);
}

[[gnu::always_inline]] inline void prefetch_mounts(const Ship& ship) {
  prefetch(ship.mounts.data(), ship.mounts.data() + ship.mounts.size());
}

inline constexpr BodyIndex kShipsFetchedAhead = 8;

/// In a large battle the ships do not fit in the processor's cache, so one that will soon be wanted is sent for early.
/// There need be no such slot.
[[gnu::always_inline]] inline void prefetch_ship(const World& world, std::size_t slot) {
  if (slot < world.ships.size()) prefetch(&world.ships[slot], &world.ships[slot].handler_states);
}

/// Calls `visit(id)` for each ship in play that is not disabled, in the slots from `begin` to `end`.
template <class Visit>
void for_each_powered(const World& world, BodyIndex begin, BodyIndex end, Visit visit) {
  for (BodyIndex i = begin; i < end; ++i) {
    if (world.bodies.free_spin[i] != 0) i = first_clear(world.bodies.free_spin, i, end);
    if (i < end && is_powered(world.bodies, i)) visit(world.ship_slots.id_at(i));
  }
}

}  // namespace towline

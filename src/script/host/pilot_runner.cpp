#include "script/host/pilot_runner.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "script/api/api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/world_api.hpp"
#include "script/host/script_host.hpp"
#include "script/load/data_file.hpp"
#include "script/load/loader.hpp"
#include "script/vm/library.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/saved_tables.hpp"
#include "script/vm/to_value.hpp"
#include "sim/breeding.hpp"
#include "sim/state/limits.hpp"
#include "sim/state/script_state.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Release 0.1 let pilots change their files' state, so doing that earns only a warning.
constexpr ScriptKind kPilotScripts{.memory_limit = std::size_t{256} << 20U,
                                   .budget = 200'000,
                                   .add_modules = add_world_module,
                                   .advice = "keep it in the pilot's memory",
                                   .file_state = Severity::kWarning};
constexpr int kMaxFailures = 5;
constexpr int kMaxMemoryValues = 1000;
constexpr int kMaxMemoryDepth = 8;
constexpr std::size_t kMemoryTextPerValue = 100;  // Longer text counts as several values.

/// The collector takes a step for every 2 to the power of this many bytes that pilots allocate, so that no tick does
/// much collecting.
constexpr int kCollectorStep = 10;

/// Throws unless the table on top of the stack is plain data. `left` counts down the values allowed.
void check_plain_data(lua_State* lua, int depth, int& left) {
  luaL_checkstack(lua, 4, nullptr);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    const int key = lua_type(lua, -2);
    if (key != LUA_TSTRING && key != LUA_TNUMBER) throw Fault("the keys in a pilot's memory must be text or numbers");
    if (lua_isfunction(lua, -1))
      throw Fault(
          fmt::format("a pilot's memory must be plain data, but '{}' is a function", luaL_tolstring(lua, -2, nullptr)));
    for (const int part : {-2, -1})
      left -= lua_type(lua, part) == LUA_TSTRING ? static_cast<int>(lua_rawlen(lua, part) / kMemoryTextPerValue) : 0;
    if (--left < 0 || depth > kMaxMemoryDepth) {
      throw Fault(fmt::format("a pilot's memory is limited to {} values, {} deep", kMaxMemoryValues, kMaxMemoryDepth));
    }
    if (lua_istable(lua, -1)) check_plain_data(lua, depth + 1, left);
  }
}

/// Sends for a table or a handle, either of which may lie across two lines of the cache.
[[gnu::always_inline]] inline void prefetch_from_lua(const void* value) {
  constexpr int kSize = 48;
  if (value == nullptr) return;
  __builtin_prefetch(value);
  __builtin_prefetch(static_cast<const char*>(value) + kSize - 1);
}

}  // namespace

class PilotRunner::Runner {
 public:
  Runner(const GameData& data, World& world)
      : world_(world),
        api_{world, [this](const Command& command) { return execute_for_ship(world_, spawn_depth_, command); }},
        host_(data, world.random, api_, kPilotScripts) {
    host_.sandbox().run("towline", kNoBudget, [&](lua_State* lua) {
      lua_newtable(lua);
      memories_ = luaL_ref(lua, LUA_REGISTRYINDEX);
      lua_gc(lua, LUA_GCINC, 0, 0, kCollectorStep);
    });
  }

  void think() {
    // A pilot may spawn ships, which must wait for the next tick.
    const std::uint32_t slots = world_.ship_slots.size();
    pilot_slots_.resize(slots);
    for_each_powered(world_, 0, slots, [&](ShipId id) {
      const Ship& ship = world_.ships[id.slot];
      if (!ship.ai) return;
      const auto ticks = std::max<std::uint64_t>(static_cast<std::uint64_t>(ship.ai->interval * world_.tick_rate), 1);
      if ((world_.tick + id.slot) % ticks != 0 || !has_pilot(id) || ship.order.kind == OrderKind::kTravel) return;
      prefetch_ship(world_, id.slot + 3 * ticks);
      prefetch_slots(id.slot + 2 * ticks);
      prefetch_thought(id.slot + ticks);
      think_for(id, *std::shared_ptr(ship.ai));
    });
  }

  void hear(std::span<const ShipCall> calls) {
    std::size_t signalled = 0;
    for (const ShipCall& call : calls) {
      const auto signal = [&](ShipId id) {
        if (!world_.exists(id) || !has_pilot(id) || !world_.ships[id.slot].ai->signals.contains(call.name)) return;
        if (++signalled > kMaxSignalCalls)
          return note_limit(world_, {"signals heard in one tick", kMaxSignalCalls, "some ships do not hear them"});
        pilot_slots_.resize(world_.ship_slots.size());
        think_for(id, *std::shared_ptr(world_.ships[id.slot].ai), &call);
      };
      if (!call.outfit.empty() || signalled > kMaxSignalCalls) continue;
      if (call.ship) {
        signal(call.ship);
      } else {
        for (const ShipId id : world_.in_play()) signal(id);
      }
    }
  }

  void save(ScriptState& state) {
    host_.sandbox().run("towline", kNoBudget, [&](lua_State* lua) {
      lua_rawgeti(lua, LUA_REGISTRYINDEX, memories_);
      for (const PilotSlot& pilot_slot : pilot_slots_) {
        if (!world_.exists(pilot_slot.ship)) continue;
        lua_rawgeti(lua, 1, pilot_slot.ship.slot + 1);
        state.pilots.push_back({pilot_slot.ship, pilot_slot.failed,
                                pilot_slot.failed ? SavedTable{} : save_table(lua, -1, "memory").saved_table});
        lua_pop(lua, 1);
      }
    });
    for (const auto& [id, script] : scripts_) {
      if (script.failures > 0)
        state.failures.push_back({id, api_.catalog().get<AiDef>(id)->fingerprint, script.failures});
    }
  }

  void restore(const ScriptState& state) {
    for (const AiFailures& failures : state.failures) {
      const auto ai = api_.catalog().find<AiDef>(failures.ai);
      if (ai && ai->fingerprint == failures.fingerprint) scripts_[ai->id].failures = failures.count;
    }
    pilot_slots_.resize(world_.ship_slots.size());
    host_.sandbox().run("towline", kNoBudget, [&](lua_State* lua) {
      lua_rawgeti(lua, LUA_REGISTRYINDEX, memories_);
      for (const PilotMemory& pilot : state.pilots) {
        if (!world_.exists(pilot.ship)) continue;
        const Ship& ship = world_.ships[pilot.ship.slot];
        // A pilot whose script has since been mended starts afresh.
        if (pilot.failed && ship.ai && !ship.pilotage->new_pilot && !scripts_.contains(ship.ai->id)) continue;
        pilot_slots_[pilot.ship.slot] = {pilot.ship, pilot.failed};
        push_saved_table(lua, pilot.memory);
        lua_rawseti(lua, 1, pilot.ship.slot + 1);
      }
    });
  }

  std::vector<Diagnostic> take_faults() { return std::exchange(host_.faults, {}); }

 private:
  struct PilotSlot {
    ShipId ship;  ///< The memory in this slot belongs to this ship.
    bool failed = false;
    /// Lua last had the pilot's memory and the ship's handle here. They may be gone, and are only ever prefetched.
    std::array<const void*, 2> in_lua{};
  };

  struct Script {
    int think = LUA_NOREF;
    int settings = LUA_NOREF;
    int failures = 0;
  };

  [[nodiscard]] bool has_pilot(ShipId id) const {
    const Ship& ship = world_.ships[id.slot];
    return ship.ai && !ship.ai->missing && !ship.disabled && id != world_.player;
  }

  /// Sends for what `prefetch_thought` will itself read.
  [[gnu::always_inline]] void prefetch_slots(std::size_t slot) const {
    if (slot >= pilot_slots_.size()) return;
    __builtin_prefetch(&pilot_slots_[slot]);
    if (const std::size_t target = world_.ships[slot].target.slot; target < pilot_slots_.size())
      __builtin_prefetch(&pilot_slots_[target]);
  }

  /// A pilot thinks only now and then, by when all that it reads has left the cache. This sends for it ahead of need.
  [[gnu::always_inline]] void prefetch_thought(std::size_t slot) const {
    if (slot >= pilot_slots_.size()) return;
    const Ship& ship = world_.ships[slot];
    for (const void* value : pilot_slots_[slot].in_lua) prefetch_from_lua(value);
    __builtin_prefetch(&ship.pilotage->new_pilot);
    prefetch_mounts(ship);
    if (ship.target.slot >= pilot_slots_.size()) return;
    prefetch_ship(world_, ship.target.slot);
    prefetch_from_lua(pilot_slots_[ship.target.slot].in_lua[1]);
  }

  /// With a signal, the pilot's handler for that is called in place of `think`.
  void think_for(ShipId id, const AiDef& ai, const ShipCall* signal = nullptr) {
    TOWLINE_ASSERT(world_.exists(id) && id.slot < pilot_slots_.size());
    PilotSlot& pilot_slot = pilot_slots_[id.slot];
    if (std::exchange(world_.ships[id.slot].pilotage.edit().new_pilot, false)) pilot_slot = {};
    if (pilot_slot.ship == id && pilot_slot.failed) return;
    spawn_depth_ = world_.ships[id.slot].spawn_depth;
    api_.acting_ship = id;
    Script& script = scripts_[ai.id];
    if (script.failures < kMaxFailures) {
      try {
        if (script.think == LUA_NOREF) load(ai, script);
        if (pilot_slot.ship != id)
          host_.sandbox().run(ai.think.file, kNoBudget, [&](lua_State* lua) { reset_memory(lua, id); });
        pilot_slot = {id};
        if (signal != nullptr) return call_signal(id, ai.signals.at(signal->name), signal->data);
        const auto work = [&](lua_State* lua) { call(lua, script, id); };
        host_.call(ai.think, ai.think.file, std::cref(work));
        return;
      } catch (const Fault& fault) {
        if (++script.failures == 1) host_.faults.push_back(fault.diagnostic());
      }
    }
    pilot_slot = {id, true};
    execute(world_, GiveOrder{id, {OrderKind::kHold}});
  }

  void load(const AiDef& ai, Script& script) {
    host_.watch(ai.think, "its 'settings'", [&](lua_State* lua) {
      push_value(lua, ai.settings);
      lua_pushvalue(lua, -1);
      script.settings = luaL_ref(lua, LUA_REGISTRYINDEX);
      host_.push(lua, ai.think);
      script.think = luaL_ref(lua, LUA_REGISTRYINDEX);
    });
  }

  void reset_memory(lua_State* lua, ShipId id) const {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, memories_);
    push_value(lua, world_.ships[id.slot].pilotage->initial_memory);
    lua_rawseti(lua, 1, id.slot + 1);
  }

  void call_signal(ShipId id, const Hook& hook, const Value& data) {
    host_.call(hook, hook.file, [&](lua_State* lua) {
      lua_rawgeti(lua, LUA_REGISTRYINDEX, memories_);
      lua_rawgeti(lua, 1, id.slot + 1);
      host_.push(lua, hook);
      push_ship(lua, id);
      push_value(lua, data);
      lua_pushvalue(lua, 2);
      lua_call(lua, 3, 0);
      int left = kMaxMemoryValues;
      check_plain_data(lua, 1, left);
    });
  }

  void call(lua_State* lua, const Script& script, ShipId id) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, memories_);
    lua_rawgeti(lua, 1, id.slot + 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script.think);
    push_ship(lua, id);
    // Reading a handle starts at its header, which lies just before the block that Lua points to.
    pilot_slots_[id.slot].in_lua = {lua_topointer(lua, 2), static_cast<const char*>(lua_topointer(lua, -1)) - 24};
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script.settings);
    lua_call(lua, 3, 0);
    int left = kMaxMemoryValues;
    check_plain_data(lua, 1, left);
  }

  World& world_;
  int spawn_depth_ = 0;  ///< This is the `spawn_depth` of the ship whose script is running.
  Api api_;
  ScriptHost host_;
  int memories_ = LUA_NOREF;  ///< This registry reference is to the pilots' memories, by ship slot.
  std::vector<PilotSlot> pilot_slots_;
  std::map<std::string, Script> scripts_;
};

PilotRunner::PilotRunner(const GameData& data, World& world) : runner_(std::make_unique<Runner>(data, world)) {}

PilotRunner::~PilotRunner() = default;

void PilotRunner::hear(std::span<const ShipCall> calls) { runner_->hear(calls); }

void PilotRunner::think() { runner_->think(); }

std::vector<Diagnostic> PilotRunner::take_faults() { return runner_->take_faults(); }

void PilotRunner::save(ScriptState& state) const { runner_->save(state); }

void PilotRunner::restore(const ScriptState& state) { runner_->restore(state); }

}  // namespace towline

#include "script/host/ship_script_runner.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "core/strings.hpp"
#include "script/api/api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/world_api.hpp"
#include "script/host/script_host.hpp"
#include "script/load/loader.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/saved_tables.hpp"
#include "script/vm/to_value.hpp"
#include "sim/breeding.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/missions/triggers.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr ScriptKind kShipScripts{.memory_limit = std::size_t{64} << 20U,
                                  .budget = 200'000,
                                  .add_modules = add_world_module,
                                  .advice = "keep it in the handler's memory"};
constexpr std::size_t kMaxHandlerState = 1000;
constexpr int kPulsesPerSecond = 4;
constexpr int kMaxHandlerFailures = 5;

bool has_any_handlers(const Catalog& catalog) {
  const auto hull = [](const auto& entry) { return has_handlers(*entry.second); };
  const auto outfit = [](const auto& entry) { return !entry.second->on.empty(); };
  return std::ranges::any_of(catalog.def_table<ShipDef>().defs, hull) ||
         std::ranges::any_of(catalog.def_table<ObjectDef>().defs, hull) ||
         std::ranges::any_of(catalog.def_table<OutfitDef>().defs, outfit);
}

}  // namespace

class ShipScriptRunner::Runner {
 public:
  Runner(const GameData& data, World& world)
      : world_(world),
        api_{world, [this](const Command& command) { return execute_for_ship(world_, spawn_depth_, command); }},
        host_(data, world, api_, kShipScripts) {}

  void update() {
    failures_.clear();
    // The events are copied so that those that handlers cause are not dispatched, which could go on for ever.
    events_ = world_.events;
    for (const Event& event : events_) dispatch(event);
    const auto ticks = static_cast<std::uint64_t>(world_.tick_rate / kPulsesPerSecond);
    const std::uint32_t slots = world_.ship_slots.size();
    for (const ShipId id : world_.in_play()) {
      if (id.slot < slots && (world_.tick + id.slot) % ticks == 0) send(id, {"pulse", world_.bodies.pos[id.slot]});
    }
  }

  std::vector<Diagnostic> take_faults() { return std::exchange(host_.faults, {}); }

 private:
  /// Describes an event as one ship's handlers are told of it.
  struct HandlerEvent {
    std::string_view name;
    Vec2 pos;
    const char* role = "";  ///< The handler gets `other` under this key.
    ShipId other;
    double damage = 0;
    TetherId tether;
    const OutfitDef* weapon = nullptr;  ///< For "strike", this is the weapon that hit.
    const Ship* remains = nullptr;      ///< This is the last state of a ship that is gone.
    ShipId by;                          ///< For "impact", this is the attacker.
  };

  void dispatch(const Event& event) {
    if (const auto* hit = event.as<ShipHit>()) {
      send(hit->ship, {"hit", hit->pos, "by", hit->by, hit->damage});
      send(hit->by, {"strike", hit->pos, "target", hit->ship, hit->damage, {}, hit->weapon.get()});
    } else if (const auto* crash = event.as<ShipsCollided>()) {
      send(crash->ship, {"impact", crash->pos, "target", crash->other, crash->damage, {}, {}, {}, crash->ship_hit_by});
      send(crash->other, {"impact", crash->pos, "target", crash->ship, crash->damage, {}, {}, {}, crash->other_hit_by});
    } else if (const auto* disabled = event.as<ShipDisabled>()) {
      send(disabled->ship, {"disabled", disabled->pos, "by", disabled->by});
    } else if (const auto* lost = event.as<ShipDestroyed>()) {
      send(lost->ship,
           {.name = "destroyed", .pos = lost->pos, .role = "by", .other = lost->by, .remains = lost->remains.get()});
    } else if (const auto* bit = event.as<HarpoonBit>()) {
      send(bit->ship, {"tether", bit->pos, "target", bit->target, 0, bit->tether});
    } else if (const auto* line = event.as<LineRemoved>(); line != nullptr && line->parted) {
      send(line->ship, {"parted", line->pos, "target", line->target, 0, line->tether});
    }
  }

  /// Calls the hull's handler, and each kind of outfit's once. Of the weapons, only the one that struck hears "strike".
  void send(ShipId id, const HandlerEvent& event) {
    const std::string_view name = event.name;
    const Ship* ship = world_.exists(id) ? &world_.ships[id.slot] : event.remains;
    if (ship == nullptr || !ship->scripted) return;
    const std::shared_ptr<const ShipDef> hull = ship->def;
    std::map<std::string, std::shared_ptr<const OutfitDef>> outfits;
    for (const Mount& mount : ship->mounts) {
      const OutfitDef& outfit = *mount.outfit;
      if (outfit.on.contains(name) &&
          (event.weapon == nullptr || !is_weapon(outfit.kind) || outfit.id == event.weapon->id))
        outfits[outfit.id] = mount.outfit;
    }
    if (outfits.empty() && !hull->on.contains(name)) return;
    EventTable table;
    table.ship(event.role, event.other).ship("by", event.by).number("damage", event.damage);
    if (event.tether) table.line("tether", event.tether);
    if (const auto hook = hull->on.find(name); hook != hull->on.end())
      call(id, {"", hull->fingerprint, hook->second, hull->name}, event, table.table);
    for (const auto& [outfit_id, outfit] : outfits)
      call(id, {outfit_id, outfit->fingerprint, outfit->on.find(name)->second, outfit->name}, event, table.table);
  }

  struct Handler {
    std::string outfit;
    std::uint64_t fingerprint;
    const Hook& hook;
    const std::string& name;  ///< This is the name of the hull or the outfit, as players see it.
  };

  void call(ShipId id, const Handler& handler, const HandlerEvent& event, const Value& table) {
    const Ship* ship = world_.exists(id) ? &world_.ships[id.slot] : event.remains;
    if (ship == nullptr) return;
    const auto earlier = std::ranges::find(ship->handler_states, handler.outfit, &HandlerState::outfit);
    HandlerState handler_state = earlier != ship->handler_states.end() ? *earlier : HandlerState{handler.outfit};
    if (handler_state.failed == handler.fingerprint) return;
    spawn_depth_ = ship->spawn_depth;
    int& failures = failures_[handler.fingerprint];
    const bool player_was_lost = is_player_lost(world_);
    try {
      if (failures < kMaxHandlerFailures) run(id, handler.hook, event, table, handler_state.memory);
    } catch (const Fault& fault) {
      if (reported_.insert(handler.fingerprint).second) host_.faults.push_back(fault.diagnostic());
      handler_state.failed = handler.fingerprint;
      ++failures;
    }
    if (!player_was_lost && is_player_lost(world_)) blame_script(world_, tr_data(handler.name));
    if (failures >= kMaxHandlerFailures) handler_state.failed = handler.fingerprint;
    if (!world_.exists(id)) return;
    std::vector<HandlerState>& kept = world_.ships[id.slot].handler_states;
    std::erase_if(kept, [&](const HandlerState& other) { return other.outfit == handler.outfit; });
    kept.push_back(std::move(handler_state));
  }

  void run(ShipId id, const Hook& hook, const HandlerEvent& event, const Value& table, SavedTable& memory) {
    SavedTable changed;
    host_.call(hook, hook.file, [&](lua_State* lua) {
      push_saved_table(lua, memory);
      host_.push(lua, hook);
      push_ship(lua, id);
      push_value(lua, table);
      set_field(lua, "pos", event.pos);
      lua_pushvalue(lua, 1);
      lua_call(lua, 3, 0);
      TableCopy kept = save_table(lua, 1, "memory");
      if (kept.size > kMaxHandlerState)
        throw Fault(fmt::format("memory holds more than the limit of {} values", grouped(kMaxHandlerState)));
      if (!kept.dropped.empty()) throw Fault(fmt::format("{} is a function, which cannot be saved", kept.dropped[0]));
      changed = std::move(kept.saved_table);
    });
    memory = std::move(changed);
  }

  World& world_;
  int spawn_depth_ = 0;  ///< This is the `spawn_depth` of the ship whose script is running.
  Api api_;
  ScriptHost host_;
  std::map<std::uint64_t, int> failures_;  ///< This counts this tick's failures by definition, to stop after a few.
  std::set<std::uint64_t> reported_;
  std::vector<Event> events_;
};

ShipScriptRunner::ShipScriptRunner(const GameData& data, World& world)
    : runner_(has_any_handlers(data.catalog) ? std::make_unique<Runner>(data, world) : nullptr) {}
ShipScriptRunner::~ShipScriptRunner() = default;

void ShipScriptRunner::update() {
  if (runner_) runner_->update();
}

std::vector<Diagnostic> ShipScriptRunner::take_faults() {
  return runner_ ? runner_->take_faults() : std::vector<Diagnostic>{};
}

}  // namespace towline

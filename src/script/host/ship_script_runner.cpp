#include "script/host/ship_script_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "content/defs/behaviour.hpp"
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
#include "sim/salvage/survey.hpp"
#include "sim/ships/sections.hpp"
#include "sim/state/limits.hpp"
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
        host_(data, world.random, api_, kShipScripts) {}

  void hear(std::span<const ShipCall> calls) {
    std::size_t signalled = 0;
    for (const ShipCall& call : calls) {
      if (!call.outfit.empty()) {
        send_to_active_outfit(call);
        continue;
      }
      const std::string key = signal_key(call.name);
      const auto signal = [&](ShipId id) {
        if (!world_.exists(id) || !world_.ships[id.slot].scripted) return;
        if (++signalled <= kMaxSignalCalls) return send(id, {.name = key, .data = &call.data});
        note_limit(world_, {"signals heard in one tick", kMaxSignalCalls, "some ships do not hear them"});
      };
      if (call.ship) {
        signal(call.ship);
      } else if (signalled <= kMaxSignalCalls) {
        for (const ShipId id : world_.in_play()) signal(id);
      }
    }
  }

  void update() {
    failures_.clear();
    // The events are copied so that those that handlers cause are not dispatched, which could go on for ever.
    events_ = world_.events;
    partings_.clear();
    for (const Event& event : events_) {
      if (const auto* parted = event.as<SeamParted>()) partings_.push_back(parted);
    }
    for (const Event& event : events_) dispatch(event);
    const auto ticks = static_cast<BodyIndex>(world_.tick_rate / kPulsesPerSecond);
    const std::uint32_t slots = world_.ship_slots.size();
    for (auto slot = static_cast<BodyIndex>((ticks - world_.tick % ticks) % ticks); slot < slots; slot += ticks) {
      if (world_.bodies.present[slot] != 0 && world_.ships[slot].scripted)
        send(world_.ship_slots.id_at(slot), {"pulse", world_.bodies.pos[slot]});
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
    const OutfitDef* weapon = nullptr;  ///< For "strike" and "fire", this is the weapon.
    const Ship* remains = nullptr;      ///< This is the last state of a ship that is gone.
    ShipId by;                          ///< For "impact", this is the attacker.
    std::string_view seam;              ///< For "seam", this is the seam's id.
    const Value* data = nullptr;        ///< For a signal, the handler gets this in place of a table about the event.
  };

  void dispatch(const Event& event) {
    if (const auto* hit = event.as<ShipHit>()) {
      send(hit->ship, {"hit", hit->pos, "by", hit->by, hit->damage});
      send(hit->by, {"strike", hit->pos, "target", hit->ship, hit->damage, {}, hit->weapon.get()});
    } else if (const auto* fired = event.as<ScriptedShipFired>()) {
      send(fired->ship, {.name = "fire", .pos = fired->pos, .weapon = fired->weapon.get()});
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
    } else if (const auto* snag = event.as<LineSnagged>()) {
      send(snag->ship, {"snag", snag->pos, "target", snag->obstacle, 0, snag->tether});
    } else if (event.is<ShipSurveyed>()) {
      send(event.ship, {"survey", event.pos});
    } else if (const auto* parted = event.as<SeamParted>()) {
      const HandlerEvent told{.name = "seam",
                              .pos = parted->pos,
                              .role = "piece",
                              .other = parted->piece,
                              .by = parted->by,
                              .seam = parted->seam};
      send(parted->ship, told);
      send(parted->piece, told);
    }
  }

  static Value describe_event(const HandlerEvent& event) {
    if (event.data != nullptr) return *event.data;
    EventTable table;
    if (event.weapon != nullptr) table.text("weapon", event.weapon->id);
    table.ship(event.role, event.other).ship("by", event.by).number("damage", event.damage);
    if (event.tether) table.line("tether", event.tether);
    if (!event.seam.empty()) table.text("seam", std::string(event.seam));
    return std::move(table.table);
  }

  void send(ShipId id, const HandlerEvent& event) {
    send_to_hull_and_outfits(id, event);
    if (event.name == "hit" || event.name == "impact") return send_to_struck_section(id, event);
    const Ship* ship = world_.exists(id) ? &world_.ships[id.slot] : event.remains;
    if (ship == nullptr || !ship->scripted) return;
    const std::shared_ptr<const ShipDef> hull = ship->def;
    for (const Section& section : hull->sections) send_to_section(id, *hull, section, event);
  }

  /// An outfit is told that it has gone off even if it has since been taken off the ship, so that it can tidy up.
  void send_to_active_outfit(const ShipCall& told) {
    const auto outfit = world_.catalog->find<OutfitDef>(told.outfit);
    if (!outfit || !outfit->on.contains(told.name) || !world_.exists(told.ship)) return;
    const HandlerEvent event{told.name, world_.bodies.pos[told.ship.slot], "target",
                             world_.ships[told.ship.slot].target};
    declined_.reset();
    call(told.ship, {outfit->id, outfit->fingerprint, outfit->on.at(told.name), outfit->name}, event,
         describe_event(event));
    if (!declined_) return;
    cancel_activation(world_, told.ship, *outfit);
    if (told.ship == world_.player && !declined_->empty())
      world_.events.emplace_back(OutfitDeclined{outfit, std::make_shared<const Text>(*declined_)});
  }

  /// The blow itself may have broken the section off, so the pieces that the ship has just lost are searched too.
  void send_to_struck_section(ShipId id, const HandlerEvent& event) {
    if (!world_.exists(id) || world_.ships[id.slot].def->sections.empty()) return;
    std::vector<ShipId> pieces{id};
    for (const SeamParted* parted : partings_) {
      if (world_.exists(parted->piece) && std::ranges::count(pieces, parted->ship) > 0) pieces.push_back(parted->piece);
    }
    const ShipId struck =
        std::ranges::min(pieces, {}, [&](ShipId piece) { return nearest_section(world_, piece, event.pos).second; });
    const std::shared_ptr<const ShipDef> hull = world_.ships[struck.slot].def;
    send_to_section(struck, *hull, hull->sections[nearest_section(world_, struck, event.pos).first], event);
  }

  void send_to_section(ShipId id, const ShipDef& hull, const Section& section, const HandlerEvent& event) {
    const auto hook = section.on.find(event.name);
    if (hook == section.on.end()) return;
    // A handler of this same event may have cut the section away.
    if (world_.exists(id) && std::ranges::count(world_.ships[id.slot].def->sections, section.id, &Section::id) == 0)
      return;
    call(id, {"/" + section.id, hull.whole().fingerprint, hook->second, hull.name}, event, describe_event(event));
  }

  /// Calls the hull's handler, and each kind of outfit's once. Of the weapons, only the one concerned hears "strike" or
  /// "fire".
  void send_to_hull_and_outfits(ShipId id, const HandlerEvent& event) {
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
    const Value table = describe_event(event);
    if (const auto hook = hull->on.find(name); hook != hull->on.end())
      call(id,
           {"", hull->piece && !hull->piece->fragment ? hull->whole().fingerprint : hull->fingerprint, hook->second,
            hull->name},
           event, table);
    for (const auto& [outfit_id, outfit] : outfits)
      call(id, {outfit_id, outfit->fingerprint, outfit->on.find(name)->second, outfit->name}, event, table);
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
    api_.acting_ship = id;
    api_.acting_outfit = handler.outfit.starts_with('/') ? "" : std::string_view(handler.outfit);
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
      if (event.data == nullptr) set_field(lua, "pos", event.pos);
      lua_pushvalue(lua, 1);
      lua_call(lua, 3, 2);
      if (event.name == "activate" && lua_isboolean(lua, 2) && lua_toboolean(lua, 2) == 0)
        declined_ = lua_isnil(lua, 3) ? Text() : check_message(lua, 3, 2 * kMaxNameLength);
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
  std::optional<Text> declined_;  ///< The last handler for "activate" returned false, with this reason.
  std::vector<Event> events_;
  std::vector<const SeamParted*> partings_;  ///< These point into `events_`.
};

ShipScriptRunner::ShipScriptRunner(const GameData& data, World& world)
    : runner_(has_any_handlers(data.catalog) ? std::make_unique<Runner>(data, world) : nullptr) {}
ShipScriptRunner::~ShipScriptRunner() = default;

void ShipScriptRunner::hear(std::span<const ShipCall> calls) {
  if (runner_) runner_->hear(calls);
}

void ShipScriptRunner::update() {
  if (runner_) runner_->update();
}

std::vector<Diagnostic> ShipScriptRunner::take_faults() {
  return runner_ ? runner_->take_faults() : std::vector<Diagnostic>{};
}

}  // namespace towline

#include "script/host/mission_runner.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "core/assert.hpp"
#include "core/strings.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/spawn_api.hpp"
#include "script/career/journal_api.hpp"
#include "script/career/mission_api.hpp"
#include "script/career/talk_api.hpp"
#include "script/host/script_host.hpp"
#include "script/host/talk_scripts.hpp"
#include "script/load/loader.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/saved_tables.hpp"
#include "script/vm/to_value.hpp"
#include "sim/combat/damage.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/missions/places.hpp"
#include "sim/missions/triggers.hpp"
#include "sim/state/world.hpp"
#include "sim/undo.hpp"

namespace towline {
namespace {

/// All the handlers of one mission's file share this instruction budget in each tick, so that handlers that set one
/// another off are stopped too.
constexpr std::int64_t kMissionBudget = 5'000'000;
constexpr ScriptKind kMissionScripts{.memory_limit = std::size_t{256} << 20U,
                                     .budget = kMissionBudget,
                                     .add_modules = add_mission_modules,
                                     .advice = "keep it in m"};
constexpr double kCallCost = 1000;
constexpr double kCostOfKeptValue = 10;

const Hook* find_hook(const Hooks& hooks, const std::string& name) {
  const auto found = hooks.find(name);
  return found != hooks.end() ? &found->second : nullptr;
}

/// Returns whether nothing but the end of its talk or radio could finish a stage.
bool is_only_talk(const Stage& stage) {
  const Handlers& handlers = stage.handlers;
  return stage.goal == GoalKind::kNone && handlers.timers.empty() && handlers.signals.empty() &&
         handlers.on.size() == handlers.on.count("answer");
}

/// Spawns a stage's fleets, and stores them in the mission's table `m`, which is at index 1.
void spawn_fleets(lua_State* lua, const Stage& stage, const SavedTable& m) {
  TOWLINE_ASSERT(lua_istable(lua, 1));
  // A fleet that is placed near something in `m` is spawned in the second pass, because that may be another fleet.
  for (const bool near_pass : {false, true}) {
    for (Fleet fleet : stage.fleets) {
      const std::string near(key_in_m(fleet.near));
      if (near.empty() == near_pass) continue;
      fleet.system = id_from(m, fleet.system.empty() && fleet.near != "player" ? stage.system : fleet.system);
      if (near_pass) {
        if (lua_getfield(lua, 1, near.c_str()) == LUA_TNIL)
          throw Fault(fmt::format("the stage needs m.{} to be a ship or a point", near));
      } else {
        push_ship(lua, fleet.near.empty() ? ShipId{} : api_of(lua).world.player);
      }
      const std::vector<ShipId> ships = spawn_fleet_near(lua, fleet, -1);
      fleet.count == 1 ? push_ship(lua, ships.at(0)) : push_ships(lua, ships);
      lua_setfield(lua, 1, fleet.id.c_str());
      lua_pop(lua, 1);
    }
  }
}

}  // namespace

class MissionRunner::Runner {
 public:
  Runner(const GameData& data, World& world)
      : world_(world),
        api_{{world, [this](const Command& command) { return execute_for_handler(command); }}, world},
        host_(data, world.random, api_, kMissionScripts) {}

  void update() {
    spent_.clear();
    for (std::size_t seen = 0;;) {
      Journal& journal = world_.career->journal;
      for (; seen < world_.events.size(); ++seen) notify_missions(world_, Event(world_.events[seen]));
      migrate_missions();
      if (journal.pending_events.empty()) review();
      if (journal.pending_events.empty() && journal.offers_due && world_.exists(world_.player)) draw_offers();
      if (journal.pending_events.empty() && seen == world_.events.size()) return;
      if (journal.pending_events.empty()) continue;
      const MissionEvent event = std::move(journal.pending_events.front());
      journal.pending_events.erase(journal.pending_events.begin());
      const bool player_was_lost = is_player_lost(world_);
      const Mission* mission = find_mission(world_, event.mission);
      const Text title = mission != nullptr ? mission->title() : Text{};
      deliver(event);
      if (!player_was_lost && is_player_lost(world_)) blame_script(world_, title);
    }
  }

  std::vector<Diagnostic> take_faults() { return std::exchange(host_.faults, {}); }

 private:
  using Work = std::function<void(lua_State*)>;

  Outcome execute_for_handler(const Command& command) {
    host_.sandbox().charge(static_cast<double>(undo_->cost_of(world_, command)));
    return undo_->execute(world_, command);
  }

  void review() {
    while (const std::optional<GoalFault> fault = review_missions(world_)) {
      Mission& mission = *find_mission(world_, fault->mission);
      suspend(mission, {Severity::kError, origin_of(*mission.def, mission.stage), fault->message});
    }
  }

  [[nodiscard]] Origin origin_of(const MissionDef& def, std::size_t stage) const {
    const Value& table = world_.catalog->def_table<MissionDef>().tables.at(def.id);
    const Value* stages = table.find("stages");
    return stages != nullptr && stage < stages->items.size() ? stages->items[stage].origin : table.origin;
  }

  void suspend(Mission& mission, Diagnostic fault) {
    std::vector<Text> lines{verbatim(to_string({fault.severity, fault.origin, fault.message}))};
    for (const std::string& note : fault.notes) lines.push_back(verbatim(note));
    host_.faults.push_back(std::move(fault));
    // A mission that is already ending is left to end.
    if (mission.state != MissionState::kActive) return;
    suspend_mission(world_, mission, std::move(lines));
    post_message(world_,
                 tr("Suspended: {}. Its script failed. You can retry or abort it in the log.", mission.title()));
  }

  /// Runs `work` for a mission, or with `kNoOwner` for its file alone, on the budget called `name`. After a fault, its
  /// changes are undone.
  std::optional<Diagnostic> run_with_undo(const std::string& name, OwnerId number, const Hook& hook,
                                          const Origin& origin, const Work& work, std::span<const Hook> others = {}) {
    api_.undo = &undo_.emplace(world_, number);
    api_.owner_id = number;
    api_.transition = {};
    std::int64_t& spent = spent_[name];
    std::optional<Diagnostic> failure;
    try {
      host_.call(
          hook, origin.file,
          [&](lua_State* lua) {
            host_.sandbox().charge(static_cast<double>(spent) + kCallCost);
            work(lua);
          },
          others);
      spent = kMissionBudget - host_.sandbox().allowance();
    } catch (const Fault& fault) {
      failure = fault.diagnostic();
      if (failure->origin.line == 0) failure->origin = origin;
      if (!host_.sandbox().traceback().empty()) failure->notes = {"traceback:"};
      std::ranges::copy(host_.sandbox().traceback(), std::back_inserter(failure->notes));
      spent = std::min(kMissionBudget - host_.sandbox().allowance(), kMissionBudget);
      undo_->apply(world_);
    }
    return failure;
  }

  /// Calls `run_with_undo` with the mission's table `m` at index 1, and stores `m` again afterwards.
  std::optional<Diagnostic> run_with_mission_table(OwnerId number, const Hook& hook, const Work& work,
                                                   std::span<const Hook> others = {}) {
    TOWLINE_ASSERT(find_mission(world_, number) != nullptr);
    const Mission& mission = *find_mission(world_, number);
    const std::shared_ptr<const MissionDef> def = mission.def;
    const Origin origin = hook ? Origin{hook.file, hook.line} : origin_of(*def, mission.stage);
    return run_with_undo(
        def->id, number, hook, origin,
        [&](lua_State* lua) {
          push_saved_table(lua, find_mission(world_, number)->m);
          lua_pushvalue(lua, 1);
          lua_setfield(lua, LUA_REGISTRYINDEX, kMissionTableKey);
          work(lua);
          TableCopy kept = save_table(lua, 1, "m");
          if (kept.size > kMaxSavedValues)
            throw Fault(fmt::format("m holds more than the limit of {} values", grouped(kMaxSavedValues)));
          host_.sandbox().charge(kCostOfKeptValue * static_cast<double>(kept.size));
          for (const std::string& path : kept.dropped) {
            if (warned_.size() < kMaxMissions && warned_.insert(def->id + path).second)
              host_.faults.push_back({Severity::kWarning, origin,
                                      fmt::format("{} is a function, which cannot be saved, so it is left out", path)});
          }
          find_mission(world_, number)->m = std::move(kept.saved_table);
          note_places(world_, *find_mission(world_, number));
        },
        others);
  }

  void call(lua_State* lua, const Hook& hook, const Value* data, int results) {
    host_.push(lua, hook);
    lua_pushvalue(lua, 1);
    if (data != nullptr) push_value(lua, *data);
    lua_call(lua, data != nullptr ? 2 : 1, results);
  }

  /// Runs a mission's `setup`, and returns whether the mission is to be offered. If not, the mission is closed.
  bool set_up(OwnerId number) {
    const std::shared_ptr<const MissionDef> def = find_mission(world_, number)->def;
    bool wanted = true;
    const std::optional<Diagnostic> fault =
        !def->setup ? std::nullopt : run_with_mission_table(number, def->setup, [&](lua_State* lua) {
          call(lua, def->setup, nullptr, 1);
          wanted = lua_isnil(lua, 2) || lua_toboolean(lua, 2) != 0;
          if (!lua_istable(lua, 2)) return;
          Terms terms = def->terms;
          read_options(lua, 2, "in what 'setup' returned", [&](Schema& s) { walk_terms(s, terms); });
          find_mission(world_, number)->own_terms = std::move(terms);
        });
    if (fault) host_.faults.push_back(*fault);
    if (fault || !wanted) close_mission(world_, number);
    return !fault && wanted;
  }

  /// Runs the functions of an offer's talk, and returns whether they worked. If not, the offer is closed.
  bool prepare_offer(OwnerId number) {
    const std::shared_ptr<const MissionDef> def = find_mission(world_, number)->def;
    const Offer& offer = def->offer;
    if (offer.talk_script.empty()) return true;
    const auto work = [&](lua_State* lua) {
      Talk talk = make_talk(lua, host_, TalkKind::kOffer, offer.talk, offer.talk_script);
      find_mission(world_, number)->own_offer = std::move(talk);
    };
    const std::optional<Diagnostic> fault =
        run_with_mission_table(number, offer.talk_script.pages, work, offer.talk_script.conditions);
    if (!fault) return true;
    host_.faults.push_back(*fault);
    close_mission(world_, number);
    return false;
  }

  /// Calls a function that takes no arguments and belongs to no mission. Returns nothing if it fails.
  std::optional<bool> test_condition(const std::string& name, const Hook& condition) {
    bool holds = false;
    const std::optional<Diagnostic> fault =
        run_with_undo(name, kNoOwner, condition, {condition.file, condition.line}, [&](lua_State* lua) {
          host_.push(lua, condition);
          lua_call(lua, 0, 1);
          holds = lua_toboolean(lua, -1) != 0;
        });
    if (fault) host_.faults.push_back(*fault);
    return fault ? std::nullopt : std::optional(holds);
  }

  void review_shops() {
    std::vector<std::string> unlocked;
    const auto review_table = [&](const auto& def_table) {
      for (const auto& [id, def] : def_table.defs) {
        if (def->sold_if && test_condition(unlock_name(*def), def->sold_if).value_or(false))
          insert_sorted(unlocked, unlock_name(*def));
      }
    };
    // A condition may replace the world's catalog, but not the original.
    const Catalog& catalog = world_.catalog->original();
    review_table(catalog.def_table<ShipDef>());
    review_table(catalog.def_table<OutfitDef>());
    world_.career->journal.unlocked = std::move(unlocked);
  }

  /// A migration that fails is tried again when the mission is retried, or when the game or the mod is next loaded.
  void migrate_missions() {
    std::vector<OwnerId> due;
    for (const Mission& mission : world_.career->journal.missions) {
      if (!mission.needs_migration()) continue;
      if (migrations_tried_.insert(mission.number).second || mission.state == MissionState::kActive)
        due.push_back(mission.number);
    }
    for (const OwnerId number : due) migrate(number);
  }

  void migrate(OwnerId number) {
    const std::shared_ptr<const MissionDef> def = find_mission(world_, number)->def;
    std::optional<std::size_t> stage;
    api_.transition = {};
    const std::optional<Diagnostic> fault =
        !def->migrate ? std::nullopt : run_with_mission_table(number, def->migrate, [&](lua_State* lua) {
          const Value from{.type = Value::Type::kNumber, .number = 1.0 * find_mission(world_, number)->version};
          call(lua, def->migrate, &from, 1);
          if (!lua_isnil(lua, 2)) stage = check_stage(lua, 2, *def);
        });
    Mission& mission = *find_mission(world_, number);
    if (fault) return suspend(mission, *fault);
    const StageTransition transition = api_.transition;
    const bool moves_on = transition.kind != StageTransition::Kind::kStay;
    if (transition.kind == StageTransition::Kind::kGo) stage = transition.stage;
    complete_migration(world_, mission, stage);
    if (moves_on && mission.state == MissionState::kSuspended && !mission.out_of_place) resume_mission(world_, mission);
    // A mission can be ended even if its stage is gone.
    if (transition.kind == StageTransition::Kind::kFinish) return finish_mission(world_, mission);
    if (transition.kind == StageTransition::Kind::kFail) return fail_mission(world_, mission, transition.reason);
    apply_transition(mission, transition);
  }

  bool is_allowed(const MissionDef& def) {
    const std::optional<bool> allowed = def.offer.when ? test_condition(def.id, def.offer.when) : true;
    if (!allowed) note_drawn(world_, def);
    return allowed.value_or(false);
  }

  void draw_offers() {
    review_shops();
    for (const std::shared_ptr<const MissionDef>& def : review_offers(world_)) {
      if (!is_allowed(*def)) continue;
      const Offer& offer = def->offer;
      note_drawn(world_, *def);
      for (int left = offer.repeatable && offer.at == OfferSource::kBoard ? offer.count : 1; left > 0; --left) {
        if (offer.chance < 1 && world_.random.fraction() >= offer.chance) continue;
        const OwnerId number = add_mission(world_, def).number;
        // Beginning a mission makes offers due again, so the remaining offers are drawn with that mission under way.
        if (!set_up(number)) continue;
        offer.at == OfferSource::kAuto ? begin_or_close(world_, number) : static_cast<void>(prepare_offer(number));
      }
      if (!world_.career->journal.pending_events.empty()) {
        world_.career->journal.offers_due = true;
        return;
      }
    }
  }

  /// The talk is made after `start`, so that it can use what that put in `m`. It goes at `place` in the queue, ahead of
  /// any conversation that `start` opened.
  void open_stage_talk(lua_State* lua, OwnerId number, const Stage& stage, std::size_t place) {
    const Talk talk = make_talk(lua, host_, TalkKind::kStage, stage.talk, stage.talk_script);
    if (talk.pages.empty()) {
      if (is_only_talk(stage) && api_.transition.kind == StageTransition::Kind::kStay)
        api_.transition = {StageTransition::Kind::kNext};
      return;
    }
    open_conversation(world_, *find_mission(world_, number), talk, is_only_talk(stage));
    std::vector<Conversation>& waiting = world_.career->journal.conversations;
    std::rotate(waiting.begin() + static_cast<std::ptrdiff_t>(place), waiting.end() - 1, waiting.end());
  }

  std::optional<Diagnostic> start_stage(const Mission& mission) {
    const OwnerId number = mission.number;
    const Stage& stage = mission.current();
    std::vector<Hook> others = stage.talk_script.conditions;
    others.push_back(stage.talk_script.pages);
    const auto work = [&](lua_State* lua) {
      const bool has_talk = !stage.talk.pages.empty() || stage.talk_script.pages;
      spawn_fleets(lua, stage, mission.m);
      for (const Page& page : stage.radio) {
        const bool ends_stage = &page == &stage.radio.back() && !has_talk && is_only_talk(stage);
        submit_or_throw(lua, Radio{page, number, ends_stage});
      }
      const std::size_t waiting = world_.career->journal.conversations.size();
      if (stage.start) call(lua, stage.start, nullptr, 0);
      if (has_talk) open_stage_talk(lua, number, stage, waiting);
    };
    std::optional<Diagnostic> fault = run_with_mission_table(number, stage.start, work, others);
    if (!fault && stage.goal == GoalKind::kEscort)
      form_convoy(world_, ships_in(find_mission(world_, number)->m, stage.ships));
    return fault;
  }

  /// Runs the stage's handler, or failing that the mission's.
  std::optional<Diagnostic> handle(const Mission& mission, const MissionEvent& event) {
    const auto kind = event.kind == MissionEventKind::kEvent   ? &Handlers::on
                      : event.kind == MissionEventKind::kTimer ? &Handlers::timers
                                                               : &Handlers::signals;
    const Hook* own = event.whole_mission ? nullptr : find_hook(mission.current().handlers.*kind, event.name);
    const Hook* shared = find_hook(mission.def->handlers.*kind, event.name);
    const Hook* hook = own != nullptr ? own : shared;
    if (hook == nullptr) return std::nullopt;
    return run_with_mission_table(event.mission, *hook, [&](lua_State* lua) { call(lua, *hook, &event.data, 0); });
  }

  void deliver(const MissionEvent& event) {
    Mission* mission = find_mission(world_, event.mission);
    if (mission == nullptr || (event.turn != 0 && event.turn != mission->turn)) return;
    if (event.kind == MissionEventKind::kClose) return close_mission(world_, event.mission);
    if (mission->state == MissionState::kSuspended) return mission->held.push_back(event);
    if (event.kind == MissionEventKind::kSetup) {
      if (set_up(event.mission)) begin_or_wait(world_, *find_mission(world_, event.mission));
      return;
    }
    api_.transition = {};
    if (event.kind == MissionEventKind::kTalked) {
      const std::optional<std::size_t> stage = mission->def->find_stage(event.name);
      return apply_transition(*mission,
                              {stage ? StageTransition::Kind::kGo : StageTransition::Kind::kNext, stage.value_or(0)});
    }
    const bool both = event.kind == MissionEventKind::kEvent && !event.whole_mission &&
                      mission->current().handlers.on.contains(event.name) &&
                      mission->def->handlers.on.contains(event.name);
    const std::optional<Diagnostic> fault =
        event.kind == MissionEventKind::kStart ? start_stage(*mission) : handle(*mission, event);
    mission = find_mission(world_, event.mission);
    if (fault) {
      mission->held.push_back(event);
      return suspend(*mission, *fault);
    }
    if (both) {
      std::vector<MissionEvent>& pending_events = world_.career->journal.pending_events;
      pending_events.insert(pending_events.begin(), event)->whole_mission = true;
    }
    apply_transition(*mission, api_.transition);
  }

  void apply_transition(Mission& mission, const StageTransition& transition) {
    using enum StageTransition::Kind;
    if (mission.state != MissionState::kActive) return;
    if (transition.kind == kNext) finish_stage(world_, mission);
    if (transition.kind == kGo) enter_stage(world_, mission, transition.stage);
    if (transition.kind == kFinish) finish_mission(world_, mission);
    if (transition.kind == kFail) fail_mission(world_, mission, transition.reason);
  }

  World& world_;
  MissionApi api_;
  ScriptHost host_;
  std::optional<Undo> undo_;
  std::map<std::string, std::int64_t> spent_;  ///< This is the budget used in this tick, by mission id.
  std::set<std::string> warned_;
  std::set<OwnerId> migrations_tried_;
};

MissionRunner::MissionRunner(const GameData& data, World& world)
    : world_(world), runner_(std::make_unique<Runner>(data, world)) {}
MissionRunner::~MissionRunner() = default;

void MissionRunner::update() {
  if (world_.career) runner_->update();
}

std::vector<Diagnostic> MissionRunner::take_faults() { return runner_->take_faults(); }

}  // namespace towline

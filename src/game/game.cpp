#include "game/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <utility>

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "files/mods.hpp"
#include "game/recorder.hpp"
#include "game/thread_pool.hpp"
#include "game/tick_profiler.hpp"
#include "script/host/panel_runner.hpp"
#include "script/load/loader.hpp"
#include "sim/hashing.hpp"
#include "sim/live_edit.hpp"
#include "sim/state/limits.hpp"
#include "sim/tick.hpp"
#include "sim/validation.hpp"
#include "snapshot/inspection.hpp"

namespace towline {
namespace {

SaveInfo describe_game(const World& world) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  SaveInfo info{.saved_at = std::chrono::duration_cast<std::chrono::seconds>(now).count(), .time = world.time()};
  if (world.exists(world.player)) info.ship = world.ships[world.player.slot].def->name;
  if (world.system)
    info.place = port_of(world) != nullptr ? port_of(world)->name() + ", " + world.system->name : world.system->name;
  if (world.career) {
    info.pilot = world.career->name;
    info.credits = world.career->credits;
  }
  return info;
}

/// The values that a save's options had, where the loaded mods now have others.
std::vector<OptionValue> changed_options(const SaveInfo& info, const Mods& mods) {
  const std::vector<OptionValue> now = mods.options();
  std::vector<OptionValue> changed;
  std::ranges::copy_if(info.options, std::back_inserter(changed), [&](const OptionValue& old) {
    return std::ranges::any_of(now, [&](const OptionValue& one) {
      return one.mod == old.mod && one.option == old.option && one.value != old.value;
    });
  });
  return changed;
}

}  // namespace

struct Game::Autosave {
  std::future<std::filesystem::path> file;
};

Game::Game(const GameData& data, const GameOptions& options)
    : report([](const Diagnostic& fault) { fmt::print(stderr, "{}\n", to_string(fault)); }),
      data_(std::shared_ptr<const GameData>(), &data),
      saves_(options.saves),
      world_(std::make_unique<World>(make_world(data.catalog, options.seed, options.tick_rate))),
      workers_(std::make_unique<ThreadPool>(options.threads)),
      profiler_(std::make_unique<TickProfiler>()) {
  start_scripts({});
}

Game::~Game() = default;
Game::Game(Game&& other) noexcept = default;

Outcome Game::submit(const Command& command) {
  with_recorder([&](Recorder& recorder) { recorder.record_command(command); });
  if (Refusal refusal = lock_refusal(*world_, command); !refusal.empty()) return {std::move(refusal)};
  Outcome outcome = execute(*world_, command);
  if (command.is<BeginCareer>() && outcome.refusal.empty()) {
    career_id_ = new_career_id();
    restart({});
  }
  process_events();
  return outcome;
}

void Game::tick() {
  profiler_->begin_tick();
  if (!world_->ship_calls.empty()) {
    const std::vector<ShipCall> calls = std::exchange(world_->ship_calls, {});
    ship_scripts_->hear(calls);
    pilots_->hear(calls);
  }
  pilots_->think();
  profiler_->finished(Phase::kPilots);
  advance(*world_, *workers_, [this](Phase phase) { profiler_->finished(phase); });
  ship_scripts_->update();
  for (const Diagnostic& fault : pilots_->take_faults()) report_fault(fault);
  for (const Diagnostic& fault : ship_scripts_->take_faults()) report_fault(fault);
  process_events();
  assert_valid(*world_);
  collect_autosave(false);
  with_recorder([this](Recorder& recorder) { recorder.record_tick(*this); });
  profiler_->finished(Phase::kScripts);
}

TickTimes Game::tick_times() const { return profiler_->summary(); }

void Game::record(std::unique_ptr<Recorder> recorder) {
  recorder_ = std::move(recorder);
  with_recorder([this](Recorder& fresh) { fresh.begin(*this); });
}

bool Game::end_recording() {
  with_recorder([this](Recorder& recorder) { recorder.end(*this); });
  return std::exchange(recorder_, nullptr) != nullptr;
}

void Game::with_recorder(FunctionRef<void(Recorder&)> write) {
  try {
    if (recorder_) write(*recorder_);
  } catch (const Fault& fault) {
    recorder_.reset();
    report_fault(fault.diagnostic());
  }
}

Snapshot Game::snapshot(bool paused) const {
  Snapshot snapshot = take_snapshot(*world_);
  snapshot.panels = panels();
  snapshot.events.assign(recent_events_.all().begin(), recent_events_.all().end());
  if (timing) snapshot.tick_times = tick_times();
  snapshot.last_fault = last_fault_;
  snapshot.faults = faults_;
  snapshot.data = data_;
  if (inspecting) snapshot.inspection = inspect(*world_);
  snapshot.game_number = game_number_;
  if (world_->career && (paused || waiting())) snapshot.world_copy = std::make_shared<const World>(*world_);
  if (snapshot.world_copy) snapshot.log_tabs = panels(true);
  return snapshot;
}

std::vector<PanelView> Game::panels(bool for_log) const {
  if (!world_->exists(world_->player)) return {};
  if (!panels_) panels_ = std::make_unique<PanelRunner>(*data_, *world_);
  std::vector<PanelView> shown = panels_->describe(for_log);
  for (const Diagnostic& fault : panels_->take_faults()) report_fault(fault);
  return shown;
}

bool Game::waiting() const {
  return port_of(*world_) != nullptr || (world_->career && !world_->career->journal.conversations.empty());
}

std::uint64_t Game::digest() const { return towline::digest(*world_) ^ hash_of(script_state()); }

void Game::save(const std::string& slot) {
  if (!saves_) throw Fault("there is no folder to save in");
  if (slot.empty()) throw Fault("a save needs a name");
  write_save(describe(slot), {});
}

void Game::write_save(const SaveInfo& info, const std::filesystem::path& keep) {
  collect_autosave(true);
  last_save_ = saves_->write(info, encode_save(info, *world_, script_state()), keep);
}

SavedGame Game::state(const std::string& slot) const { return {describe(slot), *world_, script_state()}; }

std::string Game::encode(const std::string& slot) const { return encode_save(describe(slot), *world_, script_state()); }

SaveInfo Game::describe(const std::string& slot) const {
  SaveInfo info = describe_game(*world_);
  info.slot = slot;
  if (world_->career) {
    TOWLINE_ASSERT(!career_id_.inferred());
    info.career = career_id_;
  }
  for (const Mod& mod : data_->mods->all) info.mods.push_back({mod.id, mod.version});
  std::ranges::copy(absent_mods_, std::back_inserter(info.mods));
  info.options = data_->mods->options();
  return info;
}

SaveInfo Game::describe_autosave() const {
  SaveInfo info = describe(autosave_slot(world_->career->name, !world_->career->port.empty()));
  info.autosave = true;
  return info;
}

void Game::adopt(std::shared_ptr<const GameData> data) {
  SavedGame carried = decode_save(encode("this game"), "this game", data->catalog);
  TOWLINE_ASSERT(carried.keys.empty());
  apply_live_edits(carried.world, *world_);
  *world_ = std::move(carried.world);
  // The old scripts refer to the old data until they are replaced.
  const std::shared_ptr<const GameData> old = std::exchange(data_, std::move(data));
  start_scripts(carried.scripts);
  note_absent_mods(carried.info, carried.incomplete);
  process_events();
  with_recorder([this](Recorder& recorder) { recorder.begin(*this); });
}

void Game::load(const std::string& slot) {
  if (!saves_) throw Fault("there is no folder to load from");
  collect_autosave(true);
  load(saves_->read(slot, data_->catalog));
}

void Game::load(SavedGame saved) {
  *world_ = std::move(saved.world);
  restart(saved.scripts);
  career_id_ = resume_career_id(saved.info.career);
  last_save_ = saved.file;
  log_line("loaded " + saved.file);
  if (!saved.keys.empty()) report_fault({Severity::kWarning, {saved.file}, "in this save, " + to_string(saved.keys)});
  note_absent_mods(saved.info, saved.incomplete);
  if (const std::vector<OptionValue> changed = changed_options(saved.info, *data_->mods); !changed.empty())
    report_fault({Severity::kWarning, {saved.info.slot}, "this save was made with " + describe_options(changed)});
  process_events();
  with_recorder([this](Recorder& recorder) { recorder.begin(*this); });
}

void Game::note_absent_mods(const SaveInfo& info, bool incomplete) {
  absent_mods_.clear();
  std::vector<std::string> names;
  for (const ModRecord& mod : info.mods) {
    if (std::ranges::count(data_->mods->all, mod.id, &Mod::id) > 0) continue;
    names.push_back(mod.id);
    if (incomplete) absent_mods_.push_back(mod);
  }
  if (names.empty() || (!incomplete && !world_->career)) return;
  report_fault(
      {Severity::kWarning,
       {info.slot},
       fmt::format("this save used mods that are not loaded: {}. What came from them waits until they are back",
                   join(names, ", "))});
}

void Game::load_last() {
  collect_autosave(true);
  if (last_save_.empty()) throw Fault("this game has not been saved");
  load(read_save(last_save_, data_->catalog));
}

bool Game::autosave(const std::filesystem::path& keep) {
  const World& world = *world_;
  if (!saves_ || !world.career || !world.exists(world.player)) return true;
  try {
    write_save(describe_autosave(), keep);
    return true;
  } catch (const Fault& fault) {
    report_failed_save(fault);
    return false;
  }
}

void Game::autosave_async() {
  if (!saves_ || !world_->career || !world_->exists(world_->player)) return;
  collect_autosave(true);
  // The copy of the world refers to the data, which an edit may replace meanwhile.
  auto write = [saves = *saves_, data = data_, saved = SavedGame{describe_autosave(), *world_, script_state()}] {
    return saves.write(saved.info, encode_save(saved.info, saved.world, saved.scripts));
  };
  autosave_ = std::make_unique<Autosave>(Autosave{std::async(std::launch::async, std::move(write))});
}

void Game::collect_autosave(bool wait) {
  if (!autosave_ || (!wait && autosave_->file.wait_for(std::chrono::seconds(0)) != std::future_status::ready)) return;
  try {
    last_save_ = std::exchange(autosave_, nullptr)->file.get();
  } catch (const Fault& fault) {
    report_failed_save(fault);
  }
}

void Game::report_failed_save(const Fault& fault) {
  Diagnostic failure = fault.diagnostic();
  failure.message = "the game was not saved: " + failure.message;
  report_fault(failure);
}

void Game::start_scripts(const ScriptState& scripts) {
  panels_.reset();
  pilots_ = std::make_unique<PilotRunner>(*data_, *world_);
  pilots_->restore(scripts);
  mission_runner_ = std::make_unique<MissionRunner>(*data_, *world_);
  ship_scripts_ = std::make_unique<ShipScriptRunner>(*data_, *world_);
}

void Game::restart(const ScriptState& scripts) {
  collect_autosave(true);
  start_scripts(scripts);
  recent_events_.clear();
  limits_reported_.clear();
  absent_mods_.clear();
  last_save_.clear();
  ++game_number_;
}

void Game::report_fault(const Diagnostic& fault) const {
  last_fault_ = fault;
  ++faults_;
  log_diagnostic(fault);
  report(fault);
}

ScriptState Game::script_state() const {
  ScriptState state;
  pilots_->save(state);
  return state;
}

void Game::report_limits() {
  for (const Event& event : world_->events) {
    const auto* reached = event.as<LimitReached>();
    if (reached == nullptr || !limits_reported_.insert(reached->what).second) continue;
    report_fault(
        {Severity::kWarning,
         {"this game"},
         fmt::format("the limit of {} {} is reached, so {}", english(number_text(static_cast<double>(reached->limit))),
                     reached->what, reached->effect)});
  }
}

void Game::process_events() {
  World& world = *world_;
  mission_runner_->update();
  review_staging(world);
  review_status_effects(world);
  for (const Diagnostic& fault : mission_runner_->take_faults()) report_fault(fault);
  report_limits();
  const bool milestone =
      std::ranges::any_of(world.events, [](const Event& event) { return event.is<Landed, SystemEntered>(); });
  recent_events_.collect(world);
  if (milestone && port_of(world) != nullptr) {
    autosave();
  } else if (milestone) {
    autosave_async();
  }
}

}  // namespace towline

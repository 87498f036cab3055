#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <set>
#include <string_view>

#include "game/recent_events.hpp"
#include "persist/save_folder.hpp"
#include "script/host/mission_runner.hpp"
#include "script/host/pilot_runner.hpp"
#include "script/host/ship_script_runner.hpp"
#include "sim/commands.hpp"
#include "sim/state/world.hpp"
#include "snapshot/snapshot.hpp"

namespace towline {

class PanelRunner;
class Recorder;
class TickProfiler;

struct GameOptions {
  std::uint64_t seed = 0;
  int tick_rate = kStandardTickRate;
  std::optional<SaveFolder> saves = {};  ///< With none, nothing is saved.
  int threads = 0;  ///< How many threads share a large world's ticks. With 0, the number suits the machine.
};

/// One running game. It belongs to one thread at a time, and its course owes nothing to the wall clock.
class Game {
 public:
  /// Starts in boundless empty space. `data` must outlive the game.
  Game(const GameData& data, const GameOptions& options);
  ~Game();
  Game(Game&& other) noexcept;

  Outcome submit(const Command& command);
  void tick();

  [[nodiscard]] const World& world() const { return *world_; }
  /// `paused` asks for the copy of the world that screens need, which a landed player's snapshot has anyway.
  [[nodiscard]] Snapshot snapshot(bool paused = false) const;

  /// Runs the scripts of the HUD panels or the port tabs, and reports any that fail.
  [[nodiscard]] std::vector<PanelView> panels(bool for_log = false) const;

  /// Whether the player is somewhere that time should wait for.
  [[nodiscard]] bool waiting() const;

  // Saving and loading throw a `Fault` with the cause, and then nothing has changed.
  void save(const std::string& slot);
  void load(const std::string& slot);
  void load(SavedGame saved);
  /// Goes back to the save that this game last made, or was loaded from.
  void load_last();

  /// What a save made now would hold, as records and as text.
  [[nodiscard]] SavedGame state(const std::string& slot) const;
  [[nodiscard]] std::string encode(const std::string& slot) const;

  /// Records the game from now on. A failure to write is reported, and ends the recording but not the game.
  void record(std::unique_ptr<Recorder> recorder);
  /// Returns whether the recording is whole.
  bool end_recording();

  [[nodiscard]] TickTimes tick_times() const;

  /// Saves a living pilot under a slot of the game's choosing, and never prunes the file `keep`. A failure is reported,
  /// and gives false.
  bool autosave(const std::filesystem::path& keep = {});

  /// Continues the game under other definitions, as if it had been saved and loaded. If that throws a `Fault`,
  /// nothing has changed.
  void adopt(std::shared_ptr<const GameData> data);
  [[nodiscard]] const std::shared_ptr<const GameData>& data() const { return data_; }

  // Whether snapshots have what each overlay draws.
  bool inspecting = false;
  bool timing = false;

  /// A hash of the whole state: the world, and what its pilots remember.
  [[nodiscard]] std::uint64_t digest() const;

  /// Called with each fault that the game survives, such as a script's error, a failed autosave or a missing mod. By
  /// default it prints to standard error. The fault has already been logged.
  std::function<void(const Diagnostic&)> report;

 private:
  /// Leaves nothing of the last game, once the world has been replaced.
  void restart(const ScriptState& scripts);
  void start_scripts(const ScriptState& scripts);
  void note_absent_mods(const SaveInfo& info, bool incomplete);
  [[nodiscard]] SaveInfo describe(const std::string& slot) const;
  void process_events();
  /// Warns of each limit the first time that this game reaches it.
  void report_limits();

  void write_save(const SaveInfo& info, const std::filesystem::path& keep);
  [[nodiscard]] SaveInfo describe_autosave() const;
  /// Copies the state, and leaves encoding and writing it to another thread, so that the flight does not stutter.
  void autosave_async();
  /// Takes the result of a background autosave that has finished. With `wait`, it waits for one that has not.
  void collect_autosave(bool wait);
  void report_failed_save(const Fault& fault);
  void with_recorder(FunctionRef<void(Recorder&)> write);
  void report_fault(const Diagnostic& fault) const;
  [[nodiscard]] ScriptState script_state() const;

  std::shared_ptr<const GameData> data_;
  std::optional<SaveFolder> saves_;
  std::vector<ModRecord> absent_mods_;  ///< Mods that are not loaded, but that the game still holds something from.
  CareerId career_id_;                  ///< Meaningful only while the world has a career.
  std::filesystem::path last_save_;

  // These members are on the heap, because the pilots refer to the world and a game may be moved.
  std::unique_ptr<World> world_;
  std::unique_ptr<PilotRunner> pilots_;
  std::unique_ptr<MissionRunner> mission_runner_;
  std::unique_ptr<ShipScriptRunner> ship_scripts_;
  std::unique_ptr<Workers> workers_;
  std::unique_ptr<TickProfiler> profiler_;
  std::unique_ptr<Recorder> recorder_;
  struct Autosave;
  std::unique_ptr<Autosave> autosave_;  ///< Null unless an autosave is being written in the background.

  RecentEvents recent_events_;
  std::set<std::string_view> limits_reported_;
  // Looking at a game can find a fault in a panel, which is no part of the game's state.
  mutable std::unique_ptr<PanelRunner> panels_;  ///< It is made when it is first needed.
  mutable Diagnostic last_fault_;
  mutable std::uint64_t faults_ = 0;
  std::uint64_t game_number_ = 0;
};

/// A career has two autosave slots, so that a long flight does not push out the last landing.
inline std::string autosave_slot(const std::string& pilot, bool landed) {
  return pilot + (landed ? " (in port)" : " (in flight)");
}

}  // namespace towline

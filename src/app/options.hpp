#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace towline {

inline constexpr int kSuccess = 0;
inline constexpr int kFailure = 1;
inline constexpr int kBadUsage = 2;

/// The command line. Each command reads the parts that are its own.
struct Options {
  std::vector<std::string> mods;
  std::vector<std::string> mod_options;  ///< Each has the form MOD.OPTION=VALUE.
  std::optional<std::string> user_dir;
  std::string subject;  ///< The scenario's or replay's file, the ship's id, the mod or the kind of data.
  bool json = false;
  bool luals = false;
  std::string plot;
  std::string fly;   ///< The id of a ship to start in free flight with.
  std::string edit;  ///< The id of what to open in the editor.
  bool window = false;
  bool time_frames = false;
  std::uint64_t seed = 0;
  int tick_rate = 60;
  std::string record;
  bool verify = false;
  bool to_save = false;
  int threads = 0;
  std::string instruction_set;
  std::vector<int> ships;           ///< The sizes of battle to time, in place of the usual benchmarks.
  std::vector<std::string> scenes;  ///< The benchmarks to run, in place of all of them.
  bool dialogs = false;
};

// Each command returns the exit status, or throws a `Fault`.
int play_command(const Options& options);
int run_command(const Options& options);
int check_command(const Options& options);
/// Does what `check_command` does, with the mods in the user's own folder only if `use_own_folder`.
int check_added_mods(const Options& options, bool use_own_folder);
int ship_command(const Options& options);
int test_command(const Options& options);
int pack_command(const Options& options);
int strings_command(const Options& options);
int new_mod_command(const Options& options);
int replay_command(const Options& options);
int bench_command(const Options& options);

}  // namespace towline

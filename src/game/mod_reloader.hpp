#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "files/os.hpp"
#include "game/mod_set.hpp"

namespace towline {

class SimChannel;

/// Watches the mods' files on a thread of its own, and gives a running game each version of them that works.
class ModReloader {
 public:
  struct Sources {
    std::string base;
    std::filesystem::path folder;  ///< The folder of installed mods, or empty for none.
    std::vector<ModChoice> choices;
    std::vector<std::string> command_line;
    Tracer tracer = nullptr;
    std::vector<OptionValue> options = {};
  };

  /// Loads the mods, and starts watching them. `channel` must outlive the reloader.
  ModReloader(Sources sources, SimChannel& channel);

  struct Status {
    ModSet set;                       ///< The mods that are in use.
    std::vector<Diagnostic> refused;  ///< The errors of an edit that was not taken.
    std::uint64_t reloads = 0;        ///< Counts every reload, including those that were refused.
  };

  [[nodiscard]] std::shared_ptr<const Status> status() const;
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// Turns mods on and off, or puts them in another order.
  void choose(std::vector<ModChoice> choices);

  void choose_option(const OptionValue& value);

 private:
  void watch(const std::stop_token& stop);
  void reload(const Sources& sources);

  SimChannel& channel_;
  const std::filesystem::path folder_;
  mutable std::mutex mutex_;
  std::condition_variable_any woken_;
  Sources sources_;
  std::shared_ptr<const Status> status_;
  /// The base game has a thousand files, so they are looked at only when the system says that one has changed.
  std::optional<FolderWatch> base_watch_;
  std::uint64_t base_stamp_ = 0;
  std::uint64_t stamp_ = 0;
  std::jthread watcher_;  ///< Declared last, so that the thread stops before the other members are destroyed.
};

}  // namespace towline

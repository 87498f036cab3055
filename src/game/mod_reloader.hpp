#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "game/mod_set.hpp"

namespace towline {

class SimChannel;

/// Watches the mods' files on a thread of its own, and gives a running game each version of them that works.
class ModReloader {
 public:
  struct Sources {
    std::string base;
    std::filesystem::path folder;  ///< Of installed mods. Empty for none.
    std::vector<ModChoice> choices;
    std::vector<std::string> command_line;
    Tracer tracer = nullptr;
  };

  /// Loads them. `channel` must outlive it.
  ModReloader(Sources sources, SimChannel& channel);

  struct Status {
    ModSet set;                       ///< What is in use.
    std::vector<Diagnostic> refused;  ///< The errors of an edit that was not taken.
    std::uint64_t reloads = 0;        ///< Taken or not.
  };

  [[nodiscard]] std::shared_ptr<const Status> status() const;
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// Turns mods on and off, or puts them in another order.
  void choose(std::vector<ModChoice> choices);

 private:
  void watch(const std::stop_token& stop);
  void reload(const Sources& sources);

  SimChannel& channel_;
  const std::filesystem::path folder_;
  mutable std::mutex mutex_;
  std::condition_variable_any woken_;
  Sources sources_;
  std::shared_ptr<const Status> status_;
  std::uint64_t stamp_ = 0;
  std::jthread watcher_;  ///< Last, so that it stops before the rest goes.
};

}  // namespace towline

#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <variant>
#include <vector>

#include "game/pace.hpp"
#include "sim/commands.hpp"
#include "snapshot/snapshot.hpp"

namespace towline {

class Game;

/// What to draw now.
struct RenderState {
  std::shared_ptr<const Snapshot> snapshot;  ///< Null until the first is published.
  double blend = 1;
  bool settled = false;  ///< It shows the effect of everything that has been sent.
};

/// All that the window's thread and the simulation's thread share: commands one way and snapshots the other. The lock
/// is never held over a tick or a frame, so neither side waits for the other's work.
class SimChannel {
 public:
  // For the window's thread.
  void send(Command command);
  /// Has the simulation's thread run this, in its turn among the commands. What it returns, or throws, is for the
  /// player.
  using SimTask = std::function<std::string(Game&)>;
  void post(SimTask task);
  void set_pace(Pace pace);
  [[nodiscard]] RenderState moment() const;

  /// Why commands were refused, and what errands had to say, since the last call.
  std::vector<std::string> take_replies();

  // For the simulation's thread.

  /// Waits until a tick is due, applies the commands that have come, runs the tick and publishes it.
  /// Returns false, with no tick run, once the link is closed.
  /// It also waits while the game does, unless `insist`. A `tick`, if given, is run in place of the game's own.
  bool step(Game& game, bool insist = false, const std::function<void()>& tick = {});

  /// Has the window's thread run `job`, and waits for it. What the job throws is thrown here.
  void run_on_window_thread(std::function<void()> job);

  /// The other half of that, for the window's thread to call every frame.
  void serve_job();

  // For either.
  void close();
  [[nodiscard]] bool closed() const;

 private:
  using Lock = std::unique_lock<std::mutex>;

  void apply_commands(Game& game, Lock& lock, bool still);
  void publish(const Game& game, Lock& lock);

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::variant<Command, SimTask>> commands_;
  std::vector<std::string> replies_;
  std::uint64_t sent_ = 0;
  std::uint64_t done_ = 0;
  std::uint64_t shown_ = 0;  ///< How many were done before the snapshot.
  Pace pace_;
  bool closed_ = false;

  Schedule schedule_;
  std::shared_ptr<const Snapshot> snapshot_;
  Schedule snapshot_schedule_;
  double publish_after_ = 0;

  std::function<void()> job_;
  std::exception_ptr job_failure_;
};

}  // namespace towline

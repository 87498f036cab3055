#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <variant>
#include <vector>

#include "core/text.hpp"
#include "game/pace.hpp"
#include "sim/commands.hpp"
#include "snapshot/snapshot.hpp"

namespace towline {

class Game;

/// What to draw now.
struct RenderState {
  std::shared_ptr<const Snapshot> snapshot;  ///< Null until the first is published.
  double blend = 1;
  bool settled = false;  ///< The snapshot shows the effect of everything that has been sent.
};

/// All that the window's thread and the simulation's thread share: commands one way and snapshots the other. The lock
/// is never held over a tick or a frame, so neither side waits for the other's work.
class SimChannel {
 public:
  // For the window's thread.
  void send(Command command);
  /// Sends controls in place of any that are last in the queue. Each set of controls lasts for a tick, and a stick or a
  /// mouse moves more often than that, so its changes would otherwise fall further and further behind.
  void amend(const SetControls& controls);
  /// Has the simulation's thread run a task, in its turn among the commands. What the task returns, or throws, is
  /// shown to the player.
  using SimTask = std::function<Text(Game&)>;
  void post(SimTask task);
  void set_pace(Pace pace);
  [[nodiscard]] RenderState moment() const;

  /// Why commands were refused, and what tasks returned, since the last call.
  std::vector<Text> take_replies();

  // For the simulation's thread.

  /// Waits until a tick is due, applies the commands that have come, runs the tick and publishes it.
  /// Returns false, with no tick run, once the channel is closed.
  /// It also waits while `Game::waiting` holds, unless `force` is set. A `tick`, if given, replaces the game's own.
  bool step(Game& game, bool force = false, const std::function<void()>& tick = {});

  /// Has the window's thread run `job`, and waits for it. What the job throws is thrown here.
  void run_on_window_thread(std::function<void()> job);

  /// Runs the job that `run_on_window_thread` is waiting on, if there is one. The window's thread calls it every frame.
  void serve_job();

  // For either thread.
  void close();
  [[nodiscard]] bool closed() const;

 private:
  using Lock = std::unique_lock<std::mutex>;

  void apply_commands(Game& game, Lock& lock, bool paused);
  void publish(const Game& game, Lock& lock);

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::variant<Command, SimTask>> commands_;
  std::vector<Text> replies_;
  std::uint64_t sent_ = 0;
  std::uint64_t done_ = 0;
  std::uint64_t shown_ = 0;  ///< How many requests were done when the snapshot was taken.
  Pace pace_;
  bool closed_ = false;

  Schedule schedule_;
  std::shared_ptr<const Snapshot> snapshot_;
  Schedule snapshot_schedule_;
  double publish_after_ = 0;

  std::function<void()> job_;
  std::exception_ptr job_failure_;
};

/// The seconds to wait for the next snapshot after one that took `cost` seconds.
double publishing_gap(double cost);

}  // namespace towline

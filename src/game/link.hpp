#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "game/pace.hpp"
#include "sim/commands.hpp"
#include "sim/snapshot.hpp"

namespace towline {

class Game;

/// What to draw now.
struct Moment {
  std::shared_ptr<const Snapshot> snapshot;  ///< Null until the first is published.
  double blend = 1;
};

/// All that the window's thread and the simulation's thread share: commands one way and snapshots the other. The lock
/// is never held over a tick or a frame, so neither side waits for the other's work.
class Link {
 public:
  // For the window's thread.
  void send(Command command);
  void set_pace(Pace pace);
  [[nodiscard]] Moment moment() const;

  /// Why commands were refused since the last call.
  std::vector<std::string> take_refusals();

  // For the simulation's thread.

  /// Waits until a tick is due, applies the commands that have come, runs the tick and publishes it.
  /// Returns false, with no tick run, once the link is closed.
  bool step(Game& game);

  /// Has the window's thread run `job`, and waits for it. What the job throws is thrown here.
  void run_on_window_thread(std::function<void()> job);

  /// The other half of that, for the window's thread to call every frame.
  void serve_job();

  // For either.
  void close();
  [[nodiscard]] bool closed() const;

 private:
  using Lock = std::unique_lock<std::mutex>;

  void apply_commands(Game& game, Lock& lock);
  void publish(const Game& game, Lock& lock);

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Command> commands_;
  std::vector<std::string> refusals_;
  Pace pace_;
  bool closed_ = false;

  Schedule schedule_;
  std::shared_ptr<const Snapshot> snapshot_;
  Schedule snapshot_schedule_;
  double published_at_ = 0;

  std::function<void()> job_;
  std::exception_ptr job_failure_;
};

}  // namespace towline

#include "game/sim_channel.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/assert.hpp"
#include "core/log.hpp"
#include "game/game.hpp"
#include "sim/pilots/voyage.hpp"

namespace towline {
namespace {

using Seconds = std::chrono::duration<double>;

/// Under compression most ticks are never seen, so snapshots are taken no closer together than this, in seconds.
constexpr double kShortestPublishingGap = 0.003;
/// Snapshots of a very large world are spaced out so that they take no more than about this share of the time.
constexpr double kPublishingShare = 0.1;
/// A snapshot that seems slower than this allows was held up, as by a machine that slept. The picture must not then
/// stand still while the game runs on.
constexpr double kLongestPublishingGap = 0.25;

double now() { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

Text run_request(Game& game, const std::variant<Command, SimChannel::SimTask>& request) {
  if (const Command* command = std::get_if<Command>(&request)) return game.submit(*command).refusal;
  try {
    return std::get<SimChannel::SimTask>(request)(game);
  } catch (const Fault& fault) {
    log_diagnostic(fault.diagnostic());
    return verbatim(fault.what());
  }
}

}  // namespace

double publishing_gap(double cost) {
  return std::clamp(cost / kPublishingShare, kShortestPublishingGap, kLongestPublishingGap);
}

void SimChannel::send(Command command) {
  const Lock lock(mutex_);
  commands_.emplace_back(std::move(command));
  ++sent_;
  changed_.notify_all();
}

void SimChannel::amend(const SetControls& controls) {
  Lock lock(mutex_);
  Command* last = commands_.empty() ? nullptr : std::get_if<Command>(&commands_.back());
  if (last != nullptr && last->is<SetControls>() && last->as<SetControls>()->ship == controls.ship) {
    *last = controls;
    return;
  }
  lock.unlock();
  send(controls);
}

void SimChannel::post(SimTask task) {
  const Lock lock(mutex_);
  commands_.emplace_back(std::move(task));
  ++sent_;
  changed_.notify_all();
}

void SimChannel::set_pace(Pace pace) {
  const Lock lock(mutex_);
  pace_ = pace;
  changed_.notify_all();
}

RenderState SimChannel::moment() const {
  const Lock lock(mutex_);
  return {snapshot_, snapshot_schedule_.blend(now()), shown_ == sent_};
}

std::vector<Text> SimChannel::take_replies() {
  const Lock lock(mutex_);
  return std::exchange(replies_, {});
}

bool SimChannel::step(Game& game, bool force, const std::function<void()>& tick) {
  Lock lock(mutex_);
  const auto held = [&] { return pace_.paused || (game.waiting() && !force); };
  bool resuming = !snapshot_;
  for (;;) {
    if (closed_) return false;
    if (held()) {
      resuming = true;
      apply_commands(game, lock, true);
      publish(game, lock);
      changed_.wait(lock, [&] { return closed_ || !held() || !commands_.empty(); });
      continue;
    }
    schedule_.period = game.world().dt() / (compression_with(pace_, time_scale(game.world())) * pace_.speed);
    if (std::exchange(resuming, false)) schedule_.last_due = now() - schedule_.period;
    const double wait = schedule_.next_due() - now();
    if (wait <= 0) break;
    changed_.wait_for(lock, Seconds(wait));
  }

  schedule_.take_tick(now());
  apply_commands(game, lock, false);
  const bool go_on = force || !game.waiting();
  lock.unlock();
  if (go_on) tick ? tick() : game.tick();
  lock.lock();
  if (now() >= publish_after_) publish(game, lock);
  return true;
}

void SimChannel::apply_commands(Game& game, Lock& lock, bool paused) {
  for (bool steered = false; !commands_.empty();) {
    // A key pressed and released within one frame must still be held for a tick, so its release waits for the next.
    const Command* next = std::get_if<Command>(&commands_.front());
    if (next != nullptr && next->is<SetControls>() && std::exchange(steered, true) && !paused) return;
    const std::variant<Command, SimTask> request = std::move(commands_.front());
    commands_.pop_front();
    lock.unlock();
    Text reply = run_request(game, request);
    lock.lock();
    ++done_;
    TOWLINE_ASSERT(done_ <= sent_);
    if (!reply.empty()) replies_.push_back(std::move(reply));
  }
}

void SimChannel::publish(const Game& game, Lock& lock) {
  const bool paused = pace_.paused;
  const double started = now();
  lock.unlock();
  auto snapshot = std::make_shared<const Snapshot>(game.snapshot(paused));
  lock.lock();
  shown_ = done_;
  snapshot_ = std::move(snapshot);
  snapshot_schedule_ = schedule_;
  publish_after_ = now() + publishing_gap(now() - started);
}

void SimChannel::run_on_window_thread(std::function<void()> job) {
  Lock lock(mutex_);
  job_ = std::move(job);
  changed_.wait(lock, [&] { return closed_ || !job_; });
  job_ = nullptr;
  if (job_failure_) std::rethrow_exception(std::exchange(job_failure_, nullptr));
}

void SimChannel::serve_job() {
  // The simulation's thread is waiting for the job, so holding the lock delays nobody.
  const Lock lock(mutex_);
  if (!job_) return;
  try {
    job_();
  } catch (const std::exception&) {
    job_failure_ = std::current_exception();
  }
  job_ = nullptr;
  changed_.notify_all();
}

void SimChannel::close() {
  const Lock lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

bool SimChannel::closed() const {
  const Lock lock(mutex_);
  return closed_;
}

}  // namespace towline

#include "game/link.hpp"

#include <chrono>
#include <utility>

#include "game/game.hpp"

namespace towline {
namespace {

using Seconds = std::chrono::duration<double>;

/// Under compression most ticks are never seen, so snapshots are taken no closer together than this, in seconds.
constexpr double kShortestPublishingGap = 0.003;

double now() { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

}  // namespace

void Link::send(Command command) {
  const Lock lock(mutex_);
  commands_.push_back(std::move(command));
  changed_.notify_all();
}

void Link::set_pace(Pace pace) {
  const Lock lock(mutex_);
  pace_ = pace;
  changed_.notify_all();
}

Moment Link::moment() const {
  const Lock lock(mutex_);
  return {snapshot_, snapshot_schedule_.blend(now())};
}

std::vector<std::string> Link::take_refusals() {
  const Lock lock(mutex_);
  return std::exchange(refusals_, {});
}

bool Link::step(Game& game) {
  Lock lock(mutex_);
  bool resuming = !snapshot_;
  for (;;) {
    if (closed_) return false;
    if (pace_.paused) {
      resuming = true;
      apply_commands(game, lock);
      publish(game, lock);
      changed_.wait(lock, [&] { return closed_ || !pace_.paused || !commands_.empty(); });
      continue;
    }
    schedule_.period = game.world().dt() / pace_.compression;
    if (std::exchange(resuming, false)) schedule_.last_due = now() - schedule_.period;
    const double wait = schedule_.next_due() - now();
    if (wait <= 0) break;
    changed_.wait_for(lock, Seconds(wait));
  }

  schedule_.take_tick(now());
  apply_commands(game, lock);
  lock.unlock();
  game.tick();
  lock.lock();
  if (now() - published_at_ >= kShortestPublishingGap) publish(game, lock);
  return true;
}

void Link::apply_commands(Game& game, Lock& lock) {
  for (bool steered = false; !commands_.empty();) {
    // A key pressed and released within one frame must still be held for a tick, so its release waits for the next.
    if (std::holds_alternative<SetControls>(commands_.front()) && std::exchange(steered, true) && !pace_.paused) return;
    const Command command = std::move(commands_.front());
    commands_.pop_front();
    lock.unlock();
    Outcome outcome = game.submit(command);
    lock.lock();
    if (!outcome.refusal.empty()) refusals_.push_back(std::move(outcome.refusal));
  }
}

void Link::publish(const Game& game, Lock& lock) {
  lock.unlock();
  auto snapshot = std::make_shared<const Snapshot>(game.snapshot());
  lock.lock();
  snapshot_ = std::move(snapshot);
  snapshot_schedule_ = schedule_;
  published_at_ = now();
}

void Link::run_on_window_thread(std::function<void()> job) {
  Lock lock(mutex_);
  job_ = std::move(job);
  changed_.wait(lock, [&] { return closed_ || !job_; });
  job_ = nullptr;
  if (job_failure_) std::rethrow_exception(std::exchange(job_failure_, nullptr));
}

void Link::serve_job() {
  // The simulation's thread is waiting for this, so holding the lock delays nobody.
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

void Link::close() {
  const Lock lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

bool Link::closed() const {
  const Lock lock(mutex_);
  return closed_;
}

}  // namespace towline

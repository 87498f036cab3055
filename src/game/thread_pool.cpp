#include "game/thread_pool.hpp"

#include <algorithm>
#include <utility>
#include "core/assert.hpp"

namespace towline {
namespace {

/// With fewer chunks than this, waking a helper costs more than it saves.
constexpr std::uint32_t kMinChunks = 4;

/// So much of a tick cannot be shared that more threads than this would add little.
constexpr unsigned kMaxUsualThreads = 4;

}  // namespace

ThreadPool::ThreadPool(int threads)
    : helpers_wanted_((threads > 0 ? static_cast<unsigned>(threads)
                                   : std::clamp(std::thread::hardware_concurrency(), 1U, kMaxUsualThreads)) -
                      1) {}

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  posted_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void ThreadPool::share(std::uint32_t count, std::uint32_t chunk, Job job) {
  if (helpers_wanted_ == 0 || count < kMinChunks * chunk) {
    job(0, count);
    return;
  }
  while (helpers_.size() < helpers_wanted_) helpers_.emplace_back([this] { help(); });
  Batch batch{count, chunk, job};
  std::unique_lock lock(mutex_);
  TOWLINE_ASSERT(chunk > 0 && batch_ == nullptr && busy_ == 0);
  batch_ = &batch;
  ++batches_;
  lock.unlock();
  posted_.notify_all();
  batch.work();

  // A helper that has not yet woken is not waited for. A helper that is working has at most one chunk left.
  lock.lock();
  batch_ = nullptr;
  lock.unlock();
  while (busy_ > 0) std::this_thread::yield();
}

void ThreadPool::Batch::work() {
  for (std::uint32_t begin = 0; (begin = next.fetch_add(chunk)) < count;) job(begin, std::min(begin + chunk, count));
}

void ThreadPool::help() {
  std::unique_lock lock(mutex_);
  for (std::uint64_t seen = 0;; lock.lock()) {
    posted_.wait(lock, [&] { return closing_ || (batch_ != nullptr && batches_ != seen); });
    if (closing_) return;
    seen = batches_;
    Batch* batch = batch_;
    ++busy_;
    lock.unlock();
    batch->work();
    --busy_;
  }
}

}  // namespace towline

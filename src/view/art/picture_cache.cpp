#include "view/art/picture_cache.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "core/log.hpp"
#include "core/maths.hpp"
#include "view/art/relief.hpp"

namespace towline {
namespace {

/// A larger picture than this, in pixels, is first sketched at a quarter of its size.
constexpr int kLargestQuickPicture = 420;
constexpr std::uint64_t kFramesKept = 600;

/// Large pictures that are no longer drawn are kept only while they have no more pixels than this many windows.
constexpr double kIdleWindows = 1.5;

}  // namespace

struct PictureCache::Job {
  Painter painter;
  int size = 0;
  bool lit = false;
  Image image = {};
  Image relief = {};
  std::atomic<bool> done = false;

  void run() {
    try {
      image = painter(size);
      if (lit) relief = paint_relief(image);
    } catch (const Fault& fault) {
      print_and_log(fault.diagnostic());
    }
    done = true;
  }
};

class PictureCache::Worker {
 public:
  void add(const std::shared_ptr<Job>& job) {
    const std::lock_guard lock(mutex_);
    jobs_.emplace_back(job);
    added_.notify_one();
  }

 private:
  void serve(const std::stop_token& stop) {
    for (std::unique_lock lock(mutex_);
         added_.wait(lock, stop, [&] { return !jobs_.empty(); }) && !stop.stop_requested();) {
      const std::shared_ptr<Job> job = jobs_.front().lock();
      jobs_.pop_front();
      lock.unlock();
      if (job) job->run();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<std::weak_ptr<Job>> jobs_;
  std::jthread thread_{[this](const std::stop_token& stop) { serve(stop); }};
};

PictureCache::PictureCache(Canvas& canvas)
    : canvas_(canvas), small_(std::make_unique<Worker>()), large_(std::make_unique<Worker>()) {}

PictureCache::~PictureCache() = default;

const Picture* PictureCache::get(const std::string& key, int size, bool lit, FunctionRef<Painter()> make_painter) {
  Entry& entry = entries_[key];
  const bool is_missing = !entry.has_failed && (entry.is_stale || !entry.sizes.contains(size));
  if (is_missing && waits) {
    Job job{make_painter(), size, lit};
    job.run();
    take(entry, job);
  } else if (is_missing && !entry.job) {
    const bool is_sketch = entry.sizes.empty() && size > kLargestQuickPicture;
    entry.job = std::make_shared<Job>();
    entry.job->painter = make_painter();
    entry.job->size = is_sketch ? size / 4 : size;
    entry.job->lit = lit;
    (entry.job->size > kLargestQuickPicture ? large_ : small_)->add(entry.job);
  }
  if (entry.sizes.empty()) return nullptr;
  auto nearest = entry.sizes.lower_bound(size);
  if (nearest == entry.sizes.end()) --nearest;
  nearest->second.last_drawn = frame_;
  return &nearest->second.picture;
}

void PictureCache::take(Entry& entry, const Job& job) {
  entry.has_failed = job.image.pixels.empty();
  if (std::exchange(entry.is_stale, false)) entry.sizes.clear();
  if (entry.has_failed) return;
  has_grown_ = true;
  entry.sizes[job.size] = {{canvas_.upload(job.image), job.lit ? canvas_.upload(job.relief) : Texture{}}, frame_};
}

/// A player who looks at each tab of a port leaves a window-sized picture behind on every one. The oldest go first.
void PictureCache::free_large_idle_pictures() {
  std::multimap<std::uint64_t, std::pair<Entry*, int>, std::greater<>> idle;
  for (auto& [key, entry] : entries_) {
    for (const auto& [size, sized] : entry.sizes) {
      if (size > kLargestQuickPicture && sized.last_drawn + 1 < frame_) idle.insert({sized.last_drawn, {&entry, size}});
    }
  }
  double room = kIdleWindows * canvas_.size().x * canvas_.size().y * square(canvas_.pixels_per_point());
  for (const auto& [last_drawn, place] : idle) {
    const auto [entry, size] = place;
    const auto& [texture, relief] = entry->sizes.at(size).picture;
    room -= texture.width * texture.height + relief.width * relief.height;
    if (room < 0) entry->sizes.erase(size);
  }
}

void PictureCache::invalidate() {
  for (auto& [key, entry] : entries_) entry = {.sizes = std::move(entry.sizes), .is_stale = true};
}

void PictureCache::begin_frame() {
  ++frame_;
  for (auto& [key, entry] : entries_) {
    if (entry.job && entry.job->done) take(entry, *std::exchange(entry.job, nullptr));
  }
  if (std::exchange(has_grown_, false)) free_large_idle_pictures();
  if (frame_ % (kFramesKept / 4) != 0) return;
  for (auto& [key, entry] : entries_)
    std::erase_if(entry.sizes, [&](const auto& sized) { return sized.second.last_drawn + kFramesKept < frame_; });
  std::erase_if(entries_,
                [](const auto& one) { return one.second.sizes.empty() && !one.second.job && !one.second.has_failed; });
}

}  // namespace towline

#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "core/workers.hpp"

namespace towline {

/// Shares work between the caller's thread and some helpers, which are started when there is first enough of it.
class ThreadPool : public Workers {
 public:
  /// `threads` counts the caller's. With 0, the number suits the machine.
  explicit ThreadPool(int threads);
  ~ThreadPool() override;

  void share(std::uint32_t count, std::uint32_t chunk, Job job) override;

 private:
  struct Batch {
    std::uint32_t count;
    std::uint32_t chunk;
    Job job;
    std::atomic<std::uint32_t> next = 0;

    void work();
  };

  void help();

  std::size_t helpers_wanted_;
  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable posted_;
  Batch* batch_ = nullptr;
  std::uint64_t batches_ = 0;
  bool closing_ = false;
  std::atomic<int> busy_ = 0;
};

}  // namespace towline

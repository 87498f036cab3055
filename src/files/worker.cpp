#include "files/worker.hpp"

#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "core/diagnostics.hpp"

namespace towline {
namespace {

constexpr double kLongestWork = 1;  // s of processor time

/// A message is its size and then its bytes.
using MessageSize = std::array<char, sizeof(std::size_t)>;

std::string as_message(std::string_view bytes) {
  const auto size = std::bit_cast<MessageSize>(bytes.size());
  return std::string(size.begin(), size.end()).append(bytes);
}

template <class Read>
std::optional<std::string> read_message(Read read) {
  MessageSize size{};
  if (!read(size)) return std::nullopt;
  std::string bytes(std::bit_cast<std::size_t>(size), 0);
  return read(bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace

bool WorkerProcess::start() {
  try {
    if (!child_) child_.emplace(argument_);
    return true;
  } catch (const Fault&) {
    return false;
  }
}

std::optional<std::string> WorkerProcess::run(std::string_view request) {
  // If no process can be started, the work is done here, so that valid input is not refused.
  if (!start()) return work_(request);
  std::optional<std::string> reply;
  if (child_->write(as_message(request)))
    reply = read_message([&](std::span<char> bytes) { return child_->read(bytes); });
  if (!reply) child_.reset();
  return reply;
}

void WorkerProcess::serve() const {
  crash_quietly();
  std::atomic<double> deadline = HUGE_VAL;
  std::thread([&deadline] {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
      deadline.wait(HUGE_VAL);
      if (process_seconds() > deadline) std::_Exit(EXIT_FAILURE);
    }
  }).detach();
  const auto read = [](std::span<char> bytes) {
    return std::fread(bytes.data(), 1, bytes.size(), stdin) == bytes.size();
  };
  while (const std::optional<std::string> request = read_message(read)) {
    deadline = process_seconds() + kLongestWork;
    deadline.notify_one();
    const std::string reply = as_message(work_(*request));
    deadline = HUGE_VAL;
    std::fwrite(reply.data(), 1, reply.size(), stdout);
    std::fflush(stdout);
  }
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace towline

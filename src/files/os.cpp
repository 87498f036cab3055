#include "files/os.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <system_error>

#include "core/diagnostics.hpp"

namespace towline {
namespace {

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Repeats `send` or `recv` until all the bytes have gone.
template <class Byte, class Transfer>
bool transfer_all(int channel, Byte* bytes, std::size_t size, Transfer transfer) {
  while (size > 0) {
    const ssize_t moved = transfer(channel, bytes, size, MSG_NOSIGNAL);
    if (moved < 0 && errno == EINTR) continue;
    if (moved <= 0) return false;
    bytes += moved;
    size -= static_cast<std::size_t>(moved);
  }
  return true;
}

bool send_message(int channel, std::string_view message) {
  const std::size_t size = message.size();
  return transfer_all(channel, reinterpret_cast<const char*>(&size), sizeof size, send) &&
         // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): `size` is its length.
         transfer_all(channel, message.data(), size, send);
}

std::optional<std::string> receive_message(int channel) {
  std::size_t size = 0;
  if (!transfer_all(channel, reinterpret_cast<char*>(&size), sizeof size, recv)) return std::nullopt;
  std::string message(size, 0);
  return transfer_all(channel, message.data(), size, recv) ? std::optional(std::move(message)) : std::nullopt;
}

[[noreturn]] void serve(int channel, WorkerProcess::Work work) {
  // The worker must not keep the game's locks, window or output open.
  dup2(channel, 0);
  closefrom(1);
  constexpr rlimit kNoCoreDump{0, 0};
  setrlimit(RLIMIT_CORE, &kNoCoreDump);
  std::signal(SIGPROF, SIG_DFL);
  while (const std::optional<std::string> request = receive_message(0)) {
    constexpr itimerval kOneSecond{{}, {1, 0}};
    setitimer(ITIMER_PROF, &kOneSecond, nullptr);
    send_message(0, work(*request));
  }
  _exit(0);
}

}  // namespace

std::string describe_system() {
  utsname system{};
  uname(&system);
  return std::string(system.sysname) + " " + system.release + " " + system.machine;
}

void ignore_invalid_data_home() {
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && data_home[0] != '/') unsetenv("XDG_DATA_HOME");
}

WorkerProcess::~WorkerProcess() { stop(); }

std::optional<std::string> WorkerProcess::run(std::string_view request) {
  // If no process can be started, the work is done here, so that valid input is not refused.
  if (process_ < 0 && !start()) return work_(request);
  std::optional<std::string> reply = send_message(channel_, request) ? receive_message(channel_) : std::nullopt;
  if (!reply) stop();
  return reply;
}

bool WorkerProcess::start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return false;
  process_ = fork();
  if (process_ == 0) serve(ends[1], work_);
  close(ends[1]);
  channel_ = ends[0];
  if (process_ < 0) close(channel_);
  return process_ > 0;
}

void WorkerProcess::stop() {
  if (process_ < 0) return;
  close(channel_);
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
  process_ = -1;
}

FileLock::FileLock(const std::filesystem::path& path) : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  if (file_ < 0) throw Fault(std::generic_category().message(errno), {path.string()});
  // Some file systems have no locks, which is no reason not to play.
  held_ = flock(file_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FileLock::~FileLock() { close(file_); }

double process_seconds() { return seconds_on(CLOCK_PROCESS_CPUTIME_ID); }
double thread_seconds() { return seconds_on(CLOCK_THREAD_CPUTIME_ID); }

std::filesystem::path make_temporary_folder() {
  std::error_code unset;
  std::string pattern = (std::filesystem::temp_directory_path(unset) / "towline-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr)
    throw Fault("cannot make a temporary folder: " + std::generic_category().message(errno));
  return pattern;
}

void write_whole(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  const std::filesystem::path unfinished = folder / ("." + std::to_string(getpid()) + std::string(kUnfinished));
  const int file = open(unfinished.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  int failure = file < 0 ? errno : 0;
  while (failure == 0 && !bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written >= 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    if (written < 0 && errno != EINTR) failure = errno;
  }
  if (failure == 0 && fsync(file) != 0) failure = errno;
  if (file >= 0 && close(file) != 0 && failure == 0) failure = errno;
  if (failure == 0 && rename(unfinished.c_str(), path.c_str()) != 0) failure = errno;
  if (failure != 0) {
    unlink(unfinished.c_str());
    throw Fault("cannot write the file: " + std::generic_category().message(failure), {path.string()});
  }
  // The new name is safe only once the folder is on the disk too. Not every file system can be asked.
  if (const int listing = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); listing >= 0) {
    fsync(listing);
    close(listing);
  }
}

void survive_file_limits() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace towline

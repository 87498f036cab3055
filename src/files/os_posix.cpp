#include <fcntl.h>
#include <iconv.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "core/diagnostics.hpp"
#include "core/hash.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"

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

}  // namespace

std::string describe_system() {
  utsname system{};
  uname(&system);
  return std::string(system.sysname) + " " + system.release + " " + system.machine;
}

std::vector<std::string> start_process(int argc, char** argv) {
  // A limit on the size of files is then an error in writing, as a full disk is, and not the end of the process.
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // Left alone, glibc raises both limits past the largest block yet freed, and each thread that has painted a picture
  // then keeps that much memory for good.
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 2 << 20);
  // Only loading allocates much, so the threads can share one heap and use again what another has freed.
  mallopt(M_ARENA_MAX, 1);
#endif
  // The XDG specification says to ignore a value that is empty or relative, and SDL does not.
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && data_home[0] != '/') unsetenv("XDG_DATA_HOME");
  return {argv + std::min(argc, 1), argv + argc};
}

bool has_no_terminal() { return false; }

std::filesystem::path running_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::tm local_time(std::int64_t seconds) {
  const std::time_t time = seconds;
  std::tm local{};
  localtime_r(&time, &local);
  return local;
}

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& charset) {
  iconv_t converter = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw Fault("unknown charset '" + charset + "'");
  std::string source(bytes);
  std::string decoded(4 * source.size(), '\0');
  char* in = source.data();
  char* out = decoded.data();
  std::size_t in_left = source.size();
  std::size_t out_left = decoded.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  // Some converters hold back the last letter in case an accent follows it.
  iconv(converter, nullptr, nullptr, &out, &out_left);
  iconv_close(converter);
  decoded.resize(decoded.size() - out_left);
  return in_left == 0 ? std::optional(std::move(decoded)) : std::nullopt;
}

ClassicLocale::ClassicLocale() {
  static const locale_t classic = newlocale(LC_ALL_MASK, "C", nullptr);
  previous_ = uselocale(classic);
}

ClassicLocale::~ClassicLocale() { uselocale(static_cast<locale_t>(previous_)); }

struct ChildProcess::State {
  pid_t process = 0;
  int channel = -1;
};

ChildProcess::ChildProcess(const std::string& argument) : state_(std::make_unique<State>()) {
  std::string program = running_program().string();
  std::string word = argument;
  const std::array<char*, 3> arguments{program.data(), word.data(), nullptr};
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw Fault("cannot start a process: " + std::generic_category().message(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  // A program that has been replaced on the disk since it started can still be reached by its link.
  const char* file = std::filesystem::exists(program) ? program.c_str() : "/proc/self/exe";
  const int failure = posix_spawn(&state_->process, file, &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  state_->channel = ends[0];
  if (failure == 0) return;
  close(ends[0]);
  throw Fault("cannot start a process: " + std::generic_category().message(failure));
}

ChildProcess::~ChildProcess() {
  close(state_->channel);
  while (waitpid(state_->process, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool ChildProcess::write(std::span<const char> bytes) {
  return transfer_all(state_->channel, bytes.data(), bytes.size(), send);
}

bool ChildProcess::read(std::span<char> bytes) {
  return transfer_all(state_->channel, bytes.data(), bytes.size(), recv);
}

void crash_quietly() {
  constexpr rlimit kNoCoreDump{0, 0};
  setrlimit(RLIMIT_CORE, &kNoCoreDump);
}

FolderWatch::FolderWatch(const std::filesystem::path& folder) : handles_{inotify_init1(IN_CLOEXEC)} {
  for (const std::filesystem::path& one : folders_in_tree(folder))
    inotify_add_watch(static_cast<int>(handles_[0]), one.c_str(),
                      IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE);
}

FolderWatch::~FolderWatch() { close(static_cast<int>(handles_[0])); }

bool FolderWatch::has_changed() const {
  int waiting = 0;
  return ioctl(static_cast<int>(handles_[0]), FIONREAD, &waiting) == 0 && waiting > 0;
}

std::uint64_t file_stamp(const std::filesystem::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return 0;
  const auto changed = static_cast<std::uint64_t>(status.st_mtim.tv_sec) * 1'000'000'000 + status.st_mtim.tv_nsec;
  return scramble(changed + 1) + status.st_size;
}

bool is_link(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::is_symlink(path, absent);
}

FileLock::FileLock(const std::filesystem::path& path) : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  if (file_ < 0) throw Fault(std::generic_category().message(errno), {path.string()});
  // Some file systems have no locks, which is no reason not to play.
  held_ = flock(static_cast<int>(file_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FileLock::~FileLock() { close(static_cast<int>(file_)); }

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

}  // namespace towline

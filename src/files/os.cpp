#include "files/os.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <system_error>

#include "core/diagnostics.hpp"

namespace towline {

std::filesystem::path executable_folder() { return std::filesystem::canonical("/proc/self/exe").parent_path(); }

std::filesystem::path default_user_folder() {
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && data_home[0] == '/') return std::filesystem::path(data_home) / "towline";
  const char* home = std::getenv("HOME");
  return std::filesystem::path(home != nullptr ? home : ".") / ".local/share/towline";
}

bool ends_safely(const std::function<void()>& work) {
  const pid_t child = fork();
  // With no way to try it, sound work must not be refused.
  if (child < 0) return true;
  if (child == 0) {
    constexpr rlimit kOneSecond{1, 1};
    constexpr rlimit kNoCoreDump{0, 0};
    setrlimit(RLIMIT_CPU, &kOneSecond);
    setrlimit(RLIMIT_CORE, &kNoCoreDump);
    try {
      work();
    } catch (const std::exception&) {
      _exit(1);
    }
    _exit(0);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return WIFEXITED(status);
}

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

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

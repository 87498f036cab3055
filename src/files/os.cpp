#include "files/os.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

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

}  // namespace towline

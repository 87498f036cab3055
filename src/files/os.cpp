#include "files/os.hpp"

#include <cstdlib>

namespace towline {

std::filesystem::path executable_folder() { return std::filesystem::canonical("/proc/self/exe").parent_path(); }

std::filesystem::path default_user_folder() {
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && data_home[0] == '/') return std::filesystem::path(data_home) / "towline";
  const char* home = std::getenv("HOME");
  return std::filesystem::path(home != nullptr ? home : ".") / ".local/share/towline";
}

}  // namespace towline

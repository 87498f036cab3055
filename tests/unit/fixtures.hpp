#pragma once

#include <filesystem>

#include "files/disk.hpp"

namespace towline::test {

/// tests/fixtures, found through the build folder's link to the game's data.
inline std::filesystem::path fixtures_folder() {
  return std::filesystem::canonical(base_game_path()).parent_path() / "tests" / "fixtures";
}

}  // namespace towline::test

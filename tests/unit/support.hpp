#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "files/disk.hpp"
#include "script/load/loader.hpp"

namespace towline::test {

using Files = std::map<std::string, std::string>;

/// A temporary folder, removed with the object.
struct Scratch : TemporaryFolder {
  /// Writes files under a folder of this name, and returns its path.
  std::string write(const std::string& name, const Files& files);
};

/// The base game and some mods, which are named "a", "b" and so on.
struct Loaded {
  explicit Loaded(std::initializer_list<Files> mods = {});

  [[nodiscard]] const ShipDef& ship(const std::string& id) const { return *data.catalog.get<ShipDef>(id); }

  Scratch scratch;
  GameData data;
  std::vector<std::string> faults;  ///< As printed, with paths that start at the mod's name.
};

/// Runs a scenario named "test.lua", and returns what it printed followed by its fault, if it had one.
std::string play(const Loaded& loaded, const std::string& text, const std::filesystem::path& saves, int tick_rate = 60);

/// The same, with one mod and a folder of saves of its own.
std::string run_lua(const std::string& text, const Files& mod = {}, int tick_rate = 60);

/// The same, with whatever the mod's own scripts printed in front.
std::string run_lua_with_prints(const std::string& text, const Files& mod);

/// A fixed stream of test cases, so that a failure can be repeated. RC_PARAMS in the environment overrides it.
void seed_properties();

/// Counts the calls of `operator new`. It stays at 0 under a sanitizer, which does the allocating itself.
std::size_t allocations_so_far();

}  // namespace towline::test

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "content/schema/value.hpp"

namespace towline {

class Sandbox;
struct Mod;

inline constexpr std::int64_t kDataFileBudget = 20'000'000;
inline constexpr std::size_t kDataMemory = std::size_t{64} << 20U;

/// Runs one of a mod's data files and returns the file's table, or reports why there is none. If `source` is not null,
/// it receives the file's text. If `kept` is not null, it receives a reference in the registry to the table itself.
std::optional<Value> run_data_file(Sandbox& sandbox, const Mod& mod, const std::string& path, Diagnostics& faults,
                                   std::string* source = nullptr, int* kept = nullptr);

/// Returns the table that the file would give if it held `bytes`, or nothing if it would fail.
std::optional<Value> try_data_file(Sandbox& sandbox, const Mod& mod, const std::string& path, const std::string& bytes);

}  // namespace towline

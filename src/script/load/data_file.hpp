#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "content/schema/value.hpp"

namespace towline {

class Sandbox;
struct Mod;

inline constexpr std::int64_t kDataFileBudget = 20'000'000;

/// Runs one of a mod's data files and returns the file's table, or reports why there is none. If `source` is not null,
/// it receives the file's text. If `kept` is not null, it receives a reference in the registry to the table itself.
std::optional<Value> run_data_file(Sandbox& sandbox, const Mod& mod, const std::string& path, Diagnostics& faults,
                                   std::string* source = nullptr, int* kept = nullptr);

}  // namespace towline

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "content/schema/value.hpp"

namespace towline {

class Sandbox;
struct Mod;

inline constexpr std::int64_t kDataFileBudget = 20'000'000;

/// Runs one of a mod's data files and gives the table that it returns, or reports why there is none. `source` gets its
/// text.
std::optional<Value> run_data_file(Sandbox& sandbox, const Mod& mod, const std::string& path, Diagnostics& faults,
                                   std::string* source = nullptr);

}  // namespace towline

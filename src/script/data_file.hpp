#pragma once

#include <optional>
#include <string>

#include "content/value.hpp"

namespace towline {

class Sandbox;
struct Mod;

/// Runs one of a mod's data files and gives the table that it returns, or reports why there is none.
std::optional<Value> run_data_file(Sandbox& sandbox, const Mod& mod, const std::string& path, Diagnostics& faults);

}  // namespace towline

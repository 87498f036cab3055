#pragma once

#include <functional>
#include <string>

#include "content/schema/value.hpp"

namespace towline {

/// Given a file, returns the id of its mod if that mod is a stranger to the one that is patching, and otherwise "".
using StrangerOf = std::function<std::string(const std::string& file)>;

/// Warns of each field in which `patch`, from the mod `mod`, undoes what a stranger's patch did to `table`.
void report_clashes(const Value& table, const Value& patch, const std::string& mod, const StrangerOf& stranger_of,
                    Diagnostics& faults);

}  // namespace towline

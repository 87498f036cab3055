#pragma once

#include <map>
#include <string>

#include "core/diagnostics.hpp"

namespace towline {

struct ScriptSource {
  std::string path;  ///< This is the path within its mod, such as "missions/job.lua".
  std::string text;
};

/// Warns of uses of the API that cannot work where they stand: a function that this kind of script does not have, a
/// field that is called or set, a method that nothing has, or arguments that do not fit. It knows the API only through
/// the bindings' lists of members. `sources` has every script, library and test, by the name that messages give it.
void check_calls(const std::map<std::string, ScriptSource>& sources, Diagnostics& faults);

}  // namespace towline

#pragma once

#include <string>
#include <vector>

#include "content/schema/schema.hpp"

namespace towline {

class Sandbox;

/// Searches Lua source for the literals that players may see: those in calls to `tr` and its relatives, those given
/// straight to a call that shows text, and those assigned to fields such as `title`. The source is not run, and
/// `sandbox` serves only to decode the literals.
std::vector<FoundText> find_script_texts(const std::string& source, const std::string& file, Sandbox& sandbox);

}  // namespace towline

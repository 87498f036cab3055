#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "script/api/api.hpp"

// This header gives tools the API as data. It is made in api_reference.cpp, from the same lists as the reference.
namespace towline {

/// This is a set of kinds of script, as bits.
using Callers = unsigned;
inline constexpr Callers kMissionCallers = 1;
inline constexpr Callers kScenarioCallers = 2;
inline constexpr Callers kOtherScripts = 4;  ///< These are pilots, and the handlers of ships and outfits.
inline constexpr Callers kPanelCallers = 8;
inline constexpr Callers kAllCallers = kMissionCallers | kScenarioCallers | kOtherScripts | kPanelCallers;

/// Names the kinds for a message, as in "missions and scenarios".
std::string describe_callers(Callers callers);

struct ApiEntry {
  std::string lua_class;  ///< This is a module's name, "Ship", "Tether" or "ForceField".
  Member member;
  Callers callers = 0;
};

/// Returns every member of every module and handle.
const std::vector<ApiEntry>& api_entries();

struct Parameter {
  std::string_view name;
  std::string_view type;
  bool is_optional = false;
};

struct Signature {
  std::vector<Parameter> parameters;
  std::string_view result;
};

/// Takes apart the `type` of a member that is a function. The parts point into `type`.
Signature parse_signature(std::string_view type);

}  // namespace towline

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace towline {

// This header generates the API's reference from the lists of members that the bindings use, and from the schemas.

/// Returns the reference manual as Markdown.
std::string api_reference();

/// Returns definitions of the API and of every kind of data file, for lua-language-server.
std::string api_definitions();

/// Returns the names of a module's members, or a handle's if `owner` is "ship" or "tether".
std::vector<std::string> api_names(std::string_view owner);

}  // namespace towline

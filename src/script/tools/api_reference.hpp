#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace towline {

// Both are made from the lists of members that the bindings use, and from the schemas.

/// As Markdown.
std::string api_reference();

/// Definitions for lua-language-server, of the API and of every kind of data file.
std::string api_definitions();

/// The members of a module, or with "ship" or "tether" those of a handle.
std::vector<std::string> api_names(std::string_view owner);

}  // namespace towline

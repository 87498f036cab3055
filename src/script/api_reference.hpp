#pragma once

#include <string>

namespace towline {

// Both are made from the lists of members that the bindings use, and from the schemas.

/// As Markdown.
std::string api_reference();

/// Definitions for lua-language-server, of the API and of every kind of data file.
std::string api_definitions();

}  // namespace towline

#pragma once

#include <string>

namespace towline {

/// Converts a file's bytes to UTF-8 text that Lua will load, with every line where it was. A byte-order mark and a "#!"
/// line are dropped, and UTF-16 is converted. Throws a `Fault` that names `file` for any other encoding.
std::string decode_source(std::string bytes, const std::string& file);

}  // namespace towline

#pragma once

#include <filesystem>

namespace towline {

/// Where this user's saves, settings and mods belong. The folder is made if it does not exist, and a `Fault` gives the
/// cause if it cannot be.
std::filesystem::path default_user_folder();

}  // namespace towline

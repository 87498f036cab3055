#pragma once

#include <filesystem>

// What differs between operating systems.
namespace towline {

/// The folder of the running program. Its data and fonts are found from here.
std::filesystem::path executable_folder();

/// Where this user's saves, settings and mods belong. It may not exist yet.
std::filesystem::path default_user_folder();

}  // namespace towline

#pragma once

#include <filesystem>
#include <functional>

// What differs between operating systems.
namespace towline {

/// The folder of the running program. Its data and fonts are found from here.
std::filesystem::path executable_folder();

/// Where this user's saves, settings and mods belong. It may not exist yet.
std::filesystem::path default_user_folder();

/// Tries `work` in a copy of this process, and says whether it ended, by returning or throwing, within a second of
/// processor time. It is for library code that cannot be interrupted. Nothing that the work changes is kept.
bool ends_safely(const std::function<void()>& work);

}  // namespace towline

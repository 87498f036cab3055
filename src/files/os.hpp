#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

// What differs between operating systems.
namespace towline {

/// The folder of the running program. Its data and fonts are found from here.
std::filesystem::path executable_folder();

/// Where this user's saves, settings and mods belong. It may not exist yet.
std::filesystem::path default_user_folder();

/// Tries `work` in a copy of this process, and says whether it ended, by returning or throwing, within a second of
/// processor time. It is for library code that cannot be interrupted. Nothing that the work changes is kept.
bool ends_safely(const std::function<void()>& work);

/// The processor time that this thread has used.
double thread_seconds();

/// Throws a `Fault` if it cannot.
std::filesystem::path make_temporary_folder();

/// The name of each file that `write_whole` is writing ends so.
inline constexpr std::string_view kUnfinished = ".unfinished";

/// Writes a hidden file beside `path`, flushes it to the disk and renames it, so that whatever happens `path` is either
/// as it was or whole. Throws a `Fault` with the cause.
void write_whole(const std::filesystem::path& path, std::string_view bytes);

/// Makes a limit on the size of files an error in writing, as a full disk is, and not the end of the process.
void survive_file_limits();

}  // namespace towline

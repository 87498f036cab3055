#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What differs between operating systems. The build takes either os_posix.cpp or os_windows.cpp. All text is UTF-8.
namespace towline {

/// The system's name, release and processor, for the log.
std::string describe_system();

/// Readies the process, and returns its arguments after the program's name. Call it first, before any thread starts.
std::vector<std::string> start_process(int argc, char** argv);

/// Whether the program was started with nowhere to print, as by a double click on Windows.
bool has_no_terminal();

/// The file of the running program.
std::filesystem::path running_program();

/// The calendar and clock of the player's time zone at so many seconds after 1970.
std::tm local_time(std::int64_t seconds);

/// Converts text from a named charset, such as "ISO-8859-2". Returns nothing if the bytes are not of that charset, and
/// throws a `Fault` if it is unknown.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& charset);

/// While this object lasts, the C library reads, prints and sorts on this thread as it does in the "C" locale. The game
/// never sets the process's locale, but X11's libraries set it to the player's, at a time of their choosing.
class ClassicLocale {
 public:
  ClassicLocale();
  ~ClassicLocale();  // NOLINT(performance-trivially-destructible): only on Windows does it do nothing.
  ClassicLocale(const ClassicLocale&) = delete;
  ClassicLocale& operator=(const ClassicLocale&) = delete;

 private:
  void* previous_ = nullptr;
};

/// Another run of this program, whose standard input and output lead here. Its input ends with this object.
class ChildProcess {
 public:
  /// Throws a `Fault` if it cannot be started.
  explicit ChildProcess(const std::string& argument);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Each moves all of the bytes, or returns false because the child has ended.
  bool write(std::span<const char> bytes);
  bool read(std::span<char> bytes);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A child calls this so that a crash ends it with no core dump or error box.
void crash_quietly();

/// Learns from the system of changes in a folder and below it, with no need to look at its files.
class FolderWatch {
 public:
  explicit FolderWatch(const std::filesystem::path& folder);
  ~FolderWatch();
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;

  /// Whether anything has changed since the watch began. It is always false if the system refused the watch.
  [[nodiscard]] bool has_changed() const;

 private:
  std::vector<std::intptr_t> handles_;
};

/// Returns a number that changes when a file is written, as finely as the disk keeps time, or 0 if it is not a file.
std::uint64_t file_stamp(const std::filesystem::path& file);

/// Whether a path names a symbolic link, or on Windows a junction.
bool is_link(const std::filesystem::path& path);

/// A claim on a file that no other process can make meanwhile. It ends with the object or the process.
class FileLock {
 public:
  /// Throws a `Fault` with the cause if the file cannot be made.
  explicit FileLock(const std::filesystem::path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  /// False if another process holds the lock.
  [[nodiscard]] bool held() const { return held_; }

 private:
  std::intptr_t file_;
  bool held_ = false;
};

/// The processor time that all of this process's threads have used.
double process_seconds();

/// The processor time that this thread has used.
double thread_seconds();

/// Throws a `Fault` if the folder cannot be made.
std::filesystem::path make_temporary_folder();

/// The suffix of a file that `write_whole` has not finished writing.
inline constexpr std::string_view kUnfinished = ".unfinished";

/// Writes a hidden file beside `path`, flushes it to the disk and renames it, so that whatever happens `path` is either
/// as it was or whole. Throws a `Fault` with the cause.
void write_whole(const std::filesystem::path& path, std::string_view bytes);

}  // namespace towline

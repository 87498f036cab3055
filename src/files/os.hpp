#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// What differs between operating systems.
namespace towline {

/// The system's name, release and processor, for the log.
std::string describe_system();

/// Removes an XDG_DATA_HOME that is empty or relative from the environment. The XDG specification says to ignore such a
/// value, and SDL does not. Call it before any thread starts.
void ignore_invalid_data_home();

/// Runs library code that cannot be interrupted, and might not end, in a copy of this process. The copy is kept for the
/// next request unless it had to be stopped.
class WorkerProcess {
 public:
  /// The work must not throw, and nothing that it changes is kept.
  using Work = std::string (*)(std::string_view request);

  explicit WorkerProcess(Work work) : work_(work) {}
  ~WorkerProcess();
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;

  /// Empty if the work crashed, or took more than a second of processor time.
  std::optional<std::string> run(std::string_view request);

 private:
  bool start();
  void stop();

  Work work_;
  int process_ = -1;
  int channel_ = -1;
};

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
  int file_;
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

/// Makes a limit on the size of files an error in writing, as a full disk is, and not the end of the process.
void survive_file_limits();

}  // namespace towline

#include "files/log_file.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>
#include <fstream>
#include <memory>
#include <string>

#include "core/log.hpp"
#include "files/disk.hpp"

namespace towline {
namespace {

class LogFile {
 public:
  explicit LogFile(std::filesystem::path path) : path_(std::move(path)), file_(path_, std::ios::binary) {}

  void add(std::string_view line) {
    const std::string stamped =
        fmt::format("{:%Y-%m-%dT%H:%M:%SZ} {}\n", fmt::gmtime(std::time(nullptr)), shorten(line));
    if (text_.size() + stamped.size() > kMaxLogSize) drop_middle();
    text_ += stamped;
    // A disk that was full may have room again.
    file_.clear();
    file_ << stamped << std::flush;
  }

 private:
  static constexpr std::size_t kMaxLineSize = 4096;

  /// Cuts a long line between two UTF-8 characters.
  static std::string shorten(std::string_view line) {
    if (line.size() <= kMaxLineSize) return std::string(line);
    std::size_t end = kMaxLineSize;
    while ((static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80U) --end;
    return std::string(line.substr(0, end)) + "...";
  }

  /// The start of a log says what was running, and the end says what went wrong, so a quarter of each is kept.
  void drop_middle() {
    const std::size_t from = text_.find('\n', kMaxLogSize / 4) + 1;
    const std::size_t to = text_.find('\n', text_.size() - kMaxLogSize / 4) + 1;
    text_.replace(from, to - from, "Lines were dropped here to keep the log small.\n");
    file_ = std::ofstream(path_, std::ios::binary);
    file_ << text_;
  }

  std::filesystem::path path_;
  std::ofstream file_;
  std::string text_;  ///< A copy of the file's contents.
};

}  // namespace

void start_log_file(const std::filesystem::path& file) {
  // Windows cannot rename a file that is open.
  set_log_sink({});
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  std::filesystem::rename(file, previous_file(file), ignored);
  set_log_sink([log = std::make_shared<LogFile>(file)](std::string_view line) { log->add(line); });
}

}  // namespace towline

#include "core/log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "core/assert.hpp"
#include "files/log_file.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class Log : public testing::Test {
 protected:
  void TearDown() override { set_log_sink({}); }

  Scratch scratch_;
  std::filesystem::path file_ = scratch_.path / "towline.log";
};

TEST_F(Log, ThePreviousRunIsKeptAndTextStaysOnItsLine) {
  for (const char* text : {"first", "second", "{} %s\n\x1b[2J\xff"}) {
    start_log_file(file_);
    log_line(text);
  }
  EXPECT_THAT(read_file(file_), EndsWith("Z {} %s\\x0a\\x1b[2J\\xff\n"));
  EXPECT_THAT(read_file(scratch_.path / "towline-before.log"), EndsWith("Z second\n"));
}

TEST_F(Log, ALongOneKeepsItsStartAndItsEnd) {
  start_log_file(file_);
  log_line("the start");
  for (int i = 0; i < 1000; ++i) {
    log_line(std::string(i == 500 ? 2 * kMaxLogSize : 3000, 'x'));
    ASSERT_LE(file_size(file_), kMaxLogSize);
  }
  log_line("the end");
  EXPECT_THAT(read_file(file_), testing::AllOf(HasSubstr("the start\n"), HasSubstr("dropped"), EndsWith("the end\n")));
}

TEST_F(Log, LinesFromSeveralThreadsStayWhole) {
  start_log_file(file_);
  {
    std::vector<std::jthread> threads;
    for (int thread = 0; thread < 4; ++thread) {
      threads.emplace_back([thread] {
        for (int i = 0; i < 200; ++i) log_line(fmt::format("{}:{}", thread, i));
      });
    }
  }
  const std::string text = read_file(file_);
  EXPECT_EQ(std::ranges::count(text, '\n'), 800);
  for (int i = 0; i < 800; ++i) ASSERT_NE(text.find(fmt::format("Z {}:{}\n", i % 4, i / 4)), std::string::npos) << i;
}

TEST_F(Log, AFileThatCannotBeWrittenDoesNotStopTheGame) {
  scratch_.write("user", {{"taken", "a file"}});
  start_log_file(scratch_.path / "user/taken/towline.log");
  EXPECT_EQ(run_lua("game.new{}; game.save('s'); game.load('s'); print(player.port)"), "haven\n");
}

#ifndef _WIN32  // A death test there starts afresh, with a folder of its own.
TEST_F(Log, AFailedAssertionIsWrittenBeforeTheAbort) {
  const auto break_an_invariant = [&] {
    start_log_file(file_);
    assertions_enabled = true;
    TOWLINE_ASSERT(file_.empty());
  };
  EXPECT_DEATH(break_an_invariant(), "assertion failed");
  EXPECT_THAT(read_file(file_), EndsWith("assertion failed: file_.empty()\n"));
}
#endif

}  // namespace
}  // namespace towline::test

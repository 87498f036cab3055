#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/random.hpp"

struct lua_State;

namespace towline {

class Mods;
struct Mod;

/// No Lua source file may be larger than this. Data is far smaller, and the work of `map_source` grows with the file.
inline constexpr std::size_t kMaxScriptSize = std::size_t{1} << 20U;

inline constexpr std::int64_t kNoBudget = -1;

/// `Sandbox::note_work` looks at the clock after this many steps.
inline constexpr double kWorkPerClockCheck = 20'000;

/// Owns a Lua state for code that is not trusted. The state has no files, processes, native code or bytecode, its
/// memory and time are limited, and its library gives the same results on every run.
class Sandbox {
 public:
  /// `require` reads from `mods`. `math.random` draws from `numbers`. Both must outlive the sandbox.
  Sandbox(const Mods& mods, Random& numbers, std::size_t memory_limit);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  static Sandbox& of(lua_State* lua);

  /// Runs `work`, which may call Lua, within `budget` instructions. Any failure is thrown as a `Fault` that gives the
  /// file and line, or `script` if Lua knows neither. The stack is empty when `work` starts, and is cleared afterwards.
  void run(const std::string& script, std::int64_t budget, const std::function<void(lua_State*)>& work);

  /// Frees a reference in the registry. It may be called outside `run`.
  void release(int reference);

  // The methods below may raise Lua errors, so call them only inside `run`.

  /// Compiles text from `decode_source` and pushes it as a function whose globals are the table at `environment`.
  void load(const std::string& text, const std::string& file, int environment);

  /// Does the same with the bytes of a library's file. Each file that requires a library runs it afresh, so it is
  /// compiled only the first time. Throws a `Fault` if the bytes are not text.
  void load_library(const std::string& bytes, const std::string& file, int environment);

  /// Counts work done in C against the budget, in instructions.
  void charge(double instructions);

  /// Counts work done in C, in steps of about one byte or instruction, toward the next look at the clock. It takes
  /// nothing from the budget. Lua's hook counts only instructions, so it is too late for a run of slow calls.
  void note_work(double steps);

  [[nodiscard]] bool limited() const { return budget_ != kNoBudget; }

  /// Returns how much of the budget is left. Work that cannot be interrupted checks the remainder first.
  [[nodiscard]] std::int64_t allowance() const { return left_; }

  /// Returns a table's or Lua function's number in the order of creation, which unlike its address is the same on every
  /// run. Returns 0 for any other value.
  [[nodiscard]] std::uint64_t serial_number(int index) const;

  /// Returns the file of the innermost Lua function that is running, or "" if there is none.
  [[nodiscard]] std::string_view calling_file() const;

  /// Returns the mod of the script that was given to `run`, or null if that is no mod's file.
  [[nodiscard]] const Mod* running_mod() const;

  /// Returns an error's message with the name of its file. The name is the path within the mod, which is the same on
  /// every machine.
  std::string with_file_name(std::string_view message);

  /// Returns the calls that led to the last failure, innermost first.
  [[nodiscard]] const std::vector<std::string>& traceback() const { return traceback_; }

  const Mods& mods;
  Random& random;

  /// Lua's `print` sends its lines to this function. By default they go to standard error.
  std::function<void(const std::string&)> print;

 private:
  struct Compiled {
    std::string code;
    bool takes_power = false;
  };

  bool compile(const std::string& text, const std::string& file);
  void finish_loading(bool takes_power, int environment);
  static void* allocate(void* self, void* block, std::size_t old_size, std::size_t new_size);
  static int add_location(lua_State* lua);
  void on_count();
  void check_clock();
  void trace_calls();
  void stop();
  [[nodiscard]] std::optional<Origin> take_origin(std::string_view& message) const;
  [[nodiscard]] Fault fault_from(int status, const std::string& script) const;

  lua_State* lua_ = nullptr;
  std::size_t memory_limit_;
  std::size_t memory_used_ = 0;
  std::uint64_t objects_made_ = 0;

  std::int64_t budget_ = kNoBudget;
  std::int64_t left_ = INT64_MAX;
  double started_ = 0;  ///< This is 0 until the current run has lasted long enough to be worth timing.
  double unclocked_work_ = 0;
  bool out_of_time_ = false;

  /// Lua shortens long chunk names in messages, so a chunk is named by its position in this list.
  std::vector<std::string> files_;
  std::vector<std::string> traceback_;
  std::map<std::string, std::size_t> chunk_numbers_;
  std::map<std::string, Compiled> libraries_;
  std::map<std::string, std::size_t, std::less<>>
      shown_names_;  ///< These are the chunks that `with_file_name` has named.
  std::string script_;
};

}  // namespace towline

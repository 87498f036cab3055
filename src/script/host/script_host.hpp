#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <span>
#include "content/schema/hook.hpp"
#include "core/diagnostics.hpp"
#include "script/host/script_files.hpp"
#include "script/vm/sandbox.hpp"

namespace towline {

struct Api;
struct GameData;
struct World;

/// Says how one kind of script is run.
struct ScriptKind {
  std::size_t memory_limit = 0;  ///< All the scripts of the kind share this many bytes.
  std::int64_t budget = 0;       ///< One call may take this many instructions.
  /// This adds the kind's modules to the table of globals on top of the stack.
  void (*add_modules)(lua_State*) = nullptr;
  const char* advice = "";  ///< This tells an author where the kind's state belongs.
  /// With `kError`, a call that changes its file's state fails. With `kWarning`, the change stands and is reported.
  Severity file_state = Severity::kError;
};

/// Runs the functions of data files in a game. Pilots, missions and ships' handlers all go through this class, so each
/// has a sandbox, a budget, sealed globals, and a check that it keeps no state where a save would miss it.
class ScriptHost {
 public:
  using Work = std::function<void(lua_State*)>;

  /// `math.random` draws from `random`. It, `data` and `api` must outlive the host.
  ScriptHost(const GameData& data, Random& random, Api& api, const ScriptKind& kind);

  /// Runs `work`, which may call `push` for `hook`, within the kind's budget. The hook may be empty. Throws a `Fault`,
  /// which names `script` if Lua knows no better place. `work` may also push the hooks in `others`.
  void call(const Hook& hook, const std::string& script, const Work& work, std::span<const Hook> others = {});

  /// Pushes a hook's function. Call it inside `call`.
  void push(lua_State* lua, const Hook& hook) const { files_.push(lua, hook); }

  /// Treats the table that `push_table` pushes as part of the state of the hook's file. Messages call it `name`.
  void watch(const Hook& hook, const std::string& name, const Work& push_table);

  [[nodiscard]] Sandbox& sandbox() { return sandbox_; }

  /// The host adds its warnings to this list, and a runner adds the failures that it wants reported.
  std::vector<Diagnostic> faults;

 private:
  struct CheckHistory {
    int checks = 0;
    double last_time = 0;  ///< This is in seconds of game time.
    bool warned = false;
  };

  void check_file_state(lua_State* lua, const Hook& hook);

  const World& world_;
  ScriptKind kind_;
  Sandbox sandbox_;
  ScriptFiles files_;
  std::map<std::string, CheckHistory> histories_;
};

}  // namespace towline

#include "script/host/script_host.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "script/api/api.hpp"
#include "script/load/loader.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Checking a file's state takes longer than a pilot's thought. A change that only earns a warning stays to be found
/// later, so after this many calls the file is checked at intervals.
constexpr int kCallsAlwaysChecked = 16;
constexpr double kStateCheckInterval = 1;  // s

}  // namespace

ScriptHost::ScriptHost(const GameData& data, Random& random, Api& api, const ScriptKind& kind)
    : world_(api.world),
      kind_(kind),
      sandbox_(*data.mods, random, kind.memory_limit),
      files_(sandbox_, kind.add_modules, kind.advice) {
  sandbox_.run("towline", kNoBudget, [&](lua_State* lua) { attach_api(lua, api); });
}

void ScriptHost::call(const Hook& hook, const std::string& script, const Work& work, std::span<const Hook> others) {
  const auto for_each_hook = [&](auto visit) {
    if (hook) visit(hook);
    for (const Hook& other : others) {
      if (other && other.file != hook.file) visit(other);
    }
  };
  try {
    for_each_hook([&](const Hook& one) { files_.prepare(*world_.catalog, one); });
    const auto checked_work = [&](lua_State* lua) {
      work(lua);
      for_each_hook([&](const Hook& one) { check_file_state(lua, one); });
    };
    sandbox_.run(script, kind_.budget, std::cref(checked_work));
  } catch (const Fault&) {
    // The failed call may have left its file's state changed, which would fail the next call too.
    if (kind_.file_state == Severity::kError) for_each_hook([&](const Hook& one) { files_.forget(one); });
    throw;
  }
}

void ScriptHost::watch(const Hook& hook, const std::string& name, const Work& push_table) {
  files_.prepare(*world_.catalog, hook);
  sandbox_.run(hook.file, kNoBudget, [&](lua_State* lua) {
    push_table(lua);
    files_.watch(lua, hook, name);
  });
}

void ScriptHost::check_file_state(lua_State* lua, const Hook& hook) {
  CheckHistory& history = histories_[hook.file];
  const bool strict = kind_.file_state == Severity::kError;
  if (!strict) {
    const bool due = history.checks < kCallsAlwaysChecked || world_.time() >= history.last_time + kStateCheckInterval;
    if (history.warned || !due) return;
    ++history.checks;
    history.last_time = world_.time();
  }
  const std::optional<ScriptFiles::Change> change = files_.find_change(lua, hook);
  if (!change) return;
  const std::string problem = fmt::format("changed {}, which would not be saved: {}", change->name, kind_.advice);
  if (strict && change->is_files_own) throw Fault("this handler " + problem);
  if (!std::exchange(history.warned, true))
    faults.push_back({Severity::kWarning, {hook.file, hook.line}, "this script " + problem});
}

}  // namespace towline

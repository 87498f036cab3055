#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/schema/hook.hpp"

struct lua_State;

namespace towline {

class Sandbox;
struct Catalog;

/// Runs data files again in a game's sandbox, to get at their functions. A script's state must be kept where the game
/// can save it, so this class also finds out whether the functions leave their own file as they found it.
class ScriptFiles {
 public:
  /// `add_modules` adds modules to the table of globals on top of the stack. `advice` says where state belongs.
  ScriptFiles(Sandbox& sandbox, void (*add_modules)(lua_State*), std::string advice)
      : sandbox_(sandbox), add_modules_(add_modules), advice_(std::move(advice)) {}

  /// Runs the hook's file unless that has been done. Throws a `Fault`. Call it outside `Sandbox::run`.
  void prepare(const Catalog& catalog, const Hook& hook);

  /// Pushes a hook's function. Call it inside `Sandbox::run`, after `prepare`.
  void push(lua_State* lua, const Hook& hook) const;

  /// Pops a table, and watches it along with the hook's file. Call it inside `Sandbox::run`, after `prepare`.
  void watch(lua_State* lua, const Hook& hook, const std::string& name);

  struct Change {
    std::string name;
    /// This is false for state that the file's own table does not lead to, as in a library that a handler requires.
    bool is_files_own = true;
  };

  /// Returns the first thing that has changed since the file ran, if any has. Call it inside `Sandbox::run`.
  std::optional<Change> find_change(lua_State* lua, const Hook& hook);

  /// Makes the next `prepare` run the hook's file again, after a failure that may have left its locals changed.
  void forget(const Hook& hook);

 private:
  /// Records the digest of a table, or of one upvalue of a function.
  struct Watched {
    std::string name;
    int upvalue = 0;
    std::uint64_t digest = 0;
  };

  struct File {
    int table = 0;      ///< This registry reference is to the table that the file returned.
    int objects = 0;    ///< This registry reference is to a list with an object for each entry of `watched`.
    int libraries = 0;  ///< This registry reference is to the libraries that the file has required, by path.
    std::vector<Watched> watched;
    std::size_t own_count = 0;     ///< This many entries at the start of `watched` are reached from `table`.
    std::set<std::uint64_t> seen;  ///< These are the serial numbers of the watched tables and functions.
  };

  void release(const File& file);
  static void watch_reachable(lua_State* lua, File& file, const std::string& name);
  static void watch_libraries(lua_State* lua, File& file);

  Sandbox& sandbox_;
  void (*add_modules_)(lua_State*);
  std::string advice_;
  std::map<std::string, File> files_;
};

}  // namespace towline

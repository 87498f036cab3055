#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "content/schema/hook.hpp"

struct lua_State;

namespace towline {

class Sandbox;
struct Catalog;

/// Runs data files again in a game's sandbox, to get at their functions. A script's state must be kept where the game
/// can save it, so this also sees that the functions leave their own file as they found it.
class ScriptFiles {
 public:
  /// `furnish` adds modules to the table of globals on top of the stack. `advice` says where state belongs.
  ScriptFiles(Sandbox& sandbox, void (*furnish)(lua_State*), std::string advice)
      : sandbox_(sandbox), furnish_(furnish), advice_(std::move(advice)) {}

  /// Runs the hook's file unless that has been done. Throws a `Fault`. Call it outside `Sandbox::run`.
  void prepare(const Catalog& catalog, const Hook& hook);

  // These belong inside `Sandbox::run`.

  void push(lua_State* lua, const Hook& hook) const;
  /// Throws a `Fault` that names the local, if one has changed since the file ran.
  void check_unchanged(lua_State* lua, const Hook& hook) const;

  /// Has the file run afresh, after a failure that may have left it changed.
  void forget(const Hook& hook);

 private:
  /// A table, or one upvalue of a function.
  struct Watched {
    std::string name;
    int upvalue = 0;
    std::uint64_t digest = 0;
  };

  struct File {
    int table = 0;    ///< In the registry: what it returned.
    int objects = 0;  ///< In the registry: a list that goes with `watched`.
    std::vector<Watched> watched;
  };

  static void watch(lua_State* lua, File& file);

  Sandbox& sandbox_;
  void (*furnish_)(lua_State*);
  std::string advice_;
  std::map<std::string, File> files_;
};

}  // namespace towline

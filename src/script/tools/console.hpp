#pragma once

#include <memory>
#include <string>
#include <vector>

#include "script/host/scenario.hpp"

namespace towline {

struct Catalog;

/// Runs lines of Lua against a running game, with a scenario's modules and the helpers in `lib/console.lua`. Globals
/// last from line to line.
class Console {
 public:
  /// The host's `tick`, `screenshot` and `print` are not used. `data` must outlive the console.
  Console(const GameData& data, ScenarioHost host);
  ~Console();

  struct Line {
    std::string text;
    bool is_error = false;
  };

  /// Runs one line, and returns what the line printed and returned, or its error.
  std::vector<Line> run(const std::string& line);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Completion {
  std::string line;  ///< The line is extended by as much as every candidate agrees on.
  std::vector<std::string> candidates;
};

/// Completes the name, or the id in quotes, that `line` ends in.
Completion complete(const std::string& line, const Catalog& catalog);

}  // namespace towline

#pragma once

#include <map>
#include <optional>
#include <string>

#include "sim/commands.hpp"
#include "ui/coach.hpp"
#include "ui/menu.hpp"

namespace towline {

struct Catalog;

/// The menus that choose what to play, and that come up when it ends.
class Menus {
 public:
  struct Hooks {
    std::function<void(const Command&)> start;
    std::function<void()> show_keys;
    std::function<void()> quit;
  };

  Menus(const Catalog& catalog, Hooks hooks) : catalog_(catalog), hooks_(std::move(hooks)) {}

  /// Starts afresh with a command that clears the world. Until this is called a scenario is in charge, and no other way
  /// to play is offered.
  void begin(const Command& start);
  void restart();

  void open_main();

  /// Closes the menu and carries out what was chosen from it, if anything was.
  void choose(const std::function<void()>& choice);

  /// Opens a verdict, a moment after the player's run has ended.
  void follow(const Snapshot& snapshot, double elapsed);

  std::optional<Menu> open;

 private:
  void add_ways_to_play(std::vector<MenuItem>& items, const CourseDef* left_out);
  void open_skirmishes();
  void open_ships(const std::shared_ptr<const SkirmishDef>& skirmish);

  const Catalog& catalog_;
  Hooks hooks_;
  std::optional<Command> start_;
  ShipId judged_;  ///< The player's ship in the last run to have had its verdict.
  std::optional<Verdict> verdict_;
  double verdict_wait_ = 0;
  std::map<std::string, double> best_times_;
};

}  // namespace towline

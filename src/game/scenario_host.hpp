#pragma once

#include "game/game.hpp"
#include "game/playback.hpp"
#include "script/host/scenario.hpp"

namespace towline {

/// A host that drives `game` directly. The host's `screenshot` and `print` are left to the caller.
inline ScenarioHost host_for(Game& game) {
  return {.world = game.world(),
          .submit = [&game](const Command& command) { return game.submit(command); },
          .tick = [&game] { game.tick(); },
          .digest = [&game] { return game.digest(); },
          .save = [&game](const std::string& slot) { game.save(slot); },
          .load = [&game](const std::string& slot) { game.load(slot); },
          .panels =
              [&game] {
                std::vector<PanelView> panels = game.panels();
                for (PanelView& tab : game.panels(true)) panels.push_back(std::move(tab));
                return panels;
              },
          .replay = [&game](std::string_view text, const std::string& file,
                            const std::function<void(bool)>& step) { repeat_commands(game, text, file, step); }};
}

}  // namespace towline

#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "game/sim_channel.hpp"
#include "persist/best_times.hpp"
#include "persist/save_folder.hpp"
#include "persist/settings.hpp"
#include "ui/widgets/gui.hpp"
#include "ui/widgets/notice.hpp"

namespace towline {

class ModReloader;
struct UiContext;
struct GameData;
struct GalaxyMap;

/// Something that takes the keyboard from the ship.
class Screen {
 public:
  virtual ~Screen() = default;
  /// What a `ScreenReport` calls the screen. The player never sees this id.
  [[nodiscard]] virtual std::string_view id() const = 0;
  virtual void draw(Gui& gui, UiContext& ui) = 0;

  Focus focus;
};

/// The state and the services that screens share.
struct UiContext {
  std::shared_ptr<const GameData> data;
  SimChannel& channel;
  ModReloader& reloader;
  std::optional<SaveFolder> saves;  ///< Empty while a scenario is in charge, when no other way to play is offered.
  Settings settings = {};           ///< A change takes effect, and is saved, at the end of the frame.
  BestTimes best_times = {};
  std::filesystem::path best_times_file = {};  ///< If it is empty, the times last only until the game quits.

  std::vector<std::shared_ptr<Screen>> screens = {};  ///< Only the last is shown.
  std::shared_ptr<Screen> editor = {};                ///< Null unless the game was started to edit something.
  Notice notice = {};
  Pace pace = {};
  bool at_title = false;
  double frame_time = 0;                      ///< The real seconds since the last frame, for screens that move.
  std::optional<Command> run = {};            ///< What began the course, skirmish or free flight that is being played.
  std::optional<Action> pending_action = {};  ///< A menu chose this, to be done as if its key were pressed in flight.
  bool completes_frames = false;              ///< No frame may leave out what another thread has yet to make.
  std::shared_ptr<const GalaxyMap> galaxy = {};  ///< Use `galaxy_of`.

  /// Returns the catalog as the mods define it, without what missions have changed.
  [[nodiscard]] const Catalog& catalog() const;

  /// Returns the player's best time on a course in a ship, in seconds, if the player has finished it in that ship.
  [[nodiscard]] std::optional<double> best_time(const CourseDef& course, const ShipDef& ship) const;
  void save_best_times();

  void open(std::shared_ptr<Screen> screen) { screens.push_back(std::move(screen)); }
  void close();

  /// Saves the pilot who is flying, if one is, and closes every screen. The new save never replaces the file
  /// `wanted`, which is about to be loaded.
  void leave_game(const std::filesystem::path& wanted = {});
  /// Leaves the game, and starts afresh with a command that clears the world.
  void start(const Command& command);
  void save();
  void return_to_editor();
};

/// A button that sends a command, and is dimmed if that would be refused. Returns true if the command was
/// sent and will be accepted.
bool command_button(Gui& gui, UiContext& ui, const std::string& id, const Rect& area, const Text& label,
                    const Command& command, std::optional<Action> key = {});

/// Turns the physics overlay or the timing overlay on or off.
SimChannel::SimTask toggle_overlay(Action action);

/// Returns the text with a capital first letter.
Text sentence(Text text);

/// The part of the window that a full screen lays itself out in. It is the same size in every window.
Rect layout_area(const Frame& frame);

/// An opaque panel. Returns the room inside it.
Rect draw_opaque_panel(const Frame& frame, const Rect& area);

}  // namespace towline

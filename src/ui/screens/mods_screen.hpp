#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

void open_mods(UiContext& ui);

/// Installs a zip, or remembers where a folder is so that it can go on being edited there, and turns it on.
void add_dropped_mod(UiContext& ui, const std::filesystem::path& path);

/// Tells the player what becomes of each edit.
class ModWatcher {
 public:
  /// Draws the errors of an edit that was refused, for as long as it stands.
  void update(UiContext& ui, const Frame& frame);

 private:
  std::optional<std::uint64_t> reloads_;
  std::vector<Text> broken_;
};

}  // namespace towline

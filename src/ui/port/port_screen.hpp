#pragma once

#include <memory>

#include "ui/widgets/ui_context.hpp"

namespace towline {

/// What the player sees on landing. It needs the snapshot's copy of the world. It opens on the tab with the
/// id `tab`, unless a mod's tab asks to come first.
std::shared_ptr<Screen> make_port_screen(const Snapshot& snapshot, const std::string& tab = "port");

}  // namespace towline

#pragma once

#include "files/po_file.hpp"

namespace towline {

struct GameData;
struct Mod;

/// Returns the gettext template of one of the loaded mods. The base game's template also has the engine's messages.
/// Throws a `Fault` if a file cannot be read.
PoFile text_template(const GameData& data, const Mod& mod);

}  // namespace towline

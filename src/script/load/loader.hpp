#pragma once

#include <memory>
#include <string>
#include <vector>

#include "content/defs/catalog.hpp"
#include "files/mods.hpp"

namespace towline {

/// Holds the mounted mods and everything that they define.
struct GameData {
  std::unique_ptr<Mods> mods;
  Catalog catalog;
};

/// Finds the shape of an image from its bytes, or throws a `Fault`. Decoding images is for a higher layer.
using Tracer = Silhouette (*)(std::string_view bytes, const SpriteLayout& layout);

/// Returns a hash of everything in the mods that affects play: definitions, scripts, libraries and the shapes of hulls.
std::uint64_t fingerprint_of(const GameData& data);

/// Loads mods, the base game first, and reports every fault in all of them. The result is unusable if there was an
/// error.
GameData load_game_data(const std::vector<std::string>& mod_paths, Tracer tracer, Diagnostics& faults,
                        const std::vector<OptionValue>& options = {});

}  // namespace towline

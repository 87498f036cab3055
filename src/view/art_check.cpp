#include "view/art_check.hpp"

#include <algorithm>
#include <set>

#include "files/mods.hpp"
#include "platform/image.hpp"

namespace towline {

void check_art(const Catalog& catalog, const Mods& mods, Diagnostics& faults) {
  std::set<std::string> paths;
  for (const auto& [id, ship] : catalog.ships.defs) paths.insert(ship->sprite);
  for (const auto& [id, system] : catalog.systems.defs) {
    for (const Station& station : system->stations) paths.insert(station.sprite);
  }
  for (const std::string& path : paths) {
    const Mod* mod = mods.provider(path);
    if (mod == nullptr) continue;
    try {
      const Image image = decode_image(mod->read(path), 32);
      if (std::ranges::all_of(image.pixels, [](const Pixel& pixel) { return pixel[3] == 0; })) {
        throw Fault("the image is blank (in an SVG, <use>, <text> and filters are not drawn)");
      }
    } catch (const Fault& fault) {
      faults.add(fault.diagnostic({mod->name_of(path)}));
    }
  }
}

}  // namespace towline

#pragma once

#include <functional>
#include <map>
#include <string>

#include "content/defs/ship_def.hpp"
#include "platform/drawing/canvas.hpp"

namespace towline {

class Mods;
struct Station;

/// Pictures, each rendered near the size at which it is drawn so that it stays crisp at every zoom.
class Sprites {
 public:
  Sprites(Canvas& canvas, const Mods& mods);

  /// `span` is the size on screen of the longer side, in points. `variant` picks among a generated rock's craters.
  /// A piece's picture is the size of the whole's, so draw hulls with `draw_hull_picture`, which allows for that.
  const Texture& hull(const ShipDef& ship, double span, std::uint32_t variant = 0);
  /// One repeat of the plating or stone that covers a hull that is drawn as its shape.
  const Texture& surface(const ShipDef& hull, double span);
  const Texture& file(const std::string& path, double span, const SpriteLayout& layout = {});
  const Texture& station(const Station& station, double span);

  /// `gfx/FOLDER/ID`, in any format. Null if no mod has a valid one.
  const Texture* picture(std::string_view folder, const std::string& id, double span);

  /// Forgets every picture from the last mods. `mods` must last until the next call.
  void use(const Mods& mods);

  /// Frees the pictures of pieces, and of hulls that scripts gave as tables, once they have not been drawn for a while,
  /// since there can be any number of those. Call it before each frame is drawn.
  void begin_frame();

  /// White, and fading from the centre to nothing at the edge.
  const Texture glow;

  /// A white flame, with its root at the left edge.
  const Texture flame;

  /// One twist of a laid rope, which repeats from left to right.
  const Texture rope;

 private:
  [[nodiscard]] Image read_image(const std::string& path, int size, const SpriteLayout& layout) const;
  const Texture& sized(const std::string& key, double span, const std::function<Image(int)>& render);

  Canvas& canvas_;
  const Mods* mods_;
  std::map<std::string, std::string> pictures_;  ///< The path of each picture looked for, or empty if absent.
  std::map<std::pair<std::string, int>, Texture> textures_;
  std::map<std::string, std::uint64_t> last_drawn_;  ///< The frame, by key in `textures_`, for hulls given as tables.
  std::uint64_t frame_ = 0;
};

/// Draws a sprite with its longer side reaching `radius` from `centre`. `facing` is a unit vector on the screen.
void draw_sprite(Canvas& canvas, const Paint& paint, Vec2 centre, Vec2 facing, double radius, Colour tint = {});

}  // namespace towline

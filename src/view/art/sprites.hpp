#pragma once

#include <map>
#include <string>

#include "content/defs/ship_def.hpp"
#include "view/art/picture_cache.hpp"

namespace towline {

class Mods;
struct Station;

/// Pictures, each rendered near the size at which it is drawn so that it stays crisp at every zoom. `span` is always
/// the size on screen of the longer side, in points. A pointer is null until its picture has first been painted.
class Sprites {
 public:
  Sprites(Canvas& canvas, const Mods& mods);

  /// `variant` picks among a generated rock's craters. A piece's picture is the size of the whole's, so draw hulls with
  /// `draw_hull_picture`, which allows for that.
  const Picture* hull(const ShipDef& ship, double span, std::uint32_t variant = 0);
  const Picture* station(const Station& station, double span);
  /// One repeat of the plating or stone that covers a hull that is drawn as its shape.
  const Texture* surface(const ShipDef& hull, double span);

  /// It is clear until it has been painted.
  const Texture& file(const std::string& path, double span);

  /// `gfx/FOLDER/ID`, in any format. It stays null if no mod has a valid one.
  const Texture* picture(std::string_view folder, const std::string& id, double span);
  [[nodiscard]] bool has_picture(std::string_view folder, const std::string& id);

  /// Has every picture from the last mods painted again. `mods` must last until the next call.
  void use(const Mods& mods);

  PictureCache cache;

  /// White, and fading from the centre to nothing at the edge.
  const Texture glow;

  /// A white, billowing cloud, for fire and smoke.
  const Texture puff;

  /// A white flame, with its root at the left edge.
  const Texture flame;

  /// One twist of a laid rope, which repeats from left to right.
  const Texture rope;

 private:
  [[nodiscard]] Painter painter_of(const std::string& path, const SpriteLayout& layout = {}) const;
  [[nodiscard]] int size_for(double span) const;
  const std::string& path_of(std::string_view folder, const std::string& id);

  Canvas& canvas_;
  const Mods* mods_;
  const Texture clear_;
  std::map<std::string, std::string> paths_;  ///< The path of each picture looked for, or empty if absent.
};

/// Draws a sprite with its longer side reaching `radius` from `centre`. `facing` is a unit vector on the screen.
void draw_sprite(Canvas& canvas, const Paint& paint, Vec2 centre, Vec2 facing, double radius, Colour tint = {});

/// Fills `area` with the middle of a picture, as much of it as has that shape.
void draw_cropped(Canvas& canvas, const Texture& picture, const Rect& area, Colour tint = {});

}  // namespace towline

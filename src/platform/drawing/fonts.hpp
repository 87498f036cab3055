#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "platform/pixels/image.hpp"

struct FT_LibraryRec_;

namespace towline {

class Mods;

struct GlyphId {
  std::uint32_t face = 0;
  std::uint32_t index = 0;

  auto operator<=>(const GlyphId&) const = default;
};

/// A line of text as glyphs, from left to right. Everything is in whole pixels, which keeps small text sharp.
struct ShapedLine {
  struct Glyph {
    GlyphId id;
    Vec2 pos;  ///< From the left end of the baseline, with y down.
  };

  std::vector<Glyph> glyphs;
  double width = 0;
};

struct GlyphImage {
  Image image;  ///< White, and empty for a glyph with no ink.
  Vec2 offset;  ///< From the glyph's position to the image's top left corner.
};

/// Shapes text with HarfBuzz, in the order that FriBiDi gives, and draws glyphs with FreeType. Each character comes
/// from the first font that has it.
class Fonts {
 public:
  /// Throws a `Fault` if the game's own fonts are missing.
  Fonts();
  ~Fonts();

  /// Takes the fonts in these mods' `fonts/` folders, in place of the last mods'. Every `GlyphId` is then stale.
  void use(const Mods& mods);

  /// `pixels` is the height of the em.
  [[nodiscard]] ShapedLine shape(std::string_view line, int pixels, bool bold) const;
  [[nodiscard]] GlyphImage draw(GlyphId glyph, int pixels) const;

 private:
  class Face;

  [[nodiscard]] std::uint32_t face_for(char32_t character, bool bold) const;

  std::shared_ptr<FT_LibraryRec_> library_;
  std::vector<std::unique_ptr<Face>> faces_;  ///< The game's own come first.
  /// These are indices into `faces_`, in the order in which they are tried for regular and for bold text.
  std::array<std::vector<std::uint32_t>, 2> choices_;
};

inline constexpr const char* kNotAFont = "this is not a whole TrueType or OpenType font with outlines";
bool is_font(const std::string& bytes);

/// Whether the first letter that has a direction is of a script that is written from right to left.
bool is_right_to_left(std::string_view text);

}  // namespace towline

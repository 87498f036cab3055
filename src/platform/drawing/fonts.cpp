#include "platform/drawing/fonts.hpp"

#include <freetype/freetype.h>
#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/log.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/mods.hpp"

namespace towline {
namespace {

// The game's own faces, in the order of src/fonts.txt.
constexpr std::uint32_t kRegularFace = 0;
constexpr std::uint32_t kBoldFace = 1;
constexpr std::uint32_t kFallbackFace = 2;
constexpr std::size_t kOwnFaces = 3;

constexpr std::size_t kMaxModFonts = 16;
/// A glyph that is wider or taller than this many ems is not drawn.
constexpr int kLargestGlyph = 4;
/// HarfBuzz and FreeType count in 64ths of a pixel.
constexpr int kSubpixels = 64;

std::shared_ptr<FT_LibraryRec_> start_freetype() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw Fault("cannot start FreeType");
  return {library, FT_Done_FreeType};
}

using OpenFace = std::unique_ptr<FT_FaceRec_, decltype(&FT_Done_Face)>;

/// Returns null unless the bytes are a font that can be used. They must outlive the face.
OpenFace open_face(FT_Library library, const std::string& bytes) {
  FT_Face face = nullptr;
  FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), static_cast<FT_Long>(bytes.size()), 0,
                     &face);
  OpenFace opened(face, FT_Done_Face);
  if (opened && !(FT_IS_SFNT(face) && FT_IS_SCALABLE(face))) opened.reset();
  return opened;
}

/// A control character is shown as a space.
std::vector<FriBidiChar> characters_of(std::string_view text) {
  std::vector<FriBidiChar> characters;
  while (!text.empty()) characters.push_back(std::max(take_utf8(text).value_or(U'\ufffd'), U' '));
  return characters;
}

/// Characters in a run are shaped together.
struct RunStyle {
  FriBidiLevel level = 0;  ///< An odd level runs from right to left.
  std::uint32_t face = 0;
  hb_script_t script = HB_SCRIPT_LATIN;

  bool operator==(const RunStyle&) const = default;
};

/// Sets each character's level, and returns the characters' indices from left to right.
std::vector<FriBidiStrIndex> put_in_visual_order(const std::vector<FriBidiChar>& text, std::vector<RunStyle>& styles) {
  const auto count = static_cast<FriBidiStrIndex>(text.size());
  std::vector<FriBidiCharType> types(text.size());
  std::vector<FriBidiBracketType> brackets(text.size());
  std::vector<FriBidiLevel> levels(text.size());
  std::vector<FriBidiStrIndex> order(text.size());
  std::iota(order.begin(), order.end(), 0);
  fribidi_get_bidi_types(text.data(), count, types.data());
  fribidi_get_bracket_types(text.data(), count, types.data(), brackets.data());
  FriBidiParType base = FRIBIDI_PAR_ON;
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &base, levels.data()) == 0 ||
      fribidi_reorder_line(0, types.data(), count, 0, base, levels.data(), nullptr, order.data()) == 0)
    throw std::bad_alloc();
  for (std::size_t i = 0; i < text.size(); ++i) styles[i].level = levels[i];
  return order;
}

void append_glyphs(hb_buffer_t* shaped, std::uint32_t face, ShapedLine& line) {
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(shaped, &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(shaped, nullptr);
  const auto pixels = [](hb_position_t amount) { return std::round(1.0 * amount / kSubpixels); };
  for (unsigned i = 0; i < count; ++i) {
    line.glyphs.push_back(
        {{face, glyphs[i].codepoint}, {line.width + pixels(places[i].x_offset), -pixels(places[i].y_offset)}});
    line.width += pixels(places[i].x_advance);
  }
}

}  // namespace

class Fonts::Face {
 public:
  Face(FT_Library library, std::string bytes, const std::string& name)
      : bytes_(std::move(bytes)), outlines_(open_face(library, bytes_)) {
    if (!outlines_) throw Fault(kNotAFont, {name});
    hb_blob_t* blob =
        hb_blob_create(bytes_.data(), static_cast<unsigned>(bytes_.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* tables = hb_face_create(blob, 0);
    shaper_.reset(hb_font_create(tables));
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
  }

  [[nodiscard]] bool has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper_.get(), character, &glyph) != 0;
  }

  [[nodiscard]] hb_font_t* shaper() const { return shaper_.get(); }
  [[nodiscard]] FT_Face outlines() const { return outlines_.get(); }

 private:
  std::string bytes_;
  OpenFace outlines_;
  std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> shaper_{nullptr, hb_font_destroy};
};

Fonts::Fonts() : library_(start_freetype()), choices_{{{kRegularFace, kFallbackFace}, {kBoldFace, kFallbackFace}}} {
  for (const char* name : {"B612-Regular.otf", "B612-Bold.otf", "DejaVuSans.ttf"}) {
    const std::string path = (resource_folder() / "fonts" / name).string();
    if (!std::filesystem::exists(path)) throw Fault("cannot open this font; build or install the game again", {path});
    faces_.push_back(std::make_unique<Face>(library_.get(), read_file(path), path));
  }
}

Fonts::~Fonts() = default;

void Fonts::use(const Mods& mods) {
  faces_.resize(kOwnFaces);
  std::vector<std::uint32_t> regular;
  std::vector<std::uint32_t> bold;
  std::vector<std::uint32_t> others;
  for (auto mod = mods.all.rbegin(); mod != mods.all.rend(); ++mod) {
    for (const std::string& path : mod->list("fonts")) {
      if (!has_ending(path, kFontEndings)) continue;
      try {
        if (faces_.size() == kOwnFaces + kMaxModFonts)
          throw Fault("the mods have more than the limit of " + grouped(kMaxModFonts) + " fonts");
        faces_.push_back(std::make_unique<Face>(library_.get(), mod->read(path), mod->name_of(path)));
        const std::string stem = lower_case(path.substr(0, path.rfind('.')));
        (stem == "fonts/regular" ? regular
         : stem == "fonts/bold"  ? bold
                                 : others)
            .push_back(static_cast<std::uint32_t>(faces_.size() - 1));
      } catch (const Fault& fault) {
        print_and_log(fault.diagnostic({mod->name_of(path)}));
      }
    }
  }
  bold.insert(bold.end(), regular.begin(), regular.end());
  regular.push_back(kRegularFace);
  bold.push_back(kBoldFace);
  others.push_back(kFallbackFace);
  choices_ = {regular, bold};
  for (std::vector<std::uint32_t>& order : choices_) order.insert(order.end(), others.begin(), others.end());
}

std::uint32_t Fonts::face_for(char32_t character, bool bold) const {
  for (const std::uint32_t face : choices_.at(bold ? 1 : 0)) {
    if (!faces_[face]->has(character)) continue;
    // B612's round brackets are all but square, which will not do for code.
    return face <= kBoldFace && (character == '(' || character == ')') ? kFallbackFace : face;
  }
  return kFallbackFace;
}

ShapedLine Fonts::shape(std::string_view line, int pixels, bool bold) const {
  const std::vector<FriBidiChar> text = characters_of(line);
  if (text.empty()) return {};
  std::vector<RunStyle> styles;
  for (const FriBidiChar character : text) {
    RunStyle style = styles.empty() ? RunStyle{} : styles.back();
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    // An accent or a joiner stays with its letter, and punctuation takes the script of what it follows.
    if (script != HB_SCRIPT_INHERITED || styles.empty() || !faces_[style.face]->has(character))
      style.face = face_for(character, bold);
    if (script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_COMMON) style.script = script;
    styles.push_back(style);
  }
  const std::vector<FriBidiStrIndex> order = put_in_visual_order(text, styles);
  const auto style_of = [&](FriBidiStrIndex index) { return styles[static_cast<std::size_t>(index)]; };

  ShapedLine shaped;
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(), hb_buffer_destroy);
  for (auto first = order.begin(); first != order.end();) {
    const RunStyle style = style_of(*first);
    const auto end = std::find_if(first, order.end(), [&](FriBidiStrIndex index) { return style_of(index) != style; });
    hb_buffer_clear_contents(buffer.get());
    hb_buffer_add_utf32(buffer.get(), text.data(), static_cast<int>(text.size()),
                        static_cast<unsigned>(std::min(*first, *(end - 1))), static_cast<int>(end - first));
    hb_buffer_set_direction(buffer.get(), style.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
    hb_buffer_set_script(buffer.get(), style.script);
    hb_font_t* font = faces_[style.face]->shaper();
    hb_font_set_scale(font, pixels * kSubpixels, pixels * kSubpixels);
    hb_shape(font, buffer.get(), nullptr, 0);
    append_glyphs(buffer.get(), style.face, shaped);
    first = end;
  }
  return shaped;
}

GlyphImage Fonts::draw(GlyphId glyph, int pixels) const {
  FT_Face face = faces_[glyph.face]->outlines();
  if (FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(pixels)) != 0 ||
      FT_Load_Glyph(face, glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
    return {};
  // Loading has worked out the size of the bitmap, without making it.
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  if (std::cmp_greater(std::max(bitmap.width, bitmap.rows), kLargestGlyph * pixels) ||
      FT_Render_Glyph(face->glyph, FT_RENDER_MODE_LIGHT) != 0)
    return {};
  Image image(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) image.at(x, y) = {255, 255, 255, bitmap.buffer[y * bitmap.pitch + x]};
  }
  return {std::move(image), {1.0 * face->glyph->bitmap_left, -1.0 * face->glyph->bitmap_top}};
}

bool is_font(const std::string& bytes) {
  const auto library = start_freetype();
  return open_face(library.get(), bytes) != nullptr;
}

bool is_right_to_left(std::string_view text) {
  for (const FriBidiChar character : characters_of(text)) {
    const FriBidiCharType type = fribidi_get_bidi_type(character);
    if (FRIBIDI_IS_LETTER(type)) return FRIBIDI_IS_RTL(type) != 0;
  }
  return false;
}

}  // namespace towline

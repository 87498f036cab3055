#include "platform/text_renderer.hpp"

#include <SDL_ttf.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/assert.hpp"
#include "core/diagnostics.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"

namespace towline {
namespace {

constexpr int kAtlasSide = 2048;

/// Half the height of a capital, as a share of the font size.
constexpr double kHalfCapital = 0.375;

char32_t take_character(std::string_view& text) {
  const char32_t character = take_utf8(text).value_or(U'\ufffd');
  return character < ' ' ? U' ' : character;
}

}  // namespace

/// Renders each glyph once at each size, into rows of one texture.
class TextRenderer::Glyphs {
 public:
  struct Glyph {
    Rect area;    ///< In the atlas, in pixels.
    Vec2 offset;  ///< From the pen, on the baseline, to the top left corner.
    int advance = 0;
  };

  explicit Glyphs(Canvas& canvas) : canvas_(canvas), atlas_(canvas.upload(Image(kAtlasSide, kAtlasSide))) {
    if (TTF_Init() != 0) throw Fault(fmt::format("cannot start SDL2_ttf: {}", SDL_GetError()));
    for (const char* name : {"B612-Regular.otf", "B612-Bold.otf", "DejaVuSans.ttf"}) {
      const std::string path = (resource_folder() / "fonts" / name).string();
      faces_.emplace_back(TTF_OpenFont(path.c_str(), 16), TTF_CloseFont);
      if (!faces_.back()) throw Fault("cannot open this font; build or install the game again", {path});
      TTF_SetFontHinting(faces_.back().get(), TTF_HINTING_LIGHT);
    }
  }

  ~Glyphs() {
    faces_.clear();
    TTF_Quit();
  }

  Glyphs(const Glyphs&) = delete;
  Glyphs& operator=(const Glyphs&) = delete;

  [[nodiscard]] const Texture& atlas() const { return atlas_; }

  Glyph get(char32_t character, const TextStyle& style) {
    const int pixels = std::clamp(static_cast<int>(std::lround(style.size * canvas_.pixels_per_point())), 5, 400);
    const auto key = std::tuple(character, pixels, style.bold);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const Glyph glyph = render(character, pixels, style.bold);
    return known_[key] = glyph;
  }

 private:
  Glyph render(char32_t character, int pixels, bool bold) {
    TTF_Font* face = faces_[bold ? 1 : 0].get();
    // B612's round brackets are all but square, which will not do for code.
    if (TTF_GlyphIsProvided32(face, character) == 0 || character == '(' || character == ')') face = faces_.back().get();
    TTF_SetFontSize(face, pixels);
    Glyph glyph;
    int left = 0;
    TTF_GlyphMetrics32(face, character, &left, nullptr, nullptr, nullptr, &glyph.advance);
    SDL_Surface* surface = TTF_RenderGlyph32_Blended(face, character, {255, 255, 255, 255});
    if (surface == nullptr) return glyph;
    const Image image = from_surface(surface);
    glyph.area = {place(image), {image.width * 1.0, image.height * 1.0}};
    glyph.offset = {std::min(left, 0) * 1.0, -TTF_FontAscent(face) * 1.0};
    return glyph;
  }

  Vec2 place(const Image& image) {
    if (x_ + image.width > kAtlasSide) {
      y_ += row_height_ + 1;
      x_ = row_height_ = 0;
    }
    if (y_ + image.height > kAtlasSide) {
      // Resizing the window has filled the atlas with sizes that are no longer used.
      known_.clear();
      x_ = y_ = row_height_ = 0;
    }
    canvas_.update(atlas_, x_, y_, image);
    const Vec2 corner{x_ * 1.0, y_ * 1.0};
    x_ += image.width + 1;
    row_height_ = std::max(row_height_, image.height);
    return corner;
  }

  Canvas& canvas_;
  Texture atlas_;
  std::vector<std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>> faces_;
  std::map<std::tuple<char32_t, int, bool>, Glyph> known_;
  int x_ = 0;
  int y_ = 0;
  int row_height_ = 0;
};

TextRenderer::TextRenderer(Canvas& canvas) : canvas_(canvas), glyphs_(std::make_unique<Glyphs>(canvas)) {}

TextRenderer::~TextRenderer() = default;

void TextRenderer::set_translator(std::shared_ptr<const Translator> translator) {
  TOWLINE_ASSERT(translator != nullptr);
  translator_ = std::move(translator);
}

std::string TextRenderer::translate(const Text& text) const {
  // Numbers and the lines of a wrapped text are most of what a frame draws, and they are finished already.
  const bool finished = text.is_verbatim && text.arguments.empty() && text.casing == Casing::kAsWritten;
  return finished ? text.english : translator_->render(text);
}

double TextRenderer::draw(Vec2 at, const Text& text, const TextStyle& style, double room) {
  std::string words = translate(text);
  double total = measure(words, style);
  if (total > room) {
    words = truncate(words, style, room);
    total = measure(words, style);
  }
  const double scale = canvas_.pixels_per_point();
  const double left = at.x - total * static_cast<int>(style.align) / 2;
  if (log_ && !words.empty()) {
    const bool cut_short = std::ranges::any_of(
        log_->shortened, [&](const std::string& part) { return words.find(part) != std::string::npos; });
    log_->texts.push_back({words, {{left, at.y - style.size / 2}, {total, style.size}}, english(text), cut_short});
  }
  // The pen stays on whole pixels, which keeps small text sharp.
  Vec2 pen{std::round(left * scale), std::round((at.y + style.size * kHalfCapital) * scale)};
  for (std::string_view rest = words; !rest.empty();) {
    const Glyphs::Glyph glyph = glyphs_->get(take_character(rest), style);
    const auto corner = [&](double across, double down) -> Vertex {
      const Vec2 within{glyph.area.size.x * across, glyph.area.size.y * down};
      return {(pen + glyph.offset + within) / scale, style.colour, (glyph.area.corner + within) / kAtlasSide};
    };
    canvas_.quad({&glyphs_->atlas()}, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
    pen.x += glyph.advance;
  }
  return total;
}

double TextRenderer::draw_shrunk(Vec2 at, const Text& text, const TextStyle& style, double room) {
  return draw(at, text, shrunk(text, style, room), room);
}

double TextRenderer::width(const Text& text, const TextStyle& style) { return measure(translate(text), style); }

TextStyle TextRenderer::shrunk(const Text& text, TextStyle style, double room) {
  const std::string words = translate(text);
  const double smallest = style.size * 2 / 3;
  while (style.size - 1 >= smallest && measure(words, style) > room) style.size -= 1;
  return style;
}

Text TextRenderer::fitted(const Text& text, const TextStyle& style, double room) {
  std::string words = translate(text);
  return verbatim(measure(words, style) <= room ? std::move(words) : truncate(words, style, room));
}

double TextRenderer::measure(std::string_view words, const TextStyle& style) {
  double pixels = 0;
  while (!words.empty()) pixels += glyphs_->get(take_character(words), style).advance;
  return pixels / canvas_.pixels_per_point();
}

std::string TextRenderer::truncate(std::string_view words, const TextStyle& style, double room) {
  std::string kept;
  for (room -= measure("…", style); !words.empty();) {
    std::string next;
    append_utf8(next, take_character(words));
    room -= measure(next, style);
    if (room < 0) break;
    kept += next;
  }
  kept += "…";
  if (log_) log_->shortened.push_back(kept);
  return kept;
}

std::vector<Text> TextRenderer::wrapped(const Text& text, const TextStyle& style, double room) {
  const std::string words = translate(text);
  std::vector<std::string> lines;
  for (std::string_view rest = words; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \n"));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    const std::string longer = lines.empty() ? "" : fmt::format("{} {}", lines.back(), word);
    if (!lines.empty() && measure(longer, style) <= room) {
      lines.back() = longer;
      continue;
    }
    // A word that is wider than the room, such as a path, is broken between two letters.
    lines.emplace_back();
    const bool too_wide = measure(word, style) > room;
    for (std::size_t at = 0; at < word.size();) {
      std::size_t end = too_wide ? at + 1 : word.size();
      while (end < word.size() && (static_cast<unsigned char>(word[end]) & 0xc0U) == 0x80) ++end;
      const std::string letters(word.substr(at, end - at));
      if (!lines.back().empty() && measure(lines.back() + letters, style) > room) lines.emplace_back();
      lines.back() += letters;
      at = end;
    }
  }
  std::vector<Text> texts;
  texts.reserve(lines.size());
  for (std::string& line : lines) texts.push_back(verbatim(std::move(line)));
  return texts;
}

void TextRenderer::begin_log() { log_ = Log{}; }

std::vector<DrawnText> TextRenderer::end_log() { return std::exchange(log_, std::nullopt).value_or(Log{}).texts; }

std::span<const DrawnText> TextRenderer::log() const { return log_ ? log_->texts : std::span<const DrawnText>{}; }

void TextRenderer::log_overflow(std::size_t lines_drawn) {
  if (!log_) return;
  // A paragraph with no room at all is logged as an empty text.
  if (lines_drawn == 0 || log_->texts.empty()) log_->texts.emplace_back();
  log_->texts.back().cut_short = true;
}

}  // namespace towline

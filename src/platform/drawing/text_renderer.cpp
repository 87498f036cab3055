#include "platform/drawing/text_renderer.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/assert.hpp"
#include "core/line_breaks.hpp"
#include "core/strings.hpp"
#include "platform/drawing/fonts.hpp"

namespace towline {
namespace {

/// The atlas starts at the first of these sides, in pixels, and takes the second once it has been filled.
constexpr int kFirstAtlasSide = 1024;
constexpr int kGrownAtlasSide = 2048;

/// Half the height of a capital, as a share of the font size.
constexpr double kHalfCapital = 0.375;

/// Looks up what `make` gave for a key before. Numbers on the HUD never stop changing, so a full cache is emptied.
template <class Cache, class Key, class Make>
const typename Cache::mapped_type& cached(Cache& cache, const Key& key, Make make) {
  constexpr std::size_t kMaxEntries = 4096;
  if (const auto found = cache.find(key); found != cache.end()) return found->second;
  if (cache.size() >= kMaxEntries) cache.clear();
  return cache.emplace(key, make()).first->second;
}

}  // namespace

/// Shapes each line once, and renders each glyph once at each size, into rows of one texture.
class TextRenderer::Glyphs {
 public:
  struct Glyph {
    Rect area;    ///< In the atlas, in pixels.
    Vec2 offset;  ///< From the glyph's position to its top left corner.
  };

  explicit Glyphs(Canvas& canvas) : canvas_(canvas), atlas_(canvas.upload(Image(kFirstAtlasSide, kFirstAtlasSide))) {}

  void use(const Mods& mods) {
    fonts_.use(mods);
    lines_.clear();
    paragraphs_.clear();
    empty_atlas();
  }

  [[nodiscard]] const Texture& atlas() const { return atlas_; }

  /// The result lasts until the next call.
  const ShapedLine& line(std::string_view words, const TextStyle& style) {
    return cached(lines_, std::tuple(pixels_of(style), style.bold, words),
                  [&] { return fonts_.shape(words, pixels_of(style), style.bold); });
  }

  const std::vector<std::string>& paragraph(std::string_view words, const TextStyle& style, double room) {
    const double pixels = room * canvas_.pixels_per_point();
    return cached(paragraphs_, std::tuple(pixels_of(style), style.bold, pixels, words), [&] {
      std::vector<std::string> lines = break_into_lines(words, [&](std::string_view start) {
        return fonts_.shape(start, pixels_of(style), style.bold).width / canvas_.pixels_per_point() <= room;
      });
      // Each line is ordered alone, so one that starts with a Latin name needs a mark to keep the paragraph's
      // direction.
      if (is_right_to_left(words)) {
        for (std::string& one : lines) one.insert(0, is_right_to_left(one) ? "" : "\u200f");
      }
      return lines;
    });
  }

  Glyph get(GlyphId id, const TextStyle& style) {
    const std::pair key(id, pixels_of(style));
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const auto [image, offset] = fonts_.draw(id, key.second);
    const Glyph glyph{{image.pixels.empty() ? Vec2{} : place(image), {image.width * 1.0, image.height * 1.0}}, offset};
    return known_[key] = glyph;
  }

 private:
  [[nodiscard]] int pixels_of(const TextStyle& style) const {
    return std::clamp(static_cast<int>(std::lround(style.size * canvas_.pixels_per_point())), 5, 400);
  }

  void empty_atlas() {
    known_.clear();
    x_ = y_ = row_height_ = 0;
  }

  Vec2 place(const Image& image) {
    if (x_ + image.width > atlas_.width) {
      y_ += row_height_ + 1;
      x_ = row_height_ = 0;
    }
    // Resizing the window fills the atlas with sizes that are no longer used.
    if (y_ + image.height > atlas_.height || image.width > atlas_.width) {
      if (atlas_.width < kGrownAtlasSide) atlas_ = canvas_.upload(Image(kGrownAtlasSide, kGrownAtlasSide));
      empty_atlas();
    }
    canvas_.update(atlas_, x_, y_, image);
    const Vec2 corner{x_ * 1.0, y_ * 1.0};
    x_ += image.width + 1;
    row_height_ = std::max(row_height_, image.height);
    return corner;
  }

  Canvas& canvas_;
  Fonts fonts_;
  Texture atlas_;
  std::map<std::tuple<int, bool, std::string>, ShapedLine, std::less<>> lines_;
  std::map<std::tuple<int, bool, double, std::string>, std::vector<std::string>, std::less<>> paragraphs_;
  std::map<std::pair<GlyphId, int>, Glyph> known_;
  int x_ = 0;
  int y_ = 0;
  int row_height_ = 0;
};

TextRenderer::TextRenderer(Canvas& canvas) : canvas_(canvas), glyphs_(std::make_unique<Glyphs>(canvas)) {}

TextRenderer::~TextRenderer() = default;

void TextRenderer::use(const Mods& mods) { glyphs_->use(mods); }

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
  if (!words.empty()) inked.push_back({{left, at.y - style.size / 2 - 1}, {total, style.size + 2}});
  if (log_ && !words.empty()) {
    const bool cut_short = std::ranges::any_of(
        log_->shortened, [&](const std::string& part) { return words.find(part) != std::string::npos; });
    log_->texts.push_back({words, {{left, at.y - style.size / 2}, {total, style.size}}, english(text), cut_short});
  }
  // The pen stays on whole pixels, which keeps small text sharp.
  const Vec2 pen{std::round(left * scale), std::round((at.y + style.size * kHalfCapital) * scale)};
  for (const ShapedLine::Glyph& placed : glyphs_->line(words, style).glyphs) {
    const Glyphs::Glyph glyph = glyphs_->get(placed.id, style);
    if (glyph.area.size.x == 0) continue;
    const auto corner = [&](double across, double down) -> Vertex {
      const Vec2 within{glyph.area.size.x * across, glyph.area.size.y * down};
      return {(pen + placed.pos + glyph.offset + within) / scale, style.colour,
              (glyph.area.corner + within) / glyphs_->atlas().width};
    };
    canvas_.quad({&glyphs_->atlas()}, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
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
  return glyphs_->line(words, style).width / canvas_.pixels_per_point();
}

std::string TextRenderer::truncate(std::string_view words, const TextStyle& style, double room) {
  std::vector<std::size_t> lengths{0};
  for (std::string_view rest = words; !rest.empty(); lengths.push_back(words.size() - rest.size())) take_utf8(rest);
  const auto cut_to = [&](std::size_t length) { return std::string(words.substr(0, length)) + "…"; };
  std::string kept =
      cut_to(*(std::partition_point(lengths.begin() + 1, lengths.end(),
                                    [&](std::size_t length) { return measure(cut_to(length), style) <= room; }) -
               1));
  if (log_) log_->shortened.push_back(kept);
  return kept;
}

std::vector<Text> TextRenderer::wrapped(const Text& text, const TextStyle& style, double room) {
  std::vector<Text> texts;
  for (const std::string& line : glyphs_->paragraph(translate(text), style, room)) texts.push_back(verbatim(line));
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

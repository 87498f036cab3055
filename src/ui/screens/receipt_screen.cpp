#include "ui/screens/receipt_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/economy/money.hpp"
#include "sim/state/world.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

// A receipt is ink on paper, unlike every other screen.
constexpr Colour kPaper = rgb(0xf1e9d6);
constexpr Colour kPaperInk = rgb(0x23201c);
constexpr Colour kPaperFaint = rgb(0x5f584c);
constexpr Colour kPaperGain = rgb(0x16613a);
constexpr Colour kPaperLoss = rgb(0xa02a1c);

constexpr double kReceiptWidth = 620;
constexpr double kReceiptRow = 26;
/// The lines are printed one after another, this many seconds apart.
constexpr double kPrintingTime = 0.11;

Text marks_text(double marks) { return decimal_text(marks, marks == std::floor(marks) ? 0 : 1); }

void draw_paper(Canvas& canvas, const Rect& sheet) {
  constexpr double kTooth = 10;
  canvas.fill(canvas.bounds(), faded(rgb(0x02040a), 0.7));
  canvas.fill({sheet.corner + Vec2{6, 8}, sheet.size}, faded(rgb(0x000000), 0.4));
  canvas.fill(sheet, kPaper);
  for (int tooth = 0; tooth < static_cast<int>(sheet.size.x / kTooth); ++tooth) {
    for (const double way : {-1, 1}) {
      const Vec2 from{sheet.corner.x + tooth * kTooth, way < 0 ? sheet.corner.y + 1 : sheet.far_corner().y - 1};
      canvas.triangle({from, from + Vec2{kTooth, 0}, from + Vec2{kTooth / 2, 7 * way}}, kPaper);
    }
  }
}

void draw_rule(Canvas& canvas, Rect& area) {
  const Rect strip = area.cut_top(13);
  canvas.fill({{strip.corner.x, strip.centre().y}, {strip.size.x, 1.5}}, faded(kPaperInk, 0.55));
}

/// A line's marks are pips, of which one may be half full.
void draw_pips(Canvas& canvas, const Rect& area, double marks) {
  for (int pip = 0; pip < kMarksForLine; ++pip) {
    const Vec2 at{area.corner.x + 8 + 16 * pip, area.centre().y};
    canvas.arc(at, 5.5, 0, kTau, 1.3, kPaperInk);
    if (marks > pip) canvas.arc(at, 2.75, kPi / 2, kPi / 2 + kTau * clamp01(marks - pip), 5.5, kPaperInk);
  }
}

void draw_receipt_line(Gui& gui, Rect row, const ReceiptLine& line) {
  const Rect sum = row.cut_right(104, 4);
  if (line.credits != 0)
    gui.label(sum, credits_text(line.credits), {15, line.credits < 0 ? kPaperLoss : kPaperInk, Align::kRight});
  const Rect pips = row.cut_right(36, 4);
  if (line.marks) draw_pips(gui.frame.canvas, pips, *line.marks);
  gui.label(row.cut_left(line.note.empty() ? row.size.x : 190, 6), line.text, {15, kPaperInk});
  if (!line.note.empty()) gui.label(row, line.note, {13, kPaperFaint});
}

void draw_marks_card(Gui& gui, const Rect& card, double marks) {
  const Colour colour = marks >= 8 ? kPaperGain : marks >= 5 ? kPaperInk : kPaperLoss;
  gui.frame.canvas.arc(card.centre(), 38, 0, kTau, 3, colour);
  gui.frame.canvas.arc(card.centre(), 43, 0, kTau, 1, colour);
  gui.frame.text_renderer.draw(card.centre() - Vec2{0, 6}, marks_text(marks), {32, colour, Align::kCentre, true});
  gui.frame.text_renderer.draw_shrunk(card.centre() + Vec2{0, 20}, tr("out of 10"), {11, colour, Align::kCentre}, 58);
}

Text bests_text(const PersonalBests& bests) {
  if (bests.berthed == 0) return {};
  return trn("{} load by hand. Your best: {} marks, {}, {}.", "{} loads by hand. Your best: {} marks, {}, {}.",
             bests.berthed, bests.berthed, marks_text(bests.marks), credits_text(bests.paid), tonnes_text(bests.mass));
}

class ReceiptScreen : public Screen {
 public:
  explicit ReceiptScreen(Receipt receipt) : receipt_(std::move(receipt)) { focus.id = "close"; }

  [[nodiscard]] std::string_view id() const override { return "receipt"; }

  void draw(Gui& gui, UiContext& ui) override {
    age_ += ui.frame_time;
    const auto count = static_cast<double>(receipt_.lines.size());
    const double printed = ui.settings.calm ? HUGE_VAL : age_ / kPrintingTime;
    const double row = std::min(kReceiptRow, 340 / std::max(count, 1.0));
    const Vec2 size{kReceiptWidth, 338 + row * count};
    const Rect sheet{(gui.frame.canvas.size() - size) / 2, size};
    draw_paper(gui.frame.canvas, sheet);

    Rect area = sheet.grown(-24);
    Rect head = area.cut_top(88);
    const Rect card = head.cut_right(96, 10);
    gui.text(head.cut_top(22),
             tr("{}: receipt no. {}", receipt_.place, number_text(static_cast<double>(receipt_.number))),
             {13, kPaperFaint});
    gui.label(head.cut_top(34), sentence(receipt_.title), {24, kPaperInk, Align::kLeft, true});
    draw_rule(gui.frame.canvas, area);
    for (std::size_t i = 0; i < receipt_.lines.size(); ++i) {
      const Rect strip = area.cut_top(row);
      if (static_cast<double>(i) < printed) draw_receipt_line(gui, strip, receipt_.lines[i]);
    }
    draw_rule(gui.frame.canvas, area);
    if (printed > count) {
      draw_marks_card(gui, card, receipt_.marks);
      gui.label(head.cut_top(24), join(receipt_.records, " · "), {14, kPaperGain, Align::kLeft, true});
      draw_total(gui, area);
    }
    if (!gui.button("close", area.cut_bottom(kButtonHeight), trc("verb", "Close"), {.key = Action::kMenu})) return;
    // A key that was held for flying must not throw the receipt away unread.
    printed > count ? ui.close() : static_cast<void>(age_ = HUGE_VAL);
  }

 private:
  void draw_total(Gui& gui, Rect area) const {
    Rect total = area.cut_top(34, 8);
    gui.label(total.cut_right(260), credits_text(std::abs(receipt_.paid)),
              {26, receipt_.paid < 0 ? kPaperLoss : kPaperGain, Align::kRight, true});
    gui.label(total, receipt_.paid < 0 ? tr("Charged") : trc("money", "Paid"), {20, kPaperInk, Align::kLeft, true});
    Rect words = area.cut_top(66);
    if (!receipt_.verdict.empty()) gui.paragraph(words, tr("“{}”", receipt_.verdict), {15, kPaperInk});
    if (const World* world = gui.frame.snapshot.world_copy.get())
      gui.label(area.cut_top(20), bests_text(world->career->bests), {13, kPaperFaint});
  }

  Receipt receipt_;
  double age_ = 0;  ///< The screen has been open for this many real seconds.
};

}  // namespace

void open_receipt(UiContext& ui, const Receipt& receipt) { ui.open(std::make_shared<ReceiptScreen>(receipt)); }

}  // namespace towline

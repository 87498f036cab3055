#include "ui/screens/talk_screen.hpp"

#include "content/defs/catalog.hpp"
#include "core/maths.hpp"
#include "sim/missions/missions.hpp"
#include "sim/state/world.hpp"
#include "ui/screens/menus.hpp"
#include "ui/widgets/mission_card.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"

namespace towline {
namespace {

constexpr double kPortrait = 200;
constexpr double kTalkPadding = 24;
constexpr double kTalkGap = 5;
constexpr double kWidth = 880;

struct Option {
  Text label;
  bool enabled = true;
};

/// Turns pages. Returns the option that is chosen on the last.
class Reader {
 public:
  std::optional<std::size_t> draw(Gui& gui, const Text& title, const std::vector<Page>& pages,
                                  const std::vector<Option>& options, bool guard_choice, const Text& footnote = {}) {
    page_ = std::min(page_, pages.size() - 1);
    const Page& page = pages[page_];
    const bool last = page_ + 1 == pages.size();
    const bool spoken = page.who || !page.name.empty();
    const double room = kWidth - 2 * kTalkPadding - (spoken ? kPortrait + kTalkPadding : 0);
    const auto lines = [&](const Text& text, const TextStyle& text_style) {
      return static_cast<double>(gui.frame.text_renderer.wrapped(text, text_style, room).size());
    };
    const double buttons = (kButtonHeight + kTalkGap) * static_cast<double>(last ? options.size() : 1);
    const double words = 40 + 24 * lines(page.text, style::kProse) + 16 +
                         (last && !footnote.empty() ? 21 * lines(footnote, style::kBody) + 8 : 0);
    const Vec2 size{kWidth, 2 * kTalkPadding + std::max(words + buttons, kPortrait + 44)};

    Rect area = draw_dialog(gui.frame.canvas, size).grown(-kTalkPadding);
    if (spoken) draw_speaker(gui, area.cut_left(kPortrait, kTalkPadding), page);
    Rect head = area.cut_top(22, 14);
    if (pages.size() > 1)
      gui.text(head.cut_right(70), trc("page of pages", "{} / {}", page_ + 1, pages.size()),
               style::aligned(Align::kRight, style::kNote));
    gui.text(head, title, style::in(kMissionColour, style::kHeading));
    Rect foot = area.cut_bottom(buttons - kTalkGap);
    gui.paragraph(area, page.text, spoken ? style::kProse : style::in(rgb(0xc3d2e4), style::kProse));
    if (last) gui.paragraph(area, footnote, style::in(theme::kGood, style::kBody));

    if (page_ > 0 && gui.pressed(Action::kTurnLeft)) --page_;
    if (!last) {
      if (gui.button("skip", foot.cut_right(130, 8), trc("verb", "Skip"), {.key = Action::kMenu}))
        turn_to(gui, pages.size() - 1);
      if (gui.button("0", foot, tr("Go on"))) turn_to(gui, page_ + 1);
      // Tapping through the pages must not go on to make a choice.
      if (guard_choice && page_ + 1 == pages.size()) gui.focus("undecided");
      return std::nullopt;
    }
    if (guard_choice && page_ > 0) gui.focusable("undecided", {foot.corner - Vec2{0, 12}, {foot.size.x, 2}});
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (gui.button(std::to_string(i), foot.cut_top(kButtonHeight, kTalkGap), options[i].label, {options[i].enabled}))
        return i;
    }
    return std::nullopt;
  }

  void turn_to(Gui& gui, std::size_t page) {
    page_ = page;
    gui.focus("0");
  }

 private:
  static void draw_speaker(Gui& gui, Rect area, const Page& page) {
    draw_portrait(gui.frame, area.cut_top(kPortrait, 6), page.who.get());
    gui.text(area.cut_top(20), page.name.empty() ? tr_data(page.who->name) : page.name,
             {15, theme::kInk, Align::kCentre, true});
    if (page.name.empty())
      gui.text(area.cut_top(18), tr_data(page.who->role), style::aligned(Align::kCentre, style::kNote));
  }

  std::size_t page_ = 0;
};

struct TalkScreen : Screen {
  Reader reader;

  TalkScreen() { focus.id = "0"; }

  [[nodiscard]] std::string_view id() const override { return "talk"; }

  void draw(Gui& gui, UiContext& ui) override {
    const Conversation& conversation = gui.frame.snapshot.world_copy->career->journal.conversations.front();
    std::vector<Option> options;
    for (const Reply& reply : conversation.talk.choices) options.push_back({reply.text});
    if (options.empty()) options.push_back({trc("verb", "Close")});
    std::optional<std::size_t> choice =
        reader.draw(gui, conversation.title, conversation.talk.pages, options, options.size() > 1);
    if (gui.pressed(Action::kMenu)) {
      // Escape must never make a choice for the player.
      options.size() == 1 ? static_cast<void>(choice = 0) : open_pause_menu(ui, gui.frame.snapshot);
    }
    if (!choice) return;
    ui.channel.send(Answer{*choice});
    reader.turn_to(gui, 0);
  }
};

struct OfferScreen : Screen {
  OwnerId number = kNoOwner;
  Reader reader;

  [[nodiscard]] std::string_view id() const override { return "offer"; }

  void draw(Gui& gui, UiContext& ui) override {
    const World* world = gui.frame.snapshot.world_copy.get();
    if (world == nullptr) return;
    const Mission* mission = find_mission(*world, number);
    if (mission == nullptr) return ui.close();
    const Offer& offer = mission->def->offer;
    const std::vector<Page> pages =
        offer.pages.empty() ? std::vector<Page>{{offer.who, {}, mission->terms().text}} : offer.pages;
    const Text refusal = acceptance_refusal(*world, *mission);
    const bool hailed = offer.at == OfferSource::kHail;
    const std::optional<std::size_t> choice =
        reader.draw(gui, mission->title(), pages,
                    {{refusal.empty() ? trc("verb", "Accept") : sentence(refusal), refusal.empty()},
                     {hailed ? trc("verb", "Decline") : tr("Not now")}},
                    false, terms_in_brief(*world, *mission));
    if (choice == 0 && !refusal.empty()) return;
    if (choice == 0) ui.channel.send(Accept{number});
    if (choice == 1 && hailed) ui.channel.send(Decline{number});
    if (choice || gui.pressed(Action::kMenu)) ui.close();
  }
};

}  // namespace

void draw_portrait(const Frame& frame, const Rect& area, const CharacterDef* who) {
  const double size = area.size.y;
  frame.canvas.fill(area, theme::kTrack);
  if (who != nullptr && !who->portrait.empty())
    return draw_sprite(frame.canvas, {&frame.sprites.file(who->portrait, size)}, area.centre(), {1, 0}, size / 2);
  frame.canvas.arc(area.centre() - Vec2{0, size * 0.1}, size * 0.1, 0, kTau, size * 0.2, theme::kEdge);
  frame.canvas.arc(area.centre() + Vec2{0, size / 2}, size * 0.18, kPi, kTau, size * 0.36, theme::kEdge);
}

std::shared_ptr<Screen> make_talk_screen() { return std::make_shared<TalkScreen>(); }

void open_offer(UiContext& ui, OwnerId mission) {
  auto screen = std::make_shared<OfferScreen>();
  screen->number = mission;
  screen->focus.id = "0";
  ui.open(std::move(screen));
}

}  // namespace towline

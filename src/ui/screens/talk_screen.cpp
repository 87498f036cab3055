#include "ui/screens/talk_screen.hpp"

#include "content/defs/catalog.hpp"
#include "core/maths.hpp"
#include "sim/missions/missions.hpp"
#include "sim/state/world.hpp"
#include "ui/screens/menus.hpp"
#include "ui/widgets/answer_field.hpp"
#include "ui/widgets/mission_card.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/mission_hud.hpp"
#include "view/hud/speech_hud.hpp"

namespace towline {
namespace {

constexpr double kPortrait = 200;
constexpr double kTalkPadding = 24;
constexpr double kTalkGap = 5;
constexpr double kDialogWidth = 880;

struct Option {
  Text label;
  bool enabled = true;
};

/// Turns pages. Returns the option that is chosen on the last.
class Reader {
 public:
  /// If this is set, the last page has a field for the answer, and its one option gives that answer.
  std::optional<Question> question;
  AnswerField field;

  std::optional<std::size_t> draw(Gui& gui, const Text& title, const std::vector<Page>& pages,
                                  const std::vector<Option>& options, bool guard_choice, const Text& footnote = {}) {
    page_ = std::min(page_, pages.size() - 1);
    const Page& page = pages[page_];
    const bool last = page_ + 1 == pages.size();
    const bool spoken = page.who || !page.name.empty();
    const double room = kDialogWidth - 2 * kTalkPadding - (spoken ? kPortrait + kTalkPadding : 0);
    const auto lines = [&](const Text& text, const TextStyle& text_style) {
      return static_cast<double>(gui.frame.text_renderer.wrapped(text, text_style, room).size());
    };
    const double buttons = (kButtonHeight + kTalkGap) * static_cast<double>(last ? options.size() : 1);
    const double asking = last && question ? AnswerField::height_for(*question) + kTalkGap : 0;
    const double words = asking + 40 + 24 * lines(page.text, style::kProse) + 16 +
                         (last && !footnote.empty() ? 21 * lines(footnote, style::kBody) + 8 : 0);
    Rect area = draw_setting(gui, page, 2 * kTalkPadding + std::max(words + buttons, spoken ? 110.0 : 0.0));
    Rect head = area.cut_top(22, 14);
    if (pages.size() > 1)
      gui.text(head.cut_right(70), trc("page of pages", "{} / {}", page_ + 1, pages.size()),
               style::aligned(Align::kRight, style::kNote));
    gui.text(head, title, style::in(kMissionColour, style::kHeading));
    Rect foot = area.cut_bottom(buttons - kTalkGap);
    gui.paragraph(area, page.text, spoken ? style::kProse : style::in(rgb(0xc3d2e4), style::kProse));
    if (last) gui.paragraph(area, footnote, style::in(theme::kGood, style::kBody));

    if (asking > 0) {
      if (!std::exchange(asked_, true)) gui.focus("answer");
      if (field.draw(gui, area.cut_bottom(asking), *question) && options[0].enabled) return 0;
    } else if (page_ > 0 && gui.pressed(Action::kTurnLeft)) {
      --page_;
    }
    if (!last) {
      draw_page_buttons(gui, foot, pages.size(), guard_choice);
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
    asked_ = false;
    gui.focus("0");
  }

 private:
  void draw_page_buttons(Gui& gui, Rect foot, std::size_t pages, bool guard_choice) {
    if (gui.button("skip", foot.cut_right(130, 8), trc("verb", "Skip"), {.key = Action::kMenu}))
      turn_to(gui, pages - 1);
    if (gui.button("0", foot, tr("Go on"))) turn_to(gui, page_ + 1);
    // Tapping through the pages must not go on to make a choice.
    if (guard_choice && page_ + 1 == pages) gui.focus("undecided");
  }

  /// Draws the dialog at the foot of the screen, where it leaves a scene in flight in view. In port it has a picture of
  /// the place over it. The speaker stands at its left. Returns the room for the words, which are `height` tall.
  static Rect draw_setting(Gui& gui, const Page& page, double height) {
    constexpr double kTallestPicture = 350;
    const Frame& frame = gui.frame;
    const Snapshot& snapshot = frame.snapshot;
    Rect whole = layout_area(frame);
    whole = {{whole.centre().x - kDialogWidth / 2, whole.corner.y}, {kDialogWidth, whole.size.y}};
    const bool has_place = snapshot.in_port() && frame.sprites.has_picture("ports", snapshot.career->port);
    const double above = has_place ? std::clamp(whole.size.y - height, 0.0, kTallestPicture) : 0;
    whole.cut_bottom(snapshot.in_port() ? (whole.size.y - height - above) / 2 : 0);
    frame.canvas.fill(frame.canvas.bounds(), faded(rgb(0x02040a), snapshot.in_port() ? 0.78 : 0.2));
    Rect area = whole.cut_bottom(height + above);
    draw_panel(frame.canvas, area, theme::kEdge, theme::kSheet);
    const Rect view = area.cut_top(above);
    if (const Texture* place =
            above > 20 ? frame.sprites.picture("ports", snapshot.career->port, kDialogWidth) : nullptr)
      draw_cropped(frame.canvas, *place, view.grown(-6));
    area = area.grown(-kTalkPadding);
    if (page.who || !page.name.empty()) draw_speaker(gui, area.cut_left(kPortrait, kTalkPadding), page);
    return area;
  }

  /// The portrait rises above a dialog that is too short for it.
  static void draw_speaker(Gui& gui, Rect area, const Page& page) {
    const double rise = std::max(kPortrait + 44 - area.size.y, 0.0);
    area = {area.corner - Vec2{0, rise}, area.size + Vec2{0, rise}};
    const Rect portrait = area.cut_top(kPortrait, 6);
    gui.frame.canvas.fill(portrait.grown(4), theme::kSheet);
    draw_portrait(gui.frame, portrait, page.who.get());
    gui.label(area.cut_top(20), page.name.empty() ? tr_data(page.who->name) : page.name,
              {15, theme::kInk, Align::kCentre, true});
    if (page.name.empty())
      gui.label(area.cut_top(18), tr_data(page.who->role), style::aligned(Align::kCentre, style::kNote));
  }

  std::size_t page_ = 0;
  bool asked_ = false;  ///< The answer's field has been given the focus once.
};

struct TalkScreen : Screen {
  Reader reader;

  TalkScreen() { focus.id = "0"; }

  [[nodiscard]] std::string_view id() const override { return "talk"; }

  void draw(Gui& gui, UiContext& ui) override {
    const Conversation& conversation = gui.frame.snapshot.world_copy->career->journal.conversations.front();
    std::vector<Option> options;
    for (const Reply& reply : conversation.talk.choices) options.push_back({reply.text});
    reader.question = conversation.question;
    const TypeAnswer typed{reader.question ? reader.field.answer(*reader.question) : ""};
    if (reader.question) {
      const Refusal refusal = check_command(*gui.frame.snapshot.world_copy, typed);
      options = {{refusal.empty() ? trc("verb", "Answer") : sentence(refusal), refusal.empty()}};
    }
    if (options.empty()) options.push_back({trc("verb", "Close")});
    std::optional<std::size_t> choice =
        reader.draw(gui, conversation.title, conversation.talk.pages, options, options.size() > 1);
    if (gui.pressed(Action::kMenu)) {
      // Escape must never make a choice for the player.
      options.size() == 1 && !reader.question ? static_cast<void>(choice = 0) : open_pause_menu(ui, gui.frame.snapshot);
    }
    if (!choice || !options[*choice].enabled) return;
    ui.channel.send(reader.question ? Command(typed) : Answer{*choice});
    reader.field = {};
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
    const Talk& talk = mission->offer_talk();
    std::vector<Page> pages = talk.pages;
    if (pages.empty()) pages.push_back({offer.who, {}, mission->terms().text});
    const Text refusal = acceptance_refusal(*world, *mission);
    const bool hailed = offer.at == OfferSource::kHail;
    std::vector<Option> options;
    for (const Reply& reply : talk.choices) options.push_back({reply.text, reply.declines || refusal.empty()});
    if (options.empty())
      options.push_back({refusal.empty() ? trc("verb", "Accept") : sentence(refusal), refusal.empty()});
    const std::size_t replies = options.size();
    if (std::ranges::none_of(talk.choices, &Reply::declines))
      options.push_back({hailed ? trc("verb", "Decline") : tr("Not now")});
    const Text footnote =
        refusal.empty() || talk.choices.empty() ? terms_in_brief(*world, *mission) : sentence(refusal);
    const std::optional<std::size_t> choice =
        reader.draw(gui, mission->title(), pages, options, talk.choices.size() > 1, footnote);
    if (choice && !options[*choice].enabled) return;
    if (choice && *choice < replies)
      ui.channel.send(talk.choices.empty() ? Command(Accept{number}) : AnswerOffer{number, *choice});
    if (choice == replies && hailed) ui.channel.send(Decline{number});
    if (choice || gui.pressed(Action::kMenu)) ui.close();
  }
};

}  // namespace

std::shared_ptr<Screen> make_talk_screen() { return std::make_shared<TalkScreen>(); }

void open_offer(UiContext& ui, OwnerId mission) {
  auto screen = std::make_shared<OfferScreen>();
  screen->number = mission;
  screen->focus.id = "0";
  ui.open(std::move(screen));
}

}  // namespace towline

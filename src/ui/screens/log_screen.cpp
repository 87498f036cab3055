#include "ui/screens/log_screen.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "sim/state/world.hpp"
#include "snapshot/guidance.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/mission_card.hpp"
#include "ui/widgets/script_page.hpp"

namespace towline {
namespace {

void confirm_abort(UiContext& ui, const Mission& mission) {
  const auto give_up = [number = mission.number](UiContext& here) {
    here.channel.send(Abort{number});
    here.close();
  };
  open_menu(ui, "abort", tr("Give it up?"), {mission.title()},
            {{tr("Keep at it"), go_back}, {tr("Give it up"), give_up}});
}

void draw_actions(Gui& gui, UiContext& ui, Rect buttons, const World& world, const Mission& mission) {
  const Rect first = buttons.cut_left(buttons.size.x * 0.56, 8);
  const std::vector<Marker> markers = guidance_for(world, mission).markers;
  const std::optional<Destination> to = markers.empty() ? std::nullopt : destination_for(world, markers[0]);
  if (mission.state == MissionState::kSuspended) {
    command_button(gui, ui, "go", first, trc("verb", "Retry"), Retry{mission.number});
  } else if (to && command_button(gui, ui, "go", first, tr("Fly there"), Travel{to, true}, Action::kJump)) {
    ui.close();
  }
  if (gui.button("abort", buttons, trc("verb", "Abort"))) confirm_abort(ui, mission);
}

Text ending_text(Ending ending) {
  if (ending == Ending::kDone) return trc("mission", "Done");
  return ending == Ending::kFailed ? trc("mission", "Failed") : trc("mission", "Given up");
}

Colour ending_colour(Ending ending) {
  return ending == Ending::kDone ? theme::kGood : ending == Ending::kFailed ? theme::kDanger : theme::kCaution;
}

void draw_ended_row(Gui& gui, Rect row, const EndedMission& ended) {
  row = {row.corner + Vec2{0, 4}, row.size - Vec2{0, 8}};
  gui.text(row.cut_bottom(18), ended.detail, style::kNote);
  gui.label(row.cut_right(92, 4), ending_text(ended.ending), style::in(ending_colour(ended.ending), style::kFigure));
  gui.text(row, ended.title, {15, theme::kDim});
}

void draw_ended_card(Gui& gui, Rect area, const World& world, const EndedMission& ended) {
  gui.paragraph(area, ended.title, style::kHeading);
  const auto minutes = static_cast<std::int64_t>(std::clamp((world.time() - ended.time) / 60, 0.0, 1e9));
  const Text when =
      minutes == 0 ? tr("just now") : trn("{} minute of flight ago", "{} minutes of flight ago", minutes, minutes);
  gui.paragraph(area, join({ending_text(ended.ending), when}, "  ·  "),
                style::in(ending_colour(ended.ending), style::kProse));
  gui.paragraph(area, ended.detail, style::kProse);
}

struct LogScreen : Screen {
  static constexpr std::size_t kOwnTabs = 2;
  std::size_t tab = 0;
  ListState list;

  [[nodiscard]] std::string_view id() const override { return "log"; }

  void draw(Gui& gui, UiContext& ui) override {
    const World* world = gui.frame.snapshot.world_copy.get();
    if (world == nullptr) return;
    gui.frame.canvas.fill(gui.frame.canvas.bounds(), faded(theme::kSheet, gui.frame.snapshot.player ? 0.8 : 1));
    Rect area = draw_opaque_panel(gui.frame, layout_area(gui.frame));
    Rect bar = area.cut_top(kButtonHeight, 12);
    const std::vector<PanelView>& pages = gui.frame.snapshot.log_tabs;
    std::vector<Text> labels{tr("Missions"), tr("Messages")};
    for (const PanelView& page : pages) labels.push_back(page.title);
    if (tab >= labels.size()) tab = 0;
    if (gui.tabs(bar.cut_left(bar.size.x - 108), labels, tab)) {
      focus = {};
      list = {};
    }
    if (TabPage page{gui, ui, *world, area, list}; tab >= kOwnTabs) {
      draw_script_tab(page, pages[tab - kOwnTabs]);
    } else {
      tab == 0 ? draw_missions(gui, ui, area, *world) : draw_messages(gui, area, world->career->messages);
    }
    if (gui.button("close", bar.cut_right(100), trc("verb", "Close"), {.key = Action::kMenu}) ||
        gui.pressed(Action::kLog))
      ui.close();
  }

  void draw_missions(Gui& gui, UiContext& ui, Rect area, const World& world) {
    std::vector<const Mission*> missions;
    for (const Mission& mission : world.career->journal.missions) {
      // A quiet mission is listed only when it needs the player.
      if (mission.under_way() && (!mission.def->quiet || mission.state == MissionState::kSuspended))
        missions.insert(missions.begin(), &mission);
    }
    std::ranges::stable_sort(missions, std::greater{}, &Mission::since);
    // The missions that are over come after those, newest first.
    const std::vector<EndedMission>& ended = world.career->ended_missions;
    const std::size_t rows = missions.size() + ended.size();
    if (rows == 0)
      return gui.paragraph(area, tr("Nothing is under way. Ports have job boards, and bars."), style::kProse);
    const bool chosen =
        gui.list("missions", area.cut_left(400, 22), list, rows, kMissionRow, [&](std::size_t i, Rect row) {
          if (i >= missions.size()) return draw_ended_row(gui, row, ended[rows - 1 - i]);
          draw_mission_row(gui, row, world, *missions[i],
                           missions[i]->state == MissionState::kSuspended ? trc("mission", "Suspended") : Text{});
        });
    if (list.selected >= missions.size()) return draw_ended_card(gui, area, world, ended[rows - 1 - list.selected]);
    if (chosen) gui.focus("go");
    draw_actions(gui, ui, draw_mission_card(gui, ui, area, world, *missions[list.selected]), world,
                 *missions[list.selected]);
  }

  void draw_messages(Gui& gui, Rect area, std::vector<Message> messages) {
    std::erase_if(messages, [](const Message& message) { return !message.logged(); });
    std::ranges::reverse(messages);
    if (messages.empty()) return;
    Rect whole = area.cut_bottom(90, 10);
    gui.list("messages", area, list, messages.size(), 30, [&](std::size_t i, Rect row) {
      const bool setback = messages[i].kind == MessageKind::kSetback;
      gui.text(row, messages[i].text, style::in(setback ? theme::kDanger : theme::kInk, style::kBody));
    });
    if (gui.frame.text_renderer.width(messages[list.selected].text, style::kBody) > area.size.x - 30)
      gui.paragraph(whole, messages[list.selected].text, style::kBody);
  }
};

}  // namespace

void open_log(UiContext& ui) { ui.open(std::make_shared<LogScreen>()); }

}  // namespace towline

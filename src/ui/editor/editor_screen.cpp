#include "ui/editor/editor_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "game/game.hpp"
#include "game/mod_reloader.hpp"
#include "platform/input.hpp"
#include "ui/editor/editor_view.hpp"
#include "ui/widgets/menu.hpp"

namespace towline {
namespace {

/// A click takes a handle within this many points.
constexpr double kGrabRange = 12;

Text name_of(PointLayer layer) {
  const std::array names{tr("Slots"),  tr("Nozzles"), tr("Tow points"), tr("Shape"),  tr("Sections and seams"),
                         tr("Places"), tr("Sites"),   tr("Structures"), tr("Hazards")};
  return names.at(static_cast<std::size_t>(layer));
}

/// Shows the Lua for points that could not be written.
struct PasteScreen : Screen {
  std::string file;
  std::string lua;
  ListState list;

  [[nodiscard]] std::string_view id() const override { return "paste"; }

  void draw(Gui& gui, UiContext& ui) override {
    gui.frame.canvas.fill(gui.frame.canvas.bounds(), theme::kSheet);
    Rect area = draw_opaque_panel(gui.frame, layout_area(gui.frame).grown(-60));
    gui.label(area.cut_top(36), tr("Some of those points are computed"), style::kTitle);
    gui.paragraph(
        area, tr("They were not written. Put this Lua in their place in {}. It has been printed too.", verbatim(file)),
        style::kBody);
    Rect buttons = area.cut_bottom(kButtonHeight, 10);
    if (gui.button("copy", buttons.cut_left(180, 10), trc("verb", "Copy"))) {
      copy_to_clipboard(lua);
      ui.notice.show(tr("Copied"));
    }
    std::vector<std::string> lines{""};
    for (const char letter : lua.substr(0, lua.size() - 1))
      letter == '\n' ? lines.push_back("") : lines.back().push_back(letter);
    gui.list("lua", area, list, lines.size(), 22,
             [&](std::size_t i, Rect row) { gui.text(row, verbatim(lines[i]), style::kBody); });
    if (gui.button("back", buttons.cut_left(180), trc("to the last screen", "Back"), {.key = Action::kMenu}))
      ui.close();
  }
};

/// Starts free flight in a ship, beside an object, or in a system at `place`.
void fly(UiContext& ui, const Draft& draft, Vec2 place) {
  constexpr double kClearance = 160;  // m
  ui.leave_game();
  ui.channel.post([hull = draft.hull(), system = draft.system(), place](Game& game) {
    const Catalog& catalog = game.data()->catalog;
    const StartRules& start = catalog.rules()->start;
    if (system) {
      game.submit(Watch{catalog.get<SystemDef>(system->id)});
      game.submit(TakeHelm{game.submit(Spawn{{.def = start.ship, .pos = place, .tow_assist = true}}).ship});
    } else if (hull->kind == HullKind::kShip) {
      game.submit(BeginFreeFlight{catalog.get<ShipDef>(hull->id)});
    } else {
      game.submit(BeginFreeFlight{});
      const Vec2 ahead = direction(to_radians(start.heading)) * (hull->radius + kClearance);
      game.submit(Spawn{{.def = catalog.get<ObjectDef>(hull->id), .pos = start.pos + ahead}});
    }
    return Text{};
  });
}

class EditorScreen : public Screen {
 public:
  explicit EditorScreen(Draft draft) : draft_(std::move(draft)) {}

  [[nodiscard]] std::string_view id() const override { return "editor"; }

  void draw(Gui& gui, UiContext& ui) override {
    follow_reloads(ui);
    Rect area = gui.frame.canvas.bounds();
    const Rect side = area.cut_left(340);
    const Rect top = area.cut_top(54);
    const Rect foot = area.cut_bottom(40);
    camera_.area = area;
    if (camera_.scale == 0) camera_.fit(draft_);

    const std::vector<PointLayer> all = layers();
    tab_ = std::min(tab_, all.size() - 1);
    const std::vector<EditHandle> handles = handles_in(draft_, all[tab_]);
    list_.selected = std::min(list_.selected, std::max<std::size_t>(handles.size(), 1) - 1);
    follow_mouse(gui, handles);
    if (grip_ == Grip::kKeys && !handles.empty()) follow_keys(gui, handles[list_.selected]);

    draw_draft(gui.frame, camera_, draft_, all[tab_]);
    for (std::size_t i = 0; i < handles.size(); ++i) {
      draw_handle(gui.frame, camera_, handles[i], theme::kInk);
      gui.report("handle/" + std::to_string(i), Rect{camera_.to_screen(handles[i].pos), {}}.grown(2));
    }
    if (!handles.empty())
      draw_handle(gui.frame, camera_, handles[list_.selected], grip_ == Grip::kNone ? theme::kAccent : theme::kCaution);
    for (const Rect& bar : {side, top, foot}) gui.frame.canvas.fill(bar, theme::kSheet);
    draw_side(gui, ui, side.grown(-theme::kMargin), handles);
    std::vector<Text> labels;
    std::ranges::transform(all, std::back_inserter(labels), name_of);
    if (gui.tabs(top.grown(-10), labels, tab_)) {
      list_ = {};
      grip_ = Grip::kNone;
    }
    gui.label(foot.grown(-10), advice(),
              style::in(draft_.fault().empty() ? theme::kDim : theme::kDanger, style::kBody));
  }

 private:
  enum class Grip : std::uint8_t { kNone, kMouse, kKeys, kView };

  [[nodiscard]] std::vector<PointLayer> layers() const {
    std::vector<PointLayer> found;
    for (const EditPoint& point : draft_.points()) {
      if (found.empty() || found.back() != point.layer) found.push_back(point.layer);
    }
    if (found.empty()) found.push_back(draft_.hull() ? PointLayer::kShape : PointLayer::kPlaces);
    return found;
  }

  [[nodiscard]] Text advice() const {
    if (!draft_.fault().empty()) return sentence(verbatim(draft_.fault()));
    if (draft_.points().empty())
      return tr("There is nothing to move. Give the file a shape or a place, and it appears here.");
    if (grip_ == Grip::kKeys)
      return tr("The arrows move it, and {} lets go. Zoom in for finer steps.", screen_prompt_for(Action::kConfirm));
    return tr("Drag a point, or choose it in the list and press {}. Drag elsewhere to pan, and scroll to zoom.",
              screen_prompt_for(Action::kConfirm));
  }

  /// Points move in round steps of a few points on the screen, so that the file gets round numbers.
  [[nodiscard]] double step() const {
    double size = 0.001;
    while (size * camera_.scale < 0.5) size *= 10;
    return size;
  }

  void follow_reloads(UiContext& ui) {
    if (ui.data != seen_) {
      seen_ = ui.data;
      try {
        draft_.use(ui.data);
      } catch (const Fault& fault) {
        ui.notice.show(tr("The editor shows an older version"), sentence(verbatim(fault.what())));
      }
    }
    // The game must have the saved file before the draft is flown.
    const auto status = ui.reloader.status();
    if (!fly_after_ || status->reloads <= *fly_after_ || status->set.data != ui.data) return;
    fly_after_.reset();
    if (status->refused.empty()) fly(ui, draft_, camera_.centre);
  }

  void grab(const EditHandle& handle, Grip grip) {
    draft_.grab(handle.points, mirror_);
    grip_ = grip;
    grabbed_at_ = handle.pos;
    nudged_ = {};
  }

  void follow_mouse(Gui& gui, const std::vector<EditHandle>& handles) {
    const Vec2 pointed = camera_.from_screen(gui.mouse());
    if (gui.clicked(camera_.area)) {
      pressed_at_ = pointed;
      grip_ = Grip::kView;
      // Of several handles in one place, the one that is selected in the list is taken.
      const auto gap = [&](const EditHandle& one) {
        return distance(one.pos, pointed) * camera_.scale - (&one == &handles[list_.selected] ? 2 : 0);
      };
      if (const auto nearest = std::ranges::min_element(handles, {}, gap);
          nearest != handles.end() && gap(*nearest) < kGrabRange) {
        list_.selected = static_cast<std::size_t>(nearest - handles.begin());
        grab(*nearest, Grip::kMouse);
      }
    }
    if (grip_ == Grip::kView) camera_.centre += pressed_at_ - pointed;
    if (grip_ == Grip::kMouse && pointed != pressed_at_) {
      const Vec2 steps = (grabbed_at_ + pointed - pressed_at_) / step();
      drag(Vec2{std::round(steps.x), std::round(steps.y)} * step() - grabbed_at_);
    }
    if (gui.released() && grip_ != Grip::kKeys) grip_ = Grip::kNone;
    if (const double notches = gui.scrolled(camera_.area); notches != 0) zoom(notches, pointed);
  }

  void follow_keys(Gui& gui, const EditHandle& handle) {
    if (const std::optional<Vec2> way = gui.arrow()) drag(nudged_ + ViewTransform::flipped(*way) * step());
    if (gui.pressed(Action::kConfirm) || gui.pressed(Action::kMenu)) grip_ = Grip::kNone;
    if (!camera_.area.grown(-kGrabRange).contains(camera_.to_screen(handle.pos))) camera_.centre = handle.pos;
  }

  void drag(Vec2 offset) {
    if (std::exchange(nudged_, offset) != offset) draft_.drag(offset);
  }

  /// The place `about` stays where it is on the screen.
  void zoom(double notches, Vec2 about) {
    const double scale = draft_.hull() ? std::clamp(camera_.scale * exponential(0.2 * notches), 60.0, 3000.0)
                                       : std::clamp(camera_.scale * exponential(0.3 * notches), 2e-5, 4.0);
    camera_.centre = mix(about, camera_.centre, camera_.scale / scale);
    camera_.scale = scale;
  }

  void draw_side(Gui& gui, UiContext& ui, Rect area, const std::vector<EditHandle>& handles) {
    gui.label(area.cut_top(30), tr_data(draft_.hull() ? draft_.hull()->name : draft_.system()->name), style::kTitle);
    gui.label(area.cut_top(22, 8), draft_.has_moves() ? tr("There are changes to save") : tr("Nothing to save"),
              style::kNote);
    Rect buttons = area.cut_bottom(4 * (kButtonHeight + 6), 6);
    const bool chosen = gui.list("points", area, list_, handles.size(), 26, [&](std::size_t i, Rect row) {
      const Vec2 pos = handles[i].pos;
      gui.label(row.cut_right(104, 4), verbatim(fmt::format("{:.5g}, {:.5g}", pos.x + 0.0, pos.y + 0.0)),
                style::aligned(Align::kRight, style::kNote));
      gui.label(row, verbatim(handles[i].name), style::kBody);
    });
    if (chosen) grab(handles[list_.selected], Grip::kKeys);

    Rect row;
    const auto button = [&](const char* name, const Text& label, ButtonOptions options = {}) {
      if (row.size.x <= 0) row = buttons.cut_top(kButtonHeight, 6);
      return gui.button(name, row.cut_left((buttons.size.x - 6) / 2, 6), label, options);
    };
    const Vec2 selected = handles.empty() ? camera_.centre : handles[list_.selected].pos;
    if (button("zoom_in", tr("Zoom in"), {.key = Action::kZoomIn})) zoom(2, selected);
    if (button("zoom_out", tr("Zoom out"), {.key = Action::kZoomOut})) zoom(-2, selected);
    if (button("undo", tr("Undo")) && draft_.undo()) grip_ = Grip::kNone;
    if (draft_.system() && button("fit", tr("Show all"))) camera_.fit(draft_);
    if (draft_.hull() && button("mirror", mirror_ ? tr("Mirror: on") : tr("Mirror: off"))) mirror_ = !mirror_;
    if (button("save", trc("verb", "Save"), {draft_.has_moves()})) save(ui);
    if (button("fly", tr("Save and fly"))) save_and_fly(ui);
    if (button("quit", trc("verb", "Quit"), {.key = Action::kMenu})) quit(ui);
  }

  /// Returns whether every move is now in the file.
  bool save(UiContext& ui) const {
    try {
      const Draft::Saved saved = draft_.save();
      if (saved.wrote) ui.notice.show(tr("Saved {}", verbatim(draft_.file())));
      if (saved.to_paste.empty()) return true;
      fmt::print("{}", saved.to_paste);
      std::fflush(stdout);
      const auto paste = std::make_shared<PasteScreen>();
      paste->file = draft_.file();
      paste->lua = saved.to_paste;
      ui.open(paste);
    } catch (const Fault& fault) {
      ui.notice.show(tr("Not saved"), sentence(verbatim(fault.what())));
    }
    return false;
  }

  void save_and_fly(UiContext& ui) {
    const std::uint64_t reloads = ui.reloader.status()->reloads;
    if (!save(ui)) return;
    if (!draft_.has_moves()) return fly(ui, draft_, camera_.centre);
    fly_after_ = reloads;
  }

  void quit(UiContext& ui) const {
    const auto close = [](UiContext& here) { here.channel.close(); };
    open_menu(ui, "quit", tr("Quit the editor?"), {draft_.has_moves() ? tr("There are changes to save") : Text{}},
              {{trc("to the last screen", "Back"), go_back}, {trc("verb", "Quit"), close}});
  }

  Draft draft_;
  std::shared_ptr<const GameData> seen_ = draft_.data();
  EditorCamera camera_;
  std::size_t tab_ = 0;
  ListState list_;
  bool mirror_ = true;
  Grip grip_ = Grip::kNone;
  // These are in the draft's units.
  Vec2 pressed_at_;
  Vec2 grabbed_at_;
  Vec2 nudged_;
  std::optional<std::uint64_t> fly_after_;  ///< Flight starts once there have been more reloads than this.
};

}  // namespace

void open_editor(UiContext& ui, Draft draft) {
  ui.editor = std::make_shared<EditorScreen>(std::move(draft));
  ui.return_to_editor();
}

}  // namespace towline

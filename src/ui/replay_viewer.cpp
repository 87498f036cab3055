#include "ui/replay_viewer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/playback.hpp"
#include "script/load/loader.hpp"
#include "ui/widgets/ui_context.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kSkip = 10;       // s
constexpr double kPanSpeed = 700;  // points/s
constexpr double kLogZoomStep = 0.2;
constexpr Vec2 kPanelSize{760, 104};

std::string clock_text(double seconds) {
  return fmt::format("{}:{:02}", static_cast<int>(seconds) / 60, static_cast<int>(seconds) % 60);
}

}  // namespace

ReplayViewer::ReplayViewer(Window& window, Playback& playback, SimChannel& channel)
    : window_(window),
      playback_(playback),
      channel_(channel),
      scene_(window, *playback.game().data()->mods),
      ticks_per_second_(playback.game().world().tick_rate) {
  scene_.live = true;
}

void ReplayViewer::run() {
  for (double elapsed = 0; !channel_.closed(); elapsed = window_.present()) frame(elapsed);
}

void ReplayViewer::frame(double elapsed) {
  UiInput gesture;
  while (const std::optional<InputEvent> event = input_.next()) handle(*event, gesture);
  const auto axis = [&](const char* plus, const char* minus) {
    return static_cast<double>(down_.count(key_at(plus))) - static_cast<double>(down_.count(key_at(minus)));
  };
  if (const Vec2 pan{axis("D", "A"), axis("S", "W")}; pan != Vec2{}) move_camera(pan * (kPanSpeed * elapsed), 0);
  if (const std::vector<std::string> faults = channel_.take_replies(); !faults.empty())
    throw Fault(faults[0], {playback_.replay().file});

  const RenderState moment = channel_.moment();
  if (!moment.snapshot) return;
  seeking_ = seeking_ && !moment.settled;
  ScreenReport report{.screen = "replay", .pointer = pointer_};
  if (report_file_.wanted()) scene_.text_renderer().begin_log();
  const Frame frame = scene_.draw(*moment.snapshot, moment.blend, elapsed, {panel_});
  view_ = frame.view;
  pixels_per_point_ = frame.canvas.pixels_per_point();
  panel_ = {{(frame.canvas.size().x - kPanelSize.x) / 2, theme::kMargin}, kPanelSize};
  Gui gui(frame, focus_, std::move(gesture), mouse_, report_file_.wanted() ? &report : nullptr);
  draw_panel(frame.canvas, panel_);
  draw_controls(gui, panel_.grown(-10), !seeking_);
  frame.canvas.flush();
  if (report_file_.wanted() && !channel_.closed()) {
    report.texts = frame.type.end_log();
    report.units_per_point = pixels_per_point_ / window_.pixel_density();
    report_file_.update(report);
  }
  channel_.set_pace({pace_.compression, pace_.paused || playback_.position() >= playback_.length()});
}

void ReplayViewer::handle(const InputEvent& event, UiInput& gesture) {
  using Type = InputEvent::Type;
  const Key button = key_at("Mouse Left");
  const Vec2 pointer = event.mouse * (window_.pixel_density() / pixels_per_point_);
  if (event.type == Type::kQuit) channel_.close();
  if (event.type == Type::kFocusLost) down_.clear();
  if (event.type == Type::kKeyUp) down_.erase(event.key);
  if (event.type == Type::kWheel) move_camera({}, event.amount);
  if (event.type == Type::kMouseMove) {
    if (down_.contains(button)) move_camera(mouse_ - pointer, 0);
    mouse_ = pointer;
    pointer_ = event.mouse;
  }
  if (event.type != Type::kKeyDown && event.type != Type::kKeyRepeat) return;
  if (event.key == button && panel_.contains(pointer)) {
    gesture = {.pointer = pointer, .click = true};
    return;
  }
  down_.insert(event.key);
  press(event.key);
}

void ReplayViewer::press(Key key) {
  const double here = seeking_ ? sought_.load() : playback_.position();
  const auto is = [key](const char* name) { return key == key_at(name); };
  if (is("Space") || is("P")) pace_.paused = !pace_.paused;
  if (is("[")) pace_.slower();
  if (is("]")) pace_.faster();
  if (is("Left")) seek(here - kSkip * ticks_per_second_);
  if (is("Right")) seek(here + kSkip * ticks_per_second_);
  if (is(",")) seek(here - 1);
  if (is(".")) seek(here + 1);
  if (is("Home")) seek(0);
  if (is("=") || is("-")) move_camera({}, is("=") ? 1 : -1);
  if (is("F")) scene_.pinned = scene_.pinned ? std::nullopt : std::optional(view_);
  if (is("Escape")) channel_.close();
  if (is("F3") || is("F4")) channel_.post(toggle_overlay(is("F3") ? Action::kOverlay : Action::kTimings));
}

void ReplayViewer::seek(double tick) {
  sought_ = static_cast<std::uint32_t>(std::clamp<double>(tick, 0, playback_.length()));
  seeking_ = true;
  // Several that are waiting all go to the last place asked for.
  channel_.post([this](Game& /*game*/) {
    playback_.seek(sought_);
    return "";
  });
}

void ReplayViewer::move_camera(Vec2 points, double zoom_steps) {
  if (!scene_.pinned && points == Vec2{}) {
    scene_.camera.zoom_by(zoom_steps);
    return;
  }
  ViewTransform view = scene_.pinned.value_or(view_);
  view.centre += ViewTransform::flipped(points) / view.zoom;
  view.zoom = std::clamp(view.zoom * exponential(zoom_steps * kLogZoomStep), 0.005, 5.0);
  scene_.pinned = view;
}

void ReplayViewer::draw_controls(Gui& gui, Rect area, bool settled) {
  Rect row = area.cut_top(30, 6);
  if (gui.button("pause", row.cut_left(84, 6), pace_.paused ? "Play" : "Pause")) press(key_at("Space"));
  if (gui.button("slower", row.cut_left(84, 6), "Slower")) pace_.slower();
  if (gui.button("faster", row.cut_left(84, 10), "Faster")) pace_.faster();
  gui.text(row.cut_left(60), fmt::format("{:g}×", pace_.compression), style::kBody);
  if (gui.button("camera", row.cut_right(140, 10), scene_.pinned ? "Follow" : "Free camera")) press(key_at("F"));
  const double position = playback_.position();
  gui.text(row,
           settled ? fmt::format("{} of {}   tick {}", clock_text(position / ticks_per_second_),
                                 clock_text(playback_.length() / ticks_per_second_), position)
                   : "Seeking…",
           style::kFigure);
  draw_time_bar(gui, area.cut_top(22, 4));
  gui.text(area,
           "Space pause    [ ] speed    ← → 10 s    , . one tick    drag or WASD camera    wheel zoom    F follow",
           style::aligned(Align::kCentre, style::kNote));
  if (const std::string text = remark(); !text.empty()) {
    Rect box{panel_.corner + Vec2{0, kPanelSize.y + 6}, {kPanelSize.x, 58}};
    draw_panel(gui.frame.canvas, box, theme::kCaution);
    box = box.grown(-10);
    gui.paragraph(box, text, style::in(theme::kCaution, style::kBody));
  }
}

void ReplayViewer::draw_time_bar(Gui& gui, const Rect& area) {
  const double length = std::max<double>(playback_.length(), 1);
  if (gui.clicked(area)) seek(length * (mouse_.x - area.corner.x) / area.size.x);
  const Rect bar{area.corner + Vec2{0, 7}, {area.size.x, 8}};
  const double share = (seeking_ ? sought_.load() : playback_.position()) / length;
  draw_bar(gui.frame.canvas, bar, share, theme::kAccent);
  draw_notch(gui.frame.canvas, bar, share, theme::kInk);
  if (const auto tick = playback_.first_difference()) draw_notch(gui.frame.canvas, bar, *tick / length, theme::kDanger);
}

std::string ReplayViewer::remark() const {
  std::string text;
  if (!playback_.mismatch().empty()) text = sentence(playback_.mismatch()) + ". ";
  if (const auto tick = playback_.first_difference())
    text += fmt::format("From tick {} this is not what was recorded. ", *tick);
  if (playback_.replay().damage) text += "The end of the file cannot be read.";
  return text;
}

}  // namespace towline

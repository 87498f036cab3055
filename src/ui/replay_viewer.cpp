#include "ui/replay_viewer.hpp"

#include <algorithm>

#include "game/playback.hpp"
#include "script/load/loader.hpp"
#include "ui/widgets/ui_context.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kSkip = 10;       // s
constexpr double kPanSpeed = 700;  // points/s
constexpr double kLogZoomStep = 0.2;
constexpr Vec2 kPanelSize{760, 104};

Text position_text(double seconds) { return countdown_text(std::floor(seconds)); }

}  // namespace

ReplayViewer::ReplayViewer(Window& window, Playback& playback, SimChannel& channel, std::string_view language_id)
    : window_(window),
      playback_(playback),
      channel_(channel),
      data_(playback.game().data()),
      language_id_(language_id),
      ticks_per_second_(playback.game().world().tick_rate) {
  renew_scene();
  if (report_file_.wanted()) enable_report();
}

void ReplayViewer::renew_scene() {
  scene_ = std::make_unique<Scene>(window_, *data_->mods);
  scene_->paint_async = true;
  scene_->set_language(data_->catalog, language_id_);
}

void ReplayViewer::run() {
  for (double elapsed = 0; !channel_.closed(); elapsed = window_.present()) frame(elapsed);
}

void ReplayViewer::frame(double elapsed) {
  UiInput input;
  while (const std::optional<InputEvent> event = events_.next()) handle(*event, input);
  const auto axis = [&](const char* plus, const char* minus) {
    return static_cast<double>(down_.count(key_at(plus))) - static_cast<double>(down_.count(key_at(minus)));
  };
  if (const Vec2 pan{axis("D", "A"), axis("S", "W")}; pan != Vec2{}) move_camera(pan * (kPanSpeed * elapsed), 0);
  if (const std::vector<Text> faults = channel_.take_replies(); !faults.empty())
    throw Fault(english(faults[0]), {playback_.replay().file});

  const RenderState moment = channel_.moment();
  if (!moment.snapshot) return;
  seeking_ = seeking_ && !moment.settled;
  if (report_) {
    report_ = ScreenReport{.screen = "replay", .pointer = pointer_};
    scene_->text_renderer().begin_log();
  }
  const Frame frame = scene_->draw(*moment.snapshot, moment.blend, elapsed, {panel_});
  view_ = frame.view;
  pixels_per_point_ = frame.canvas.pixels_per_point();
  panel_ = {{(frame.canvas.size().x - kPanelSize.x) / 2, theme::kMargin}, kPanelSize};
  Gui gui(frame, focus_, std::move(input), mouse_, report_ ? &*report_ : nullptr);
  draw_panel(frame.canvas, panel_);
  draw_controls(gui, panel_.grown(-10), !seeking_);
  frame.canvas.flush();
  if (report_) {
    report_->texts = frame.text_renderer.end_log();
    report_->units_per_point = pixels_per_point_ / window_.pixel_density();
    if (!channel_.closed()) report_file_.update(*report_);
  }
  channel_.set_pace({pace_.compression, pace_.paused || playback_.position() >= playback_.length()});
}

void ReplayViewer::handle(const InputEvent& event, UiInput& input) {
  using Type = InputEvent::Type;
  const Key button = key_at("Mouse Left");
  const Vec2 pointer = event.mouse * (window_.pixel_density() / pixels_per_point_);
  if (event.type == Type::kQuit) channel_.close();
  if (event.type == Type::kTexturesLost) renew_scene();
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
    input = {.pointer = pointer, .click = true};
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
  if (is("F")) scene_->pinned = scene_->pinned ? std::nullopt : std::optional(view_);
  if (is("Escape")) channel_.close();
  if (is("F3") || is("F4")) channel_.post(toggle_overlay(is("F3") ? Action::kOverlay : Action::kTimings));
}

void ReplayViewer::seek(double tick) {
  sought_ = static_cast<std::uint32_t>(std::clamp<double>(tick, 0, playback_.length()));
  seeking_ = true;
  // If several seeks are waiting, they all go to the last place asked for.
  channel_.post([this](Game& /*game*/) {
    playback_.seek(sought_);
    return Text{};
  });
}

void ReplayViewer::move_camera(Vec2 points, double zoom_steps) {
  if (!scene_->pinned && points == Vec2{}) {
    scene_->camera.zoom_by(zoom_steps);
    return;
  }
  ViewTransform view = scene_->pinned.value_or(view_);
  view.centre += ViewTransform::flipped(points) / view.zoom;
  view.zoom = std::clamp(view.zoom * exponential(zoom_steps * kLogZoomStep), 0.005, 5.0);
  scene_->pinned = view;
}

void ReplayViewer::draw_controls(Gui& gui, Rect area, bool settled) {
  Rect row = area.cut_top(30, 6);
  if (gui.button("pause", row.cut_left(84, 6), pace_.paused ? trc("verb", "Play") : trc("verb", "Pause")))
    press(key_at("Space"));
  if (gui.button("slower", row.cut_left(84, 6), tr("Slower"))) pace_.slower();
  if (gui.button("faster", row.cut_left(84, 10), tr("Faster"))) pace_.faster();
  gui.text(row.cut_left(60), trc("speed of time", "{}×", exact_text(pace_.compression)), style::kBody);
  if (gui.button("camera", row.cut_right(140, 10), scene_->pinned ? trc("verb", "Follow") : tr("Free camera")))
    press(key_at("F"));
  const double position = playback_.position();
  gui.text(row,
           settled ? tr("{} of {}   tick {}", position_text(position / ticks_per_second_),
                        position_text(playback_.length() / ticks_per_second_), decimal_text(position))
                   : tr("Seeking…"),
           style::kFigure);
  draw_time_bar(gui, area.cut_top(22, 4));
  gui.label(area,
            tr("Space pause    [ ] speed    ← → 10 s    , . one tick    drag or WASD camera    wheel zoom    F follow"),
            style::aligned(Align::kCentre, style::kNote));
  if (const Text text = warning(); !text.empty()) {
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

Text ReplayViewer::warning() const {
  std::vector<Text> sentences;
  if (!playback_.mismatch().empty()) sentences.push_back(sentence(verbatim(playback_.mismatch() + ".")));
  if (const auto tick = playback_.first_difference())
    sentences.push_back(tr("From tick {} this is not what was recorded.", *tick));
  if (playback_.replay().damage) sentences.push_back(tr("The end of the file cannot be read."));
  return join(std::move(sentences), " ");
}

}  // namespace towline

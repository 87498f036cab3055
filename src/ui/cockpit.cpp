#include "ui/cockpit.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "script/loader.hpp"
#include "ui/flight_keys.hpp"
#include "ui/key_list.hpp"
#include "ui/port_screen.hpp"
#include "ui/talk_screen.hpp"
#include "view/combat_hud.hpp"
#include "view/instruments.hpp"
#include "view/mission_hud.hpp"

namespace towline {
namespace {

constexpr double kZoomStepsPerSecond = 7;
constexpr double kUnderRadar = 180;

Rect draw_objective(const Frame& frame, const Hint& objective) {
  constexpr TextStyle kStyle{15, theme::kInk};
  double keys = 0;
  for (const Action action : objective.actions) keys += keycap_width(frame, prompt_for(action)) + 5;
  const std::string text = frame.type.fitted(objective.meaning, kStyle, 760 - keys);
  const Vec2 size{keys + frame.type.width(text, kStyle) + 2 * theme::kMargin, 32};
  const Rect panel{{(frame.canvas.size().x - size.x) / 2, theme::kMargin}, size};
  draw_panel(frame.canvas, panel, keys > 0 ? kMissionColour : theme::kEdge);
  Vec2 at{panel.corner.x + theme::kMargin, panel.centre().y};
  for (const Action action : objective.actions) at.x += draw_keycap(frame, at, prompt_for(action)) + 5;
  frame.type.draw(at + Vec2{keys > 0 ? 3.0 : 0.0, 0}, text, kStyle);
  return panel;
}

/// A key that is still held from flight must not go on to press a button.
bool repeats(const InputEvent& event, const Focus& focus) {
  const std::optional<Action> action = action_for(event.key);
  if (focus.typing) return !event.text.empty() || action == Action::kRestart;
  return action == Action::kThrust || action == Action::kReverse || action == Action::kTurnLeft ||
         action == Action::kTurnRight;
}

Rect draw_pace(const Frame& frame, Pace pace) {
  if (!pace.paused && pace.compression == 1) return {};
  const std::string rate =
      pace.compression < 1 ? fmt::format("1/{}", 1 / pace.compression) : fmt::format("{}", pace.compression);
  const Rect panel{{frame.canvas.size().x / 2 - 62, frame.canvas.size().y - 144}, {124, 28}};
  draw_panel(frame.canvas, panel, theme::kCaution);
  frame.type.draw(panel.centre(), pace.paused ? "PAUSED" : fmt::format("TIME {}×", rate),
                  {14, theme::kCaution, Align::kCentre, true});
  return panel;
}

}  // namespace

Cockpit::Cockpit(Window& window, const GameData& data, Link& link, std::optional<SaveFolder> saves)
    : window_(window), scene_(window, *data.mods), desk_{data.catalog, link, std::move(saves)} {
  if (!desk_.saves) return;
  const auto course = data.catalog.rules()->start.course;
  course ? desk_.start(BeginCourse{course}) : open_title(desk_);
}

void Cockpit::run() {
  Link& link = desk_.link;
  for (double elapsed = 0; !link.closed(); elapsed = window_.present()) {
    allow_typing(screen() != nullptr);
    while (const std::optional<InputEvent> event = next_input_event()) handle(*event);
    link.serve_job();
    for (const std::string& reply : link.take_replies()) desk_.notice.show(sentence(reply));

    const Moment moment = link.moment();
    snapshot_ = moment.snapshot;
    if (!snapshot_) continue;
    follow(*snapshot_);
    if (moment.settled) judge_.follow(desk_, *snapshot_, elapsed);
    Gesture gesture = take_gestures(moment.settled);
    if (!screen()) scene_.camera.zoom_by(held_.axis(Action::kZoomIn, Action::kZoomOut) * kZoomStepsPerSecond * elapsed);
    draw(*snapshot_, moment.blend, elapsed, std::move(gesture));
    steer();
    link.set_pace({desk_.pace.compression, desk_.pace.paused || (!desk_.screens.empty() && !desk_.at_title)});
  }
}

void Cockpit::screenshot(const Snapshot& snapshot, const std::string& path) {
  follow(snapshot);
  draw(snapshot, 1, 0, {});
  save_png(window_.capture(), path);
}

void Cockpit::handle(const InputEvent& event) {
  using Type = InputEvent::Type;
  const bool repeatable = screen() && gestures_.empty() && repeats(event, screen()->focus);
  if (event.type == Type::kQuit) desk_.link.close();
  if (event.type == Type::kKeyDown) held_.press(event.key);
  if (event.type == Type::kKeyUp) held_.release(event.key);
  if (event.type == Type::kKeyDown || event.type == Type::kText || (event.type == Type::kKeyRepeat && repeatable))
    gestures_.push_back({event.key, event.text});
  if (event.type == Type::kWheel) gestures_.push_back({.wheel = event.wheel});
  if (event.type == Type::kMouseMove || event.type == Type::kClick) {
    if (!gestures_.empty() && gestures_.back().pointer && !gestures_.back().click) gestures_.pop_back();
    gestures_.push_back(
        {.pointer = event.mouse * (window_.pixel_density() / pixels_per_point_), .click = event.type == Type::kClick});
  }
  // After every event, so that a tap within one frame is not lost.
  steer();
}

Gesture Cockpit::take_gestures(bool settled) {
  while (!gestures_.empty()) {
    const bool ready = settled && (!snapshot_->career || snapshot_->still);
    if (screen() && !ready) break;
    Gesture gesture = std::move(gestures_.front());
    gestures_.pop_front();
    mouse_ = gesture.pointer.value_or(mouse_);
    const std::optional<Action> action = gesture.text.empty() ? action_for(gesture.key) : std::nullopt;
    if (action == Action::kFullScreen) {
      window_.toggle_full_screen();
    } else if (action == Action::kQuickSave && desk_.saves) {
      desk_.save();
    } else if (screen()) {
      return gesture;
    } else {
      act(gesture);
    }
  }
  return {};
}

void Cockpit::act(const Gesture& gesture) {
  scene_.camera.zoom_by(gesture.wheel);
  if (gesture.click && snapshot_->player)
    desk_.link.send(SetTarget{snapshot_->player_id, ship_at(*snapshot_, lens_, mouse_)});
  const std::optional<Action> action = action_for(gesture.key);
  if (action == Action::kShowKeys) {
    open_key_list(desk_);
  } else if (action == Action::kMenu) {
    open_pause_menu(desk_, *snapshot_);
  } else if (action == Action::kRestart && desk_.run) {
    desk_.start(*desk_.run);
  } else if (action == Action::kPause) {
    desk_.pace.paused = !desk_.pace.paused;
  } else if (action == Action::kFaster) {
    desk_.pace.compression = std::max(desk_.pace.compression, snapshot_->haste > 1 ? snapshot_->haste : 0);
    desk_.pace.faster();
  } else if (action == Action::kSlower) {
    desk_.pace.slower();
  } else if (action && snapshot_->player) {
    press_in_flight(desk_, *snapshot_, *action);
  }
}

void Cockpit::steer() {
  if (!snapshot_ || !snapshot_->player) return;
  const SetControls wanted{snapshot_->player->ship.id, screen() ? Controls{} : held_.controls()};
  // Idle keys say nothing to a new ship, which leaves a scenario's own controls alone.
  if (wanted.ship != steering_.ship) steering_ = {wanted.ship};
  if (wanted.controls == steering_.controls) return;
  steering_ = wanted;
  desk_.link.send(wanted);
}

void Cockpit::follow(const Snapshot& snapshot) {
  const bool new_game = std::exchange(game_seen_, snapshot.game_number) != snapshot.game_number;
  // A key that was down when the game was saved is not down now.
  if (new_game && desk_.saves && snapshot.player) desk_.link.send(steering_ = {snapshot.player_id});

  const std::string port = snapshot.still && port_of(*snapshot.still) != nullptr ? snapshot.career->port : "";
  if (std::exchange(port_id_, port) != port || new_game) {
    port_ = port.empty() ? nullptr : make_port_screen(*snapshot.still);
    desk_.notice = {};
    if (snapshot.career) desk_.pace = {};
  }

  const bool talking = snapshot.still && snapshot.career->talking;
  if (!talking || !talk_ || new_game) talk_ = talking ? make_talk_screen() : nullptr;
  for (const Message& message : feed_.follow(snapshot)) {
    if (message.urgent) desk_.pace.compression = std::min(desk_.pace.compression, 1.0);
    if (message.urgent || port_) desk_.notice.show("", message.text);
  }
  for (const Event& event : snapshot.events) {
    if (event.number <= events_seen_) continue;
    events_seen_ = event.number;
    if (const std::optional<Tidings> news = news_of(event, snapshot))
      desk_.notice.show(news->title, join(news->lines, " "));
  }
  if (std::exchange(faults_seen_, snapshot.faults) == snapshot.faults) return;
  const Diagnostic& fault = snapshot.last_fault;
  desk_.notice.show(
      fault.severity == Severity::kError ? "Something went wrong" : "Warning",
      fault.origin.line > 0 ? to_string({fault.severity, fault.origin, fault.message}) : sentence(fault.message));
}

void Cockpit::draw(const Snapshot& snapshot, double blend, double elapsed, Gesture gesture) {
  const Frame frame = scene_.draw(snapshot, blend, elapsed, overlays_);
  pixels_per_point_ = frame.canvas.pixels_per_point();
  lens_ = frame.lens;
  if (snapshot.player) draw_overlays(frame, elapsed);
  // Held here, because a screen may close itself.
  const std::shared_ptr<Screen> shown = screen();
  if (shown == talk_ && shown && port_) {
    Gui behind(frame, port_->focus, {}, {-1, -1});
    port_->draw(behind, desk_);
  }
  if (shown) {
    Gui gui(frame, shown->focus, std::move(gesture), mouse_);
    shown->draw(gui, desk_);
    if (gui.pressed(Action::kShowKeys)) open_key_list(desk_);
    gui.finish();
  }
  desk_.notice.draw(frame, elapsed, shown != nullptr);
  frame.canvas.flush();
}

void Cockpit::draw_overlays(const Frame& frame, double elapsed) {
  const Snapshot& snapshot = frame.snapshot;
  // In a fight the prompt would sit on every enemy that came near.
  if (snapshot.player->harpoon_target && snapshot.player->harpoon_target->disabled)
    draw_harpoon_prompt(frame, *snapshot.player->harpoon_target);
  const Rect objectives = snapshot.career ? draw_objectives(frame, *snapshot.career, kUnderRadar) : Rect{};
  overlays_ = {objectives, draw_hints(frame, hints_for(snapshot)),
               feed_.draw(frame, kUnderRadar + objectives.size.y, elapsed),
               draw_pace(frame, {compression_with(desk_.pace, snapshot.haste), desk_.pace.paused})};
  if (const Hint objective = objective_for(snapshot); !objective.meaning.empty())
    overlays_.push_back(draw_objective(frame, objective));
}

}  // namespace towline

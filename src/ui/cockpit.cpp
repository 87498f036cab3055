#include "ui/cockpit.hpp"

#include <utility>

#include "core/text.hpp"
#include "game/workshop.hpp"
#include "ui/coach.hpp"
#include "ui/console_screen.hpp"
#include "ui/flight_keys.hpp"
#include "ui/port_screen.hpp"
#include "ui/save_screens.hpp"
#include "ui/talk_screen.hpp"
#include "view/combat_hud.hpp"

namespace towline {
namespace {

constexpr double kZoomStepsPerSecond = 7;

}  // namespace

Cockpit::Cockpit(Window& window, std::shared_ptr<const GameData> data, Link& link, Workshop& workshop,
                 const std::optional<Home>& home)
    : window_(window),
      desk_{std::move(data), link, workshop},
      scene_(window, *desk_.data->mods),
      console_(make_console_screen()) {
  audio_.use(*desk_.data->mods);
  if (home) {
    desk_.saves = home->saves;
    desk_.settings = home->settings;
    settings_file_ = home->settings_file;
    const auto course = desk_.catalog().rules()->start.course;
    home->opening ? desk_.start(*home->opening) : course ? desk_.start(BeginCourse{course}) : open_title(desk_);
    if (!home->warning.empty()) desk_.notice.show("Warning", sentence(home->warning));
    if (home->crash) offer_recovery(desk_, *home->crash);
  }
  apply_settings();
}

void Cockpit::run() {
  for (double elapsed = 0; !desk_.link.closed(); elapsed = window_.present()) frame(elapsed);
}

void Cockpit::frame(double elapsed) {
  Link& link = desk_.link;
  allow_typing(screen() != nullptr);
  while (const std::optional<InputEvent> event = input_.next()) handle(*event);
  hands_.repeat(focus(), elapsed);
  link.serve_job();
  for (const std::string& reply : link.take_replies()) desk_.notice.show(sentence(reply));

  const Moment moment = link.moment();
  snapshot_ = moment.snapshot;
  if (!snapshot_) return;
  follow(*snapshot_);
  if (moment.settled) judge_.follow(desk_, *snapshot_, elapsed);
  // Before the gestures, so that the mouse cannot take the ship back from an autopilot that one of them engages.
  hands_.steer(link, *snapshot_, !screen(), moment.settled ? std::optional(mouse_aim()) : std::nullopt);
  Gesture gesture = take_gestures(moment.settled);
  if (!screen()) scene_.camera.zoom_by(hands_.zooming() * kZoomStepsPerSecond * elapsed);
  scene_.live = true;
  draw(*snapshot_, moment.blend, elapsed, std::move(gesture));

  const bool paused = desk_.pace.paused || (!desk_.screens.empty() && !desk_.at_title);
  soundscape_.follow(audio_, *snapshot_, paused || screen(), elapsed);
  link.set_pace({desk_.pace.compression, paused, desk_.settings.game_speed / 100.0});
  if (desk_.settings != applied_) apply_settings();
}

void Cockpit::screenshot(const Snapshot& snapshot, const std::string& path) {
  follow(snapshot);
  scene_.live = false;
  draw(snapshot, 1, 0, {});
  save_png(window_.capture(), path);
}

void Cockpit::handle(const InputEvent& event) {
  using Type = InputEvent::Type;
  if (event.type == Type::kQuit) desk_.link.close();
  if (event.type == Type::kDrop && desk_.saves) add_dropped_mod(desk_, event.text);
  if (event.type == Type::kPadAdded) note_device(Device::kGamepad);
  const bool lost_pad = event.type == Type::kPadRemoved && device_in_use() == Device::kGamepad;
  if (lost_pad) note_device(Device::kKeyboard);
  hands_.take(event, focus(), window_.pixel_density() / pixels_per_point_, hints_.spots);
  if (!snapshot_) return;
  if ((event.type == Type::kFocusLost || lost_pad) && desk_.saves && snapshot_->player && !screen())
    open_pause_menu(desk_, *snapshot_);
  // After every event, so that a tap within one frame is not lost.
  hands_.steer(desk_.link, *snapshot_, !screen(), std::nullopt);
}

Gesture Cockpit::take_gestures(bool settled) {
  if (!screen() && desk_.ordered) act({.action = std::exchange(desk_.ordered, std::nullopt)});
  for (std::deque<Gesture>& gestures = hands_.gestures; !gestures.empty();) {
    const bool ready = settled && (!snapshot_->career || snapshot_->still);
    if (screen() ? !ready : !settled && !snapshot_->player) break;
    Gesture gesture = std::move(gestures.front());
    gestures.pop_front();
    mouse_ = gesture.pointer.value_or(mouse_);
    if (screen() && (screen()->focus.capturing || gesture.click)) return gesture;
    if (act_anywhere(screen() ? screen_action_for(gesture.key) : action_for(gesture.key),
                     screen() && screen()->focus.typing && !gesture.text.empty()))
      continue;
    if (screen()) return gesture;
    act(gesture);
  }
  return {};
}

bool Cockpit::act_anywhere(std::optional<Action> action, bool typed) {
  // The console's key closes it, though it is one that types.
  if (typed && (action != Action::kConsole || screen() != console_)) return false;
  if (action == Action::kConsole) {
    screen() == console_ ? desk_.close() : desk_.open(console_);
  } else if (action == Action::kFullScreen) {
    desk_.settings.full_screen = !desk_.settings.full_screen;
  } else if (action == Action::kQuickSave && desk_.saves) {
    desk_.save();
  } else if (action == Action::kOverlay || action == Action::kTimings) {
    desk_.link.post(toggle_overlay(*action));
  } else {
    return false;
  }
  return true;
}

void Cockpit::act(const Gesture& gesture) {
  const std::optional<Action> action = gesture.action ? gesture.action : action_for(gesture.key);
  scene_.camera.zoom_by(gesture.wheel);
  if (gesture.action == Action::kZoomIn || gesture.action == Action::kZoomOut)
    scene_.camera.zoom_by(gesture.action == Action::kZoomIn ? 2 : -2);
  if (gesture.click && snapshot_->player) {
    // In mouse flight a click is mostly a shot, which must not lose the target.
    const ShipId target = ship_at(*snapshot_, lens_, mouse_);
    if (target || !desk_.settings.mouse_flight) desk_.link.send(SetTarget{snapshot_->player_id, target});
  }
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

double Cockpit::mouse_aim() const {
  const bool over_hints =
      std::ranges::any_of(hints_.spots, [&](const HotSpot& spot) { return spot.area.grown(8).contains(mouse_); });
  const bool flying = desk_.settings.mouse_flight && device_in_use() != Device::kGamepad && snapshot_->player &&
                      !snapshot_->player->state.autopilot;
  return flying && !over_hints && mouse_.x >= 0 ? turn_toward(*snapshot_, lens_, mouse_) : 0;
}

void Cockpit::apply_settings() {
  const Settings& settings = desk_.settings;
  const std::optional<Settings> before = std::exchange(applied_, settings);
  if (settings.full_screen != (before && before->full_screen)) window_.set_full_screen(settings.full_screen);
  window_.set_pacing(settings.vsync, settings.frame_cap);
  audio_.set_volumes(settings.volume * settings.effects_volume / 1e4, settings.volume * settings.music_volume / 1e4);
  use_bindings(settings);
  scene_.look = {settings.scale > 0 ? settings.scale / 100.0 * window_.pixel_density() : HUGE_VAL, settings.quality,
                 settings.calm, settings.colour_blind};
  scene_.speak(desk_.catalog().find<LanguageDef>(settings.language).get());
  if (!before || before == settings || settings_file_.empty()) return;
  desk_.workshop.choose(settings.mods);
  try {
    write_settings(settings_file_, settings);
  } catch (const Fault& fault) {
    desk_.notice.show("The settings were not saved", sentence(fault.what()));
  }
}

void Cockpit::follow(const Snapshot& snapshot) {
  if (snapshot.data != desk_.data) {
    audio_.use(*snapshot.data->mods);
    scene_.use(*snapshot.data->mods);
    desk_.data = snapshot.data;
    apply_settings();
  }
  const bool new_game = std::exchange(game_seen_, snapshot.game_number) != snapshot.game_number;
  if (new_game && desk_.saves && snapshot.player) hands_.let_go(desk_.link, snapshot.player_id);
  const std::string port = snapshot.still && port_of(*snapshot.still) != nullptr ? snapshot.career->port : "";
  if (std::exchange(port_id_, port) != port || new_game) {
    port_ = port.empty() ? nullptr : make_port_screen(*snapshot.still);
    if (snapshot.career) {
      desk_.notice = {};
      desk_.pace = {};
    }
  }
  const bool talking = snapshot.still && snapshot.career->talking;
  if (!talking || !talk_ || new_game) talk_ = talking ? make_talk_screen() : nullptr;
  follow_news(snapshot);
}

void Cockpit::follow_news(const Snapshot& snapshot) {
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
  const Frame frame = scene_.draw(snapshot, blend, elapsed, hints_.areas);
  pixels_per_point_ = frame.canvas.pixels_per_point();
  lens_ = frame.lens;
  hints_ = snapshot.player ? draw_flight_hints(frame, feed_, desk_.pace, elapsed) : FlightHints{};
  // Held here, because a screen may close itself.
  const std::shared_ptr<Screen> shown = screen();
  if (port_ && shown != port_ && shown != console_) {
    Gui behind(frame, port_->focus, {}, {-1, -1});
    port_->draw(behind, desk_);
  }
  if (shown) {
    Gui gui(frame, shown->focus, std::move(gesture), mouse_);
    shown->draw(gui, desk_);
    if (gui.pressed(Action::kShowKeys)) open_key_list(desk_);
    gui.finish();
    if (gui.sound != nullptr) audio_.play(gui.sound);
  }
  mod_watcher_.follow(desk_, frame);
  desk_.notice.draw(frame, elapsed, shown != nullptr);
  frame.canvas.flush();
}

}  // namespace towline

#include "ui/client.hpp"

#include <algorithm>
#include <utility>

#include "core/log.hpp"
#include "game/mod_reloader.hpp"
#include "snapshot/button_command.hpp"
#include "ui/editor/editor_screen.hpp"
#include "ui/flight_keys.hpp"
#include "ui/hud/prompts.hpp"
#include "ui/input/rumble.hpp"
#include "ui/port/port_screen.hpp"
#include "ui/screens/console_screen.hpp"
#include "ui/screens/receipt_screen.hpp"
#include "ui/screens/save_screens.hpp"
#include "ui/screens/talk_screen.hpp"
#include "view/hud/combat_hud.hpp"

namespace towline {
namespace {

constexpr double kZoomStepsPerSecond = 7;

}  // namespace

Client::Client(Window& window, std::shared_ptr<const GameData> data, SimChannel& channel, ModReloader& reloader,
               const std::optional<PlayerProfile>& profile)
    : window_(window),
      ui_{std::move(data), channel, reloader},
      scene_(std::make_unique<Scene>(window, *ui_.data->mods)),
      console_(make_console_screen()) {
  audio_.use(*ui_.data->mods);
  scene_->key_prompt = kPromptByName;
  if (report_file_.wanted()) enable_report();
  if (profile) {
    ui_.saves = profile->saves;
    ui_.settings = profile->settings;
    ui_.best_times = profile->best_times;
    ui_.best_times_file = profile->best_times_file;
    settings_file_ = profile->settings_file;
    const auto course = ui_.catalog().rules()->start.course;
    profile->opening ? ui_.start(*profile->opening) : course ? ui_.start(BeginCourse{course}) : open_title(ui_);
    if (profile->draft) open_editor(ui_, *profile->draft);
    if (!profile->warning.empty()) ui_.notice.show(tr("Warning"), sentence(verbatim(profile->warning)));
    if (profile->crash) offer_recovery(ui_, *profile->crash);
  }
  apply_settings();
}

void Client::run() {
  for (double elapsed = 0; !ui_.channel.closed(); elapsed = window_.present()) frame(elapsed);
}

void Client::frame(double elapsed) {
  SimChannel& channel = ui_.channel;
  ui_.frame_time = elapsed;
  ui_.completes_frames = waits_for_pictures;
  while (const std::optional<InputEvent> event = events_.next()) handle(*event);
  input_mapper_.repeat(focus(), elapsed);
  channel.serve_job();
  for (const Text& reply : channel.take_replies()) ui_.notice.show(sentence(reply));

  const RenderState moment = channel.moment();
  snapshot_ = moment.snapshot;
  if (!snapshot_) return;
  update(*snapshot_);
  if (moment.settled) result_watcher_.update(ui_, *snapshot_, elapsed);
  // Steering comes before the queued inputs, so that the mouse cannot cancel an autopilot that one of them engages.
  input_mapper_.steer(channel, *snapshot_, !screen(), moment.settled ? std::optional(mouse_aim()) : std::nullopt);
  UiInput input = take_ui_input(moment.settled);
  if (!screen()) scene_->camera.zoom_by(input_mapper_.zooming() * kZoomStepsPerSecond * elapsed);
  scene_->paint_async = !waits_for_pictures;
  governor_.note_frame(screen() ? 0 : elapsed, window_.frame_interval());
  scene_->options.quality = ui_.settings.quality == kAutomaticQuality ? governor_.quality() : ui_.settings.quality;
  draw(*snapshot_, moment.blend, elapsed, std::move(input));
  // A game that is quitting reports nothing, so whoever sees input answered knows that the input did not end the game.
  if (report_ && !channel.closed()) report_file_.update(*report_);

  const bool paused = ui_.pace.paused || (!ui_.screens.empty() && !ui_.at_title);
  soundscape_.update(audio_, *snapshot_, paused || screen(), elapsed);
  channel.set_pace({ui_.pace.compression, paused, ui_.settings.game_speed / 100.0});
  if (ui_.settings != applied_) apply_settings();
  update_devices(!paused && !screen() && snapshot_->player);
}

void Client::update_devices(bool flying) {
  allow_typing(screen() && screen()->focus.typing);
  const bool has_gamepad = device_in_use() == Device::kGamepad;
  window_.confine_pointer(flying && ui_.settings.mouse_flight && !has_gamepad);
  const Rumble rumble = flying && has_gamepad ? rumble_for(*snapshot_) : Rumble{};
  events_.rumble(rumble.heavy * ui_.settings.rumble / 100, rumble.light * ui_.settings.rumble / 100);
}

void Client::renew_scene() {
  log_line("the graphics device was reset");
  const std::unique_ptr<Scene> lost = std::exchange(scene_, std::make_unique<Scene>(window_, *ui_.data->mods));
  scene_->camera = lost->camera;
  scene_->key_prompt = lost->key_prompt;
  apply_settings();
}

void Client::screenshot(const Snapshot& snapshot, const std::string& path) {
  update(snapshot);
  scene_->paint_async = false;
  scene_->options.quality = kHighestQuality;
  draw(snapshot, 1, 0, {});
  save_png(window_.capture(), path);
}

void Client::handle(const InputEvent& event) {
  using Type = InputEvent::Type;
  if (event.type == Type::kQuit) ui_.channel.close();
  if (event.type == Type::kMouseMove) pointer_ = event.mouse;
  if (event.type == Type::kDrop && ui_.saves) add_dropped_mod(ui_, event.text);
  if (event.type == Type::kPadAdded) note_device(Device::kGamepad);
  if (event.type == Type::kTexturesLost) renew_scene();
  if (event.type == Type::kAudioRemoved) audio_.disconnect();
  if (event.type == Type::kAudioRemoved || event.type == Type::kAudioAdded) audio_.connect();
  const bool lost_pad = event.type == Type::kPadRemoved && device_in_use() == Device::kGamepad;
  if (lost_pad) note_device(Device::kKeyboard);
  input_mapper_.take(event, focus(), window_.pixel_density() / pixels_per_point_, hints_.spots);
  if (!snapshot_) return;
  if ((event.type == Type::kFocusLost || lost_pad) && ui_.saves && snapshot_->player && !screen())
    open_pause_menu(ui_, *snapshot_);
  // The controls are sent after every event, so that a tap within one frame is not lost.
  input_mapper_.steer(ui_.channel, *snapshot_, !screen(), std::nullopt);
}

UiInput Client::take_ui_input(bool settled) {
  if (!screen() && ui_.pending_action) {
    const std::optional<Action> action = std::exchange(ui_.pending_action, std::nullopt);
    if (!act_anywhere(action, false)) act({.action = action});
  }
  for (std::deque<UiInput>& ui_inputs = input_mapper_.ui_inputs; !ui_inputs.empty();) {
    const bool ready = settled && (!snapshot_->career || snapshot_->world_copy);
    if (screen() ? !ready : !settled && !snapshot_->player) break;
    UiInput input = std::move(ui_inputs.front());
    ui_inputs.pop_front();
    mouse_ = input.pointer.value_or(mouse_);
    if (screen() && (screen()->focus.capturing || input.click)) return input;
    if (act_anywhere(screen() ? screen_action_for(input.key) : action_for(input.key),
                     screen() && screen()->focus.typing && !input.text.empty()))
      continue;
    if (screen()) return input;
    act(input);
  }
  return {};
}

bool Client::act_anywhere(std::optional<Action> action, bool typed) {
  // The console's key closes the console, even though that key also types a character.
  if (typed && (action != Action::kConsole || screen() != console_)) return false;
  if (action == Action::kConsole) {
    screen() == console_ ? ui_.close() : ui_.open(console_);
  } else if (action == Action::kFullScreen) {
    ui_.settings.full_screen = !ui_.settings.full_screen;
  } else if (action == Action::kQuickSave && ui_.saves) {
    ui_.save();
  } else if (action == Action::kOverlay || action == Action::kTimings) {
    ui_.channel.post(toggle_overlay(*action));
  } else {
    return false;
  }
  return true;
}

void Client::act(const UiInput& input) {
  const std::optional<Action> action = input.action ? input.action : action_for(input.key);
  scene_->camera.zoom_by(input.wheel);
  if (input.action == Action::kZoomIn || input.action == Action::kZoomOut)
    scene_->camera.zoom_by(input.action == Action::kZoomIn ? 2 : -2);
  const auto button =
      std::ranges::find_if(scene_->buttons, [&](const HudButton& one) { return one.area.contains(mouse_); });
  if (input.click && button != scene_->buttons.end()) return ui_.channel.send(button->command->command);
  if (input.click && snapshot_->player) {
    // In mouse flight a click is mostly a shot, which must not lose the target.
    const ShipId target = ship_at(*snapshot_, view_, mouse_);
    if (target || !ui_.settings.mouse_flight) ui_.channel.send(SetTarget{snapshot_->player_id, target});
  }
  if (action == Action::kShowKeys) {
    open_key_list(ui_);
  } else if (action == Action::kMenu) {
    open_pause_menu(ui_, *snapshot_);
  } else if (action == Action::kRestart && ui_.run) {
    ui_.start(*ui_.run);
  } else if (action == Action::kSwapWinches) {
    input_mapper_.winches_swapped = !input_mapper_.winches_swapped;
    ui_.notice.show(input_mapper_.winches_swapped ? tr("The winch keys now work the second line")
                                                  : tr("The winch keys now work the first line"));
  } else if (action == Action::kPause) {
    ui_.pace.paused = !ui_.pace.paused;
  } else if (action == Action::kFaster) {
    ui_.pace.compression = std::max(ui_.pace.compression, snapshot_->time_scale > 1 ? snapshot_->time_scale : 0);
    ui_.pace.faster();
  } else if (action == Action::kSlower) {
    ui_.pace.slower();
  } else if (action && snapshot_->player) {
    press_in_flight(ui_, *snapshot_, *action);
  }
}

double Client::mouse_aim() const {
  // A pointer on a hint is there to click it, unless the ship is under thrust and it has only strayed there.
  const bool over_hints = !input_mapper_.is_thrusting() && std::ranges::any_of(hints_.spots, [&](const HotSpot& spot) {
    return spot.area.grown(8).contains(mouse_);
  });
  const bool flying = ui_.settings.mouse_flight && device_in_use() != Device::kGamepad && snapshot_->player &&
                      !snapshot_->player->state.autopilot;
  return flying && !over_hints && mouse_.x >= 0 ? turn_toward(*snapshot_, view_, mouse_) : 0;
}

void Client::apply_settings() {
  const Settings& settings = ui_.settings;
  const std::optional<Settings> before = std::exchange(applied_, settings);
  if (settings.full_screen != (before && before->full_screen)) window_.set_full_screen(settings.full_screen);
  window_.set_pacing(settings.vsync, settings.frame_cap);
  audio_.set_volumes(settings.volume * settings.effects_volume / 1e4, settings.volume * settings.music_volume / 1e4);
  use_bindings(settings);
  events_.stick_dead_zone = settings.dead_zone / 100.0;
  scene_->options.calm = settings.calm;
  scene_->options.colour_blind = settings.colour_blind;
  scene_->set_language(ui_.catalog(), settings.language);
  if (!before || before == settings || settings_file_.empty()) return;
  ui_.reloader.choose(settings.mods);
  try {
    write_settings(settings_file_, settings);
  } catch (const Fault& fault) {
    ui_.notice.show(tr("The settings were not saved"), sentence(verbatim(fault.what())));
  }
}

void Client::update(const Snapshot& snapshot) {
  if (snapshot.data != ui_.data) {
    audio_.use(*snapshot.data->mods);
    scene_->use(*snapshot.data->mods);
    ui_.data = snapshot.data;
    apply_settings();
  }
  const bool new_game = std::exchange(game_seen_, snapshot.game_number) != snapshot.game_number;
  if (new_game && ui_.saves && snapshot.player) input_mapper_.release_controls(ui_.channel, snapshot.player_id);
  const std::string port = snapshot.world_copy && port_of(*snapshot.world_copy) != nullptr ? snapshot.career->port : "";
  if (std::exchange(port_id_, port) != port || new_game) {
    port_ = port.empty() ? nullptr : make_port_screen(snapshot);
    if (snapshot.career) {
      ui_.notice = {};
      ui_.pace = {};
    }
  }
  const bool talking = snapshot.world_copy && snapshot.career->talking;
  if (!talking || !talk_ || new_game) talk_ = talking ? make_talk_screen() : nullptr;
  if (new_game || !snapshot.career) banners_ = {};
  if (new_game) input_mapper_.winches_swapped = false;
  show_receipt(snapshot, new_game);
  show_notifications(snapshot);
  scene_->best_time = snapshot.course && snapshot.player
                          ? ui_.best_time(*snapshot.course->run.def, *snapshot.player->ship.def)
                          : std::nullopt;
}

void Client::show_receipt(const Snapshot& snapshot, bool new_game) {
  const Receipt* receipt = snapshot.career && snapshot.career->receipt ? &*snapshot.career->receipt : nullptr;
  const std::uint64_t number = receipt != nullptr ? receipt->number : 0;
  // A scenario in a window would be held up by a screen that nobody closes.
  if (std::exchange(receipts_seen_, number) < number && !new_game && ui_.saves) open_receipt(ui_, *receipt);
}

void Client::show_notifications(const Snapshot& snapshot) {
  for (const Message& message : message_feed_.update(snapshot)) {
    if (message.urgent) ui_.pace.compression = std::min(ui_.pace.compression, 1.0);
    if (message.kind == MessageKind::kSetback) {
      banners_.show(message.text);
    } else if (message.urgent || port_) {
      ui_.notice.show({}, message.text);
    }
  }
  for (const Event& event : snapshot.events) {
    if (event.number <= events_seen_) continue;
    events_seen_ = event.number;
    if (const std::optional<Notification> news = notification_for(event, snapshot))
      ui_.notice.show(news->title, join(news->lines, " "));
  }
  if (std::exchange(faults_seen_, snapshot.faults) == snapshot.faults) return;
  const Diagnostic& fault = snapshot.last_fault;
  ui_.notice.show(fault.severity == Severity::kError ? tr("Something went wrong") : tr("Warning"),
                  fault.origin.line > 0 ? verbatim(to_string({fault.severity, fault.origin, fault.message}))
                                        : sentence(verbatim(fault.message)));
}

void Client::draw(const Snapshot& snapshot, double blend, double elapsed, UiInput input) {
  if (report_) {
    report_ = ScreenReport{};
    scene_->text_renderer().begin_log();
  }
  // The window may have been moved to a display of another density.
  scene_->options.scale = ui_.settings.scale > 0 ? ui_.settings.scale / 100.0 * window_.pixel_density() : HUGE_VAL;
  const Frame frame = scene_->draw(snapshot, blend, elapsed, hints_.areas, messages_);
  pixels_per_point_ = frame.canvas.pixels_per_point();
  view_ = frame.view;
  hints_ = snapshot.player && !snapshot.controls_locked() ? draw_flight_hints(frame, message_feed_, ui_.pace, elapsed)
                                                          : FlightHints{};
  // This pointer keeps the screen alive, because a screen may close itself as it is drawn.
  const std::shared_ptr<Screen> shown = screen();
  if (port_ && shown != port_ && shown != console_) {
    Gui behind(frame, port_->focus, {}, {-1, -1});
    port_->draw(behind, ui_);
  }
  if (shown) {
    // What is behind the screen on top may be covered.
    frame.text_renderer.inked.clear();
    if (report_) report_->covered = frame.text_renderer.log().size();
    Gui gui(frame, shown->focus, std::move(input), mouse_, report_ ? &*report_ : nullptr);
    shown->draw(gui, ui_);
    if (gui.pressed(Action::kShowKeys)) open_key_list(ui_);
    gui.finish();
    if (gui.sound != nullptr) audio_.play(gui.sound);
  }
  mod_watcher_.update(ui_, frame);
  draw_messages(frame, elapsed, shown != nullptr);
  frame.canvas.flush();
  if (report_) finish_report(frame, shown.get());
}

void Client::draw_messages(const Frame& frame, double elapsed, bool over_screen) {
  // In flight, labels give way to these in the next frame.
  Occupied occupied{over_screen ? frame.text_renderer.inked : frame.hud.panels};
  if (!over_screen) occupied.labels = frame.hud.placed;
  std::vector<Rect>& taken = occupied.taken;
  for (const HudLayout::Subject& subject :
       std::span(frame.hud.subjects).first(over_screen ? 0 : std::min<std::size_t>(frame.hud.subjects.size(), 2)))
    taken.push_back(Rect{subject.pos, {}}.grown(subject.radius));
  const auto before = std::ssize(taken);
  banners_.draw(frame, elapsed, occupied);
  ui_.notice.draw(frame, elapsed, occupied);
  messages_.assign(over_screen ? taken.end() : taken.begin() + before, taken.end());
}

void Client::finish_report(const Frame& frame, const Screen* shown) {
  ScreenReport& report = *report_;
  report.screen = shown != nullptr ? shown->id() : frame.snapshot.player ? "flight" : "spectating";
  if (shown == nullptr) {
    for (std::size_t i = 0; i < scene_->buttons.size(); ++i)
      report.widgets.push_back({"hud/" + std::to_string(i), "", scene_->buttons[i].area});
    for (const HotSpot& spot : hints_.spots) {
      const Binding& binding = binding_of(spot.action);
      report.widgets.push_back({"hint/" + std::string(binding.id), english(binding.meaning), spot.area});
    }
  }
  report.panels = frame.hud.panels;
  report.labels = frame.hud.placed;
  report.labels.insert(report.labels.end(), frame.hud.messages.begin(), frame.hud.messages.end());
  report.subjects = frame.hud.subjects;
  report.texts = frame.text_renderer.end_log();
  report.units_per_point = pixels_per_point_ / window_.pixel_density();
  report.pointer = pointer_;
  report.input_waiting = !input_mapper_.ui_inputs.empty();
}

}  // namespace towline

#include "client_fixture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "game/recorder.hpp"
#include "game/scenario_host.hpp"
#include "script/tools/console.hpp"
#include "view/art/tracing.hpp"
#include "waiting.hpp"

namespace towline::test {
namespace {

std::string describe(const ScreenReport& report) {
  std::string text = fmt::format("The screen is '{}', with the widgets", report.screen);
  for (const WidgetReport& widget : report.widgets) text += fmt::format(" {}='{}'", widget.id, widget.label);
  return text;
}

/// What it takes to have something on every screen of the tour.
Files tour_content() {
  return {{"missions/tour_offer.lua",
           "return { title = 'Parcel', text = 'A parcel.',"
           " offer = { at = 'bar', port = 'haven' }, stages = { { land = 'tern' } } }"},
          {"missions/tour_hail.lua",
           "return { title = 'Hail', text = 'Ahoy.',"
           " offer = { at = 'hail', system = 'alder' }, stages = { { land = 'tern' } } }"},
          {"missions/tour_talk.lua",
           "return { title = 'Talk', offer = { at = 'script' }, stages = {"
           " { talk = { 'One.', 'Two.' }, choices = { { text = 'Yes.' }, { text = 'No.' } } } } }"},
          {"missions/tour_failure.lua",
           "return { title = 'Errand', offer = { at = 'script' }, deadline = 0.1, stages = { { land = 'tern' } } }"},
          {"lib/tour_words.lua", "return { tr_noop('A message.'), tr_noop('An urgent message.') }"},
          {"courses/tour_course.lua", "return { based_on = 'practice_yard' }"}};
}

}  // namespace

void ClientFixture::start(const Settings& settings, const Files& mod, std::optional<std::filesystem::path> crash) {
  SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
  SDL_setenv("SDL_AUDIODRIVER", "none", 0);
  Files files = mod;
  files["missions/job.lua"] =
      "return { title = 'job', offer = { port = 'haven' }, reward = 77, stages = { { land = 'tern' } } }";
  const Loaded base;
  for (const auto& mission : base.data.catalog.all<MissionDef>())
    files["missions/" + mission->id + ".lua"] =
        "return { replaces = true, offer = { at = 'script' }, stages = { { land = true } } }";
  if (spelling_ != nullptr) files.merge(long_language_mod(spelling_, files));
  reloader_.emplace(
      ModReloader::Sources{
          base_game_path(), scratch_.path / "mods", {}, {scratch_.write("mod", files)}, trace_silhouette},
      channel_);
  const ModSet mods = reloader_->status()->set;
  for (const ModEntry& entry : mods.entries) {
    if (!entry.loaded) throw std::runtime_error("the test's mod does not load: " + to_string(entry.faults.at(0)));
  }
  data_ = mods.data;
  PlayerProfile profile{.saves = SaveFolder(scratch_.path / "saves"),
                        .settings_file = settings_file(),
                        .settings = settings,
                        .best_times_file = best_times_file(),
                        .crash = std::move(crash)};
  Diagnostics faults;
  profile.best_times = read_best_times(best_times_file(), faults);
  if (spelling_ != nullptr) profile.settings.language = kLongLanguageId;
  if (!edited_.empty()) profile.draft.emplace(data_, edited_, mods.entries.back().path);
  game_.emplace(*data_, GameOptions{.saves = profile.saves});
  window_.emplace(Window::Kind::kOffScreen, true, window_size_);
  client_.emplace(*window_, game_->data(), channel_, *reloader_, profile);
  client_->enable_report();
  simulation_ = std::async(std::launch::async, [this] {
    while (channel_.step(*game_)) {
    }
  });
  settle();
}

void ClientFixture::TearDown() {
  channel_.close();
  if (simulation_.valid()) simulation_.get();
  use_bindings({});
  note_device(Device::kKeyboard);
}

void ClientFixture::await(std::string_view awaited, const std::function<bool(const Snapshot&)>& holds) {
  const testing::AssertionResult result = eventually(awaited, [&] {
    client_->frame(0.01);
    window_->present();
    const RenderState state = channel_.moment();
    return state.snapshot && state.settled && holds(*state.snapshot);
  });
  if (!result) throw std::runtime_error(fmt::format("{}. {}", result.message(), describe(shown())));
}

void ClientFixture::await_screen(const std::string& screen) {
  await("the screen " + screen, [&](const Snapshot& /*snapshot*/) { return shown().screen == screen; });
}

void ClientFixture::settle() {
  // One frame answers the input, the next draws what the game made of it, and the third shows a screen that this
  // opened.
  for (int frame = 0; frame < 3; ++frame)
    await("the input to be answered", [&](const Snapshot& /*snapshot*/) { return !shown().input_waiting; });
}

void ClientFixture::key_event(const char* name, bool down) {
  SDL_Event event{
      .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = SDL_GetScancodeFromName(name)}}};
  SDL_PushEvent(&event);
}

void ClientFixture::tap(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    key_event(name, true);
    key_event(name, false);
    settle();
  }
}

void ClientFixture::click(const std::string& id_or_label) {
  const auto found = [&](const Snapshot& /*snapshot*/) { return shown().find(id_or_label) != nullptr; };
  if (!found(*now())) await("the widget '" + id_or_label + "'", found);
  hold_mouse(shown().find(id_or_label)->area.centre() * shown().units_per_point, SDL_BUTTON_LEFT);
  SDL_Event release{.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}};
  SDL_PushEvent(&release);
  settle();
}

void ClientFixture::hold_mouse(Vec2 at, Uint8 button) {
  SDL_Event event{
      .button = {
          .type = SDL_MOUSEBUTTONDOWN, .button = button, .x = static_cast<int>(at.x), .y = static_cast<int>(at.y)}};
  SDL_PushEvent(&event);
}

void ClientFixture::plug_in_gamepad() {
  pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0));
  if (pad_ == nullptr) throw std::runtime_error(SDL_GetError());
  settle();
}

void ClientFixture::press(std::initializer_list<SDL_GameControllerButton> buttons) {
  for (const SDL_GameControllerButton button : buttons) {
    for (const Uint8 down : {1, 0}) {
      SDL_JoystickSetVirtualButton(pad_, button, down);
      settle();
    }
  }
}

void ClientFixture::run_line(const std::string& line) {
  const auto error = std::make_shared<std::string>();
  channel_.post([line, error](Game& game) {
    const std::shared_ptr<const GameData> data = game.data();
    for (const Console::Line& said : Console(*data, host_for(game)).run(line)) {
      if (said.is_error) *error += said.text;
    }
    return Text{};
  });
  settle();
  if (!error->empty()) throw std::runtime_error(line + ": " + *error);
}

void ClientFixture::tour(const Visit& visit, const Settings& settings, Files mod) {
  visit_ = visit;
  mod.merge(tour_content());
  scratch_.write("saves", {{"damaged.000001.json", "{"}});
  start(settings, mod, scratch_.path / "crash.replay");
  tour_title();
  tour_port();
  tour_salvage();
  tour_flight();
  tour_other_modes();
  tour_replay();
}

void ClientFixture::tick_until(const std::function<bool(const Snapshot&)>& holds) {
  channel_.post([holds](Game& game) {
    constexpr int kMostTicks = 30000;
    for (int tick = 0; tick < kMostTicks && !holds(game.snapshot()); ++tick) game.tick();
    return Text{};
  });
  settle();
}

void ClientFixture::stop_at(const std::string& stop, const std::function<bool(const Snapshot&)>& holds) {
  const std::string screen = stop.substr(0, stop.find('/'));
  const auto arrived = [&](const Snapshot& snapshot) {
    return shown().screen == screen && (!holds || holds(snapshot));
  };
  await("the stop " + stop, arrived);
  // The frame that was drawn may be older than the snapshot that satisfied `holds`.
  if (holds) await("the stop " + stop, arrived);
  visit_(stop);
  save_screenshot(stop);
}

void ClientFixture::save_screenshot(std::string stop) {
  const char* folder = std::getenv("TOWLINE_TOUR_SHOTS");
  if (folder == nullptr) return;
  client_->waits_for_pictures = true;
  client_->frame(0.01);
  client_->waits_for_pictures = false;
  std::ranges::replace(stop, '/', '-');
  save_png(window_->capture(), (std::filesystem::path(folder) / (stop + ".png")).string());
}

void ClientFixture::stop_at_each_tab(const std::string& screen) {
  await_screen(screen);
  for (int i = 0; const WidgetReport* tab = shown().find(fmt::format("tab/{}", i)); ++i) {
    const WidgetReport wanted = *tab;
    click(wanted.id);
    stop_at(screen + "/" + wanted.label, [&](const Snapshot& /*snapshot*/) { return shown().tab == wanted.label; });
  }
}

void ClientFixture::look_into(const std::string& widget, const std::string& stop) {
  click(widget);
  stop_at(stop);
  tap({"Escape"});
}

void ClientFixture::tour_title() {
  stop_at("recovery");
  click("Title screen");
  stop_at("title");
  look_into("Continue", "bad_save");
  look_into("Practice yard", "courses");
  look_into("Mods", "mods");
  click("Settings");
  stop_at("settings");
  look_into("controls", "controls");
  click("back");
  click("New pilot");
  stop_at("new_pilot");
  click("begin");
}

void ClientFixture::tour_port() {
  await_screen("port");
  // A pilot from the menu has a random seed and meets danger, which would stop the tour now and then.
  run_line("game.new{ pilot = 'Skipper' }");
  run_line("assert(player.begin_mission('tour_talk'))");
  stop_at("talk/first page");
  click("skip");
  stop_at("talk/choices", [&](const Snapshot& /*snapshot*/) { return shown().find("1") != nullptr; });
  click("1");
  stop_at_each_tab("port");
  click("Bar");
  look_into("talk", "offer");
  click("Outfitter");
  click("Medium tow");
  click("stock/0");
  for (int row = 0; row < 40 && shown().find("Light winch") == nullptr; ++row) tap({"Down"});
  click("Light winch");
  look_into("fit", "refit");
  click("Jobs");
  click("accept");
  click("log");
  click("abort");
  stop_at("abort");
  tap({"Escape"});
  stop_at_each_tab("log");
  click("close");
  click("map");
  stop_at_each_tab("map");
  click("close");
}

void ClientFixture::tour_salvage() {
  run_line(
      "game.save('tour') assert(player.takeoff()) "
      "local berth = world.port('haven').berths[1] local way = vec(1, 0):rotated(berth.heading) "
      "local wreck = world.spawn('wreck_ferry', { pos = berth.pos - way * 500 }) "
      "wreck:add_find('find_survivors', 'cabins') wreck:add_find('find_papers_guild') wreck:add_cargo({ grain = 2 }) "
      "player.ship:place({ pos = berth.pos - way * 350, vel = { 0, 0 } }) player.ship:set_target(wreck)");
  const auto is_scanned = [](const Snapshot& snapshot) {
    return snapshot.player->survey && snapshot.player->survey->surveyed;
  };
  tick_until(is_scanned);
  stop_at("flight/survey", is_scanned);
  run_line(
      "local wreck, berth = player.ship.target, world.port('haven').berths[1] "
      "local vel = (berth.pos - wreck.pos):unit() * 30 "
      "world.tether(player.ship, wreck) wreck:place({ vel = vel }) player.ship:place({ vel = vel })");
  stop_at("flight/berthing", [&](const Snapshot& /*snapshot*/) { return shown().shows("Just so"); });
  tick_until([](const Snapshot& snapshot) { return !snapshot.career->port.empty(); });
  click("Salvage yard");
  stop_at("port/deals");
  run_line("assert(player.sell_salvage(player.towed[1]))");
  stop_at("receipt", [&](const Snapshot& /*snapshot*/) { return shown().shows("Paid"); });
  click("close");
  run_line("game.load('tour')");
  click("take off");
}

void ClientFixture::tour_flight() {
  stop_at("flight/mission", [](const Snapshot& snapshot) { return !snapshot.career->missions.empty(); });
  stop_at("flight/hailed", [](const Snapshot& snapshot) { return snapshot.career->hail != kNoOwner; });
  tap({"H"});
  stop_at("offer/hail");
  // An unanswered hail would keep every other objective off the HUD.
  click("Decline");
  run_line("player.tell('A message.') player.tell('An urgent message.', true)");
  stop_at("flight/messages",
          [](const Snapshot& snapshot) { return std::ranges::any_of(snapshot.career->messages, &Message::urgent); });
  run_line("assert(player.begin_mission('tour_failure'))");
  stop_at("flight/setback", [](const Snapshot& snapshot) {
    return std::ranges::count(snapshot.career->messages, MessageKind::kSetback, &Message::kind) > 0;
  });
  tap({"I"});
  click("missions/1");
  stop_at("log/ended mission");
  click("close");
  run_line("local p = player.ship.pos player.ship:set_target(world.spawn('shrike', { pos = { p.x, p.y - 600 } }))");
  stop_at("flight/target", [](const Snapshot& snapshot) { return snapshot.player->target.has_value(); });
  run_line("local p = player.ship.pos world.spawn('hulk', { pos = { p.x, p.y + 200 } }) player.ship:set_target()");
  stop_at("flight/wreck in reach",
          [](const Snapshot& snapshot) { return snapshot.player->harpoon_target.has_value(); });
  tap({"F"});
  stop_at("flight/towing", [](const Snapshot& snapshot) { return snapshot.player->tow.has_value(); });
  tap({"X", "P"});
  run_line(
      "local p = player.ship.pos "
      "world.tether(player.ship, world.spawn('hulk', { pos = { p.x + 300, p.y }, vel = { 200, 0 } }), { strength = 1 "
      "})");
  stop_at("flight/tow warning", [&](const Snapshot& /*snapshot*/) { return shown().shows("LINE SNAPS TAUT"); });
  tap({"X", "P", "]"});
  stop_at("flight/time compression", [&](const Snapshot& /*snapshot*/) { return shown().shows("TIME 2×"); });
  tap({"[", "F4"});
  stop_at("flight/timings", [](const Snapshot& snapshot) { return snapshot.tick_times.has_value(); });
  tap({"F4", "F3"});
  stop_at("flight/physics overlay", [](const Snapshot& snapshot) { return !snapshot.inspection.empty(); });
  tap({"F3", "P"});
  stop_at("flight/paused", [](const Snapshot& snapshot) { return snapshot.world_copy != nullptr; });
  tap({"P", "F1"});
  stop_at("keys");
  tap({"Escape", "F2"});
  stop_at("console");
  tap({"Escape", "F5", "Escape"});
  stop_at("pause");
  look_into("Ship commands", "commands");
  look_into("Difficulty", "difficulty");
  look_into("Call a rescue tug", "rescue");
  look_into("Load", "load");
  click("Resume");
  tap({"P"});
  run_line("assert(player.engage('verge_station'))");
  const auto on_autopilot = [](const Snapshot& snapshot) { return snapshot.player->state.autopilot; };
  tick_until(on_autopilot);
  stop_at("flight/autopilot", on_autopilot);
  tick_until([](const Snapshot& snapshot) { return snapshot.career->voyage && snapshot.career->voyage->charge > 1; });
  stop_at("flight/jump charge", [](const Snapshot& snapshot) { return snapshot.career->voyage.value().charge > 1; });
  EXPECT_TRUE(shown().shows("Jumping to"));
  run_line("player.ship:damage(1e6)");
  tap({"P"});
  stop_at("spectating/destroyed");
  stop_at("result/career");
  click("Title screen");
}

void ClientFixture::tour_other_modes() {
  const auto back_to_title = [&] {
    tap({"Escape"});
    click("Title screen");
  };
  click("Practice yard");
  click("choose");
  stop_at("flight/course", [](const Snapshot& snapshot) { return snapshot.course.has_value(); });
  back_to_title();
  click("Skirmish");
  stop_at("skirmishes");
  click("choose");
  stop_at("ships");
  click("choose");
  stop_at("flight/skirmish", [](const Snapshot& snapshot) { return snapshot.skirmish.has_value(); });
  back_to_title();
  click("Free flight");
  stop_at("flight/free flight", [](const Snapshot& snapshot) { return !snapshot.career && !snapshot.skirmish; });
  scratch_.write("mod", {{"ships/broken.lua", "return { thurst = 1 }"}});
  stop_at("flight/refused edit", [&](const Snapshot& /*snapshot*/) { return shown().shows("broken.lua"); });
}

void ClientFixture::tour_replay() {
  const std::filesystem::path file = scratch_.path / "tour.replay";
  Game recorded(*data_, GameOptions{});
  recorded.record(std::make_unique<Recorder>(file, Recorder::Kind::kWhole));
  recorded.submit(BeginFreeFlight{});
  for (int tick = 0; tick < 10; ++tick) recorded.tick();
  if (!recorded.end_recording()) throw std::runtime_error("the tour's replay was not recorded");

  playback_.emplace(read_replay(file, data_->catalog), *data_);
  viewer_.emplace(*window_, *playback_, replay_channel_, spelling_ != nullptr ? kLongLanguageId : "");
  viewer_->enable_report();
  replay_channel_.step(playback_->game(), true, [&] { playback_->step(); });
  viewer_->frame(0.01);
  window_->present();
  if (shown().find("pause") == nullptr) throw std::runtime_error("the replay has no controls. " + describe(shown()));
  visit_("replay");
}

}  // namespace towline::test

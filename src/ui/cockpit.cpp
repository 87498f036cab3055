#include "ui/cockpit.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "script/loader.hpp"
#include "sim/figures.hpp"
#include "ui/key_list.hpp"
#include "view/instruments.hpp"

namespace towline {
namespace {

constexpr double kZoomStepsPerSecond = 7;

/// The player sees a run end for this many seconds before the menu covers it.
constexpr double kVerdictDelay = 1.2;

struct AssistWords {
  const char* title;
  const char* effect;
};

constexpr std::array<AssistWords, 4> kAssistWords{{
    {"Stabilized", "Thrust as you ask. The stabilizers hold you to top speed."},
    {"Drift", "Thrust adds only what is missing. Nothing slows you."},
    {"Match", "The ship flies where you point it, and stops when you let go."},
    {"Assist off", "No limit and no help."},
}};

std::shared_ptr<const ShipDef> ship_after(const Catalog& catalog, const std::string& id) {
  const auto& ships = catalog.shelf<ShipDef>().defs;
  const auto next = ships.upper_bound(id);
  return (next != ships.end() ? next : ships.begin())->second;
}

std::string sentence(std::string text) {
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string handling_of(const ShipDef& ship) {
  const Figures figures = figures_of(ship);
  return fmt::format("{} t  ·  top speed {} m/s  ·  {} m/s²  ·  turns {}°/s", grouped(figures.mass),
                     grouped(figures.top_speed), grouped(figures.acceleration), grouped(ship.turn));
}

Rect draw_objective(const Frame& frame, const std::string& objective) {
  constexpr TextStyle kStyle{15, theme::kInk, Align::kCentre};
  const std::string text = frame.type.fitted(objective, kStyle, 740);
  const Vec2 size{frame.type.width(text, kStyle) + 2 * theme::kMargin, 32};
  const Rect panel{{(frame.canvas.size().x - size.x) / 2, theme::kMargin}, size};
  draw_panel(frame.canvas, panel);
  frame.type.draw(panel.centre(), text, kStyle);
  return panel;
}

void draw_pace(const Frame& frame, Pace pace) {
  if (!pace.paused && pace.compression == 1) return;
  const std::string rate =
      pace.compression < 1 ? fmt::format("1/{}", 1 / pace.compression) : fmt::format("{}", pace.compression);
  const Rect panel{{frame.canvas.size().x / 2 - 62, frame.canvas.size().y - 144}, {124, 28}};
  draw_panel(frame.canvas, panel, theme::kCaution);
  frame.type.draw(panel.centre(), pace.paused ? "PAUSED" : fmt::format("TIME {}×", rate),
                  {14, theme::kCaution, Align::kCentre, true});
}

}  // namespace

Cockpit::Cockpit(Window& window, const GameData& data, Link& link)
    : window_(window), data_(data), link_(link), scene_(window, *data.mods) {}

void Cockpit::run() {
  for (double elapsed = 0; !link_.closed(); elapsed = window_.present()) {
    while (const std::optional<InputEvent> event = next_input_event()) handle(*event);
    link_.set_pace({pace_.compression, pace_.paused || covered()});
    link_.serve_job();
    for (const std::string& refusal : link_.take_refusals()) notice_.show(sentence(refusal));
    scene_.camera.zoom_by(held_.axis(Action::kZoomIn, Action::kZoomOut) * kZoomStepsPerSecond * elapsed);

    const Moment moment = link_.moment();
    snapshot_ = moment.snapshot;
    steer();
    if (!snapshot_) continue;
    follow_snapshot(elapsed);
    draw(*snapshot_, moment.blend, elapsed);
  }
}

void Cockpit::begin(const Command& start) {
  link_.send(start);
  start_ = start;
  pace_ = {};
  verdict_.reset();
}

void Cockpit::screenshot(const Snapshot& snapshot, const std::string& path) {
  draw(snapshot, 1, 0);
  save_png(window_.capture(), path);
}

void Cockpit::handle(const InputEvent& event) {
  using Type = InputEvent::Type;
  const std::optional<Action> action = action_for(event.key);
  switch (event.type) {
    case Type::kQuit:
      link_.close();
      break;
    case Type::kKeyDown:
      held_.press(event.key);
      if (action) press(*action);
      break;
    case Type::kKeyRepeat:
      if (menu_ && action && action != Action::kConfirm) menu_->press(*action);
      break;
    case Type::kKeyUp:
      held_.release(event.key);
      break;
    case Type::kMouseMove:
    case Type::kClick:
      if (menu_)
        choose(menu_->point(event.mouse * (window_.pixel_density() / pixels_per_point_), event.type == Type::kClick));
      break;
    case Type::kWheel:
      scene_.camera.zoom_by(event.wheel);
      break;
  }
  // After every event, so that a tap within one frame is not lost.
  steer();
}

void Cockpit::press(Action action) {
  if (action == Action::kFullScreen) {
    window_.toggle_full_screen();
  } else if (action == Action::kShowKeys) {
    showing_keys_ = !showing_keys_;
    menu_.reset();
  } else if (showing_keys_) {
    showing_keys_ = false;
  } else if (action == Action::kMenu) {
    menu_ ? menu_.reset() : open_menu();
  } else if (action == Action::kRestart && start_) {
    choose([this] { begin(*start_); });
  } else if (menu_) {
    choose(menu_->press(action));
  } else if (action == Action::kPause) {
    pace_.paused = !pace_.paused;
  } else if (action == Action::kFaster) {
    pace_.faster();
  } else if (action == Action::kSlower) {
    pace_.slower();
  } else if (snapshot_ && snapshot_->player) {
    press_in_flight(action, *snapshot_->player);
  }
}

void Cockpit::press_in_flight(Action action, const PlayerView& player) {
  const ShipId ship = player.ship.id;
  if (action == Action::kCycleAssist) {
    const std::size_t next = (static_cast<std::size_t>(player.assist) + 1) % kAssistWords.size();
    link_.send(SetAssist{ship, static_cast<Assist>(next)});
    notice_.show(kAssistWords[next].title, kAssistWords[next].effect);
  } else if (action == Action::kNextShip) {
    const auto def = ship_after(data_.catalog, player.ship.def->id);
    link_.send(ChangeHull{ship, def});
    if (!snapshot_->course)
      notice_.show(def->role.empty() ? def->name : fmt::format("{}  ·  {}", def->name, def->role), handling_of(*def));
  } else if (action == Action::kJump) {
    link_.send(JumpIn{ship});
  } else if (action == Action::kHarpoon) {
    link_.send(FireHarpoon{ship});
  } else if (action == Action::kLetGo) {
    link_.send(LetGo{ship});
  } else if (action == Action::kTowAssist) {
    link_.send(SetTowAssist{ship, !player.tow_assist});
    player.tow_assist ? notice_.show("Tow assist off", "Full thrust, whatever the line can take.")
                      : notice_.show("Tow assist on", "The throttle eases before the line would part.");
  }
}

void Cockpit::choose(const std::function<void()>& choice) {
  if (!choice) return;
  menu_.reset();
  choice();
}

void Cockpit::steer() {
  if (!snapshot_ || !snapshot_->player) return;
  const SetControls wanted{snapshot_->player->ship.id, covered() ? Controls{} : held_.controls()};
  // Idle keys say nothing to a new ship, which leaves a scenario's own controls alone.
  if (wanted.ship != steering_.ship) steering_ = {wanted.ship};
  if (wanted.controls == steering_.controls) return;
  steering_ = wanted;
  link_.send(wanted);
}

void Cockpit::open_menu() {
  std::vector<MenuItem> items{{"Resume", [] {}}};
  offer_ways_to_play(items);
  menu_ = Menu("Towline", {}, std::move(items));
}

void Cockpit::offer_ways_to_play(std::vector<MenuItem>& items) {
  if (start_) {
    for (const auto& entry : data_.catalog.shelf<CourseDef>().defs) {
      items.push_back({entry.second->name, [this, course = entry.second] { begin(BeginCourse{course}); }});
    }
    items.push_back({"Free flight", [this] { begin(BeginFreeFlight{}); }});
  }
  items.push_back({"Keys", [this] { showing_keys_ = true; }});
  items.push_back({"Quit", [this] { link_.close(); }});
}

void Cockpit::follow_snapshot(double elapsed) {
  const Snapshot& snapshot = *snapshot_;
  for (const Event& event : snapshot.events) {
    const bool mine = snapshot.player && event.ship == snapshot.player->ship.id && event.time > events_seen_until_;
    if (mine && event.kind == EventKind::kParted)
      notice_.show("The line parted", "Take up the slack gently before you pull.");
    if (mine && event.kind == EventKind::kMiss)
      notice_.show("Missed", "Get closer, until the ring shows round your target.");
  }
  events_seen_until_ = snapshot.time;

  if (start_ && snapshot.course && snapshot.course->run.load != judged_ &&
      (verdict_ = course_verdict(snapshot, best_times_))) {
    judged_ = snapshot.course->run.load;
    verdict_wait_ = kVerdictDelay;
  }
  verdict_wait_ -= elapsed;
  if (!verdict_ || verdict_wait_ > 0) return;
  std::vector<MenuItem> items{{"Try again", [this] { begin(*start_); }}};
  offer_ways_to_play(items);
  if (snapshot.course)
    std::erase_if(items, [&](const MenuItem& item) { return item.label == snapshot.course->run.def->name; });
  menu_ = Menu(verdict_->title, verdict_->lines, std::move(items));
  verdict_.reset();
}

void Cockpit::draw(const Snapshot& snapshot, double blend, double elapsed) {
  const Frame frame = scene_.draw(snapshot, blend, elapsed, overlays_);
  pixels_per_point_ = frame.canvas.pixels_per_point();
  if (snapshot.player && snapshot.player->harpoon_target) draw_harpoon_prompt(frame, *snapshot.player->harpoon_target);
  overlays_ = {draw_hints(frame, hints_for(snapshot))};
  if (const std::string objective = objective_for(snapshot); !objective.empty())
    overlays_.push_back(draw_objective(frame, objective));
  notice_.draw(frame, elapsed);
  draw_pace(frame, pace_);
  if (menu_) menu_->draw(frame);
  if (showing_keys_) draw_key_list(frame);
  frame.canvas.flush();
}

}  // namespace towline

#include "ui/cockpit.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "script/loader.hpp"
#include "sim/figures.hpp"
#include "ui/key_list.hpp"
#include "view/combat_hud.hpp"
#include "view/instruments.hpp"

namespace towline {
namespace {

constexpr double kZoomStepsPerSecond = 7;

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

/// For the keys that need no words to go with them.
std::optional<Command> command_for(Action action, ShipId ship) {
  switch (action) {
    case Action::kJump:
      return JumpIn{ship};
    case Action::kHarpoon:
      return FireHarpoon{ship};
    case Action::kLetGo:
      return LetGo{ship};
    case Action::kBoard:
      return Board{ship};
    case Action::kTargetHostile:
      return ChooseTarget{ship, TargetChoice::kNearestHostile};
    case Action::kTargetNearest:
      return ChooseTarget{ship, TargetChoice::kNearest};
    case Action::kTargetNext:
      return ChooseTarget{ship, TargetChoice::kNext};
    default:
      return std::nullopt;
  }
}

std::string sentence(std::string text) {
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string handling_of(const ShipDef& ship) {
  const Figures figures = figures_of(ship);
  return fmt::format("{} t  ·  top speed {} m/s  ·  {} m/s²  ·  turns {}°/s", grouped(figures.mass),
                     grouped(figures.top_speed), grouped(figures.acceleration), grouped(figures.turn));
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
    : window_(window),
      data_(data),
      link_(link),
      scene_(window, *data.mods),
      menus_(data.catalog, {[this](const Command& start) {
                              link_.send(start);
                              pace_ = {};
                            },
                            [this] { showing_keys_ = true; }, [this] { link_.close(); }}) {}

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
    tell_news(*snapshot_);
    menus_.follow(*snapshot_, elapsed);
    draw(*snapshot_, moment.blend, elapsed);
  }
}

void Cockpit::begin(const Command& start) { menus_.begin(start); }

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
      if (menus_.open && action && action != Action::kConfirm) menus_.open->press(*action);
      break;
    case Type::kKeyUp:
      held_.release(event.key);
      break;
    case Type::kMouseMove:
    case Type::kClick:
      point(event.mouse, event.type == Type::kClick);
      break;
    case Type::kWheel:
      if (menus_.open) {
        menus_.open->press(event.wheel > 0 ? Action::kThrust : Action::kReverse);
      } else {
        scene_.camera.zoom_by(event.wheel);
      }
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
    menus_.open.reset();
  } else if (showing_keys_) {
    showing_keys_ = false;
  } else if (action == Action::kMenu) {
    menus_.open ? menus_.open.reset() : menus_.open_main();
  } else if (action == Action::kRestart) {
    menus_.restart();
  } else if (menus_.open) {
    menus_.choose(menus_.open->press(action));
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
    const std::size_t next = (static_cast<std::size_t>(player.state.assist) + 1) % kAssistWords.size();
    link_.send(SetAssist{ship, static_cast<Assist>(next)});
    notice_.show(kAssistWords[next].title, kAssistWords[next].effect);
  } else if (action == Action::kNextShip) {
    const auto def = ship_after(data_.catalog, player.ship.def->id);
    link_.send(ChangeHull{ship, def});
    // If it is refused, the reason takes this notice's place.

    notice_.show(def->role.empty() ? def->name : fmt::format("{}  ·  {}", def->name, def->role), handling_of(*def));
  } else if (const std::optional<Command> command = command_for(action, ship)) {
    link_.send(*command);
  } else if (action == Action::kTowAssist) {
    link_.send(SetTowAssist{ship, !player.state.tow_assist});
    player.state.tow_assist ? notice_.show("Tow assist off", "Full thrust, whatever the line can take.")
                            : notice_.show("Tow assist on", "The throttle eases before the line would part.");
  }
}

void Cockpit::point(Vec2 mouse, bool click) {
  const Vec2 at = mouse * (window_.pixel_density() / pixels_per_point_);
  if (menus_.open) {
    menus_.choose(menus_.open->point(at, click));
  } else if (click && !showing_keys_ && snapshot_ && snapshot_->player) {
    link_.send(SetTarget{snapshot_->player_id, ship_at(*snapshot_, lens_, at)});
  }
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

void Cockpit::tell_news(const Snapshot& snapshot) {
  for (const Event& event : snapshot.events) {
    if (event.number <= events_seen_) continue;
    events_seen_ = event.number;
    if (const std::optional<Verdict> news = news_of(event, snapshot)) notice_.show(news->title, join(news->lines, " "));
  }

  if (snapshot.last_fault == fault_seen_) return;
  fault_seen_ = snapshot.last_fault;
  notice_.show("A pilot's script failed", fault_seen_);
}

void Cockpit::draw(const Snapshot& snapshot, double blend, double elapsed) {
  const Frame frame = scene_.draw(snapshot, blend, elapsed, overlays_);
  pixels_per_point_ = frame.canvas.pixels_per_point();
  lens_ = frame.lens;
  // In a fight the prompt would sit on every enemy that came near.
  if (snapshot.player && snapshot.player->harpoon_target && snapshot.player->harpoon_target->disabled)
    draw_harpoon_prompt(frame, *snapshot.player->harpoon_target);
  overlays_ = {draw_hints(frame, hints_for(snapshot))};
  if (const std::string objective = objective_for(snapshot); !objective.empty())
    overlays_.push_back(draw_objective(frame, objective));
  notice_.draw(frame, elapsed);
  draw_pace(frame, pace_);
  if (menus_.open) menus_.open->draw(frame);
  if (showing_keys_) draw_key_list(frame);
  frame.canvas.flush();
}

}  // namespace towline

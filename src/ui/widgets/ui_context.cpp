#include "ui/widgets/ui_context.hpp"

#include "core/assert.hpp"
#include "game/game.hpp"
#include "script/load/loader.hpp"
#include "view/hud/instruments.hpp"

namespace towline {

const Catalog& UiContext::catalog() const { return data->catalog; }

std::optional<double> UiContext::best_time(const CourseDef& course, const ShipDef& ship) const {
  const auto found = best_times.find(best_time_key(course.id, ship.id));
  return found != best_times.end() ? std::optional(found->second) : std::nullopt;
}

void UiContext::save_best_times() {
  try {
    if (!best_times_file.empty()) write_best_times(best_times_file, best_times);
  } catch (const Fault& fault) {
    notice.show(tr("Your best time was not saved"), sentence(verbatim(fault.what())));
  }
}

void UiContext::close() {
  TOWLINE_ASSERT(!screens.empty());
  screens.pop_back();
}

void UiContext::leave_game(const std::filesystem::path& wanted) {
  channel.post([wanted](Game& game) {
    game.autosave(wanted);
    return Text{};
  });
  screens.clear();
  pace = {};
  at_title = false;
  run.reset();
}

void UiContext::start(const Command& command) {
  // The mods may have been edited since the command was made.
  const auto fresh = [&]<class Def>(const std::shared_ptr<const Def>& def) {
    const auto edited = def ? catalog().find<Def>(def->id) : nullptr;
    return edited ? edited : def;
  };
  // `command` may refer to `run`, which `leave_game` resets.
  Command copy = command;
  if (const auto* course = command.as<BeginCourse>()) copy = BeginCourse{fresh(course->course)};
  if (const auto* flight = command.as<BeginFreeFlight>()) copy = BeginFreeFlight{fresh(flight->hull)};
  if (const auto* fight = command.as<BeginSkirmish>()) copy = BeginSkirmish{fresh(fight->skirmish), fresh(fight->hull)};
  leave_game();
  channel.send(copy);
  if (!copy.is<BeginCareer>() && !copy.is<Watch>()) run = copy;
}

void UiContext::return_to_editor() {
  start(Watch{catalog().rules()->start.system});
  open(editor);
}

void UiContext::save() {
  channel.post([](Game& game) -> Text {
    const World& world = game.world();
    if (const Refusal refusal = needs_refusal(world, Needs::kCareer); !refusal.empty()) return refusal;
    try {
      game.save(world.career->name);
      return trc("the game", "saved");
    } catch (const Fault& fault) {
      return tr("not saved: {}", verbatim(fault.what()));
    }
  });
}

bool command_button(Gui& gui, UiContext& ui, const std::string& id, const Rect& area, const Text& label,
                    const Command& command, std::optional<Action> key) {
  TOWLINE_ASSERT(gui.frame.snapshot.world_copy != nullptr);
  const bool enabled = check_command(*gui.frame.snapshot.world_copy, command).empty();
  if (!gui.button(id, area, label, {enabled, key})) return false;
  ui.channel.send(command);
  return enabled;
}

SimChannel::SimTask toggle_overlay(Action action) {
  return [action](Game& game) {
    bool& shown = action == Action::kOverlay ? game.inspecting : game.timing;
    shown = !shown;
    return Text{};
  };
}

Text sentence(Text text) { return with_casing(Casing::kSentence, std::move(text)); }

Rect layout_area(const Frame& frame) {
  constexpr Vec2 kSize{1240, 692};
  return {(frame.canvas.size() - kSize) / 2, kSize};
}

Rect draw_opaque_panel(const Frame& frame, const Rect& area) {
  draw_panel(frame.canvas, area, theme::kEdge, theme::kSheet);
  return area.grown(-16);
}

}  // namespace towline

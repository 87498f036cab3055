#include "ui/widgets/ui_context.hpp"

#include "game/game.hpp"
#include "script/load/loader.hpp"
#include "view/hud/instruments.hpp"

namespace towline {

const Catalog& UiContext::catalog() const { return data->catalog; }

void UiContext::leave_game(const std::filesystem::path& wanted) {
  channel.post([wanted](Game& game) {
    game.autosave(wanted);
    return "";
  });
  screens.clear();
  pace = {};
  at_title = false;
  run.reset();
}

void UiContext::start(const Command& command) {
  // The mods may have been edited since.
  const auto fresh = [&]<class Def>(const std::shared_ptr<const Def>& def) {
    const auto edited = def ? catalog().find<Def>(def->id) : nullptr;
    return edited ? edited : def;
  };
  // It may be `run` itself.
  Command copy = command;
  if (const auto* course = command.as<BeginCourse>()) copy = BeginCourse{fresh(course->course)};
  if (const auto* flight = command.as<BeginFreeFlight>()) copy = BeginFreeFlight{fresh(flight->hull)};
  if (const auto* fight = command.as<BeginSkirmish>()) copy = BeginSkirmish{fresh(fight->skirmish), fresh(fight->hull)};
  leave_game();
  channel.send(copy);
  if (!copy.is<BeginCareer>() && !copy.is<Watch>()) run = copy;
}

void UiContext::save() {
  channel.post([](Game& game) -> std::string {
    const World& world = game.world();
    if (const Refusal refusal = needs_refusal(world, Needs::kCareer); !refusal.empty()) return english(refusal);
    try {
      game.save(world.career->name);
      return "saved";
    } catch (const Fault& fault) {
      return std::string("not saved: ") + fault.what();
    }
  });
}

bool command_button(Gui& gui, UiContext& ui, const std::string& id, const Rect& area, std::string_view label,
                    const Command& command, std::optional<Action> key) {
  const bool enabled = check_command(*gui.frame.snapshot.still, command).empty();
  if (!gui.button(id, area, label, {enabled, key})) return false;
  ui.channel.send(command);
  return enabled;
}

SimChannel::SimTask toggle_overlay(Action action) {
  return [action](Game& game) {
    bool& shown = action == Action::kOverlay ? game.inspecting : game.timing;
    shown = !shown;
    return "";
  };
}

std::string sentence(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

Rect stage(const Frame& frame) {
  constexpr Vec2 kSize{1240, 692};
  return {(frame.canvas.size() - kSize) / 2, kSize};
}

Rect draw_sheet(const Frame& frame, const Rect& area) {
  draw_panel(frame.canvas, area, theme::kEdge, theme::kSheet);
  return area.grown(-16);
}

}  // namespace towline


#include "ui/screens/settings_screen.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kCell = 130;

void rebind(Settings& settings, const Binding& binding, std::size_t slot, Key key) {
  Rebinding changed{std::string(binding.id)};
  for (const Key old : keys_for(binding.action)) changed.keys.push_back(key_name(old));
  changed.keys[slot] = key_name(key);
  std::erase_if(settings.keys, [&](const Rebinding& other) { return other.action == binding.id; });
  settings.keys.push_back(std::move(changed));
}

class ControlsScreen : public Screen {
 public:
  [[nodiscard]] std::string_view id() const override { return "controls"; }

  void draw(Gui& gui, UiContext& ui) override {
    // The list must not see the key that is meant for a binding.
    if (listening_) listen(gui.take_key(), ui.settings);
    Rect area = draw_dialog(gui.frame.canvas, {1080, 660}).grown(-26);
    gui.text(area.cut_top(24, 10), tr("Controls"), style::kTitle);
    Rect buttons = area.cut_bottom(kButtonHeight, 8);
    gui.text(area.cut_bottom(24, 4), advice(), style::in(listening_ ? theme::kCaution : theme::kDim, style::kBody));
    Rect head = area.cut_top(22, 2).grown(-10);
    head.cut_left(250);
    const std::array<Text, kSlotDevices.size()> headings{trc("keyboard", "Key"), tr("Other key"), tr("Mouse flight"),
                                                         tr("Gamepad")};
    for (const Text& heading : headings)
      gui.label(head.cut_left(kCell, 6), heading, style::aligned(Align::kCentre, style::kNote));

    if (focus.id == "actions" && gui.pressed(Action::kTurnLeft))
      slot_ = (slot_ + kSlotDevices.size() - 1) % kSlotDevices.size();
    if (focus.id == "actions" && gui.pressed(Action::kTurnRight)) slot_ = (slot_ + 1) % kSlotDevices.size();
    if (gui.pressed("Delete")) rebind(ui.settings, bindings()[list_.selected], slot_, Key::kNone);
    const bool clicked = gui.clicking(area);
    if (gui.list("actions", area, list_, bindings().size(), 31,
                 [&](std::size_t i, Rect row) { draw_row(gui, i, row, clicked); }))
      listening_ = true;

    if (gui.button("back", buttons.cut_left(200, 8), trc("to the last screen", "Back"), {.key = Action::kMenu}))
      ui.close();
    if (gui.button("reset", buttons.cut_left(240), tr("Back to the usual keys"), {!ui.settings.keys.empty()}))
      ui.settings.keys.clear();
    focus.capturing = listening_;
  }

 private:
  void listen(Key key, Settings& settings) {
    if (key == Key::kNone) return;
    listening_ = false;
    if (device_of(key) == kSlotDevices.at(slot_) && key != key_at("Escape"))
      rebind(settings, bindings()[list_.selected], slot_, key);
  }

  [[nodiscard]] Text advice() const {
    if (listening_)
      return tr("Press the new control for: {}. Esc, or another device, cancels.", bindings()[list_.selected].meaning);
    return tr("{} or a click changes one, and Delete clears it.", screen_prompt_for(Action::kConfirm));
  }

  void draw_row(Gui& gui, std::size_t i, Rect row, bool clicked) {
    const Binding& binding = bindings()[i];
    gui.label(row.cut_left(66, 4), binding.group, style::kNote);
    gui.label(row.cut_left(180), binding.meaning, style::kBody);
    const Binding* rival = nullptr;
    for (std::size_t slot = 0; slot < kSlotDevices.size(); ++slot) {
      const Rect cell = row.cut_left(kCell, 6);
      if (clicked && cell.contains(gui.mouse())) {
        slot_ = slot;
        listening_ = true;
      }
      const Key key = keys_for(binding.action).at(slot);
      const Binding* other = conflict_with(binding.action, key);
      rival = rival != nullptr ? rival : other;
      const bool here = i == list_.selected && slot == slot_;
      if (here) gui.frame.canvas.fill(cell.grown(-2), faded(listening_ ? theme::kCaution : theme::kAccent, 0.25));
      gui.text(cell,
               verbatim(here && listening_  ? "…"
                        : key == Key::kNone ? "–"
                                            : key_label(key)),
               {14, other != nullptr ? theme::kCaution : theme::kInk, Align::kCentre, other != nullptr});
    }
    if (rival != nullptr) gui.text(row, tr("Also: {}", rival->meaning), style::in(theme::kCaution, style::kNote));
  }

  ListState list_;
  std::size_t slot_ = 0;
  bool listening_ = false;
};

}  // namespace

void open_controls(UiContext& ui) { ui.open(std::make_shared<ControlsScreen>()); }

}  // namespace towline

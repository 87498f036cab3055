#include "ui/screens/mods_screen.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/strings.hpp"
#include "game/mod_reloader.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

Text name_of(const ModEntry& entry) {
  if (!entry.name.empty()) return tr_data(entry.name);
  return verbatim(!entry.id.empty() ? entry.id : fs::path(entry.path).filename().string());
}

bool is_broken(const ModEntry& entry) { return entry.enabled && !entry.loaded; }

ModChoice choice_for(const UiContext& ui, const fs::path& path, bool enabled) {
  return {path.parent_path() == ui.reloader.folder() ? path.filename().string() : fs::absolute(path).string(), enabled};
}

/// Returns the mods as the player has just chosen them, though that choice may not have been loaded yet.
std::vector<ModEntry> entries_of(const UiContext& ui) {
  const std::vector<ModEntry> known = ui.reloader.status()->set.entries;
  std::vector<std::string> command_line;
  for (const ModEntry& entry : known) {
    if (entry.from_command_line) command_line.push_back(entry.path);
  }
  std::vector<ModEntry> entries = list_mods(ui.reloader.folder(), ui.settings.mods, command_line);
  for (ModEntry& entry : entries) {
    const auto found = std::ranges::find(known, entry.path, &ModEntry::path);
    const bool enabled = entry.enabled;
    if (found != known.end()) entry = *found;
    if (std::exchange(entry.enabled, enabled) != enabled || found == known.end()) entry.loaded = enabled;
  }
  return entries;
}

void choose(UiContext& ui, const std::vector<ModEntry>& entries) {
  ui.settings.mods.clear();
  for (const ModEntry& entry : entries) {
    if (!entry.from_command_line) ui.settings.mods.push_back(choice_for(ui, entry.path, entry.enabled));
  }
}

/// A path has no spaces to break at, so the place has a line of its own.
void draw_fault(Gui& gui, Rect& area, const Diagnostic& fault, const std::string& within) {
  std::string file = fault.origin.file;
  if (file.starts_with(within + "/")) file.erase(0, within.size() + 1);
  const Colour colour = fault.severity == Severity::kError ? theme::kDanger : theme::kCaution;
  gui.text(area.cut_top(20), verbatim(fault.origin.line > 0 ? fmt::format("{}:{}", file, fault.origin.line) : file),
           {14, colour, Align::kLeft, true});
  gui.paragraph(area, verbatim(printable(fault.message)), style::kBody);
}

Text value_text(const ModOption& option, const std::string& value) {
  if (option.kind == ModOption::Kind::kFlag) return value == "true" ? trc("setting", "On") : trc("setting", "Off");
  return option.kind == ModOption::Kind::kChoice ? tr_data(value) : verbatim(value);
}

void draw_option(Gui& gui, UiContext& ui, Rect row, const std::string& mod, const ModOption& option) {
  // The player's choice is shown at once, though the mods may not have been loaded with it yet.
  std::string value = option.value;
  for (const OptionValue& chosen : ui.settings.mod_options) {
    if (chosen.mod == mod && chosen.option == option.id && std::ranges::count(option.values, chosen.value) > 0)
      value = chosen.value;
  }
  const int step = gui.stepper("option " + option.id, row.cut_right(240, 12), value_text(option, value));
  gui.label(row, tr_data(option.name), style::kProse);
  const auto count = std::ssize(option.values);
  if (step == 0 || count == 0) return;
  const auto place = std::ranges::find(option.values, value) - option.values.begin();
  const OptionValue chosen{mod, option.id, option.values[static_cast<std::size_t>((place + step + count) % count)]};
  set_option(ui.settings.mod_options, chosen);
  ui.reloader.choose_option(chosen);
}

void draw_details(Gui& gui, UiContext& ui, Rect area, const ModEntry& entry) {
  gui.paragraph(area, join({name_of(entry), verbatim(entry.version)}, " "), style::kHeading);
  gui.text(area.cut_top(20, 6), verbatim(entry.path), style::kNote);
  std::vector<Text> credits;
  if (!entry.author.empty()) credits.push_back(tr("By {}", verbatim(entry.author)));
  for (const std::string& more : {entry.license, entry.url}) {
    if (!more.empty()) credits.push_back(verbatim(more));
  }
  if (!credits.empty()) gui.paragraph(area, join(credits, "  ·  "), style::kNote);
  for (const ModOption& option : entry.options) {
    if (entry.enabled) draw_option(gui, ui, area.cut_top(30, 4), entry.id, option);
  }
  gui.paragraph(area, tr_data(entry.description), style::kBody);
  if (is_broken(entry)) gui.paragraph(area, tr("It is left out until these are mended:"), style::kProse);
  for (std::size_t i = 0; entry.enabled && i < entry.faults.size(); ++i) {
    const auto more = static_cast<std::int64_t>(entry.faults.size() - i);
    if (area.size.y < 110)
      return gui.paragraph(area,
                           trn("There is {} more. The check command lists them all.",
                               "There are {} more. The check command lists them all.", more, more),
                           style::kNote);
    draw_fault(gui, area, entry.faults[i], entry.path);
  }
}

struct ModsScreen : Screen {
  ListState list;

  [[nodiscard]] std::string_view id() const override { return "mods"; }

  void draw(Gui& gui, UiContext& ui) override {
    std::vector<ModEntry> entries = entries_of(ui);
    Rect area = draw_dialog(gui.frame.canvas, {1100, 640}).grown(-26);
    gui.text(area.cut_top(24, 14), tr("Mods"), style::kTitle);
    Rect buttons = area.cut_bottom(kButtonHeight, 10);
    gui.text(area.cut_bottom(20, 6),
             tr("Drop a folder or a zip on the window, or put it in {}", verbatim(ui.reloader.folder().string())),
             style::kNote);
    if (entries.empty())
      gui.paragraph(area, tr("There are none yet. The new-mod command makes one to start from."), style::kProse);
    const bool chosen =
        gui.list("mods", area.cut_left(400, 24), list, entries.size(), 38, [&](std::size_t i, Rect row) {
          const ModEntry& entry = entries[i];
          const Text state = !entry.enabled         ? trc("setting", "Off")
                             : is_broken(entry)     ? tr("Broken")
                             : entry.faults.empty() ? trc("setting", "On")
                                                    : tr("Warnings");
          gui.label(row.cut_right(90), state,
                    style::in(!entry.enabled         ? theme::kDim
                              : is_broken(entry)     ? theme::kDanger
                              : entry.faults.empty() ? theme::kGood
                                                     : theme::kCaution,
                              style::kFigure));
          gui.text(row, name_of(entry), style::in(entry.enabled ? theme::kInk : theme::kDim, style::kProse));
        });
    if (gui.button("back", buttons.cut_left(400, 24), trc("to the last screen", "Back"), {.key = Action::kMenu}))
      ui.close();
    if (entries.empty()) return;
    draw_details(gui, ui, area, entries[list.selected]);
    if (entries[list.selected].from_command_line)
      return gui.text(buttons, tr("It was named on the command line."), style::kNote);
    if (draw_buttons(gui, buttons, entries, chosen)) choose(ui, entries);
  }

  /// Returns whether it changed `entries`.
  bool draw_buttons(Gui& gui, Rect buttons, std::vector<ModEntry>& entries, bool toggled) {
    ModEntry& entry = entries[list.selected];
    toggled = gui.button("toggle", buttons.cut_left(200, 8), entry.enabled ? tr("Turn off") : tr("Turn on")) || toggled;
    entry.enabled = entry.enabled != toggled;
    for (const auto& [label, other] :
         {std::pair(tr("Load earlier"), list.selected - 1), {tr("Load later"), list.selected + 1}}) {
      const bool possible = other < entries.size() && !entries[other].from_command_line;
      if (!gui.button(english(label), buttons.cut_left(200, 8), label, {possible}) || !possible) continue;
      std::swap(entry, entries[other]);
      list.selected = other;
      toggled = true;
    }
    return toggled;
  }
};

void draw_refusal(const Frame& frame, const std::vector<Diagnostic>& errors) {
  constexpr double kWidth = 700;
  const Diagnostic& first = errors[0];
  const auto lines = static_cast<double>(std::min<std::size_t>(
      frame.text_renderer.wrapped(verbatim(printable(first.message)), style::kBody, kWidth - 28).size(), 3));
  const Rect panel{{(frame.canvas.size().x - kWidth) / 2, 128}, {kWidth, 70 + 21 * lines}};
  draw_panel(frame.canvas, panel, theme::kDanger, theme::kSheet);
  Focus none;
  Gui gui(frame, none, {}, {});
  Rect area{panel.corner + Vec2{14, 10}, panel.size - Vec2{28, 20}};
  gui.label(area.cut_top(22, 4),
            trn("That edit has an error, so the last good version stays.",
                "That edit has {} errors, so the last good version stays.", std::ssize(errors), errors.size()),
            style::kNote);
  draw_fault(gui, area, first, fs::path(first.origin.file).parent_path().parent_path().parent_path().string());
}

}  // namespace

void open_mods(UiContext& ui) {
  ui.notice = {};
  ui.open(std::make_shared<ModsScreen>());
}

void add_dropped_mod(UiContext& ui, const fs::path& path) {
  std::error_code failure;
  fs::path place = fs::canonical(path, failure);
  if (!failure && !fs::is_directory(place, failure)) {
    if (lower_case(place.extension().string()) != ".zip")
      return ui.notice.show(tr("That is not a mod"), tr("Drop a mod's folder, or its zip."));
    const fs::path installed = ui.reloader.folder() / place.filename();
    fs::create_directories(installed.parent_path(), failure);
    // An installed zip of the same name is never written over. The dropped zip is then used from where it is.
    if (fs::copy_file(place, installed, fs::copy_options::skip_existing, failure)) place = installed;
  }
  if (failure) return ui.notice.show(tr("That mod cannot be added"), verbatim(failure.message()));
  std::vector<ModEntry> entries = entries_of(ui);
  std::erase_if(entries, [&](const ModEntry& entry) { return fs::equivalent(entry.path, place, failure); });
  entries.push_back({place.string()});
  choose(ui, entries);
  auto screen = std::make_shared<ModsScreen>();
  screen->list.selected = ui.settings.mods.size() - 1;
  if (!ui.screens.empty() && std::dynamic_pointer_cast<ModsScreen>(ui.screens.back())) ui.close();
  ui.open(std::move(screen));
}

void ModWatcher::update(UiContext& ui, const Frame& frame) {
  const std::shared_ptr<const ModReloader::Status> status = ui.reloader.status();
  if (!status->refused.empty()) return draw_refusal(frame, status->refused);
  if (std::exchange(reloads_, status->reloads) == status->reloads) return;
  std::vector<Text> broken;
  for (const ModEntry& entry : status->set.entries) {
    if (is_broken(entry)) broken.push_back(name_of(entry));
  }
  if (std::exchange(broken_, broken) != broken && !broken.empty()) {
    ui.notice.show(tr("Left out: {}", join(broken, ", ")), tr("The Mods screen shows the errors."));
  } else if (status->reloads > 0) {
    ui.notice.show(tr("Reloaded"));
  }
}

}  // namespace towline

#include "ui/screens/save_screens.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/log.hpp"
#include "files/os.hpp"
#include "game/game.hpp"
#include "persist/save_list.hpp"
#include "platform/input.hpp"
#include "script/load/loader.hpp"
#include "ui/widgets/menu.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

std::string date_text(std::int64_t seconds) {
  constexpr std::int64_t kLatest = 3e10;  // Windows has no dates after the year 3000.
  return fmt::format("{:%Y-%m-%d %H:%M}", local_time(std::clamp<std::int64_t>(seconds, 0, kLatest)));
}

/// A career's number, by which the player tells apart two pilots of one name.
std::string licence_number(const CareerId& career) { return fmt::format("{:08X}", career.number); }

/// A save names its place in English, as "Port, System" or just "System". Each name is translated by itself.
Text place_text(const SaveInfo& info) {
  const std::size_t comma = info.place.rfind(", ");
  if (comma == std::string::npos) return tr_data(info.place);
  return join({tr_data(info.place.substr(0, comma)), tr_data(info.place.substr(comma + 2))}, ", ");
}

/// The slot of an autosave is named in English, so its label is made afresh from the pilot's name.
Text slot_text(const SaveInfo& info) {
  if (info.slot == autosave_slot(info.pilot, true)) return tr("{} (in port)", verbatim(info.pilot));
  if (info.slot == autosave_slot(info.pilot, false)) return tr("{} (in flight)", verbatim(info.pilot));
  return verbatim(info.slot);
}

void load(UiContext& ui, const fs::path& file);

void offer_another(UiContext& ui, const fs::path& file, const Fault& fault) {
  std::vector<fs::path> others = ui.saves->files();
  std::erase(others, file);
  std::vector<Text> lines{
      tr("{}: {}. It has been left as it is.", verbatim(file.filename().string()), verbatim(fault.what()))};
  std::vector<MenuItem> items;
  const std::optional<fs::path> good = first_good_save(others, ui.catalog());
  if (const std::optional<SaveInfo> info = good ? read_save_entry(*good).info : std::nullopt) {
    lines.push_back(tr("The newest that loads is {}, at {}, from {}.", slot_text(*info), place_text(*info),
                       verbatim(date_text(info->saved_at))));
    items.push_back({tr("Load that one"), [good](UiContext& here) { load(here, *good); }});
  }
  items.push_back({trc("to the last screen", "Back"), go_back});
  open_menu(ui, "bad_save", tr("That save cannot be loaded"), std::move(lines), std::move(items));
}

void load(UiContext& ui, const fs::path& file) {
  try {
    // Reading the save here only tests it. The game reads it again, in case the mods have changed by then.
    read_save(file, ui.catalog());
    ui.leave_game(file);
    ui.channel.post([file](Game& game) {
      game.load(read_save(file, game.data()->catalog));
      return Text{};
    });
  } catch (const Fault& fault) {
    log_diagnostic(fault.diagnostic());
    offer_another(ui, file, fault);
  }
}

/// `entry` is null while the file has yet to be read.
void draw_save_card(Gui& gui, Rect area, const fs::path& file, const SaveList::Entry* entry) {
  if (const SaveInfo* info = entry != nullptr && entry->info ? &*entry->info : nullptr) {
    gui.paragraph(area, verbatim(info->pilot), style::kHeading);
    if (info->career) gui.figure(area, tr("Licence"), verbatim(licence_number(*info->career)));
    gui.figure(area, tr("Ship"), tr_data(info->ship));
    gui.figure(area, trc("location", "Place"), place_text(*info));
    gui.figure(area, tr("Money"), credits_text(info->credits));
    gui.figure(area, tr("Game time"), trc("minutes", "{} min", decimal_text(info->time / 60)));
    gui.figure(area, trc("time of saving", "Saved"), verbatim(date_text(info->saved_at)));
    for (const ModRecord& mod : info->mods) gui.figure(area, tr("Mod"), verbatim(mod.id + " " + mod.version));
  } else if (entry != nullptr) {
    gui.paragraph(area, sentence(verbatim(entry->cause + ".")), style::in(theme::kCaution, style::kBody));
  }
  area.cut_top(12);
  gui.paragraph(area, verbatim(file.filename().string()), style::kNote);
}

class LoadScreen : public Screen {
 public:
  explicit LoadScreen(std::vector<fs::path> files) : saves_(std::move(files)) {}

  [[nodiscard]] std::string_view id() const override { return "load"; }

  void draw(Gui& gui, UiContext& ui) override {
    saves_.look_at(list_.selected);
    if (ui.completes_frames) saves_.wait_for_all();
    const ChooserRows rows{
        saves_.files.size(), [&](std::size_t i) { return label(i); },
        [&](std::size_t i, Rect area) { draw_save_card(gui, area, saves_.files[i], saves_.entry(i)); }};
    if (draw_chooser(gui, ui, tr("Load a game"), trc("verb", "Load"), rows, list_))
      load(ui, saves_.files[list_.selected]);
  }

 private:
  [[nodiscard]] Text label(std::size_t i) const {
    const SaveList::Entry* entry = saves_.entry(i);
    if (entry == nullptr) return verbatim("…");
    if (!entry->info) return tr("Cannot be read: {}", verbatim(saves_.files[i].stem().string()));
    const SaveInfo& info = *entry->info;
    const bool shared_name = info.career && saves_.is_name_shared(info.pilot);
    const std::string number = shared_name ? "#" + licence_number(*info.career).substr(0, 4) + " " : "";
    const Text prefix = verbatim(date_text(info.saved_at).substr(5) + "  " + number);
    return join({prefix, slot_text(info), verbatim(": "), place_text(info)}, "");
  }

  SaveList saves_;
  ListState list_;
};

struct NewPilotScreen : Screen {
  std::string name;
  std::string suggested;

  [[nodiscard]] std::string_view id() const override { return "new_pilot"; }

  void draw(Gui& gui, UiContext& ui) override {
    Rect area = draw_dialog(gui.frame.canvas, {520, 300}).grown(-26);
    gui.text(area.cut_top(24, 14), tr("New pilot"), style::kTitle);
    gui.paragraph(
        area, tr("You have a second-hand tug, a salvage licence and very little money. What name goes on the licence?"),
        style::in(theme::kDim, style::kBody));
    bool begin = gui.text_field("name", area.cut_top(38, 4), name, verbatim(suggested));
    const std::string pilot = name.empty() ? suggested : name;
    const Text refusal = name_refusal(pilot);
    if (!refusal.empty())
      gui.label(area.cut_top(24), sentence(trc("ends a sentence", "{}.", refusal)),
                style::in(theme::kCaution, style::kNote));
    Rect buttons = area.cut_bottom(kButtonHeight);
    begin = gui.button("begin", buttons.cut_left(280, 8), trc("verb", "Begin"), {refusal.empty()}) || begin;
    if (gui.button("back", buttons, trc("to the last screen", "Back"), {.key = Action::kMenu})) ui.close();
    if (begin && refusal.empty()) ui.start(BeginCareer{{pilot, true, true, std::random_device{}()}});
  }
};

}  // namespace

void open_new_pilot(UiContext& ui) {
  auto screen = std::make_shared<NewPilotScreen>();
  screen->suggested = "Skipper";
  // Pilots may share a name, but the suggestion is one that is not in use.
  for (int number = 2; !ui.saves->files(autosave_slot(screen->suggested, true)).empty(); ++number)
    screen->suggested = fmt::format("Skipper {}", number);
  ui.open(std::move(screen));
}

void continue_game(UiContext& ui) {
  const std::vector<fs::path> files = ui.saves->files();
  files.empty() ? open_saves(ui) : load(ui, files[0]);
}

void open_saves(UiContext& ui) { ui.open(std::make_shared<LoadScreen>(ui.saves->files())); }

void offer_recovery(UiContext& ui, const fs::path& recording) {
  std::vector<Text> lines;
  std::vector<MenuItem> items;
  if (const std::optional<fs::path> last = first_good_save(ui.saves->files(), ui.catalog())) {
    const SaveInfo info = read_save_info(*last);
    lines.push_back(tr("The last save is {}, at {}, from {}.", slot_text(info), place_text(info),
                       verbatim(date_text(info.saved_at))));
    items.push_back({tr("Go on from that save"), [last](UiContext& here) { load(here, *last); }});
  }
  if (!recording.empty()) {
    lines.emplace_back(
        tr("The last few minutes were recorded. For a bug report, send this file and the log beside it:"));
    lines.push_back(verbatim(fs::absolute(recording).string()));
    items.push_back({tr("Copy the file's path"), [recording](UiContext& here) {
                       copy_to_clipboard(fs::absolute(recording).string());
                       here.notice.show(tr("Copied"));
                     }});
  }
  items.push_back({tr("Title screen"), go_back});
  open_menu(ui, "recovery", tr("Towline did not close properly"), std::move(lines), std::move(items));
}

}  // namespace towline

#include <fmt/format.h>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/scenarios.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "script/tools/code_check.hpp"

namespace towline {
namespace {

struct Tally {
  int passed = 0;
  int undriven = 0;
  int failed = 0;
};

/// The id of a port or system where a mission with this offer could be offered.
std::string place_for(const Catalog& catalog, const Offer& offer) {
  const auto fits = [&](const PortEntry& candidate) {
    return (offer.ports.empty() || candidate.matches_any(offer.ports)) &&
           (!offer.faction || offer.faction == candidate.port().faction) &&
           (offer.systems.empty() || std::ranges::count(offer.systems, candidate.system->id) > 0);
  };
  const bool flying = offer.flying || offer.at == OfferSource::kHail;
  const PortEntry* best = starting_port(catalog);
  for (auto other = catalog.atlas.ports.begin();
       (best == nullptr || !fits(*best)) && other != catalog.atlas.ports.end(); ++other)
    best = &other->second;
  if (best == nullptr || !fits(*best)) return offer.systems.empty() ? "" : offer.systems[0];
  return flying ? best->system->id : best->id();
}

/// Ids are passed as their bytes, so that none can be read as code.
std::string lua_text(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) quoted += fmt::format("\\{:03}", static_cast<unsigned char>(letter));
  return quoted + "\"";
}

/// The names of a mission's recorded flights, which are `tests/ID.replay` and `tests/ID.ANYTHING.replay`, as Lua
/// strings.
std::vector<std::string> recordings_for(const Mod& mod, const MissionDef& mission) {
  std::vector<std::string> names;
  for (const std::string& path : mod.list("tests")) {
    if (path.starts_with("tests/" + mission.id + ".") && path.ends_with(".replay"))
      names.push_back(lua_text(std::filesystem::path(path).stem().string()));
  }
  return names;
}

std::string trial_script(const Catalog& catalog, const Mod& mod, const MissionDef& mission) {
  std::vector<std::string> waits;
  for (std::size_t i = 0; i < mission.stages.size(); ++i) {
    const Stage& stage = mission.stages[i];
    // A stage with only a `start` is over before it can be seen, and so may be a goal that is already met.
    const bool may_flash_by = stage.talk.pages.empty() && stage.radio.empty() && stage.handlers.on.empty() &&
                              stage.handlers.timers.empty() && stage.handlers.signals.empty() &&
                              stage.goal == GoalKind::kNone && (stage.start || stage.talk_script.pages);
    if (!may_flash_by) waits.push_back(std::to_string(i + 1));
  }
  // A quiet mission with no stages is a service, such as a bank's books, and need never end.
  if (mission.quiet && catalog.def_table<MissionDef>().tables.at(mission.id).find("stages") == nullptr)
    return fmt::format("require('trial').run_service({}, {})", lua_text(mission.id),
                       lua_text(place_for(catalog, mission.offer)));
  return fmt::format("require('trial').run({}, {}, {{ {} }}, {{ {} }})", lua_text(mission.id),
                     lua_text(place_for(catalog, mission.offer)), join(waits, ", "),
                     join(recordings_for(mod, mission), ", "));
}

/// A script's error fails the test even though the game goes on.
void run_one(const GameData& data, const std::string& name, const Scenario& scenario, bool is_trial, Tally& tally) {
  const TemporaryFolder saves;
  Game game(data, {.saves = SaveFolder(saves.path)});
  Diagnostics faults;
  game.report = [&](const Diagnostic& fault) { faults.add(fault); };
  std::string undriven;
  try {
    run_headless(scenario, game,
                 [&](const std::string& line) { is_trial ? static_cast<void>(undriven = line) : print_line(line); });
  } catch (const Fault& fault) {
    if (!is_trial || !faults.has_errors()) faults.add(fault.diagnostic());
  }
  print_faults(faults);
  ++(faults.has_errors() ? tally.failed : undriven.empty() ? tally.passed : tally.undriven);
  print_line(printable(fmt::format("{}: {}", name,
                                   faults.has_errors() ? "FAILED"
                                   : undriven.empty()  ? "ok"
                                                       : undriven)));
}

}  // namespace

int test_command(const Options& options) {
  Options with_mod = options;
  with_mod.mods.push_back(options.subject);
  Diagnostics faults;
  const GameData data = load_all(with_mod, false, faults);
  check_code(data, faults);
  print_faults(faults);
  if (faults.has_errors()) return kFailure;
  const Mod& mod = *std::ranges::find_if(
      data.mods->all, [&](const Mod& one) { return std::filesystem::equivalent(one.path, options.subject); });

  Tally tally;
  for (const std::string& path : mod.list("tests")) {
    if (path.ends_with(".lua")) run_one(data, mod.name_of(path), {mod.name_of(path), mod.read(path)}, false, tally);
  }
  for (const std::string& path : mod.list(MissionDef::kFolder)) {
    const auto mission =
        path.ends_with(".lua") ? data.catalog.find<MissionDef>(std::filesystem::path(path).stem().string()) : nullptr;
    if (mission)
      run_one(data, mod.name_of(path), {mod.name_of(path), trial_script(data.catalog, mod, *mission)}, true, tally);
  }
  for (const std::string folder : {"hud", "tabs"}) {
    const std::string name = mod.name_of(folder);
    if (!mod.list(folder).empty())
      run_one(data, name, {name, fmt::format("require('trial').run_{}()", folder)}, true, tally);
  }
  print_line(fmt::format("{} passed, {} not wholly driven, {} failed.", tally.passed, tally.undriven, tally.failed));
  return tally.failed == 0 ? kSuccess : kFailure;
}

}  // namespace towline

#include <fmt/format.h>

#include <cmath>

#include "app/json_output.hpp"
#include "app/loading.hpp"
#include "content/defs/fitting.hpp"
#include "core/strings.hpp"
#include "platform/window.hpp"
#include "sim/economy/derived_stats.hpp"
#include "view/ship_plot.hpp"

namespace towline {
namespace {

struct Row {
  const char* key;
  const char* label;
  double value;
  const char* unit;
};

std::vector<Row> rows_of(const ShipDef& ship) {
  const DerivedStats figures = derived_stats(ship);
  return {{"mass", "Mass", figures.mass, "t"},
          {"thrust", "Thrust", figures.thrust, "kN"},
          {"acceleration", "Acceleration", figures.acceleration, "m/s²"},
          {"reverse_acceleration", "Reverse", figures.reverse_acceleration, "m/s²"},
          {"strafe_acceleration", "Strafe", figures.strafe_acceleration, "m/s²"},
          {"speed", "Stabilizers cut in at", figures.speed, "m/s"},
          {"time_to_speed", "Time to reach that", figures.time_to_speed, "s"},
          {"top_speed", "Top speed", figures.top_speed, "m/s"},
          {"stopping_distance", "Stopping distance", figures.stopping_distance, "m"},
          {"turn", "Turn rate", figures.turn, "°/s"},
          {"half_turn_time", "Time to turn round", figures.half_turn_time, "s"},
          {"radius", "Radius", ship.radius, "m"},
          {"armour", "Armour", figures.armour, ""},
          {"shield", "Shield", figures.shield, ""},
          {"shield_regen", "Shield recharge", figures.shield_regen, "per second"},
          {"energy", "Energy", figures.energy, ""},
          {"energy_regen", "Energy recharge", figures.energy_regen, "per second"},
          {"fuel", "Fuel", figures.fuel, ""},
          {"cargo", "Hold", figures.cargo, "t"},
          {"price", "Price", figures.price, "credits"}};
}

/// Where one field was written.
struct Source {
  std::string field;
  std::string mod;
  Origin origin;
};

/// Named tables merge key by key, so each of their keys has a source of its own.
void find_sources(const Value& table, const std::string& prefix, const Mods& mods, std::vector<Source>& sources) {
  for (const Value& member : table.members) {
    const Mod* mod = mods.owner(member.origin.file);
    if (member.items.empty() && !member.members.empty()) {
      find_sources(member, prefix + member.key + ".", mods, sources);
    } else {
      sources.push_back({prefix + member.key, mod != nullptr ? mod->id : "", member.origin});
    }
  }
}

Json to_json(const ShipDef& ship, const std::vector<Source>& sources) {
  Json json{{"id", ship.id}, {"name", ship.name}};
  for (const Row& row : rows_of(ship)) json[row.key] = json_number(row.value);
  json["sources"] = Json::object();
  for (const Source& source : sources)
    json["sources"][source.field] = {{"mod", source.mod}, {"file", source.origin.file}, {"line", source.origin.line}};
  return json;
}

void print_table(const ShipDef& ship, const std::vector<Source>& sources) {
  fmt::print("{}\n",
             printable(fmt::format("{} ({}){}{}", ship.name, ship.id, ship.role.empty() ? "" : ", ", ship.role)));
  if (!ship.description.empty()) fmt::print("{}\n", printable(ship.description));
  for (const Row& row : rows_of(ship)) {
    const std::string figure = row.value < 1000 ? fmt::format("{:.4g}", row.value) : grouped(row.value);
    const bool finite = std::isfinite(row.value);
    fmt::print("  {:<22}{:>11}{}{}\n", row.label, finite ? figure : "never", finite && *row.unit != '\0' ? " " : "",
               finite ? row.unit : "");
  }
  for (const OutfitDef* outfit : stock_outfits(ship)) fmt::print("  Fitted: {}\n", printable(outfit->name));
  fmt::print("Set by\n");
  for (const Source& source : sources)
    fmt::print("{}\n", printable(fmt::format("  {:<22}{:<14}{}:{}", source.field, source.mod + " ", source.origin.file,
                                             source.origin.line)));
}

/// An installed mod that is broken is left out, as the game would leave it. A broken mod on the command line
/// gives null.
std::shared_ptr<const GameData> load_as_played(const Options& options) {
  Diagnostics settings_faults;
  const ModReloader::Sources sources = sources_for(options, true, settings_faults);
  print_faults(settings_faults);
  const ModSet set =
      load_what_works(sources.base, list_mods(sources.folder, sources.choices, sources.command_line), sources.tracer);
  print_faults(set);
  const bool failed =
      std::ranges::any_of(set.entries, [](const ModEntry& entry) { return entry.from_command_line && !entry.loaded; });
  return failed ? nullptr : set.data;
}

void plot(const Catalog& catalog, const std::shared_ptr<const ShipDef>& ship, const std::string& file) {
  const Window window(Window::Kind::kOffScreen);
  Canvas canvas(window.renderer());
  TextRenderer type(canvas);
  canvas.begin();
  draw_ship_plot(canvas, type, catalog, ship);
  canvas.flush();
  save_png(window.capture(), file);
}

}  // namespace

int ship_command(const Options& options) {
  const std::shared_ptr<const GameData> data = load_as_played(options);
  if (!data) return kFailure;
  const auto ship = data->catalog.get<ShipDef>(options.subject);
  std::vector<Source> sources;
  find_sources(data->catalog.def_table<ShipDef>().tables.at(ship->id), "", *data->mods, sources);
  if (!options.plot.empty()) plot(data->catalog, ship, options.plot);
  options.json ? print_json(to_json(*ship, sources)) : print_table(*ship, sources);
  return kSuccess;
}

}  // namespace towline

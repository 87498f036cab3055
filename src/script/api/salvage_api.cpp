#include "script/api/salvage_api.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/polygon.hpp"
#include "core/strings.hpp"
#include "script/api/chart_api.hpp"
#include "script/api/player_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/vm/saved_tables.hpp"
#include "sim/economy/money.hpp"
#include "sim/pilots/tow_cue.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

int condition_of(lua_State* lua) {
  const Ship& ship = record_of(lua);
  push(lua, ship.def ? ship.condition() : 0.0);
  return 1;
}

int is_surveyed(lua_State* lua) {
  push(lua, record_of(lua).surveyed);
  return 1;
}

int reach_of(lua_State* lua) {
  const World& world = api_of(lua).world;
  const ShipId id = check_ship(lua, 1);
  push(lua, world.exists(id) ? bound_of(world.bodies, id.slot) : 0.0);
  return 1;
}

void push_find(lua_State* lua, ShipId id, const Mount& find) {
  const World& world = api_of(lua).world;
  const Ship& ship = world.ships[id.slot];
  const OutfitDef& def = *find.outfit;
  const Vec2 pos = sprite_point(world, id, find.at);
  lua_newtable(lua);
  set_field(lua, "id", def.id);
  set_field(lua, "name", def.name);
  set_field(lua, "description", def.description);
  set_field(lua, "tone", kFindToneNames.at(static_cast<std::size_t>(def.find.tone)));
  set_field(lua, "known", is_known(ship, find));
  set_field(lua, "pos", pos);
  if (!def.find.icon.empty()) set_field(lua, "icon", def.find.icon);
  if (!ship.def->sections.empty())
    set_field(lua, "section", ship.def->sections[nearest_section(world, id, pos).first].id);
  const auto state = std::ranges::find(ship.handler_states, def.id, &HandlerState::outfit);
  const SavedTable memory = state != ship.handler_states.end() ? state->memory : SavedTable{};
  for (const std::vector<KeyValue>& table : memory.tables)
    Sandbox::of(lua).charge(4.0 * static_cast<double>(table.size()));
  push_saved_table(lua, memory);
  lua_setfield(lua, -2, "memory");
}

int list_finds(lua_State* lua) {
  std::vector<Mount> finds = record_of(lua).mounts;
  std::erase_if(finds, std::not_fn(is_find));
  push_list(lua, finds, [&](const Mount& find) { push_find(lua, check_ship(lua, 1), find); });
  return 1;
}

int locate_section(lua_State* lua) {
  const Ship& ship = record_of(lua);
  const std::string_view id = check_text(lua, 2);
  lua_pushnil(lua);
  for (const Section& section : ship.def ? std::span(ship.def->sections) : std::span<const Section>()) {
    if (section.id == id) push(lua, sprite_point(api_of(lua).world, check_ship(lua, 1), centroid(section.outline)));
  }
  return 1;
}

int locate_seam(lua_State* lua) {
  const Ship& ship = record_of(lua);
  const std::string_view id = check_text(lua, 2);
  lua_pushnil(lua);
  for (const Seam& seam : ship.def ? std::span(ship.def->seams) : std::span<const Seam>()) {
    if (seam.id == id && seam_holds(ship, seam)) push(lua, seam_pos(api_of(lua).world, check_ship(lua, 1), seam));
  }
  return 1;
}

int add_find(lua_State* lua) {
  const AddFind command{check_ship(lua, 1), check_def<OutfitDef>(lua, 2),
                        lua_isnoneornil(lua, 3) ? "" : check_utf8(lua, 3, kMaxNameLength)};
  if (const auto& hull = record_of(lua).def; hull && !command.section.empty()) {
    std::vector<std::string> ids;
    for (const Section& section : hull->sections) ids.push_back(section.id);
    if (std::ranges::count(ids, command.section) == 0)
      throw Fault(
          fmt::format("the hull has no section '{}'{}", command.section, suggestion_or_list(command.section, ids)));
  }
  return submit_and_report(lua, command);
}

int remove_find(lua_State* lua) {
  return submit_and_report(lua, RemoveFind{check_ship(lua, 1), check_def<OutfitDef>(lua, 2)});
}

template <class Kind>
int order_for_ship(lua_State* lua) {
  return submit_and_report(lua, Kind{check_ship(lua, 1)});
}

int work_second_line(lua_State* lua) {
  return submit_and_report(lua,
                           WorkSecondLine{check_ship(lua, 1), lua_isnoneornil(lua, 2) ? ShipId{} : check_ship(lua, 2)});
}

constexpr std::array kLoadMembers{
    Member{"condition", condition_of, "number", "The share of its armour that is left, which scales its price."},
    Member{"surveyed", is_surveyed, "boolean", "Whether the player has [scanned](salvage.md#surveying) it."},
    Member{"reach", reach_of, "number", "How far the furthest part of its shape is from `pos`."},
    Member{"finds", guarded<list_finds>, "Find[]",
           "What is [aboard it, or the matter with it](salvage.md#finds-and-loads-with-character)."},
    Member{"section_pos", guarded<locate_section>, "fun(self: Ship, section: string): Vector?",
           "The middle of a section, or nil if the hull no longer has it."},
    Member{"seam_pos", guarded<locate_seam>, "fun(self: Ship, seam: string): Vector?",
           "The middle of a seam, or nil if it no longer holds."},
    Member{"add_find", guarded<add_find>, "fun(self: Ship, outfit: string, section?: string): boolean, string?",
           "Puts a find in a section, or in the middle of the hull. It stays with that section when the hull is cut. "
           "It is an error to name a section that the hull lacks."},
    Member{"remove_find", guarded<remove_find>, "fun(self: Ship, outfit: string): boolean, string?",
           "Takes a find away."},
    Member{"reveal", guarded<order_for_ship<Reveal>>, "fun(self: Ship): boolean, string?",
           "Has the player scan it at once, from any distance."},
    Member{"second_line", guarded<work_second_line>, "fun(self: Ship, target?: Ship): boolean, string?",
           "Fires the ship's [second line](salvage.md#gear) as `ship:harpoon` does the first, or lets it go if it is "
           "out."},
    Member{"let_go_first", guarded<order_for_ship<LetGoFirst>>, "fun(self: Ship): boolean, string?",
           "Lets go as the player's key does, which keeps a second line until it is the only one."},
};

int last_receipt(lua_State* lua) {
  const std::optional<Career>& career = api_of(lua).world.career;
  if (!career || !career->receipt) return 0;
  const Receipt& receipt = *career->receipt;
  lua_newtable(lua);
  set_field(lua, "number", static_cast<std::int64_t>(receipt.number));
  set_field(lua, "title", receipt.title);
  set_field(lua, "by_hand", receipt.by_hand);
  set_field(lua, "marks", receipt.marks);
  set_field(lua, "paid", receipt.paid);
  set_field(lua, "verdict", receipt.verdict);
  push_list(lua, receipt.records, [&](const Text& record) { push(lua, record); });
  lua_setfield(lua, -2, "records");
  push_list(lua, receipt.lines, [&](const ReceiptLine& line) {
    lua_newtable(lua);
    set_field(lua, "text", line.text);
    set_field(lua, "credits", line.credits);
    if (!line.note.empty()) set_field(lua, "note", line.note);
    if (line.marks) set_field(lua, "marks", *line.marks);
  });
  lua_setfield(lua, -2, "lines");
  return 1;
}

int personal_bests(lua_State* lua) {
  const std::optional<Career>& career = api_of(lua).world.career;
  const PersonalBests bests = career ? career->bests : PersonalBests{};
  lua_newtable(lua);
  set_field(lua, "berthed", bests.berthed);
  set_field(lua, "marks", bests.marks);
  set_field(lua, "paid", bests.paid);
  set_field(lua, "mass", bests.mass);
  set_field(lua, "pace", bests.pace);
  return 1;
}

Difficulty difficulty_now(lua_State* lua) {
  const std::optional<Career>& career = api_of(lua).world.career;
  return career ? career->difficulty : Difficulty{};
}

int difficulty_settings(lua_State* lua) {
  const Difficulty difficulty = difficulty_now(lua);
  const auto name = [](Level level) { return kLevelNames.at(static_cast<std::size_t>(level)); };
  lua_newtable(lua);
  set_field(lua, "aim", name(difficulty.aim));
  set_field(lua, "fragility", name(difficulty.fragility));
  set_field(lua, "damage", name(difficulty.damage));
  return 1;
}

int viewed_load(lua_State* lua) {
  push_ship(lua, load_in_view(api_of(lua).world));
  return 1;
}

int loads_on_line(lua_State* lua) {
  push_ships(lua, loads_in_tow(api_of(lua).world));
  return 1;
}

int current_cue(lua_State* lua) {
  const std::optional<TowCue> cue = tow_cue(api_of(lua).world);
  if (!cue) return 0;
  lua_newtable(lua);
  push_ship(lua, cue->load);
  lua_setfield(lua, -2, "load");
  set_field(lua, "change", cue->change);
  if (cue->crossing) set_field(lua, "crossing", *cue->crossing);
  if (!cue->berth) return 1;
  set_field(lua, "port", cue->berth->port->id());
  push_berth(lua, cue->berth->berth);
  lua_setfield(lua, -2, "berth");
  return 1;
}

constexpr std::array kSalvageViews{
    Member{"receipt", guarded<last_receipt>, "Receipt?",
           "The last [receipt](salvage.md#receipts) that the player got."},
    Member{"bests", personal_bests, "Bests", "The player's best figures for loads that were brought in by hand."},
    Member{"difficulty", difficulty_settings, "Difficulty",
           "The pilot's [difficulty settings](playing.md#difficulty)."},
    Member{"loads", guarded<loads_on_line>, "Ship[]",
           "The loose things without power that are tied to the player's ship."},
    Member{"load_in_view", viewed_load, "Ship?", "The load that the HUD describes."},
    Member{"cue", guarded<current_cue>, "Cue?", "What the HUD says of a load that has somewhere to go in this system."},
};

Command approach_spot(lua_State* lua) {
  if (lua_isnoneornil(lua, 1)) return Approach{};
  if (lua_istable(lua, 1)) return Approach{Spot{{}, check_vector(lua, 1), 0, tr("the mark")}};
  const ShipId ship = check_ship(lua, 1);
  const World& world = api_of(lua).world;
  if (!world.exists(ship)) throw Fault("the ship is gone");
  return Approach{Spot{ship, {}, 0, world.ships[ship.slot].name()}};
}

Command mark_point(lua_State* lua) {
  return lua_isnoneornil(lua, 1) ? MarkSpot{} : MarkSpot{Spot{{}, check_vector(lua, 1), 0, tr("the mark")}};
}

Command change_difficulty(lua_State* lua) {
  SetDifficulty command{difficulty_now(lua)};
  read_options(lua, 1, "player.set_difficulty", [&](Schema& s) { walk_difficulty(s, command.difficulty); });
  return command;
}

constexpr std::array kSalvageActions{
    Member{"go_to", guarded<action<approach_spot>>, "fun(place?: Ship|Point): boolean, string?",
           "Engages the [autopilot](playing.md#the-autopilot) for a ship or a point in this system, or with none for "
           "whatever the key would. It returns at once."},
    Member{"mark", guarded<action<mark_point>>, "fun(place?: Point): boolean, string?",
           "Marks a point on the map of this system, or with nil none."},
    Member{"land", guarded<action<plain_command<Land>>>, "fun(): boolean, string?",
           "Engages the autopilot for a port in this system, as the key does."},
    Member{"match_target", guarded<action<plain_command<MatchTarget>>>, "fun(): boolean, string?",
           "Has the Match assist keep station on the target, or stops it doing so."},
    Member{"strip", guarded<action<command_for_ship<StripSalvage>>>, "fun(load: Ship): boolean, string?",
           "Has the salvage yard strip a load from `player.towed`."},
    Member{"return_salvage", guarded<action<command_for_ship<ReturnSalvage>>>, "fun(load: Ship): boolean, string?",
           "Returns a load from `player.towed` to its owner."},
    Member{"set_difficulty", guarded<action<change_difficulty>>, "fun(levels: Difficulty): boolean, string?",
           "Changes the pilot's difficulty settings."},
};

/// Sets the field `strip` of the appraisal on top of the stack, if there is anything to take.
void set_strippings(lua_State* lua, ShipId id) {
  const World& world = api_of(lua).world;
  const Strippings taken = strippings_of(world, world.ships[id.slot]);
  if (taken.outfits.empty() && taken.cargo.empty()) return;
  lua_newtable(lua);
  set_field(lua, "paid", quote_deal(world, id, Deal::kStrip).paid);
  push_list(lua, taken.outfits, [&](const auto& outfit) { push_text(lua, outfit->id); });
  lua_setfield(lua, -2, "outfits");
  lua_newtable(lua);
  for (const CargoItem& lot : taken.cargo) set_field(lua, lot.commodity->id.c_str(), lot.tonnes);
  lua_setfield(lua, -2, "cargo");
  lua_setfield(lua, -2, "strip");
}

}  // namespace

std::span<const Member> load_members() { return kLoadMembers; }
std::span<const Member> salvage_views() { return kSalvageViews; }
std::span<const Member> salvage_actions() { return kSalvageActions; }

int appraise_load(lua_State* lua) {
  const World& world = api_of(lua).world;
  const ShipId id = check_ship(lua, 1);
  if (!world.exists(id)) return 0;
  const Ship& load = world.ships[id.slot];
  lua_newtable(lua);
  set_field(lua, "worth", to_credits(std::round(salvage_worth(world, load))));
  if (const FactionDef* owner = owner_of(world, load)) set_field(lua, "owner", owner->id);
  const PortEntry* yard = port_of(world);
  if (yard == nullptr || !world.exists(world.player)) return 1;
  const Receipt sale = quote_deal(world, id, Deal::kSell);
  set_field(lua, "offer", sale.paid);
  set_field(lua, "marks", sale.marks);
  set_field(lua, "by_hand", sale.by_hand);
  if (check_command(world, ReturnSalvage{id}).empty())
    set_field(lua, "finders_fee", quote_deal(world, id, Deal::kReturn).paid);
  if (const auto hull = restored_hull(world, load)) {
    set_field(lua, "restoration", restoration_cost(world, id));
    set_field(lua, "restores", hull->id);
  }
  set_strippings(lua, id);
  if (const Refusal refusal = purchase_refusal(world, *yard, load); !refusal.empty()) {
    push_message(lua, refusal);
    lua_setfield(lua, -2, "refusal");
  }
  return 1;
}

void walk_difficulty(Schema& s, Difficulty& difficulty) {
  s.choice({"aim", "How far harpoons and guns swing to aim by themselves.", "as it is"}, difficulty.aim, kLevelNames);
  s.choice({"fragility", "How easily loads are harmed.", "as it is"}, difficulty.fragility, kLevelNames);
  s.choice({"damage", "How much damage the player's ship takes.", "as it is"}, difficulty.damage, kLevelNames);
}

}  // namespace towline

#include "script/tools/api_tables.hpp"

#include "script/api/field_api.hpp"
#include "script/api/order_api.hpp"
#include "script/api/salvage_api.hpp"
#include "script/api/scene_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/ship_changes.hpp"
#include "script/api/ship_staging.hpp"
#include "script/api/spawn_api.hpp"
#include "script/api/tether_api.hpp"
#include "script/host/panel_rows.hpp"
#include "script/host/scenario_api.hpp"

namespace towline {
namespace {

template <class Record>
std::vector<FieldDoc> rows_of(void (*walk)(Schema&, Record&), Record record = {}) {
  return Schema::document([&](Schema& s) { walk(s, record); });
}

std::vector<FieldDoc> document_question() {
  Question question;
  std::vector<Page> pages;
  return Schema::document([&](Schema& s) { walk_question(s, question, pages); });
}

FieldDoc result_field(const char* name, const char* lua_type, const char* meaning) {
  return {.name = name, .meaning = meaning, .lua_type = lua_type};
}

}  // namespace

std::vector<ApiTable> option_tables() {
  return {{"SpawnOptions", "For `world.spawn`.", document_spawn_options()},
          {"FleetOptions", "For `world.fleet`.", document_fleet_options()},
          {"TetherOptions", "For `world.tether`.", rows_of(walk_tie)},
          {"WellOptions", "For `world.well`.", rows_of(walk_well_options)},
          {"CurrentOptions", "For `world.current`.", rows_of(walk_current_options)},
          {"HardPlaceOptions", "For `world.hard_place`.", rows_of(walk_hard_place_options)},
          {"Difficulty", "For `player.set_difficulty`, and from `player.difficulty`.", rows_of(walk_difficulty)},
          {"Controls", "For `ship:control`.", rows_of(walk_controls)},
          {"Placing", "For `ship:place`.", rows_of(walk_place_options)},
          {"Filter", "For `ship:nearest` and `ship:nearby`.", rows_of(walk_filter)},
          {"ShipSettings", "For `ship:set`.", rows_of(walk_ship_settings)},
          {"Modifier", "For `ship:modify`.", rows_of(walk_modifier)},
          {"EffectOptions", "For `world.effect`.", rows_of(walk_effect_options)},
          {"Permissions", "For `player.allow`.", rows_of(walk_permissions)},
          {"Question", "For `mission.ask`.", document_question()},
          {"Row", "What the `show` of a [HUD panel or port tab](interface.md) returns a list of.", document_rows()},
          {"Terms", "What a mission's `setup` may return.", rows_of(walk_terms)},
          {"NewGame", "For `game.new`.", rows_of(walk_new_pilot, NewPilot{"Pilot"})}};
}

std::vector<ApiTable> result_tables() {
  return {
      {"Vector",
       "A position or a velocity. A function that takes a `Point` accepts either a `Vector` or `{ x, y }`.",
       {
           result_field("x", "number", "The component to the right."),
           result_field("y", "number", "The upward component."),
       }},
      {"Event",
       "The table `e` that a handler gets. [Events](missions.md#events) lists the fields that each event has.",
       {
           result_field("ship", "Ship", "The ship that the event is about."),
           result_field("target", "Ship", "What was hooked, delivered, hit or approached."),
           result_field("by", "Ship", "The ship that caused the event, if any did."),
           result_field("pos", "Vector", "Where the event happened, for the handlers of ships and outfits."),
           result_field("tether", "Tether", "The line that the event is about."),
           result_field("seam", "string", "The id of the seam that parted."),
           result_field("piece", "Ship", "The piece that came away when a seam parted, if one did."),
           result_field("port", "string", "The id of the port."),
           result_field("system", "string", "The id of the system."),
           result_field("damage", "number", "The damage done to the shield or the armour."),
           result_field("commodity", "string", "The id of the commodity that was traded."),
           result_field("tonnes", "integer", "The tonnes bought. The number is negative for a sale."),
           result_field("name", "string",
                        "The name that was given to `mission.watch`, or that of a load that is gone."),
           result_field("deal", R"("sell"|"strip"|"return"|"restore")", "What the player did with a load at a yard."),
           result_field("hull", "string", "The id of that load's definition."),
           result_field("faction", "string?", "The id of that load's owner."),
           result_field("stolen", "boolean", "Whether it was a ship that the player had disabled."),
           result_field("credits", "integer", "How the deal changed the player's money."),
           result_field("price", "number", "The price of that load when new."),
           result_field("choice", "string|integer", "The `id` of the player's choice, or else its number."),
           result_field("value", "string|integer", "What the player typed for `mission.ask`."),
           result_field("contraband", "table<string, integer>?",
                        "What a scan found, in tonnes by commodity, if it found any."),
           result_field("weapon", "string", "The id of the weapon that fired or struck."),
       }},
      {"Date",
       "From `world.date`.",
       {
           result_field("year", "integer", "The year."),
           result_field("month", "integer", "The month, from 1."),
           result_field("day", "integer", "The day of the month, from 1."),
           result_field("days", "integer", "How many whole days have passed since the game began."),
           result_field("text", "Text", "The date as players see it."),
       }},
      {"Active",
       "One of `ship.actives`.",
       {
           result_field("id", "string", "The outfit's id."),
           result_field("name", "string", "The outfit's name, as players see it."),
           result_field("on", "boolean", "Whether the outfit is on."),
           result_field("ready", "boolean", "Whether the outfit can be used now."),
           result_field("left", "number", "The seconds until the outfit goes off, or has cooled down."),
           result_field("period", "number", "What `left` counts down from."),
           result_field("use", R"("never"|"attack"|"flee")", "When pilots should use the outfit."),
           result_field("range", "number", "How near their enemy should be."),
       }},
      {"Appraisal",
       "From `world.appraise`. The fields from `offer` on are there only while the player is in port.",
       {
           result_field("worth", "integer", "What a yard usually pays for the load as it is, before any bonus."),
           result_field("owner", "string?", "The id of the faction that would take the load back."),
           result_field("offer", "integer", "What this port's yard would pay now, with the bonuses."),
           result_field("marks", "number", "The marks that the receipt would give."),
           result_field("by_hand", "boolean", "Whether the load was berthed by hand."),
           result_field("finders_fee", "integer?", "What returning the load would pay, if it can be returned."),
           result_field("strip", "{ paid: integer, outfits: string[], cargo: table<string, integer> }?",
                        "What stripping the load would give, if there is anything in it."),
           result_field("restoration", "integer?", "What it would cost to keep the load, if it can be made to fly."),
           result_field("restores", "string?", "The id of the ship that it would then be."),
           result_field("refusal", "Text?", "Why the yard will not buy the load."),
       }},
      {"Find",
       "One of `ship.finds`.",
       {
           result_field("id", "string", "The id of the find's outfit."),
           result_field("name", "string", "The find's name, as players see it."),
           result_field("description", "string", "The outfit's description."),
           result_field("tone", R"("note"|"prize"|"hazard")", "How the find is marked."),
           result_field("icon", "string?", "The find's picture."),
           result_field("known", "boolean", "Whether the player knows of the find."),
           result_field("pos", "Vector", "Where the find is."),
           result_field("section", "string?", "The id of the section that the find is in."),
           result_field("memory", "table", "A copy of what the find's handlers remember."),
       }},
      {"Berth",
       "A [berth](salvage.md#berths).",
       {
           result_field("pos", "Vector", "The middle of the berth."),
           result_field("heading", "number", "Which way the arms lie."),
           result_field("radius", "number", "Half the gap between the arms."),
       }},
      {"Cue",
       "From `player.cue`.",
       {
           result_field("load", "Ship", "The load that is being guided."),
           result_field("change", "Vector", "The change of velocity that the HUD's pointer asks for."),
           result_field("port", "string?",
                        "The id of the port that the load is bound for, unless it is bound for a mark."),
           result_field("berth", "Berth?", "That port's berth."),
           result_field("crossing", "number?",
                        "How far to the left of the berth's centre the load's course passes, if it is closing."),
       }},
      {"Receipt",
       "From `player.receipt`.",
       {
           result_field("number", "integer", "How many receipts the player has had, with this one."),
           result_field("title", "string", "The name of the load or the mission."),
           result_field("by_hand", "boolean", "Whether the load was brought in by hand."),
           result_field("marks", "number", "The marks out of ten, which go by halves."),
           result_field("paid", "integer", "What was paid."),
           result_field("lines", "{ text: string, credits: integer, note: string?, marks: number? }[]",
                        "The lines of the sum. Their credits add up to `paid`, and their marks to `marks`."),
           result_field("verdict", "string", "The word from the yard."),
           result_field("records", "string[]", "The personal bests that were set."),
       }},
      {"Bests",
       "From `player.bests`.",
       {
           result_field("berthed", "integer", "How many loads the player has brought in by hand."),
           result_field("marks", "number", "The best marks."),
           result_field("paid", "integer", "The best pay."),
           result_field("mass", "number", "The heaviest load."),
           result_field("pace", "number", "The best mean speed over a full haul."),
       }},
      {"KnownLoad",
       "From `world.adrift`.",
       {
           result_field("serial", "integer", "The load's `serial`."),
           result_field("ship", "Ship?", "The load itself, if it is in the player's system."),
           result_field("name", "Text", "The name that players see."),
           result_field("hull", "string", "The id of the load's definition."),
           result_field("system", "string", "The id of the system that it is in."),
           result_field("pos", "Vector", "Where it is."),
           result_field("mass", "number", "Its mass."),
           result_field("worth", "integer", "What a yard usually pays for it."),
           result_field("since", "number",
                        "The game time at which the player was last in its system, or at which it appeared."),
           result_field("handled", "boolean", "Whether the player has towed or cut it."),
       }},
      {"FieldStock",
       "From `world.fields`.",
       {
           result_field("id", "string", "The field's id."),
           result_field("system", "string", "The id of its system."),
           result_field("name", "string", "The name that players see."),
           result_field("rocky", "boolean", "Whether most of its objects are rocks."),
           result_field("left", "integer", "How many of its objects are still in it."),
           result_field("total", "integer", "How many it has when it is full."),
       }},
      {"Landmark",
       "A planet, station or jump beacon. It is a `Vector` too.",
       {
           result_field("id", "string", "The id of the planet or station, or of the system that a beacon leads to."),
           result_field("x", "number", "The landmark's x coordinate."),
           result_field("y", "number", "The landmark's y coordinate."),
       }},
      {"Chart",
       "The facts about a system, from `world.chart`.",
       {
           result_field("id", "string", "The system's id."),
           result_field("name", "string", "The system's name, as players see it."),
           result_field("region", "string", "The name of the part of the map that the system is in."),
           result_field("pos", "Vector", "The system's place on the galaxy map."),
           result_field("faction", "string?", "The id of the faction that owns the system."),
           result_field("links", "string[]", "The systems one jump away."),
           result_field("ports", "string[]", "The ids of the system's ports."),
           result_field("beacons", "Landmark[]", "The system's beacons, where jumps start and end."),
           result_field("fields", "{ x: number, y: number, radius: number }[]", "The system's rock and wreck fields."),
       }},
      {"PortFacts",
       "The facts about a port, from `world.port`.",
       {
           result_field("id", "string", "The port's id."),
           result_field("name", "string", "The port's name, as players see it."),
           result_field("system", "string", "The id of the system that the port is in."),
           result_field("pos", "Vector", "The port's position in its system."),
           result_field("faction", "string?", "The id of the faction that owns the port."),
           result_field("tags", "table<string, boolean>", "True for each tag that the port has."),
           result_field("salvage", "number",
                        "How many times the usual price the port's salvage yard pays, or 0 if it has no yard."),
           result_field("berths", "Berth[]", "Where the port takes loads that are flown in by hand."),
           result_field("closed", "boolean", "Whether the port is closed to the player."),
           result_field("known", "boolean", "Whether the player knows the port's prices."),
           result_field("outfits", "string[]", "The ids of the outfits for sale."),
           result_field("ships", "string[]", "The ids of the ships for sale."),
           result_field("escorts", "string[]", "The ids of the ships for hire as escorts."),
           result_field("market", "table<string, { demand: number, buy: integer, sell: integer }>",
                        "The demand for each commodity, and the prices of one tonne."),
       }},
      {"MissionFacts",
       "From `player.offers` and `player.missions`. The fields from `stage` on are only for a mission that is under "
       "way.",
       {
           result_field("id", "string", "The mission's id, which is its file's name."),
           result_field("number", "integer", "A number that tells apart two missions from the same file."),
           result_field("state", "\"offered\"|\"active\"|\"suspended\"", "The mission's state."),
           result_field("title", "string", "The mission's title, as players see it."),
           result_field("text", "string", "The mission's description, as players see it."),
           result_field("reward", "integer", "What the mission will pay."),
           result_field("jumps", "integer",
                        "The number of jumps from here, through the places that the mission's stages name."),
           result_field("cargo", "table<string, integer>", "The mission's own cargo, in tonnes by commodity."),
           result_field("m", "table", "A copy of the mission's table `m`."),
           result_field("refusal", "string?", "Why the offer cannot be accepted."),
           result_field("pages", "string[]?", "The pages of the offer's talk."),
           result_field("choices", "string[]?", "The replies that the offer's talk allows."),
           result_field("warning", "string?", "What stands in the way of an offer that can be accepted anyway."),
           result_field("stage", "integer", "The current stage's number."),
           result_field("stage_id", "string?", "The current stage's id, if it has one."),
           result_field("turn", "integer", "How many stages the mission has started."),
           result_field("objective", "string", "The current objective, as the HUD shows it."),
           result_field("time_left", "number?", "The seconds left before the deadline, as the HUD shows them."),
           result_field("markers", "{ system: string, port: string?, ship: Ship?, pos: Vector? }[]",
                        "The places that are marked, starting with the place to go to first."),
           result_field("goal", "Goal", "The current stage's goal, or nil if that stage is not loaded."),
           result_field("fault", "string?", "Why the mission is suspended."),
       }},
      {"Goal",
       "What a stage asks for.",
       {
           result_field("kind", "string", "The kind of goal, such as `\"tow\"`, or `\"none\"`."),
           result_field("ships", "Ship[]", "The goal's ships that are left."),
           result_field("port", "string?", "The id of the goal's port, or nil if any port will do."),
           result_field("system", "string?", "The id of the system where the stage happens."),
           result_field("pos", "Vector?", "The point that the stage marks in its system."),
           result_field("range", "number", "How near counts as arriving."),
           result_field("cargo", "table<string, integer>", "The cargo that the stage asks the player to deliver."),
           result_field("events", "table<string, boolean>", "True for each event that the stage handles."),
       }},
      {"Course",
       "From `player.course`.",
       {
           result_field("load", "Ship", "The load to be towed."),
           result_field("gates", "Vector[]", "The positions of the gates, in order."),
           result_field("bay", "Vector", "The position of the bay, where the course ends."),
           result_field("tasks", "integer", "How many of the course's tasks are still to be done."),
           result_field("passed", "integer", "How many gates the load has passed."),
           result_field("time", "number", "The seconds on the course's clock."),
           result_field("finished", "boolean", "Whether the load has been brought into the bay."),
           result_field("cue", "Vector", "The change of velocity that the HUD's pointer asks for."),
       }}};
}

}  // namespace towline

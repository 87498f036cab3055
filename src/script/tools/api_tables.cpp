#include "script/tools/api_tables.hpp"

#include "script/api/order_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/ship_changes.hpp"
#include "script/api/spawn_api.hpp"
#include "script/api/tether_api.hpp"
#include "script/host/scenario_api.hpp"

namespace towline {
namespace {

template <class Record>
std::vector<FieldDoc> rows_of(void (*walk)(Schema&, Record&), Record record = {}) {
  return Schema::document([&](Schema& s) { walk(s, record); });
}

FieldDoc result_field(const char* name, const char* lua_type, const char* meaning) {
  return {.name = name, .meaning = meaning, .lua_type = lua_type};
}

}  // namespace

std::vector<ApiTable> option_tables() {
  return {{"SpawnOptions", "For `world.spawn`.", document_spawn_options()},
          {"FleetOptions", "For `world.fleet`.", document_fleet_options()},
          {"TetherOptions", "For `world.tether`.", rows_of(walk_tie)},
          {"Controls", "For `ship:control`.", rows_of(walk_controls)},
          {"Placing", "For `ship:place`.", rows_of(walk_place_options)},
          {"Filter", "For `ship:nearest` and `ship:nearby`.", rows_of(walk_filter)},
          {"Terms", "What a mission's `setup` may return.", rows_of(walk_terms)},
          {"NewGame", "For `game.new`.", rows_of(walk_new_pilot, NewPilot{"Pilot"})}};
}

std::vector<ApiTable> result_tables() {
  return {{"Vector",
           "A place or a velocity. Where a `Point` is wanted, `{ x, y }` does as well.",
           {
               result_field("x", "number", "To the right."),
               result_field("y", "number", "Up."),
           }},
          {"Event",
           "What a mission's handler gets. [Events](missions.md#events) says which have what.",
           {
               result_field("ship", "Ship", "The one that it is about."),
               result_field("target", "Ship", "What was hooked, delivered, hit or approached."),
               result_field("by", "Ship", "Who did it, if anyone."),
               result_field("pos", "Vector", "Where it happened, for the handlers of ships and outfits."),
               result_field("tether", "Tether", "The line."),
               result_field("port", "string", "Its id."),
               result_field("system", "string", "Its id."),
               result_field("damage", "number", "To the shield or the armour."),
               result_field("commodity", "string", "Its id."),
               result_field("tonnes", "integer", "Bought, or if negative sold."),
               result_field("name", "string", "As given to `mission.watch`."),
               result_field("choice", "string|integer", "The reply's `id`, or else its place."),
           }},
          {"Landmark",
           "A point with a name.",
           {
               result_field("id", "string", "Of the planet or station, or of the system beyond a beacon."),
               result_field("x", "number", "Where it is."),
               result_field("y", "number", "Where it is."),
           }},
          {"Chart",
           "From `world.chart`.",
           {
               result_field("id", "string", "The system's."),
               result_field("name", "string", "As players see it."),
               result_field("region", "string", "As players see it."),
               result_field("pos", "Vector", "On the galaxy map."),
               result_field("faction", "string?", "Its owner."),
               result_field("links", "string[]", "The systems one jump away."),
               result_field("ports", "string[]", "Their ids."),
               result_field("beacons", "Landmark[]", "Where jumps start and end."),
               result_field("fields", "{ x: number, y: number, radius: number }[]", "Its rock and wreck fields."),
           }},
          {"PortFacts",
           "From `world.port`.",
           {
               result_field("id", "string", "The port's."),
               result_field("name", "string", "As players see it."),
               result_field("system", "string", "Where it is."),
               result_field("pos", "Vector", "In that system."),
               result_field("faction", "string?", "Its owner."),
               result_field("tags", "table<string, boolean>", "True for each that it has."),
               result_field("salvage", "number", "How well its yard pays, or 0."),
               result_field("closed", "boolean", "To the player."),
               result_field("known", "boolean", "Whether the player knows its prices."),
               result_field("outfits", "string[]", "For sale."),
               result_field("ships", "string[]", "For sale."),
               result_field("escorts", "string[]", "For hire."),
               result_field("market", "table<string, { demand: number, buy: integer, sell: integer }>",
                            "For one tonne, by commodity."),
           }},
          {"MissionFacts",
           "From `player.offers` and `player.missions`. The fields from `stage` on are for one under way.",
           {
               result_field("id", "string", "Its file's name."),
               result_field("number", "integer", "Tells two of one file apart."),
               result_field("state", "\"offered\"|\"active\"|\"suspended\"", "How it stands."),
               result_field("title", "string", "As players see it."),
               result_field("text", "string", "As players see it."),
               result_field("reward", "integer", "What it will pay."),
               result_field("jumps", "integer", "From here, through the places that its stages name."),
               result_field("cargo", "table<string, integer>", "The mission's own."),
               result_field("m", "table", "A copy."),
               result_field("refusal", "string?", "Why the offer cannot be accepted."),
               result_field("stage", "integer", "Its place in the list."),
               result_field("stage_id", "string?", "If it has one."),
               result_field("turn", "integer", "How many stages it has started."),
               result_field("objective", "string", "As on the HUD."),
               result_field("time_left", "number?", "As on the HUD."),
               result_field("markers", "{ system: string, port: string?, ship: Ship?, pos: Vector? }[]",
                            "The one to go to first is first."),
               result_field("goal", "Goal", "Nil if its stage is not loaded."),
               result_field("fault", "string?", "Why it is suspended."),
           }},
          {"Goal",
           "What a stage asks for.",
           {
               result_field("kind", "string", "Such as `\"tow\"`, or `\"none\"`."),
               result_field("ships", "Ship[]", "Those that are left."),
               result_field("port", "string?", "Nil for any."),
               result_field("system", "string?", "Where it happens."),
               result_field("pos", "Vector?", "In that system."),
               result_field("range", "number", "How near is near enough."),
               result_field("cargo", "table<string, integer>", "The stage's, to deliver."),
               result_field("events", "table<string, boolean>", "True for each that the stage handles."),
           }},
          {"Course",
           "From `player.course`.",
           {
               result_field("load", "Ship", "What is to be towed."),
               result_field("gates", "Vector[]", "In order."),
               result_field("bay", "Vector", "Where it ends."),
               result_field("passed", "integer", "How many gates."),
               result_field("time", "number", "On the clock."),
               result_field("finished", "boolean", "The load is in the bay."),
               result_field("cue", "Vector", "The change of velocity that the HUD's pointer asks for."),
           }}};
}

}  // namespace towline

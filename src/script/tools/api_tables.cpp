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

FieldDoc shape(const char* name, const char* lua_type, const char* meaning) {
  return {.name = name, .meaning = meaning, .lua_type = lua_type};
}

}  // namespace

std::vector<ApiTable> option_tables() {
  return {{"SpawnOptions", "For `world.spawn`.", document_spawn_options()},
          {"FleetOptions", "For `world.fleet`.", document_fleet_options()},
          {"TetherOptions", "For `world.tether`.", rows_of(walk_tie)},
          {"Controls", "For `ship:control`.", rows_of(walk_controls)},
          {"Placing", "For `ship:place`.", rows_of(walk_placing)},
          {"Filter", "For `ship:nearest` and `ship:nearby`.", rows_of(walk_filter)},
          {"Terms", "What a mission's `setup` may return.", rows_of(walk_terms)},
          {"NewGame", "For `game.new`.", rows_of(walk_new_pilot, NewPilot{"Pilot"})}};
}

std::vector<ApiTable> result_tables() {
  return {{"Vector",
           "A place or a velocity. Where a `Point` is wanted, `{ x, y }` does as well.",
           {
               shape("x", "number", "To the right."),
               shape("y", "number", "Up."),
           }},
          {"Event",
           "What a mission's handler gets. [Events](missions.md#events) says which have what.",
           {
               shape("ship", "Ship", "The one that it is about."),
               shape("target", "Ship", "What was hooked, delivered, hit or approached."),
               shape("by", "Ship", "Who did it, if anyone."),
               shape("pos", "Vector", "Where it happened, for the handlers of ships and outfits."),
               shape("tether", "Tether", "The line."),
               shape("port", "string", "Its id."),
               shape("system", "string", "Its id."),
               shape("damage", "number", "To the shield or the armour."),
               shape("commodity", "string", "Its id."),
               shape("tonnes", "integer", "Bought, or if negative sold."),
               shape("name", "string", "As given to `mission.watch`."),
               shape("choice", "string|integer", "The reply's `id`, or else its place."),
           }},
          {"Landmark",
           "A point with a name.",
           {
               shape("id", "string", "Of the planet or station, or of the system beyond a beacon."),
               shape("x", "number", "Where it is."),
               shape("y", "number", "Where it is."),
           }},
          {"Chart",
           "From `world.chart`.",
           {
               shape("id", "string", "The system's."),
               shape("name", "string", "As players see it."),
               shape("region", "string", "As players see it."),
               shape("pos", "Vector", "On the galaxy map."),
               shape("faction", "string?", "Its owner."),
               shape("links", "string[]", "The systems one jump away."),
               shape("ports", "string[]", "Their ids."),
               shape("beacons", "Landmark[]", "Where jumps start and end."),
               shape("fields", "{ x: number, y: number, radius: number }[]", "Its rock and wreck fields."),
           }},
          {"PortFacts",
           "From `world.port`.",
           {
               shape("id", "string", "The port's."),
               shape("name", "string", "As players see it."),
               shape("system", "string", "Where it is."),
               shape("pos", "Vector", "In that system."),
               shape("faction", "string?", "Its owner."),
               shape("tags", "table<string, boolean>", "True for each that it has."),
               shape("salvage", "number", "How well its yard pays, or 0."),
               shape("closed", "boolean", "To the player."),
               shape("known", "boolean", "Whether the player knows its prices."),
               shape("outfits", "string[]", "For sale."),
               shape("ships", "string[]", "For sale."),
               shape("escorts", "string[]", "For hire."),
               shape("market", "table<string, { demand: number, buy: integer, sell: integer }>",
                     "For one tonne, by commodity."),
           }},
          {"MissionFacts",
           "From `player.offers` and `player.missions`. The fields from `stage` on are for one under way.",
           {
               shape("id", "string", "Its file's name."),
               shape("number", "integer", "Tells two of one file apart."),
               shape("state", "\"offered\"|\"active\"|\"suspended\"", "How it stands."),
               shape("title", "string", "As players see it."),
               shape("text", "string", "As players see it."),
               shape("reward", "integer", "What it will pay."),
               shape("jumps", "integer", "From here, through the places that its stages name."),
               shape("cargo", "table<string, integer>", "The mission's own."),
               shape("m", "table", "A copy."),
               shape("refusal", "string?", "Why the offer cannot be accepted."),
               shape("stage", "integer", "Its place in the list."),
               shape("stage_id", "string?", "If it has one."),
               shape("turn", "integer", "How many stages it has started."),
               shape("objective", "string", "As on the HUD."),
               shape("time_left", "number?", "As on the HUD."),
               shape("markers", "{ system: string, port: string?, ship: Ship?, pos: Vector? }[]",
                     "The one to go to first is first."),
               shape("goal", "Goal", "Nil if its stage is not loaded."),
               shape("fault", "string?", "Why it is suspended."),
           }},
          {"Goal",
           "What a stage asks for.",
           {
               shape("kind", "string", "Such as `\"tow\"`, or `\"none\"`."),
               shape("ships", "Ship[]", "Those that are left."),
               shape("port", "string?", "Nil for any."),
               shape("system", "string?", "Where it happens."),
               shape("pos", "Vector?", "In that system."),
               shape("range", "number", "How near is near enough."),
               shape("cargo", "table<string, integer>", "The stage's, to deliver."),
               shape("events", "table<string, boolean>", "True for each that the stage handles."),
           }},
          {"Course",
           "From `player.course`.",
           {
               shape("load", "Ship", "What is to be towed."),
               shape("gates", "Vector[]", "In order."),
               shape("bay", "Vector", "Where it ends."),
               shape("passed", "integer", "How many gates."),
               shape("time", "number", "On the clock."),
               shape("finished", "boolean", "The load is in the bay."),
               shape("cue", "Vector", "The change of velocity that the HUD's pointer asks for."),
           }}};
}

}  // namespace towline

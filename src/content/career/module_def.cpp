#include "content/career/module_def.hpp"

#include "content/career/rank_def.hpp"
#include "content/schema/schema.hpp"

namespace towline {
namespace {

void walk_port_changes(Schema& s, PortChanges& adds) {
  s.shown_text({"description", "Replaces what the player reads on landing."}, adds.description, kMaxProseLength);
  s.texts({"tags", "Tags for the port, which can give it shops."}, adds.tags);
  s.number({"salvage", "Adds to the port's `salvage`."}, adds.salvage, {0, 10});
  s.number({"size", "Adds to the port's `size`."}, adds.size, {0, 1000});
  s.whole({"stores", "Adds to the port's `stores`."}, adds.stores, {0, 100});
  s.number({"mending", "Adds to the port's `mending`."}, adds.mending, {0, 1, "per second"});
  s.number({"upkeep", "Multiplies the port's `upkeep`."}, adds.upkeep, {0, 10});
}

}  // namespace

void walk(Schema& s, ModuleDef& module) {
  s.shown_text({"name", "The name that players see.", kRequired}, module.name, kMaxNameLength);
  s.shown_text({"description", "What the module does."}, module.description, kMaxProseLength);
  s.reference({"port", "The port that it is built on to.", kRequired}, module.port, "ports");
  s.number({"price", "What it costs to order."}, module.price, {0, 1e15, "credits"});
  walk_needed_rank(s, "The rank that the player needs to order it.", module.rank);
  s.references({"after", "Modules that must be built first."}, module.after, ModuleDef::kFolder);
  s.reference({"object", "What is towed home, and then drawn on the port.", "it is built at once"}, module.object,
              "objects");
  s.reference({"from", "The system where it is collected.", "the port's"}, module.from, "systems");
  s.reference({"find", "A [find](salvage.md#finds-and-loads-with-character) that it has on the way."}, module.find,
              "outfits");
  s.point({"pos", "Where it stands, from the middle of the port."}, module.pos, {.high = 1e4, .unit = "m"});
  s.number({"heading", "Which way it points there."}, module.heading, {-360, 360, "°"});
  s.whole({"bunks", "How many more skippers the player can hire."}, module.bunks, {0, 100});
  s.record({"adds"}, [&](Schema& adds) { walk_port_changes(adds, module.adds); });
}

}  // namespace towline

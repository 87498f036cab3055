#include "content/career/rank_def.hpp"

#include "content/schema/schema.hpp"

namespace towline {

void walk(Schema& s, RankDef& rank) {
  s.shown_text({"name", "The name that players see.", kRequired}, rank.name, kMaxNameLength);
  s.shown_text({"description", "What the rank opens."}, rank.description, kMaxProseLength);
  s.number({"tonnes", "The tonnage that earns it."}, rank.tonnes, {0, 1e15, "t"});
  s.number({"marks", "The total of marks that it also needs."}, rank.marks, {0, 1e15});
  s.number({"load", "While this is the player's highest rank, each load adds at most this much tonnage.", kRequired},
           rank.load, {1, 1e9, "t"});
}

void walk_needed_rank(Schema& s, std::string_view meaning, std::string& rank) {
  s.reference({"rank", meaning}, rank, RankDef::kFolder);
}

}  // namespace towline

#include "content/outfit_def.hpp"

#include "content/schema.hpp"

namespace towline {
namespace {

void walk_harpoon(Schema& s, HarpoonSpec& harpoon) {
  s.number({"range", "How far from the ship it can bite.", kRequired}, harpoon.range, {5, 5000, "m"});
  s.number({"strength", "The tension at which its line parts.", kRequired}, harpoon.strength, {0.001, 1e15, "kN"});
  walk_line(s, harpoon.stiffness, harpoon.damping, harpoon.max_stretch);
  s.number({"line_mass", "The mass of its line."}, harpoon.line_mass, {1e-6, 1000, "t/m"});
  s.number({"speed", "Its speed relative to the ship."}, harpoon.speed, {1, 1e5, "m/s"});
  s.number({"arc", "How far to either side of the nose it can aim."}, harpoon.arc, {0, 180, "°"});
  s.number({"delay", "The time to reload once its line is gone."}, harpoon.delay, {0, 3600, "s"});
}

void walk_winch(Schema& s, WinchSpec& winch) {
  s.number({"reel_speed", "How fast it hauls in and pays out.", kRequired}, winch.reel_speed, {0.01, 1e4, "m/s"});
  s.number({"pull", "The tension at which it stalls."}, winch.pull, {0.001, 1e15, "kN"});
  s.number({"capacity", "The most line that it pays out."}, winch.capacity, {5, 5000, "m"});
}

}  // namespace

SlotKind slot_for(OutfitKind /*kind*/) { return SlotKind::kTow; }

void walk_line(Schema& s, double& stiffness, double& damping, double& max_stretch) {
  s.number({"stiffness", "Steady tension is this times the share by which the line is stretched."}, stiffness,
           {1, 1e12, "kN"});
  s.number({"damping", "The damping ratio of two bodies bouncing on the line."}, damping, {0, 10});
  s.number({"max_stretch", "The share by which the line can stretch before it comes to a dead stop."}, max_stretch,
           {0, 10});
}

void walk(Schema& s, OutfitDef& outfit) {
  s.text({"name", "The name that players see.", kRequired}, outfit.name, kLongestName);
  const bool known =
      s.choice({"kind", "Decides which of the fields below it has.", kRequired}, outfit.kind, kOutfitKindNames);
  s.choice({"size", "It fits a slot of this size or larger."}, outfit.size, kSizeNames);
  s.number({"mass", "Added to the ship's."}, outfit.mass, {0, 1e9, "t"});
  s.number({"price", "Its price."}, outfit.price, {0, 1e15, "credits"});
  s.text({"description", "A line or two about it."}, outfit.description, kLongestProse);
  if (!known) s.excuse_unknown_fields();
  const auto is = [&](OutfitKind kind) { return known && outfit.kind == kind; };
  if (s.section("A harpoon", is(OutfitKind::kHarpoon))) walk_harpoon(s, outfit.harpoon);
  if (s.section("A winch", is(OutfitKind::kWinch))) walk_winch(s, outfit.winch);
}

}  // namespace towline

#include "content/object_def.hpp"

#include "content/schema.hpp"

namespace towline {

void walk(Schema& s, ObjectDef& object) {
  // In the order of `HullKind`, after the ship.
  constexpr std::array<std::string_view, 3> kKinds{"wreck", "rock", "pod"};
  s.text({"name", "The name that players see.", kRequired}, object.name, kLongestName);
  std::size_t kind = 0;
  s.choice({"kind", "What it is.", kRequired}, kind, kKinds);
  object.kind = static_cast<HullKind>(kind + 1);
  object.integrator = IntegratorChoice::kEuler;
  s.number({"mass", "Its mass.", kRequired}, object.mass, {0.001, 1e9, "t"});
  s.number({"radius", "Half its length."}, object.radius, {0.1, 5000, "m"});
  s.number({"armour", "The damage that breaks it up."}, object.armour, {0.001, 1e15});
  s.image({"sprite", "As for a ship.", "a generated rock or hull"}, object.sprite, object.silhouette);
  s.colour({"colour", "The colour of a generated rock's ore, or a generated hull's accent."}, object.colour);
}

}  // namespace towline

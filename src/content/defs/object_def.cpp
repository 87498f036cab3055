#include "content/defs/object_def.hpp"

#include "content/defs/behaviour.hpp"
#include "content/schema/schema.hpp"

namespace towline {
namespace {

// By default, a structure is too heavy to plan to tow and too strong to be broken up by stray fire.
constexpr double kFixedMass = 1e6;  // t
constexpr double kFixedArmour = 1e15;

}  // namespace

void walk(Schema& s, ObjectDef& object) {
  s.shown_text({"name", "The name that players see.", kRequired}, object.name, kMaxNameLength);
  std::size_t kind = 0;
  s.choice(
      {"kind", "The kind of object. A structure is always fixed, and pilots and the harpoon overlook it.", kRequired},
      kind, std::span(kHullKindNames).subspan(1));
  object.kind = static_cast<HullKind>(kind + 1);
  object.integrator = IntegratorChoice::kEuler;
  object.energy = object.fuel = 0;
  s.flag({"fixed", "If true, nothing moves the object."}, object.fixed);
  object.fixed = object.fixed || object.kind == HullKind::kStructure;
  if (object.fixed) {
    object.mass = kFixedMass;
    object.armour = kFixedArmour;
  }
  const bool needs_mass = !s.documenting() && !object.fixed && !s.has("sections");
  s.number({"mass", "The object's mass, without its contents.",
            needs_mass ? kRequired : "required, unless it is fixed or has sections"},
           object.mass, {0.001, 1e9, "t"});
  s.number({"radius", "Half the object's length."}, object.radius, {0.1, 5000, "m"});
  s.number({"armour", "The damage that breaks the object up.", "100, or 1e15 if it is fixed"}, object.armour,
           {0.001, 1e15});
  s.number({"price", "What a salvage yard usually pays for the object, apart from its contents."}, object.price,
           {0, 1e15, "credits"});
  s.reference({"restores", "A yard can rebuild the object as this ship, if it has all its sections."}, object.restores,
              ShipDef::kFolder);
  walk_cargo(
      s, "contents",
      "Cargo that can be taken by boarding, or from the pods left when the object breaks up. It adds to the mass.",
      object.contents);
  s.number({"lifetime", "The object vanishes after this long, unless it is in tow. 0 means never."}, object.lifetime,
           {0, 1e9, "s"});
  walk_sprite(
      s,
      {"sprite", "The object from above, drawn like a [ship's sprite](ships.md#sprites).", "a generated rock or hull"},
      object);
  s.colour({"colour", "The colour of a generated rock's ore, or a generated hull's accent."}, object.colour);
  walk_solid(s, object, true);
  walk_behaviour(s, object, object.on);
}

}  // namespace towline

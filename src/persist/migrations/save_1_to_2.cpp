// Save format 2 gives each career an identity, and gives some keys conventional names.

#include <cstdint>

#include "core/hash.hpp"
#include "persist/migrations/editing.hpp"

namespace towline {
namespace {

/// Null if there is no such value.
Json value_at(Json& save, std::string_view path, const std::string& key) {
  Json found;
  for_each_object(save, path, [&](Json& object) { found = object.value(key, Json()); });
  return found;
}

/// Format 1 has no identity and no seed, but its random state is the seed plus a fixed odd step for each number drawn.
/// Dividing by the step, modulo 2^64, leaves a constant of the seed plus the count of draws. The top bits of the
/// quotient therefore stay the same throughout a career, and differ between two pilots of one name.
std::uint32_t infer_career_number(Json& save, const Json& name) {
  constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;
  constexpr std::uint64_t kInverseOfStep = 0xf1de83e19937733d;
  static_assert(kStep * kInverseOfStep == 1);
  constexpr unsigned kBitsForDraws = 40;

  const Json state = value_at(save, "game.world.random", "state");
  const std::uint64_t quotient = state.is_number_unsigned() ? state.get<std::uint64_t>() * kInverseOfStep : 0;
  // Rounding keeps a seed of 0, and any other whose quotient is round, away from a boundary.
  const std::uint64_t seed_bits = (quotient + (std::uint64_t{1} << (kBitsForDraws - 1))) >> kBitsForDraws;
  return static_cast<std::uint32_t>(scramble(hash_of(name.dump()) + seed_bits));
}

void add_career_identity(Json& save) {
  const Json name = value_at(save, "game.world.career", "name");
  const Json slot = value_at(save, "about", "slot");
  // Branch 0 marks an identity as inferred: scripts could start two careers with one name and one seed.
  add_key(save, "about", "career",
          name.is_null() ? Json() : Json{{"number", infer_career_number(save, name)}, {"branch", 0}});
  const auto slot_is = [&](const char* suffix) { return name.is_string() && slot == name.get<std::string>() + suffix; };
  add_key(save, "about", "autosave", slot_is(" (in port)") || slot_is(" (in flight)"));
}

void rename_world_keys(Json& world) {
  rename_key(world, "ships.*", "aside", "dormant");
  rename_key(world, "ships.*", "keeper", "owner");
  rename_key(world, "ships.*", "temper", "aggro");
  rename_key(world, "ships.*", "recollections", "handler_states");
  rename_key(world, "ships.*", "briefing", "initial_memory");
  rename_key(world, "ships.*", "beaten", "defeated");
  rename_key(world, "bodies", "spared", "throttle_cut");
  rename_key(world, "ropes.*", "cordage", "material");
  rename_key(world, "shots", "rounds", "projectiles");
  rename_key(world, "career", "gluts", "price_impacts");
  rename_key(world, "career.voyage", "braving", "ignore_danger");
  rename_key(world, "career.journal", "cues", "pending_events");
  rename_key(world, "career.journal.missions.*", "lookouts", "proximity_triggers");
}

}  // namespace

void migrate_save_1_to_2(Json& save) {
  add_career_identity(save);
  for_each_object(save, "game.world", [](Json& world) { rename_world_keys(world); });
}

}  // namespace towline

#pragma once

#include <array>
#include <optional>
#include <string>

#include "sim/state/command.hpp"
#include "sim/state/journal.hpp"

namespace towline {

// What scripts tell the player, and remember for the whole career.

/// Event: a sound is to be played.
struct SoundPlayed {
  ShipId ship;  ///< The player's, for a sound that belongs to the interface.
  Vec2 pos;
  bool from_pos = false;  ///< Otherwise the sound comes from everywhere.
  std::string name;
};

/// Leaves the player a message.
struct Tell {
  static constexpr std::array kForm{"tell", "text", "urgent"};
  static constexpr Needs kNeeds = Needs::kCareer;
  Text text;
  bool urgent = false;
};
inline Refusal check(const World& /*world*/, const Tell& /*command*/) { return {}; }
void apply(World& world, const Tell& command);

/// News replaces any that has the same headline.
struct PostNews {
  static constexpr std::array kForm{"post_news", "news"};
  static constexpr Needs kNeeds = Needs::kCareer;
  News news;
};
inline Refusal check(const World& /*world*/, const PostNews& /*command*/) { return {}; }
void apply(World& world, const PostNews& command);

/// Sets a variable of the campaign, or with no value removes it.
struct SetVariable {
  static constexpr std::array kForm{"set_variable", "name", "value"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::string name;
  std::optional<SavedValue> value;

  [[nodiscard]] bool valid() const { return !value || value->kind != SavedValue::Kind::kTable; }
};
Refusal check(const World& world, const SetVariable& command);
void apply(World& world, const SetVariable& command);

struct PlaySound {
  static constexpr std::array kForm{"play_sound", "name", "pos"};
  std::string name;
  std::optional<Vec2> pos;  ///< With none, the sound comes from everywhere.
};
inline Refusal check(const World& /*world*/, const PlaySound& /*command*/) { return {}; }
void apply(World& world, const PlaySound& command);

}  // namespace towline

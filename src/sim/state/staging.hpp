#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/defs/outfit_def.hpp"
#include "content/defs/talk.hpp"
#include "content/schema/value.hpp"
#include "sim/state/ship.hpp"

namespace towline {

// The records of what scripts have done to ships and to the scene. The rules are in sim/staging.

/// Says whose script made a status effect, and so when the effect ends.
struct EffectSource {
  OwnerId mission = kNoOwner;
  ShipId ship;         ///< This is the ship whose pilot or handler made the effect.
  std::string outfit;  ///< This is the id of the outfit whose handler made it.

  friend bool operator==(const EffectSource&, const EffectSource&) = default;
};

template <class Visit>
void fields(EffectSource& source, Visit& visit) {
  visit("mission", source.mission);
  visit("ship", source.ship);
  visit("outfit", source.outfit);
}

/// Is either a trait, or a named set of edits to a ship's stats.
struct StatusEffect {
  ShipId ship;
  EffectSource source;
  std::optional<Trait> trait;
  std::string name;
  std::vector<StatEdit> edits;
  std::optional<double> until;
  bool in_force = true;  ///< It is false while the source's mission is suspended.
};

template <class Visit>
void fields(StatusEffect& effect, Visit& visit) {
  visit("ship", effect.ship);
  visit("source", effect.source);
  visit("trait", effect.trait);
  visit("name", effect.name);
  visit("edits", effect.edits);
  visit("until", effect.until);
  visit("in_force", effect.in_force);
}

/// An active outfit that is on, or is cooling down. All of a ship's outfits of one id work as one.
struct Activation {
  ShipId ship;
  std::shared_ptr<const OutfitDef> outfit;
  bool on = false;
  double until = 0;  ///< The outfit goes off, or is ready again, at this game time.
};

template <class Visit>
void fields(Activation& activation, Visit& visit) {
  visit("ship", activation.ship);
  visit("outfit", activation.outfit);
  visit("on", activation.on);
  visit("until", activation.until);
}

/// Something that ships' pilots or handlers are to be told at the start of the next tick.
struct ShipCall {
  ShipId ship;         ///< It is empty for a signal to every ship.
  std::string outfit;  ///< It is empty for a signal. Otherwise `name` is an event for this outfit alone.
  std::string name;
  Value data;
};

template <class Visit>
void fields(ShipCall& call, Visit& visit) {
  visit("ship", call.ship);
  visit("outfit", call.outfit);
  visit("name", call.name);
  visit("data", call.data);
}

/// Words that are shown in flight between two game times.
struct Utterance {
  ShipId ship;  ///< It is empty for speech on the radio.
  Page page;
  double from = 0;
  double until = 0;
  bool logged = false;
  OwnerId mission = kNoOwner;
  int turn = 0;  ///< Unless this is 0, the end of the words finishes the mission's stage, if its `turn` is still this.
};

template <class Visit>
void fields(Utterance& utterance, Visit& visit) {
  visit("ship", utterance.ship);
  visit("page", utterance.page);
  visit("from", utterance.from);
  visit("until", utterance.until);
  visit("logged", utterance.logged);
  visit("mission", utterance.mission);
  visit("turn", utterance.turn);
}

struct CameraFocus {
  ShipId ship;  ///< If it is empty, the camera is on `point` in `system`.
  Vec2 point;
  std::string system;
  double width = 1500;  ///< The view takes in this many metres from side to side.
};

template <class Visit>
void fields(CameraFocus& focus, Visit& visit) {
  visit("ship", focus.ship);
  visit("point", focus.point);
  visit("system", focus.system);
  visit("width", focus.width);
}

/// What a mission has done to the scene, or what all the active missions together have.
struct Staging {
  std::optional<CameraFocus> camera;
  std::string music;
  bool controls_locked = false;
  bool no_landing = false;
  bool no_jumping = false;
  bool no_autopilot = false;
  Text reason;  ///< The player is told this on trying what is forbidden. It may be empty.
};

template <class Visit>
void fields(Staging& staging, Visit& visit) {
  visit("camera", staging.camera);
  visit("music", staging.music);
  visit("controls_locked", staging.controls_locked);
  visit("no_landing", staging.no_landing);
  visit("no_jumping", staging.no_jumping);
  visit("no_autopilot", staging.no_autopilot);
  visit("reason", staging.reason);
}

}  // namespace towline

#include "view/audio/soundscape.hpp"

#include <algorithm>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/maths.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/economy/market.hpp"
#include "sim/missions/campaign.hpp"
#include "sim/modes/course.hpp"
#include "sim/pilots/berthing.hpp"
#include "sim/salvage/receipts.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/ships/sections.hpp"
#include "sim/staging/actives.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/landing.hpp"
#include "snapshot/bends.hpp"

namespace towline {
namespace {

constexpr double kBattleEcho = 10;    // s
constexpr double kPanWidth = 700;     // m
constexpr double kFirstCreak = 0.55;  // Of a line's strength.
constexpr double kAlarmArmour = 0.35;
constexpr double kLargeWreck = 25;  // m

/// Half as loud at 500 m, and silent at the edge of earshot.
double gain_at(Vec2 offset) { return clamp01(1 - length(offset) / kHearingRange) / (1 + length(offset) / 900); }
double pan_at(Vec2 offset) { return std::clamp(offset.x / kPanWidth, -1.0, 1.0); }

std::string sound_of(const OutfitDef& outfit) {
  constexpr double kHeavyDamage = 40;
  const WeaponSpec& weapon = outfit.weapon;
  if (!weapon.sound.empty()) return weapon.sound;
  if (outfit.kind == OutfitKind::kBeam) return "beam";
  if (outfit.kind == OutfitKind::kMissile) return "launcher";
  if (weapon.ion) return "ion";
  return weapon.damage >= kHeavyDamage ? "heavy_gun" : outfit.kind == OutfitKind::kTurret ? "turret" : "gun";
}

/// Empty for an event that makes no sound.
std::string sound_of(const Event& event) {
  if (const auto* hit = event.as<ShipHit>()) return hit->on_shield ? "shield" : "hit";
  if (const auto* fired = event.as<WeaponFired>()) return sound_of(*fired->weapon);
  if (const auto* lost = event.as<ShipDestroyed>())
    return lost->radius >= kLargeWreck ? "explosion" : "explosion_small";
  if (const auto* line = event.as<LineRemoved>()) return line->parted ? "parted" : "let_go";
  if (const auto* sound = event.as<SoundPlayed>()) return sound->name;
  if (event.is<ShipsCollided>()) return "impact";
  if (event.is<SeamParted>()) return "seam";
  if (event.is<HarpoonFired>()) return "harpoon";
  if (event.is<HarpoonBit>()) return "bite";
  if (event.is<LineCaught>()) return "wrap";
  if (event.is<LoadBerthed>()) return "berthed";
  if (event.is<GatePassed>()) return "done";
  if (event.is<LineShot>()) return "hit";
  if (event.is<PointDefenceFired>()) return "point_defence";
  if (event.is<MissileExploded>()) return "explosion_small";
  if (event.is<ShipDisabled>()) return "disabled";
  if (event.is<ShipJumped>()) return "jump";
  if (event.is<OutfitActivated, ShipSurveyed>()) return "ui_choose";
  if (event.is<BerthMissed>()) return "ui_refuse";
  if (event.is<Landed>()) return "dock";
  if (event.is<TookOff>()) return "launch";
  return event.is<Traded, ReceiptIssued>() ? "coins" : "";
}

/// Whether an event is heard at full volume, wherever the listener is.
bool is_everywhere(const Event& event, const Snapshot& snapshot) {
  const auto* sound = event.as<SoundPlayed>();
  return event.is<Traded>() || (sound != nullptr && !sound->from_pos) ||
         (event.ship && event.ship == snapshot.player_id);
}

/// Whether the player gave or took fire.
bool is_players_fight(const Event& event, ShipId player) {
  if (const auto* hit = event.as<ShipHit>()) return hit->ship == player || hit->by == player;
  const auto* shot = event.as<LineShot>();
  return shot != nullptr && shot->by == player;
}

void sustain_ships(Audio& audio, const Snapshot& snapshot, Vec2 listener) {
  for (const ShipView& ship : snapshot.ships) {
    const double burn =
        std::min(std::max(ship.burn.x, 0.0) + 0.45 * length({std::min(ship.burn.x, 0.0), ship.burn.y}), 1.0);
    const double gain = burn * gain_at(ship.pos - listener) * (ship.id == snapshot.player_id ? 1 : 0.4);
    if (gain > 0) audio.sustain(ship.boosting ? "afterburner" : ship.def->sound, gain, pan_at(ship.pos - listener));
  }
  for (const MountView& mount : snapshot.mounts) {
    const Vec2 offset = snapshot.ships[mount.ship].pos - listener;
    if (mount.mount.beam == 0) continue;
    const WeaponSpec& beam = mount.mount.outfit->weapon;
    audio.sustain(sound_of(*mount.mount.outfit), gain_at(offset), pan_at(offset));
    if (mount.mount.beam < beam.range && !beam.ion) audio.sustain("cutting", gain_at(offset), pan_at(offset));
  }
}

void sustain_rubbing(Audio& audio, const Snapshot& snapshot, Vec2 listener) {
  for (const LineView& line : snapshot.lines) {
    const auto loudest = std::ranges::max_element(line.rope.wraps, {}, rubbing_at);
    if (loudest == line.rope.wraps.end()) continue;
    // The player's own line carries the sound to the ship from any distance.
    const Vec2 offset = line.a.id == snapshot.player_id ? Vec2{} : loudest->pos - listener;
    const double gain = rubbing_at(*loudest) * gain_at(offset);
    if (gain > 0) audio.sustain("creak", gain, pan_at(offset));
  }
}

}  // namespace

void Soundscape::update(Audio& audio, const Snapshot& snapshot, bool paused, double elapsed) {
  if (std::exchange(game_number_, snapshot.game_number) != snapshot.game_number) {
    battle_ = 0;
    messages_heard_ =
        snapshot.career && !snapshot.career->messages.empty() ? snapshot.career->messages.back().number : 0;
  }
  if (snapshot.player) listener_ = snapshot.player->ship.pos;
  battle_ -= paused ? 0 : elapsed;
  winching_ -= elapsed;
  for (const Event& event : snapshot.events) {
    if (event.number <= events_heard_) continue;
    events_heard_ = event.number;
    if (is_players_fight(event, snapshot.player_id)) battle_ = kBattleEcho;
    const Vec2 offset = is_everywhere(event, snapshot) ? Vec2{} : event.pos - listener_;
    const std::string name = snapshot.player_id ? sound_of(event) : "";
    if (!name.empty()) audio.play(name, gain_at(offset), pan_at(offset));
    if (name == "explosion" && event.is<ShipDestroyed>()) audio.play("break_up", gain_at(offset), pan_at(offset));
  }
  if (snapshot.player && !paused) update_player(audio, snapshot);
  if (snapshot.career) update_career(audio, snapshot);
  std::string music = snapshot.focus != nullptr ? "music_port" : "music_flight";
  if (battle_ > 0 && snapshot.player) music = "music_combat";
  if (snapshot.career && !snapshot.career->staging.music.empty()) music = snapshot.career->staging.music;
  audio.update(music, elapsed);
}

void Soundscape::update_player(Audio& audio, const Snapshot& snapshot) {
  const PlayerView& player = *snapshot.player;
  sustain_ships(audio, snapshot, listener_);
  sustain_rubbing(audio, snapshot, listener_);
  const double length_before = std::exchange(line_length_, player.tow ? player.tow->length : 0);
  if (line_length_ > 0 && length_before > 0 && line_length_ != length_before) winching_ = 0.1;
  if (winching_ > 0) audio.sustain("winch", 1);
  if (player.tow) audio.sustain("creak", smoothstep(kFirstCreak, 0.95, player.tow->tension / player.tow->strength));
  if (!std::exchange(failing_, player.ship.armour_fraction < kAlarmArmour) && failing_) audio.play("alarm");
}

void Soundscape::update_career(Audio& audio, const Snapshot& snapshot) {
  const CareerView& career = *snapshot.career;
  if (!std::exchange(charging_, career.voyage && career.voyage->charge > 0) && charging_) audio.play("jump_charge");
  if (std::exchange(hail_, career.hail) != career.hail && hail_ != kNoOwner) audio.play("hail");
  for (const Message& message : career.messages) {
    if (message.number <= messages_heard_) continue;
    messages_heard_ = message.number;
    // A setback comes with a sound of its own.
    if (message.kind != MessageKind::kSetback) audio.play("message");
  }
}

}  // namespace towline

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/defs/catalog.hpp"
#include "content/defs/rules_def.hpp"
#include "content/defs/system_def.hpp"
#include "content/salvage/berth.hpp"
#include "core/force_fields.hpp"
#include "physics/rope/rope.hpp"
#include "sim/modes/course_tasks.hpp"
#include "sim/state/event.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/phases.hpp"
#include "sim/state/runs.hpp"
#include "sim/state/staging.hpp"
#include "sim/state/terrain.hpp"
#include "snapshot/guidance.hpp"
#include "snapshot/inspection.hpp"
#include "snapshot/panels.hpp"

namespace towline {

struct GameData;

/// A ship over one tick. Keeping both ends of the tick lets the view interpolate with no matching up of ships.
struct ShipView {
  ShipId id;
  std::shared_ptr<const ShipDef> def;
  Vec2 last_pos;
  Vec2 pos;
  Vec2 vel;
  double last_heading = 0;
  double heading = 0;
  Vec2 burn;  ///< The share of full force that the thrusters really apply, forward (x) and to the left (y).
  bool disabled = false;
  bool boosting = false;
  bool wanted = false;  ///< A mission owns the ship.
  double armour = 0;
  double shield = 0;
  double armour_fraction = 1;              ///< The share of its armour that is left.
  double since = 0;                        ///< When it appeared, or was disabled.
  Attitude attitude = Attitude::kNeutral;  ///< How it stands to the player.
  Colour colour;                           ///< Its faction's colour.
  /// For each of the definition's seams, how near it is to parting, from 0 to 1. It is empty if all are sound.
  std::vector<float> seam_wear;
  bool hidden = false;  ///< A snapshot lists a hidden ship only if it flies with the player.
  std::shared_ptr<const Text> given_name;

  [[nodiscard]] Text name() const { return given_name ? *given_name : tr_data(def->name); }
};

struct ShotView {
  Vec2 last_pos;
  Vec2 pos;
  Vec2 way;
  Colour colour;
  double damage = 0;
  double speed = 0;
  bool missile = false;
  FireLook look = FireLook::kBolt;
  double time_left = 0;
  double range = 0;
};

/// A turret, or a beam that is firing.
struct MountView {
  std::size_t ship = 0;  ///< The ship's index in the snapshot.
  Mount mount;
};

struct TargetView {
  ShipView ship;
  Stats stats;
  std::shared_ptr<const FactionDef> faction;
  double standing = 0;
  Cargo cargo;
  bool can_board = false;
  std::optional<Vec2> lead;  ///< From the target to where the player should point the nose.
  bool in_range = false;
};

struct LineView {
  ShipView a;
  ShipView b;
  Vec2 drawn_a;  ///< Where it is drawn from on each hull, in radii.
  Vec2 drawn_b;
  Rope rope;
  double strain = 0;  ///< Its tension as a share of what it can take.
};

struct HarpoonView {
  ShipView owner;
  Vec2 tow_point;
  Vec2 last_pos;
  Vec2 pos;
};

/// What a line is bent round. Of several things, it is the one that bends the line most.
struct BendView {
  std::shared_ptr<const ShipDef> def;
  bool on_load = false;  ///< The line is wound on its own load.
  int others = 0;        ///< The line is also bent round this many other things.
  double angle = 0;      ///< The line is bent round this thing by this many radians.
  double slip = 0;       ///< The line runs over it at this speed, in m/s, or holds if this is 0.
  /// Friction on all the bends lets the tension at one end of the line be this many times that at the other.
  double grip = 1;
};

struct TowView {
  ShipView load;
  int lines = 0;
  double length = 0;
  double reach = 0;  ///< This is the length, less whatever is wound round things and so takes no room on the screen.
  double tension = 0;
  double strength = 0;
  double throttle_cut = 0;
  double load_mass = 0;  ///< The mass of everything that is tied to the ship, but for other tugs and fixed objects.
  double stopping_distance = 0;  ///< How far the load goes if the pilot brakes now. Infinite if the ship cannot.
  Vec2 stopping_way;
  /// The speed at which the load circles the rig's centre of mass, if that is most of its motion. Braking will not stop
  /// such a load, so `stopping_distance` then means nothing.
  std::optional<double> swing;
  std::shared_ptr<const ShipDef> rival;  ///< The tug that is pulling the load the other way, if there is one.
  std::optional<BendView> bend;
  std::optional<double> snatch;  ///< A tension above this loses marks, in a game that gives them.
  bool stalled = false;          ///< The winch cannot haul in, because something solid is in the way.
};

struct FindView {
  std::shared_ptr<const OutfitDef> def;
  Vec2 at;  ///< It is in radii about the sprite's middle.
};

/// What the player knows of the load that the HUD describes.
struct SurveyView {
  ShipView load;
  double mass = 0;
  double spin = 0;   ///< In rad/s.
  double worth = 0;  ///< Before a scan, this is the hull's alone.
  bool surveyed = false;
  bool in_tow = false;
  std::optional<double> progress;  ///< It is set while a scan is running.
  Cargo cargo;                     ///< This and the next have only what is known.
  std::vector<FindView> finds;
  std::shared_ptr<const FactionDef> faction;
};

/// The guidance for a load that the player is bringing in.
struct CueView {
  ShipView load;
  Vec2 change;
  std::optional<Berth> berth;
  Text port;
  std::optional<double> crossing;
  int passed = 0;
  int loads = 0;
  double half_width = 0;  ///< The load reaches this many metres to either side of its course, as it now lies.
  bool hits_arm = false;  ///< Its course leads into the berth, but meets an arm on the way.
  bool pays = false;      ///< Berthing it earns bonuses.
};

struct PlayerView {
  ShipView ship;
  bool arriving = false;
  double vmax = 0;
  double top_speed = 0;
  std::optional<TowView> tow;
  std::optional<ShipView> harpoon_target;
  std::optional<TargetView> target;
  std::optional<SurveyView> survey;
  std::optional<CueView> cue;
  std::optional<Text> matched;  ///< The Match assist is keeping station on what has this name.
  Ship state;

  Vec2 pull;              ///< The acceleration that wells and currents give the ship and its tow together.
  double pull_share = 0;  ///< The share of the ship's forward thrust that it takes to resist `pull`.

  // These are copies to make forecasts with. The player's body comes first, then what is tied to it, and then what the
  // lines are bent round and what is nearby.
  Bodies rig;
  std::vector<Rope> ropes;
  ForceFields force_fields;
  double restitution = 0;
};

struct CourseView {
  CourseRun run;
  double time = 0;
  std::optional<ShipView> load;
  bool hooked = false;
  Vec2 cue;  ///< See `steering_cue`.
  std::optional<TaskProgress> task;
};

struct CareerView {
  std::string port;
  Credits credits = 0;
  std::optional<Destination> destination;  ///< The place that is marked on the map, or by a mission.
  std::optional<Voyage> voyage;
  std::optional<Spot> spot;  ///< The key that flies to a spot would go here.
  std::optional<Spot> mark;
  std::optional<Receipt> receipt;  ///< The last receipt.
  bool settling = false;           ///< A berth has the player's load.
  std::vector<Message> messages;
  std::vector<Guidance> missions;
  OwnerId hail = kNoOwner;  ///< The offer that is waiting for an answer, if any.
  Text hail_title;
  bool talking = false;
  bool lost = false;  ///< The player's ship is destroyed.
  Route route;        ///< The route that the autopilot is flying, or would fly to `destination`.
  double jump_fuel = 0;
  std::vector<ShipView> escorts;
  Duty duty = Duty::kGuard;
  /// It is set while the escorts' keys give towing orders, to what the skippers were last told.
  std::optional<Duty> crew_duty;
  bool crew_on_load = false;  ///< A skipper has a line out, or has been told to put one on.
  Staging staging;
};

/// All that is needed to draw one moment. It shares nothing mutable with the world, so another thread may read it.
struct Snapshot {
  std::uint64_t tick = 0;
  double time = 0;
  double dt = 0;
  std::shared_ptr<const SystemDef> system;
  std::shared_ptr<const RulesDef> rules;
  std::vector<ShipView> ships;
  std::vector<LineView> lines;
  std::vector<HarpoonView> harpoons;
  ForceFields force_fields;
  std::vector<HardPlace> hard_places;
  Zones zones;
  std::optional<CourseView> course;
  std::optional<SkirmishRun> skirmish;
  std::optional<CareerView> career;
  std::vector<PanelView> panels;    ///< These are the HUD's panels in flight, and the tabs in port.
  std::vector<PanelView> log_tabs;  ///< These are there only with `world_copy`.
  std::vector<Utterance> speech;    ///< This is what is being said now.
  const Catalog* catalog = nullptr;
  std::shared_ptr<const Catalog> changed_catalog;  ///< It keeps `catalog` alive once a mission has changed a system.
  std::shared_ptr<const GameData> data;  ///< It keeps the mods' catalog alive, and changes when they are reloaded.
  std::vector<Inspection> inspection;    ///< It is filled in only while the physics overlay is on.
  std::optional<TickTimes> tick_times;   ///< It is filled in only while the timing overlay is on.
  std::vector<ShotView> shots;
  std::vector<MountView> mounts;
  std::vector<Event> events;  ///< The last few seconds of events, oldest first.
  std::optional<PlayerView> player;
  ShipId player_id;  ///< It is set even if the player's ship is gone.
  Text cause_of_death;
  Diagnostic last_fault;          ///< The latest error or warning that the game has reported and survived.
  std::uint64_t faults = 0;       ///< How many errors and warnings have been reported.
  std::uint64_t game_number = 0;  ///< It changes when a game is begun or loaded.
  double time_scale = 1;
  const Landmark* focus = nullptr;  ///< Where to look while there is no player in flight.
  /// A copy of the whole world, for screens to ask anything of. It is made only while a career stands still.
  std::shared_ptr<const World> world_copy;

  [[nodiscard]] bool controls_locked() const { return career && career->staging.controls_locked; }
  /// Time stops in port, so whatever plays out after an event would hang there frozen, and is not drawn.
  [[nodiscard]] bool in_port() const { return career && !career->port.empty(); }

  /// The ship with this id, or null if it is not in play.
  [[nodiscard]] const ShipView* find(ShipId id) const;
};

ShipView view_ship(const World& world, BodyIndex i);

/// Fills in everything but what only a `Game` knows: the events, the panels, the faults and the overlays.
Snapshot take_snapshot(const World& world);

}  // namespace towline

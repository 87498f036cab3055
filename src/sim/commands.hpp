#pragma once

#include "core/one_of.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/targeting.hpp"
#include "sim/economy/contraband.hpp"
#include "sim/economy/locker.hpp"
#include "sim/economy/market.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/factions/factions.hpp"
#include "sim/fleet/crew.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/controls.hpp"
#include "sim/flight/difficulty.hpp"
#include "sim/flight/matching.hpp"
#include "sim/flight/power.hpp"
#include "sim/memory/adrift.hpp"
#include "sim/memory/object_fields.hpp"
#include "sim/memory/stores.hpp"
#include "sim/missions/campaign.hpp"
#include "sim/missions/commands.hpp"
#include "sim/missions/scenes.hpp"
#include "sim/modes/course.hpp"
#include "sim/modes/free_flight.hpp"
#include "sim/modes/new_game.hpp"
#include "sim/modes/skirmish.hpp"
#include "sim/pilots/harpoon_aim.hpp"
#include "sim/pilots/steering.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/salvage/finds.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/ships/sections.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/staging/actives.hpp"
#include "sim/staging/scene_effects.hpp"
#include "sim/staging/signals.hpp"
#include "sim/staging/speech.hpp"
#include "sim/staging/status_effects.hpp"
#include "sim/terrain/force_fields.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/rig.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/journeys.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/landing.hpp"
#include "sim/travel/system_changes.hpp"

namespace towline {

// clang-format off
/// Every command, by feature. sim/state/command.hpp says how to write one.
using Command = OneOf<
    SetControls, SetAssist, TakeHelm, Replenish, MatchTarget, SetDifficulty,
    AddStanding, SetFaction, CallAllies,
    FireHarpoon, WorkSecondLine, LetGo, LetGoFirst, Tie, Reel, Cut, HeatLine, SetTowAssist, Place, Push, PushSteadily,
    Spawn, SpawnFleet, Remove, CutSeam,
    AddField, RemoveField,
    SetTarget, ChooseTarget, Board, Unload, Disable, Mend, Harm,
    Pay, Trade, Refuel, Repair, Refit, BuyShip, SwitchShip, SellShip, GiveShip,
    SellSalvage, StripSalvage, ReturnSalvage, RestoreHull, AddFind, RemoveFind, Reveal,
    Fit, GiveOutfit, TakeOutfit, Equip, SellOutfit, ChangeCargo, Scan,
    Remember, Forget, Restock, StoreLoad, FetchLoad,
    Hire, Dismiss, OrderEscorts, SetLeader, HireSkipper, DismissSkipper, AssignSkipper, PostSkipper, OrderCrew,
    Depart, TakeOff, CallRescue, Teleport, ChangeSystem, ChangeFaction, BuildModule, BeginJourney,
    SetTrait, Modify, Rename, Activate, Deactivate, Signal, SignalShip, Say, Radio, ShowEffect,
    Accept, AnswerOffer, Decline, Abort, Retry, Answer, TypeAnswer, Hail, StartMission, SetStaging,
    Tell, PostNews, SetVariable, PlaySound,
    GiveOrder, SetPilot, ChooseDestination, Travel, Land, MarkSpot, Approach,
    BeginCareer, BeginSkirmish, BeginCourse, BeginFreeFlight, Watch, ChangeHull, JumpIn>;
// clang-format on

/// Whether a command's members are within their ranges, and it has the definitions that it needs. That does not depend
/// on the world, so a replay's commands are held to it as they are read.
bool is_valid(const Command& command);

/// Why the player cannot do something that has these needs just now. `needs` is not `kShipInPlay`.
Refusal needs_refusal(const World& world, Needs needs);

/// Why `execute` would refuse a command. It changes nothing, and is cheap enough for a screen to ask in every frame.
Refusal check_command(const World& world, const Command& command);

/// Why a command from the player is refused because a mission has locked the controls. Scripts in the game are not held
/// to this, since they fly the ship meanwhile.
Refusal lock_refusal(const World& world, const Command& command);

/// Checks a command, and carries it out unless it is refused. A refused command changes nothing.
Outcome execute(World& world, const Command& command);

}  // namespace towline

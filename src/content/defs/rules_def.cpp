#include "content/defs/rules_def.hpp"

#include "content/defs/catalog.hpp"

namespace towline {
namespace {

void walk_start(Schema& s, StartRules& start) {
  link(s, {"course", "A course for the game to open on.", "the title screen"}, start.course);
  link(s, {"system", "Where free flight begins.", kRequired}, start.system);
  link(s, {"ship", "A new pilot's ship, and the one in free flight.", kRequired}, start.ship);
  s.point({"pos", "Where in the system it is."}, start.pos, {.high = 1e7, .unit = "m"});
  s.number({"heading", "Which way it points."}, start.heading, {-360, 360, "°"});
  walk_groups(s, "population", "What else is there in free flight.", start.population);
  s.reference({"port", "Where a new pilot starts.", "the first port of `system`"}, start.port, "ports");
  s.number({"credits", "A new pilot's money."}, start.credits, {0, 1e15});
}

void walk_contacts(Schema& s, ContactRules& contacts) {
  s.number({"bounce", "The share of their closing speed with which bodies rebound.", kRequired}, contacts.bounce,
           {0, 1});
  s.number({"safe_speed", "A slower hit does no damage.", kRequired}, contacts.safe_speed, {0, 1e6, "m/s"});
  s.number({"energy_per_damage", "Each body takes a point of damage for this much energy above that speed.", kRequired},
           contacts.energy_per_damage, {0.001, 1e15, "kJ"});
}

void walk_combat(Schema& s, CombatRules& combat) {
  constexpr Range kTimes{0, 1e6, "s"};
  constexpr Range kRanges{1, 1e6, "m"};
  s.number({"disabled_at", "A ship is disabled at this share of its armour.", kRequired}, combat.disabled_at,
           {0, 0.99});
  s.number({"mercy_time", "For this long afterwards, fire that was already on its way cannot destroy it.", kRequired},
           combat.mercy_time, kTimes);
  s.number({"shield_delay", "After a hit, shields and ion charge wait this long to recover.", kRequired},
           combat.shield_delay, kTimes);
  s.number({"ion_fade", "Ion charge wears off by this share of the armour.", kRequired}, combat.ion_fade,
           {0, 100, "per second"});
  s.number({"repair_time", "The player's ship gets going again after this long.", kRequired}, combat.repair_time,
           kTimes);
  s.number({"boarding_range", "The widest gap between hulls for boarding.", kRequired}, combat.boarding_range, kRanges);
  s.number({"boarding_speed", "The greatest difference in velocity for it.", kRequired}, combat.boarding_speed,
           {0.1, 1e6, "m/s"});
  s.number({"radar_range", "How far the player and pilots see.", kRequired}, combat.radar_range, kRanges);
  s.number({"call_range", "How far a call for help carries.", kRequired}, combat.call_range, kRanges);
  s.whole({"call_limit", "How many friends hear it.", kRequired}, combat.call_limit, {0, 100});
  s.number({"wave_pause", "The rest between the waves of a skirmish.", kRequired}, combat.wave_pause, kTimes);
  s.number({"fled_range", "In a skirmish, an enemy that has run this far counts as beaten."}, combat.fled_range,
           kRanges);
  s.number({"tumble", "A ship that is disabled keeps this share of its turn, as a tumble."}, combat.tumble, {0, 1});
}

void walk_standing(Schema& s, StandingRules& standing) {
  constexpr Range kStandings{-kMaxStanding, kMaxStanding};
  s.number({"hostile", "A faction attacks the player at this standing or below.", kRequired}, standing.hostile,
           kStandings);
  s.number({"friendly", "It is a friend at this or above.", kRequired}, standing.friendly, kStandings);
  s.number({"patience", "The damage that a pilot takes from the player before fighting back.", kRequired},
           standing.patience, {0.001, 1e15});
  s.number({"grudge_time", "How long a pilot remembers being hit.", kRequired}, standing.grudge_time, {0, 1e6, "s"});
  s.number({"attack", "The standing lost for starting a fight.", kRequired}, standing.attack, kStandings);
  s.number({"disable", "For disabling a ship.", kRequired}, standing.disable, kStandings);
  s.number({"board", "For robbing one.", kRequired}, standing.board, kStandings);
  s.number({"destroy", "For destroying one.", kRequired}, standing.destroy, kStandings);
  s.number({"echo", "The share of that which is lost with its allies, and gained with its enemies.", kRequired},
           standing.echo, {0, 1});
}

void walk_wreckage(Schema& s, WreckageRules& wreckage) {
  std::shared_ptr<const ObjectDef> debris;
  std::shared_ptr<const ObjectDef> pod;
  link(s, {"debris", "What a destroyed ship or wreck leaves pieces of."}, debris);
  link(s, {"pod", "What its cargo spills in."}, pod);
  wreckage.debris = debris;
  wreckage.pod = pod;
  s.whole({"pod_tonnes", "The most in each pod."}, wreckage.pod_tonnes, {1, kMaxMass, "t"});
  s.whole({"most_pods", "The most pods from one ship. The rest of its cargo is lost."}, wreckage.most_pods, {0, 100});
  s.number({"radius_per_piece", "A hull leaves a piece of debris for this much of its radius."},
           wreckage.radius_per_piece, {0.1, 1e6, "m"});
  s.whole({"most_pieces", "The most pieces of debris from one hull."}, wreckage.most_pieces, {0, 100});
  s.number({"scatter_speed", "The fastest that pods and debris fly apart."}, wreckage.scatter_speed, {0, 1e4, "m/s"});
}

void walk_travel(Schema& s, TravelRules& travel) {
  s.number({"jump_time", "How long the drive takes to charge."}, travel.jump_time, {0, 3600, "s"});
  s.number({"jump_fuel", "The fuel for a jump."}, travel.jump_fuel, {0, 1e15});
  s.number({"tow_fuel", "More for each tonne in tow."}, travel.tow_fuel, {0, 1e6});
  s.number({"beacon_range", "How near its beacon a jump starts."}, travel.beacon_range, {100, 1e6, "m"});
  s.number({"beacon_feed", "The fuel that a beacon gives a ship that has too little to jump."}, travel.beacon_feed,
           {0.001, 1e15, "per second"});
  std::shared_ptr<const Silhouette> unused;
  s.image({"beacon_sprite", "A beacon from above."}, travel.beacon_sprite, unused);
  s.number({"landing_speed", "The fastest that a ship and its tow can land."}, travel.landing_speed, {5, 1e6, "m/s"});
  s.number({"danger_range", "An armed enemy this near stops the autopilot."}, travel.danger_range, {0, 1e6, "m"});
  s.number({"compression", "How much faster time runs under the autopilot."}, travel.compression, {1, 16});
  s.number({"arrival_compression", "The most that it is while the ship slows from a jump."}, travel.arrival_compression,
           {1, 16});
  s.number({"fuelling_compression", "What it is while the ship waits at a beacon for fuel."},
           travel.fuelling_compression, {1, 16});
  s.number({"hail_pause", "Time runs as usual for this long after a hail, so that it is not missed."},
           travel.hail_pause, {0, 3600, "s"});
  s.number({"traffic_interval", "The time between arrivals that replace a system's traffic."}, travel.traffic_interval,
           {1, 1e6, "s"});
}

void walk_trade(Schema& s, TradeRules& trade) {
  constexpr Range kShares{0, 1};
  s.number({"margin", "A market sells this share above its price, and buys as far below."}, trade.margin, {0, 0.9});
  s.number({"depth", "Trading goods of this usual worth at a port of size 1 moves their price by a factor of e."},
           trade.depth, {100, 1e15, "credits"});
  s.number({"recovery", "That effect fades by a factor of e in this time."}, trade.recovery, {1, 1e9, "s"});
  s.number({"fuel_price", "For each unit."}, trade.fuel_price, {0, 1e9, "credits"});
  s.number({"repair", "Mending all of a ship's armour costs this share of its hull's price."}, trade.repair, kShares);
  s.number({"rearm", "A full load of ammunition costs this share of its weapon's price."}, trade.rearm, kShares);
  s.number({"hull_resale", "The share of its price that a hull sells for."}, trade.hull_resale, kShares);
  s.number({"outfit_resale", "The same for an outfit."}, trade.outfit_resale, kShares);
  s.number({"salvage", "The share of its price that a yard usually pays for a ship that is towed in."}, trade.salvage,
           kShares);
  s.number({"salvage_cargo", "The share of its usual price that a yard pays for cargo inside a wreck."},
           trade.salvage_cargo, kShares);
  s.number({"yard_impact", "A sale lowers a yard's prices this many times as much as it would a market's."},
           trade.yard_impact, {0, 1000});
  s.number({"relief", "A pilot who lands with less than this to sell or spend is given the rest."}, trade.relief,
           {0, 1e15, "credits"});
  s.number({"rescue", "The share of the player's money that a rescue costs."}, trade.rescue, kShares);
}

void walk_escorts(Schema& s, EscortRules& escorts) {
  link(s, {"ai", "Who flies a hired ship."}, escorts.ai);
  s.whole({"most", "How many the player may have."}, escorts.most, {0, 100});
  s.number({"fee", "Hiring one costs this share of its price."}, escorts.fee, {0, 1});
  s.number({"wage", "Each jump costs this share."}, escorts.wage, {0, 1});
  s.number({"keep_up", "A ship that the player leads but has not hired lands and jumps too if it is this near."},
           escorts.keep_up, {0, 1e6, "m"});
  s.number({"gap", "Escorts fly abeam of the player, with this much room between hulls."}, escorts.gap, {0, 1e4, "m"});
  s.number({"sweep", "Each pair flies this share of their spacing further back than the last."}, escorts.sweep,
           {-10, 10});
}

void walk_jobs(Schema& s, JobRules& jobs) {
  s.number({"board_life", "A port keeps its offers this long, so that landing again draws no better ones."},
           jobs.board_life, {0, 1e9, "s"});
}

}  // namespace

void walk(Schema& s, RulesDef& rules) {
  s.record({"start", "", kRequired}, [&](Schema& start) { walk_start(start, rules.start); });
  s.number({"jump_speed", "A ship leaves a jump this fast.", kRequired}, rules.jump_speed, {0, 1e6, "m/s"});
  s.record({"contacts", "", kRequired}, [&](Schema& contacts) { walk_contacts(contacts, rules.contacts); });
  s.record({"combat", "", kRequired}, [&](Schema& combat) { walk_combat(combat, rules.combat); });
  s.record({"standing", "", kRequired}, [&](Schema& standing) { walk_standing(standing, rules.standing); });
  s.record({"wreckage"}, [&](Schema& wreckage) { walk_wreckage(wreckage, rules.wreckage); });
  s.record({"travel"}, [&](Schema& travel) { walk_travel(travel, rules.travel); });
  s.record({"trade"}, [&](Schema& trade) { walk_trade(trade, rules.trade); });
  s.record({"escorts"}, [&](Schema& escorts) { walk_escorts(escorts, rules.escorts); });
  s.record({"jobs"}, [&](Schema& jobs) { walk_jobs(jobs, rules.jobs); });
}

}  // namespace towline

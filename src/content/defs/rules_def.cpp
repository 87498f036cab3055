#include "content/defs/rules_def.hpp"

#include "content/defs/catalog.hpp"

namespace towline {
namespace {

void walk_start(Schema& s, StartRules& start) {
  link(s, {"course", "A course for the game to open on.", "the title screen"}, start.course);
  link(s, {"system", "Where free flight begins.", kRequired}, start.system);
  link(s, {"ship", "The ship that a new pilot has, and that free flight begins with.", kRequired}, start.ship);
  s.point({"pos", "Where the player's ship starts in free flight."}, start.pos, {.high = 1e7, .unit = "m"});
  s.number({"heading", "Which way the player's ship points at the start."}, start.heading, {-360, 360, "°"});
  walk_groups(s, "population", "The groups of other ships and objects in free flight.", start.population);
  walk_groups(s, "title", "These are behind the title. The camera follows the tow of the first.", start.title);
  s.reference({"port", "Where a new pilot starts.", "the first port of `system`"}, start.port, "ports");
  s.number({"credits", "A new pilot's money."}, start.credits, {0, 1e15});
}

void walk_contacts(Schema& s, ContactRules& contacts) {
  s.number({"bounce", "The share of their closing speed with which bodies rebound.", kRequired}, contacts.bounce,
           {0, 1});
  s.number({"safe_speed", "A collision slower than this does no damage.", kRequired}, contacts.safe_speed,
           {0, 1e6, "m/s"});
  s.number({"energy_per_damage",
            "Each body in a collision takes a point of damage for this much energy, counting only the speed above "
            "`safe_speed`.",
            kRequired},
           contacts.energy_per_damage, {0.001, 1e15, "kJ"});
  s.number({"most_player_loss", "One crash takes at most this share of the full armour of the player's ship."},
           contacts.most_player_loss, {0, 1});
  s.number({"crash_time", "Collisions that follow one another within this time are one crash."}, contacts.crash_time,
           {0, 60, "s"});
  s.number({"throw_time", "A tug answers for what its load hits until this long after the line comes off."},
           contacts.throw_time, {0, 1e6, "s"});
}

void walk_combat(Schema& s, CombatRules& combat) {
  constexpr Range kTimes{0, 1e6, "s"};
  constexpr Range kRanges{1, 1e6, "m"};
  s.number({"disabled_at", "A ship is disabled at this share of its armour.", kRequired}, combat.disabled_at,
           {0, 0.99});
  s.number({"mercy_time", "Weapons cannot destroy a ship for this long after it is disabled.", kRequired},
           combat.mercy_time, kTimes);
  s.number({"shield_delay", "After a hit, shields and ion charge wait this long to recover.", kRequired},
           combat.shield_delay, kTimes);
  s.number({"ion_fade", "Each second, ion charge wears off by this share of the ship's full armour.", kRequired},
           combat.ion_fade, {0, 100, "per second"});
  s.number({"repair_time", "The player's ship mends itself after being disabled for this long.", kRequired},
           combat.repair_time, kTimes);
  s.number({"boarding_range", "The widest gap between hulls for boarding.", kRequired}, combat.boarding_range, kRanges);
  s.number({"boarding_speed", "The greatest difference in velocity for boarding.", kRequired}, combat.boarding_speed,
           {0.1, 1e6, "m/s"});
  s.number({"radar_range", "How far the player and AI pilots see.", kRequired}, combat.radar_range, kRanges);
  s.number({"call_range", "How far a call for help carries.", kRequired}, combat.call_range, kRanges);
  s.whole({"call_limit", "How many friendly ships hear a call for help.", kRequired}, combat.call_limit, {0, 100});
  s.number({"wave_pause", "The rest between the waves of a skirmish.", kRequired}, combat.wave_pause, kTimes);
  s.number({"fled_range", "In a skirmish, an enemy that has run this far counts as beaten."}, combat.fled_range,
           kRanges);
  s.number({"tumble", "When a ship is disabled, it keeps this share of its rate of turn."}, combat.tumble, {0, 1});
}

void walk_standing_rules(Schema& s, StandingRules& standing) {
  constexpr Range kStandings{-kMaxStanding, kMaxStanding};
  s.number({"hostile", "A faction attacks the player at this standing or below.", kRequired}, standing.hostile,
           kStandings);
  s.number({"friendly", "A faction is friendly to the player at this standing or above.", kRequired}, standing.friendly,
           kStandings);
  s.number({"patience", "The damage that an AI pilot takes from the player before fighting back.", kRequired},
           standing.patience, {0.001, 1e15});
  s.number({"grudge_time", "How long an AI pilot remembers being hit.", kRequired}, standing.grudge_time,
           {0, 1e6, "s"});
  s.number({"attack", "The standing lost for starting a fight.", kRequired}, standing.attack, kStandings);
  s.number({"disable", "The standing lost for disabling a ship.", kRequired}, standing.disable, kStandings);
  s.number({"board", "The standing lost for robbing a ship.", kRequired}, standing.board, kStandings);
  s.number({"destroy", "The standing lost for destroying a ship.", kRequired}, standing.destroy, kStandings);
  s.number({"echo",
            "When the player loses standing with a faction by fighting or robbing it, this share is also lost with its "
            "allies and gained with its enemies.",
            kRequired},
           standing.echo, {0, 1});
}

void walk_wreckage(Schema& s, WreckageRules& wreckage) {
  std::shared_ptr<const ObjectDef> debris;
  std::shared_ptr<const ObjectDef> pod;
  link(s, {"debris", "The object that a destroyed ship or wreck leaves as debris."}, debris);
  link(s, {"pod", "The object that holds a destroyed ship's spilled cargo."}, pod);
  wreckage.debris = debris;
  wreckage.pod = pod;
  std::shared_ptr<const ObjectDef> fragment;
  link(s,
       {"fragment",
        "A destroyed hull leaves [fragments](ships.md#breaking-up) of itself, which are this object in all but their "
        "shape, picture and mass. If it is `debris` too, they take the place of as many pieces of debris."},
       fragment);
  wreckage.fragment = fragment;
  s.number({"fragment_mass", "The share of a destroyed hull's mass that is left in its fragments."},
           wreckage.fragment_mass, {0, 1});
  s.number({"section_worth", "A section of a destroyed ship fetches this share of what it would as part of the ship."},
           wreckage.section_worth, {0, 1});
  s.whole({"pod_tonnes", "The most cargo in each pod."}, wreckage.pod_tonnes, {1, kMaxMass, "t"});
  s.whole({"most_pods", "The most pods from one ship. The rest of its cargo is lost."}, wreckage.most_pods, {0, 100});
  s.number({"radius_per_piece",
            "A destroyed hull's radius is divided by this length to give the number of pieces of debris."},
           wreckage.radius_per_piece, {0.1, 1e6, "m"});
  s.whole({"most_pieces", "The most pieces of debris from one hull."}, wreckage.most_pieces, {0, 100});
  s.number({"scatter_speed", "The fastest that pods and debris fly apart."}, wreckage.scatter_speed, {0, 1e4, "m/s"});
}

void walk_travel(Schema& s, TravelRules& travel) {
  s.number({"jump_time", "How long the jump drive takes to charge."}, travel.jump_time, {0, 3600, "s"});
  s.number({"jump_fuel", "The fuel for a jump."}, travel.jump_fuel, {0, 1e15});
  s.number({"tow_fuel", "The extra fuel that a jump takes for each tonne in tow."}, travel.tow_fuel, {0, 1e6});
  s.number({"beacon_range", "How near a ship must be to the beacon to start a jump."}, travel.beacon_range,
           {100, 1e6, "m"});
  s.number({"beacon_feed", "The fuel that a beacon gives a ship that has too little to jump."}, travel.beacon_feed,
           {0.001, 1e15, "per second"});
  std::shared_ptr<const Silhouette> unused;
  s.image({"beacon_sprite", "The picture of a jump beacon, from above."}, travel.beacon_sprite, unused);
  s.number({"landing_speed", "The fastest that a ship and its tow can land."}, travel.landing_speed, {5, 1e6, "m/s"});
  s.number({"danger_range", "An armed enemy this near stops the autopilot."}, travel.danger_range, {0, 1e6, "m"});
  s.number({"compression", "How much faster time runs under the autopilot."}, travel.compression, {1, 16});
  s.number({"arrival_compression", "The most that the autopilot speeds up time while the ship slows from a jump."},
           travel.arrival_compression, {1, 16});
  s.number({"fuelling_compression", "How much faster time runs while the ship waits at a beacon for fuel."},
           travel.fuelling_compression, {1, 16});
  s.number({"hail_pause",
            "The autopilot runs time at its normal rate for this long after a hail, so that the hail is not missed."},
           travel.hail_pause, {0, 3600, "s"});
  s.number({"traffic_interval", "The time between arrivals that replace a system's traffic."}, travel.traffic_interval,
           {1, 1e6, "s"});
  s.number(
      {"traffic_recovery", "In a pilot's game, traffic that is disabled or destroyed is not replaced for this long."},
      travel.traffic_recovery, {0, 1e9, "s"});
}

void walk_towing(Schema& s, TowingRules& towing) {
  s.number({"tug_of_war",
            "A pilot pulls against another tug for this long, and then shoots at an enemy's line or gives up."},
           towing.tug_of_war, {0, 1e6, "s"});
  s.number({"stall_time", "The autopilot stops when it has got nowhere for this long."}, towing.stall_time,
           {1, 1e6, "s"});
  s.number({"stall_speed", "Less headway than this counts as getting nowhere."}, towing.stall_speed, {0, 1e6, "m/s"});
  s.number({"contested_stall_time", "`stall_time` while a stranger under power is tied to the ship or its load."},
           towing.contested_stall_time, {1, 1e6, "s"});
  s.number({"contested_stall_speed", "`stall_speed` while such a stranger is tied on."}, towing.contested_stall_speed,
           {0, 1e6, "m/s"});
  s.number({"snag_time", "The autopilot stops when its tow has been snagged, or its way blocked, for this long."},
           towing.snag_time, {0, 1e6, "s"});
  s.number(
      {"give_up_time", "An AI pilot gives up a load that a snag, a structure or a field has held up for this long."},
      towing.give_up_time, {1, 1e6, "s"});
  s.number({"retry_time", "It then leaves that load alone for this long."}, towing.retry_time, {0, 1e6, "s"});
}

void walk_trade(Schema& s, TradeRules& trade) {
  constexpr Range kShares{0, 1};
  s.number({"margin", "A market sells this share above its price, and buys as far below."}, trade.margin, {0, 0.9});
  s.number({"depth",
            "Trading goods that are usually worth this much, at a port of size 1, moves their price by a factor of e "
            "(about 2.72)."},
           trade.depth, {100, 1e15, "credits"});
  s.number({"recovery", "The effect of trading on a price fades by a factor of e (about 2.72) in this time."},
           trade.recovery, {1, 1e9, "s"});
  s.number({"fuel_price", "The price of one unit of fuel."}, trade.fuel_price, {0, 1e9, "credits"});
  s.number({"repair", "Mending all of a ship's armour costs this share of its hull's price."}, trade.repair, kShares);
  s.number({"rearm", "A full load of ammunition costs this share of its weapon's price."}, trade.rearm, kShares);
  s.number({"hull_resale", "The share of its price that a hull sells for."}, trade.hull_resale, kShares);
  s.number({"outfit_resale", "The share of its price that an outfit sells for."}, trade.outfit_resale, kShares);
  s.number({"salvage", "The share of its price that a yard usually pays for a ship that is towed in."}, trade.salvage,
           kShares);
  s.number({"salvage_cargo", "The share of its usual price that a yard pays for cargo inside a wreck."},
           trade.salvage_cargo, kShares);
  s.number({"yard_impact", "A sale lowers a yard's prices this many times as much as it would a market's."},
           trade.yard_impact, {0, 1000});
  s.number({"relief", "A player who lands with less than this to sell or spend is given the difference."}, trade.relief,
           {0, 1e15, "credits"});
  s.number({"rescue", "The share of the player's money that a rescue costs."}, trade.rescue, kShares);
}

void walk_crew(Schema& s, CrewRules& crew) {
  link(s, {"ai", "The AI pilot that flies a skipper's tug.", "the escorts'"}, crew.ai);
  s.whole({"bunks", "How many skippers the player may hire before building anything."}, crew.bunks, {0, 100});
}

void walk_escorts(Schema& s, EscortRules& escorts) {
  link(s, {"ai", "The AI pilot that flies a hired escort."}, escorts.ai);
  s.whole({"most", "How many escorts the player may hire."}, escorts.most, {0, 100});
  s.number({"fee", "Hiring an escort costs this share of its ship's price."}, escorts.fee, {0, 1});
  s.number({"wage", "For each jump, an escort is paid this share of its ship's price."}, escorts.wage, {0, 1});
  s.number({"keep_up", "A ship that the player leads but has not hired lands and jumps too if it is this near."},
           escorts.keep_up, {0, 1e6, "m"});
  s.number({"gap", "Escorts fly to either side of the player, with this much room between hulls."}, escorts.gap,
           {0, 1e4, "m"});
  s.number(
      {"sweep", "Each pair of escorts flies further back than the pair inside it, by this share of their spacing."},
      escorts.sweep, {-10, 10});
}

void walk_contraband(Schema& s, ContrabandRules& contraband) {
  s.number({"scan_range", "The widest gap between hulls for a scan."}, contraband.scan_range, {0, 1e6, "m"});
  s.number({"fine", "The fine for contraband, as a share of its usual price."}, contraband.fine, {0, 1000});
  s.number({"standing", "The standing that the player loses on being caught."}, contraband.standing, {0, 200});
}

void walk_calendar(Schema& s, CalendarRules& calendar) {
  s.number({"day", "The game time in one day."}, calendar.day, {1, 1e9, "s"});
  s.whole({"year", "A career begins on the first day of this year."}, calendar.year, {0, 1e6});
  s.list({"months", "The months of a year. With none, a year is one month of 365 days."}, calendar.months, 100,
         [](Schema& inner, Month& month) {
           inner.shown_text({"name", "The month's name.", kRequired}, month.name, kMaxNameLength);
           inner.whole({"days", "The month's length."}, month.days, {1, 1000});
         });
  if (calendar.months.empty()) calendar.months = {{"", 365}};
}

void walk_jobs(Schema& s, JobRules& jobs) {
  s.number({"board_life", "A port keeps its offers this long, so that landing again does not draw new offers."},
           jobs.board_life, {0, 1e9, "s"});
}

}  // namespace

void walk(Schema& s, RulesDef& rules) {
  s.record({"start", "", kRequired}, [&](Schema& start) { walk_start(start, rules.start); });
  s.number({"jump_speed", "The speed at which a ship arrives from a jump.", kRequired}, rules.jump_speed,
           {0, 1e6, "m/s"});
  s.record({"contacts", "", kRequired}, [&](Schema& contacts) { walk_contacts(contacts, rules.contacts); });
  s.record({"combat", "", kRequired}, [&](Schema& combat) { walk_combat(combat, rules.combat); });
  s.record({"standing", "", kRequired}, [&](Schema& standing) { walk_standing_rules(standing, rules.standing); });
  s.record({"wreckage"}, [&](Schema& wreckage) { walk_wreckage(wreckage, rules.wreckage); });
  s.record({"travel"}, [&](Schema& travel) { walk_travel(travel, rules.travel); });
  s.record({"towing"}, [&](Schema& towing) { walk_towing(towing, rules.towing); });
  s.record({"trade"}, [&](Schema& trade) { walk_trade(trade, rules.trade); });
  s.record({"survey"}, [&](Schema& survey) { walk_survey_rules(survey, rules.survey); });
  s.record({"berths"}, [&](Schema& berths) { walk_berth_rules(berths, rules.berths); });
  s.record({"handling"}, [&](Schema& handling) { walk_handling_rules(handling, rules.handling); });
  s.record({"yard"}, [&](Schema& yard) { walk_yard_rules(yard, rules.yard); });
  s.record({"difficulty"}, [&](Schema& difficulty) { walk_difficulty_rules(difficulty, rules.difficulty); });
  s.record({"escorts"}, [&](Schema& escorts) { walk_escorts(escorts, rules.escorts); });
  s.record({"crew"}, [&](Schema& crew) { walk_crew(crew, rules.crew); });
  s.record({"jobs"}, [&](Schema& jobs) { walk_jobs(jobs, rules.jobs); });
  s.record({"contraband"}, [&](Schema& contraband) { walk_contraband(contraband, rules.contraband); });
  s.record({"calendar"}, [&](Schema& calendar) { walk_calendar(calendar, rules.calendar); });
}

void walk(Schema& s, SpeechDef& speech) {
  s.shown_text({"hail_disabled", "The answer to a hail, from a disabled ship or a wreck.", kRequired},
               speech.hail_disabled, kMaxPageLength);
  s.shown_text({"hail_hostile", "The answer to a hail, from a hostile ship.", kRequired}, speech.hail_hostile,
               kMaxPageLength);
  s.shown_text({"hail_peaceful", "The answer to a hail, from a ship that is neither hostile nor disabled.", kRequired},
               speech.hail_peaceful, kMaxPageLength);
  s.shown_text({"warning", "What an AI pilot says on forgiving a hit from the player.", kRequired}, speech.warning,
               kMaxPageLength);
  s.shown_text(
      {"relief",
       "The message for a player who is given money under the rule `trade.relief`. `{}` stands for the amount.",
       kRequired},
      speech.relief, kMaxPageLength);
  s.list({"verdicts", "What a yard says on a receipt. It takes turns among those with the highest `marks` that fit."},
         speech.verdicts, 200, [](Schema& inner, Verdict& verdict) {
           inner.shown_text({"text", "The words.", kRequired}, verdict.text, 2 * kMaxNameLength);
           inner.number({"marks", "The fewest marks that they suit."}, verdict.marks, {0, 10});
           inner.flag({"autopilot", "If true, they are for a load that was not brought in by hand."},
                      verdict.autopilot);
         });
}

}  // namespace towline
